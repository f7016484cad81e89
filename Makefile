# make            build build/shufflelab
# make run        install missing packages, build, and open the laboratory; ARGS are passed on
# make test       install missing packages, build, and run the tests
# make sanitize   the tests under ASan with UBSan, and those that start threads under TSan
# make lint       formatting, clang-tidy, strict warnings from gcc and clang, and the layers
# make bench      speed, as ratios to two baselines
# make fuzz       each reader under libFuzzer, for FUZZ_SECONDS
# make docs       rewrite the manual's lists of options from the program's table
# make screens    renew the stored copies of the screens that the tests compare
# make translations   add new texts to the catalogs in ui/locale, and drop old ones
# make install, uninstall, dist, format, clean

PREFIX ?= /usr/local
BUILD ?= build
CFLAGS ?= -O2 -g
PKG_CONFIG ?= pkg-config
FUZZ_SECONDS ?= 120
export CC CPPFLAGS PKG_CONFIG

VERSION := $(shell sed -n 's/.*SHUFFLELAB_VERSION "\(.*\)"/\1/p' src/base/version.h)
JOBS := $(if $(filter -j%,$(MAKEFLAGS)),,-j$(shell nproc 2>/dev/null || echo 2))
MAKEFLAGS += --no-print-directory

# These come before the user's CFLAGS and LDFLAGS, which can therefore add to them.
LIBRARIES := ncursesw libRmath jansson icu-i18n icu-uc expat tre
package_flags = $(shell $(PKG_CONFIG) $(1) 2>/dev/null)
WARNINGS := -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wstrict-prototypes \
	-Wmissing-prototypes -Wformat=2 -Wno-format-nonliteral -Wundef -Wvla -Wwrite-strings
OWN_CFLAGS := -std=c11 -D_DEFAULT_SOURCE -D_XOPEN_SOURCE=700 -pthread -ffp-contract=off -Isrc -I. \
	$(WARNINGS) $(filter -I%,$(call package_flags,--cflags $(LIBRARIES)))
OWN_LIBS := $(call package_flags,--libs $(LIBRARIES)) -lcsv -lm -pthread

# Untested. macOS hides SIGWINCH without the macro, and its C library lacks iconv and gettext.
ifeq ($(shell uname -s),Darwin)
OWN_CFLAGS += -D_DARWIN_C_SOURCE
OWN_LIBS += -liconv -lintl
endif

