/* Help, the ways to write a command line, and presets. */
#include "base/text/text.h"
#include "base/version.h"
#include "cli/options.h"
#include "tests/cli/reply.h"

#define OWN_PRESETS ".config/shufflelab/presets/"

TEST_EACH(help_shows_examples_and_only_the_commands_own_options, __builtin_popcount(FOR_ALL))
{
    const char *name = _i == 0 ? "" : command_at(_i)->name;
    const char *help = shell_ok("shufflelab %s --help", name);
    ASSERT_CONTAINS(
        help,
        label_of("Examples\n  %s", command_at(_i)->bit == FOR_AUDIT ? "" : "shufflelab").text);
    ck_assert_str_eq(shell_ok("shufflelab %s -h", name), help);
    ck_assert_str_eq(shell_ok("shufflelab help %s", name), help);
    for (int i = 0; option_at(i); i++) {
        const Option *option = option_at(i);
        const Label entry = option->letter ? label_of("-%c, --%s ", option->letter, option->name)
                                           : label_of("\n      --%s ", option->name);
        ck_assert_msg((strstr(help, entry.text) != NULL) == (option->commands >> _i & 1),
                      "the help of '%s' is wrong about --%s", name, option->name);
    }
}

TEST(the_version_is_one_line)
{
    ck_assert_str_eq(shell_ok("shufflelab --version"), "shufflelab " SHUFFLELAB_VERSION "\n");
}

TEST(options_may_come_anywhere_in_any_spelling)
{
    static const char *const label_index[] = {
        "run riffle x2, cut -n 12 -t 1000 --seed 7 --json",
        "run riffle --cards=12 x2, --trials 1e3 cut --seed=7 --json",
        "--json -n12 run -t1k --seed 7 -- riffle x2, cut",
        "run -n 99 -n 12 -t 1,000 --seed 7 --json 'riffle x2,cut'",
        "run -n 12 -t 1_000 --seed 7 --json 'riffle x2, cut'",
    };
    const char *usual = shell_ok("shufflelab run -n 12 -t 1000 --seed 7 --json 'riffle x2, cut'");
    for (int i = 0; i < COUNT_OF(label_index); i++)
        ck_assert_str_eq(shell_ok("shufflelab %s", label_index[i]), usual);
}

TEST(a_seed_that_was_not_given_is_shown_and_repeats_the_run)
{
    const Outcome first = shell("shufflelab run -n 5 -t 500 --csv");
    ck_assert(text_starts_with(first.err, "seed "));
    ck_assert_uint_le(strlen(first.err), strlen("seed 999999999\n"));
    ck_assert_str_eq(shell_ok("shufflelab run -n 5 -t 500 --csv --%s", first.err), first.out);
}

TEST(options_override_a_preset_wherever_they_stand)
{
    const json_t *run = reply_of(shell_ok("shufflelab run -t 64 -p seven-riffles --json"));
    ck_assert_str_eq(reply_text(run, "sequence"), "riffle x7");
    ck_assert_int_eq(reply_count(run, "cards"), 52);
    ck_assert_int_eq(reply_count(run, "trials"), 64);

    run = reply_of(shell_ok("shufflelab run -n 9 -p seven-riffles -t 64 --json cut"));
    ck_assert_str_eq(reply_text(run, "sequence"), "cut");
    ck_assert_int_eq(reply_count(run, "cards"), 9);
}

TEST(a_saved_preset_repeats_the_run_without_its_deck_list)
{
    const char *first = shell_ok("printf '4 Ace\\n6 Land\\n' >deck.txt\n"
                                 "shufflelab run --deck deck.txt -t 300 --seed 7 --tolerance 0.1 "
                                 "--goal hand --hand 3 --revealed 2 --move-time mash=9 --json "
                                 "--save mine 'mash(neatness=0.5) x2, (cut, riffle) x2'");
    ASSERT_CONTAINS(shell_file(OWN_PRESETS "mine.ini"), "card = 4 Ace\n");
    ck_assert_str_eq(shell_ok("rm deck.txt; shufflelab run -p mine --json"), first);
}

