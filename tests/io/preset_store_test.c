#include "io/store/preset_store.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "tests/support/test.h"

static Settings settings;
static Arena arena;

static void save(const char *name, int cards)
{
    Error error;
    settings_init(&settings);
    settings.cards = cards;
    ASSERT_OK(strcmp(name, PRESET_LAST) == 0 ? sitting_keep(store_fresh_id(), &settings, &error)
                                             : preset_save(name, &settings, true, &error));
}

static StoredFile own(const char *name)
{
    Error error;
    StoredFile file;
    ASSERT_OK(store_find(STORE_PRESETS, name, &file, &error));
    return file;
}

static int cards_in(const char *name)
{
    Error error;
    ASSERT_OK(preset_load(name, &settings, &arena, &error));
    return settings.cards;
}

TEST(every_shipped_preset_loads_without_a_home)
{
    Error error;
    unsetenv("HOME");
    ck_assert_ptr_nonnull(shipped_presets[0].name);
    for (const ShippedPreset *preset = shipped_presets; preset->name; preset++) {
        ASSERT_OK(preset_load(preset->name, &settings, &arena, &error));
        ck_assert_msg(*settings.description && settings.sequence.length > 0, "%s", preset->name);
    }
    ASSERT_REFUSED(preset_save("mine", &settings, true, &error),
                   "neither HOME nor XDG_CONFIG_HOME");
}

TEST(a_name_is_kept_in_the_config_folder)
{
    Error error;
    Path file;
    save("金曜 night", 13);
    ASSERT_OK(
        path_format(&file, &error, "%s/.config/shufflelab/presets/金曜 night.ini", test_folder()));
    ck_assert_int_eq(cards_in(file.text), 13);
}

TEST(an_own_preset_hides_a_shipped_one_until_deleted)
{
    Error error;
    const int shipped = cards_in("seven-riffles");
    save("seven-riffles", 13);
    ck_assert_int_eq(cards_in("seven-riffles"), 13);
    const StoredFile file = own("seven-riffles");
    ASSERT_OK(store_delete(&file, &error));
    ck_assert_int_eq(cards_in("seven-riffles"), shipped);
    ASSERT_REFUSED(preset_load("seven-rifles", &settings, &arena, &error),
                   "did you mean 'seven-riffles'?");
}

TEST(renaming_replaces_nothing)
{
    Error error;
    save("one", 11);
    save("two", 12);
    StoredFile one = own("one");
    ASSERT_REFUSED(preset_rename(&one, "two", &error), "the name 'two' is taken");
    ASSERT_OK(preset_rename(&one, "three", &error));
    ck_assert(cards_in("two") == 12 && cards_in("three") == 11);
    ASSERT_REFUSED(preset_load("one", &settings, &arena, &error), "no preset is named 'one'");
}

TEST(last_is_only_for_unsaved_work)
{
    Error error;
    ASSERT_REFUSED(preset_load(PRESET_LAST, &settings, &arena, &error), "no preset 'last' yet");
    save(PRESET_LAST, 13);
    ASSERT_REFUSED(preset_save(PRESET_LAST, &settings, true, &error), "kept for unsaved work");
    const StoredFiles sittings = sittings_list();
    ASSERT_OK(preset_rename(sittings.files, "kept", &error));
    free(sittings.files);
    ck_assert_int_eq(cards_in("kept"), 13);
}

static const char *const unsafe[] = {"../out", "a/b", "..", ".hidden", "a\\b", " a", "a\nb", ""};

TEST_EACH(a_name_cannot_leave_its_folder, COUNT_OF(unsafe))
{
    Error error;
    save("mine", 13);
    StoredFile file = own("mine");
    ASSERT_REFUSED(preset_rename(&file, unsafe[_i], &error), "name");
    ASSERT_REFUSED(store_find(STORE_PRESETS, unsafe[_i], &file, &error), "name");
    if (!strchr(unsafe[_i], '/')) /* with a slash, it is a file that the user chose */
        ASSERT_REFUSED(preset_save(unsafe[_i], &settings, true, &error), "name");
    ck_assert_int_eq(cards_in("mine"), 13);
}

TEST(the_list_goes_by_origin_and_shows_what_is_broken)
{
    Error error;
    Path file;
    PresetList list;
    save("b", 12);
    save(PRESET_LAST, 13);
    ASSERT_OK(preset_file("a", &file, &error));
    FILE *stream = fopen(file.text, "w");
    ck_assert(stream && fputs("format = 9\n", stream) >= 0 && fclose(stream) == 0);

    list = preset_list();
    ck_assert(list.entries[0].file.store == STORE_LAST && list.entries[0].cards == 13);
    ck_assert(list.entries[1].broken);
    ASSERT_CONTAINS(list.entries[1].description, "needs a later version");
    ck_assert(list.entries[2].file.exists && list.entries[2].cards == 12);
    ck_assert(!list.entries[3].file.exists);
    free(list.entries);
}