sources_in = $(sort $(shell find $(1) -name '*.c'))
objects_of = $(1:%.c=$(BUILD)/%.o)
PROGRAM := $(BUILD)/shufflelab
PRESETS := $(sort $(wildcard presets/games/*.ini)) $(sort $(wildcard presets/*.ini))
CORE := $(call objects_of,$(filter-out src/main.c,$(call sources_in,src ui))) $(BUILD)/presets.o
CATALOGS := $(wildcard ui/locale/*.po)
LANGUAGES := $(basename $(notdir $(CATALOGS)))
compiled_catalog = $(1:%=$(BUILD)/locale/%/LC_MESSAGES/shufflelab.mo)
TEMPLATE := $(BUILD)/shufflelab.pot
# SUITES="stats run" builds and runs only those folders of tests/. ONLY="word..." runs only the
# tests with one of the words in their path or name.
SUITES ?= $(filter-out bench fuzz data support,$(notdir $(wildcard tests/*)))
TESTS := $(call objects_of,$(call sources_in,tests/support $(SUITES:%=tests/%)))
C_FILES = $(sort $(shell find src ui tests -name '*.[ch]'))

.PHONY: all run test check sanitize lint format bench fuzz install uninstall dist clean
.PHONY: translations packages objects docs screens
.DELETE_ON_ERROR:

all: $(PROGRAM) $(call compiled_catalog,$(LANGUAGES))

packages:
	@.make/packages check build

$(PROGRAM): $(BUILD)/src/main.o $(CORE)
	@echo "  LD $@"
	@$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ $(OWN_LIBS) $(LDLIBS)

$(BUILD)/%.o: %.c | packages
	@mkdir -p $(@D)
	@echo "  CC $<"
	@$(CC) $(OWN_CFLAGS) $(CPPFLAGS) $(CFLAGS) $(if $(findstring /kernels/,$<),$(KERNEL_CFLAGS)) \
		-MMD -MP -c -o $@ $<

$(BUILD)/presets.o: $(PRESETS) presets presets/games src/io/store/preset_store.h | packages
	@mkdir -p $(@D)
	@.make/embed-presets $(PRESETS) > $(BUILD)/presets.c
	@$(CC) $(OWN_CFLAGS) $(CPPFLAGS) $(CFLAGS) -c -o $@ $(BUILD)/presets.c

$(call compiled_catalog,%): ui/locale/%.po | packages
	@mkdir -p $(@D)
	@msgfmt -o $@ $<

$(TEMPLATE): $(filter-out tests/%,$(C_FILES)) $(PRESETS) .make/translations | packages
	@mkdir -p $(@D)
	@.make/translations template $(filter %.c %.h %.ini,$^) > $@

# The tests look for English under a made-up language, qq.
$(call compiled_catalog,qq): $(TEMPLATE)
	@mkdir -p $(@D)
	@.make/translations pseudo $< | msgfmt -o $@ -

translations: $(TEMPLATE)
	@.make/translations renew $< $(CATALOGS)

# A second make, since pkg-config must be asked again once the packages are there.
run:
	@.make/packages install build
	@$(MAKE) $(JOBS) all
	@$(PROGRAM) $(ARGS)

test:
	@.make/packages install test
	@$(MAKE) $(JOBS) check

check: all $(call compiled_catalog,qq) $(BUILD)/run-tests
	@SHUFFLELAB=$(abspath $(PROGRAM)) $(BUILD)/run-tests $(ONLY)

# Always linked anew, since SUITES may have changed.
.PHONY: $(BUILD)/run-tests
$(BUILD)/run-tests: $(TESTS) $(CORE)
	@$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ $(call package_flags,--libs check) $(OWN_LIBS) $(LDLIBS)

ASAN := -O1 -g -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all

# TSan leaves out the vector kernels, where it would spend nearly all of its time. They work on a
# thread's own buffers, and it still sees the code that fills and reads those.
sanitize:
	@$(MAKE) $(JOBS) BUILD=$(BUILD)/asan CFLAGS='$(ASAN)' KERNEL_CFLAGS=-O2 check
	@$(MAKE) $(JOBS) BUILD=$(BUILD)/tsan CFLAGS='-O1 -g -fsanitize=thread' check \
		KERNEL_CFLAGS='-O2 -fno-sanitize=thread' SUITES='run ui' ONLY='threads tests/ui'

docs:
	@REWRITE_MANUAL=1 $(MAKE) $(JOBS) check ONLY=the_lists_of_options

screens:
	@REWRITE_SCREENS=1 $(MAKE) $(JOBS) check ONLY=screens_test

objects: $(call objects_of,$(call sources_in,src ui tests))

lint: $(TEMPLATE)
	.make/translations check $< $(CATALOGS)
	@clang-format --dry-run --Werror $(C_FILES)
	@$(MAKE) $(JOBS) BUILD=$(BUILD)/strict CC=gcc CFLAGS='-O2 -Werror' objects
	.make/check-layers $(BUILD)/strict
	@$(MAKE) $(JOBS) $(patsubst %.c,$(BUILD)/strict/%.tidy,$(filter %.c,$(C_FILES)))

# clang-tidy gives clang's own warnings too. Its analyzer takes a third of the usual steps in each
# function, which saves CI some minutes.
$(BUILD)/strict/%.tidy: $(BUILD)/strict/%.o .clang-tidy
	@echo "  TIDY $*.c"
	@clang-tidy --quiet $*.c -- $(OWN_CFLAGS) -fno-caret-diagnostics \
		-Xclang -analyzer-config -Xclang max-nodes=75000
	@touch $@

format:
	@clang-format -i $(C_FILES)

bench: $(PROGRAM) $(BUILD)/bench $(BUILD)/plain $(BUILD)/batched
	@$(BUILD)/bench $(BUILD) $(ARGS)

$(BUILD)/bench: $(call objects_of,$(filter-out tests/bench/baselines/%,$(call sources_in,tests/bench))) $(CORE)
	@$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ $(OWN_LIBS) $(LDLIBS)

$(BUILD)/plain $(BUILD)/batched: $(BUILD)/%: tests/bench/baselines/%.c tests/bench/baselines/baseline.h
	@mkdir -p $(@D)
	gcc -O2 -o $@ $<

FUZZERS := $(notdir $(basename $(wildcard tests/fuzz/*.c)))

fuzz:
	@$(MAKE) $(JOBS) BUILD=$(BUILD)/fuzz CC=clang CFLAGS='$(ASAN) -fsanitize=fuzzer-no-link' \
		$(FUZZERS:%=fuzz-%)

# New inputs go to the build folder; the files in tests/data are only the seeds.
fuzz-%: $(BUILD)/fuzzer-%
	@mkdir -p $(BUILD)/corpus/$*
	$< -max_total_time=$(FUZZ_SECONDS) -timeout=10 -max_len=8192 -verbosity=0 -print_final_stats=1 \
		-artifact_prefix=$(BUILD)/$*- $(BUILD)/corpus/$* tests/data/$*

.PRECIOUS: $(BUILD)/fuzzer-% $(BUILD)/%.o
$(BUILD)/fuzzer-%: $(BUILD)/tests/fuzz/%.o $(CORE)
	@$(CC) $(CFLAGS) -fsanitize=fuzzer $(LDFLAGS) -o $@ $^ $(OWN_LIBS) $(LDLIBS)

BIN := $(DESTDIR)$(PREFIX)/bin
MAN := $(DESTDIR)$(PREFIX)/share/man/man1
COMPLETIONS := $(DESTDIR)$(PREFIX)/share/bash-completion/completions
LOCALE := $(DESTDIR)$(PREFIX)/share/locale
DOC := $(DESTDIR)$(PREFIX)/share/doc/shufflelab
PAGES := $(wildcard docs/*.md docs/*.png)

install: all
	mkdir -p '$(BIN)' '$(MAN)' '$(COMPLETIONS)' '$(DOC)/docs'
	install -m 644 README.md '$(DOC)'
	install -m 644 $(PAGES) '$(DOC)/docs'
	install -m 755 $(PROGRAM) '$(BIN)/shufflelab'
	install -m 644 docs/shufflelab.1 '$(MAN)/shufflelab.1'
	install -m 644 src/cli/completion.bash '$(COMPLETIONS)/shufflelab'
	for language in $(LANGUAGES); do \
		mkdir -p '$(LOCALE)'/$$language/LC_MESSAGES && \
		install -m 644 $(call compiled_catalog,$$language) '$(LOCALE)'/$$language/LC_MESSAGES || exit; \
	done

uninstall:
	rm -f '$(LOCALE)'/*/LC_MESSAGES/shufflelab.mo
	rm -rf '$(DOC)'
	rm -f '$(BIN)/shufflelab' '$(MAN)/shufflelab.1' '$(COMPLETIONS)/shufflelab'

dist:
	@mkdir -p $(BUILD)
	tar -czf $(BUILD)/shufflelab-$(VERSION).tar.gz --owner=0 --group=0 --sort=name \
		--transform 's,^,shufflelab-$(VERSION)/,' Makefile README.md docs presets src tests ui \
		.ci .make .clang-format .clang-tidy .gitignore .gitattributes

clean:
	rm -rf $(BUILD)

-include $(patsubst %.o,%.d,$(call objects_of,$(call sources_in,src ui tests)))