TEST(another_size_leaves_out_a_presets_deck_list_and_says_so)
{
    shell_ok("echo 4 Ace >deck.txt; shufflelab shuffle --deck deck.txt --save aces");
    const Outcome run = shell("shufflelab run -p aces -n 9 -t 10 --json");
    ASSERT_CONTAINS(run.err, "left out");
    ck_assert_int_eq(reply_count(reply_of(run.out), "cards"), 9);
    ck_assert(reply_is_null(reply_of(run.out), "hand.names"));
}

TEST(a_seed_is_saved_only_if_it_was_chosen)
{
    shell_ok("shufflelab shuffle --save free.ini && shufflelab shuffle --save fixed.ini --seed 7");
    ck_assert_ptr_null(strstr(shell_file("free.ini"), "seed"));
    ASSERT_CONTAINS(shell_file("fixed.ini"), "seed = 7\n");
}

TEST(replacing_a_preset_needs_force)
{
    shell_ok("shufflelab shuffle --save mine monge");
    assert_complaint(shell("shufflelab shuffle --save mine cut"), "--force");
    ASSERT_CONTAINS(shell_file(OWN_PRESETS "mine.ini"), "step = monge\n");
    shell_ok("shufflelab shuffle --save mine --force cut");
    ASSERT_CONTAINS(shell_file(OWN_PRESETS "mine.ini"), "step = cut\n");
}

TEST(ones_own_preset_hides_a_shipped_one_and_lives_under_xdg_config_home)
{
    const char *out = shell_ok("export XDG_CONFIG_HOME=$HOME/elsewhere\n"
                               "shufflelab shuffle -n 3 --save hindu 'cut(1)' >/dev/null\n"
                               "shufflelab shuffle -p hindu && shufflelab presets");
    ck_assert(text_starts_with(out, "2 3 1\n"));
    ASSERT_CONTAINS(out, "/elsewhere/shufflelab/presets/hindu.ini");
}

TEST(a_preset_name_cannot_leave_its_folder)
{
    static const char *const names[] = {"..", ".hidden", "..\\up"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        assert_complaint(shell("shufflelab shuffle --save '%s'", names[i]), "cannot be a name");
        assert_complaint(shell("shufflelab shuffle -p '%s'", names[i]), "cannot be a name");
    }
    /* With a slash it is a file, found from the working folder and not from the presets. */
    ck_assert_str_eq(
        shell_ok("mkdir -p a/b " OWN_PRESETS " && cd a/b && "
                 "shufflelab shuffle --save ../up >/dev/null && find ../.. -name 'up*'"),
        "../../a/up\n");
}

TEST(every_shipped_preset_runs_and_says_what_it_teaches)
{
    test_skip_if_sanitized();
    const json_t *list = reply_of(shell_ok("shufflelab presets --json"));
    const char *text = shell_ok("shufflelab presets");
    ck_assert_int_ge(reply_length(list, "presets"), 11);
    for (int i = 0; i < reply_length(list, "presets"); i++) {
        const json_t *preset = reply_at(list, label_of("presets.%d", i).text);
        const char *name = reply_text(preset, "name");
        const json_t *run = reply_of(shell_ok("shufflelab run -t 64 --json -p %s", name));
        ck_assert_str_eq(reply_text(run, "sequence"), reply_text(preset, "sequence"));
        ck_assert_str_ne(reply_text(preset, "description"), "");
        ck_assert(reply_is_null(preset, "file"));
        ASSERT_CONTAINS(text, name);
    }
}

TEST(a_broken_preset_is_listed_with_its_fault)
{
    shell_ok("mkdir -p " OWN_PRESETS " && echo 'colour = red' >" OWN_PRESETS "broken.ini");
    ASSERT_CONTAINS(shell_ok("shufflelab presets"), "colour");
    ASSERT_CONTAINS(shell_ok("shufflelab presets --json"), "\"error\": \"");
    assert_complaint(shell("shufflelab run -p broken"), "broken.ini, line 1");
}
