/* Nothing that is stored is lost, even when several programs write at once. */
#include "io/store/store.h"

#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/memory.h"
#include "io/store/preset_store.h"
#include "io/store/recording_store.h"
#include "tests/support/shell.h"

#define RECORDINGS ".config/shufflelab/recordings"
#define ANNOTATED "$SOURCE/tests/data/recording/annotated-40.txt"

enum { WRITERS = 8 };

/* Starts the writers together, each in a process of its own, and returns how many succeeded. */
static int write_at_once(bool (*writer)(int number, Error *error))
{
    int gate[2];
    test_folder();
    ck_assert_int_eq(pipe(gate), 0);
    for (int number = 0; number < WRITERS; number++) {
        if (fork() == 0) {
            close(gate[1]);
            _exit(read(gate[0], &(char){0}, 1) != 0 || !writer(number, &(Error){""}));
        }
    }
    close(gate[1]);
    int successes = 0;
    for (int status = 0; wait(&status) > 0;)
        successes += status == 0;
    return successes;
}

static bool keep(const char *sides, Error *error)
{
    Recordings *both = memory_new(2, sizeof *both);
    Recording line;
    text_copy(line.sides, sizeof line.sides, sides);
    const bool kept = recordings_add(both, &line, error) &&
                      recording_store_keep(both, both + 1, &(int){0}, error);
    free(both);
    return kept;
}

static bool keep_one(int number, Error *error)
{
    Recording line = {"UUUUUUUUUU"};
    line.sides[1 + number] = SIDE_TOP;
    return number % 2 ? keep(line.sides, error) : recording_store_replace(10, NULL, &line, error);
}

TEST(recordings_kept_at_once_are_all_kept)
{
    ck_assert_int_eq(write_at_once(keep_one), WRITERS);
    ck_assert_str_eq(shell_ok("grep '^U' " RECORDINGS "/10.txt | sort -u | grep -c ."), "8\n");
}

TEST(every_line_of_an_annotated_file_survives_a_keep)
{
    Error error;
    const char *sides = "UUUUUUUUUUTTTTTTTTTTUUUUUUUUUUTTTTTTTTTT";
    shell_ok("mkdir -p " RECORDINGS "; cat " ANNOTATED " >" RECORDINGS "/40.txt");
    ASSERT_OK(keep(sides, &error));
    shell_ok("(cat " ANNOTATED "; echo %s) | cmp - " RECORDINGS "/40.txt", sides);
}

/* The number of cards tells whose settings these are. */
static const Settings *deck_of(int cards)
{
    static Settings settings;
    settings_init(&settings);
    settings.cards = cards;
    return &settings;
}

static bool save_friday(int number, Error *error)
{
    return preset_save("friday", deck_of(10 + number), false, error);
}

TEST(of_presets_saved_at_once_under_one_name_all_but_one_are_refused)
{
    ck_assert_int_eq(write_at_once(save_friday), 1);
    ck_assert_str_eq(shell_ok("ls -A .config/shufflelab/presets"), "friday.ini\n");
}

static bool rename_to_friday(int number, Error *error)
{
    StoredFile file;
    return store_find(STORE_PRESETS, label_of("%d", number).text, &file, error) &&
           preset_rename(&file, "friday", error);
}

TEST(presets_renamed_at_once_to_one_name_all_survive)
{
    Error error;
    for (int number = 0; number < WRITERS; number++)
        ASSERT_OK(preset_save(label_of("%d", number).text, deck_of(10 + number), false, &error));
    ck_assert_int_eq(write_at_once(rename_to_friday), 1);
    ck_assert_str_eq(shell_ok("cat .config/shufflelab/presets/* | grep -c ^cards"), "8\n");
}

static bool edit_five_times(int number, Error *error)
{
    bool kept = true;
    for (int edit = 1; edit <= 5; edit++)
        kept &= sitting_keep((uint64_t)number + 1, deck_of(10 * edit + number), error);
    return kept;
}

TEST(laboratories_at_once_each_keep_their_latest_edit_once)
{
    ck_assert_int_eq(write_at_once(edit_five_times), WRITERS);
    ck_assert_str_eq(shell_ok("grep -rh ^cards .local/state | cut -c9- | sort | xargs"),
                     "50 51 52 53 54 55 56 57\n");
}

TEST(the_last_ten_sittings_are_kept_with_the_latest_first)
{
    Error error;
    for (int cards = 2; cards <= 25; cards++)
        ASSERT_OK(sitting_keep(store_fresh_id(), deck_of(cards), &error));
    const PresetList list = preset_list();
    ck_assert_str_eq(list.entries[0].file.name, PRESET_LAST);
    for (int i = 0; i < 10; i++)
        ck_assert_int_eq(list.entries[i].cards, 25 - i);
    ck_assert(!list.entries[10].file.exists);
    ASSERT_CONTAINS(shell_ok("shufflelab run -t 1 -p %s cut", list.entries[9].file.name),
                    "16 cards");
    free(list.entries);
}

static const char *const stored_files[] = {
    "--json -o " RECORDINGS "/40.txt",
    "--json -o " RECORDINGS "/60.txt",
    "-o link.json",
    "--csv -o .config/shufflelab/presets/friday.ini",
    "--json -o .local/state/shufflelab/last.ini",
    "--force --save " RECORDINGS "/40.txt",
};

TEST_EACH(no_output_replaces_stored_data, COUNT_OF(stored_files))
{
    Error error;
    ASSERT_OK(keep("UUUUUUUUUUTTTTTTTTTTUUUUUUUUUUTTTTTTTTTT", &error) && save_friday(0, &error) &&
              sitting_keep(1, deck_of(9), &error));
    const char *before =
        shell_ok("ln -s " RECORDINGS "/40.txt link.json; grep -r . .config .local");
    assert_complaint(shell("shufflelab run -t 1 %s", stored_files[_i]), "keeps your own data");
    ck_assert_str_eq(shell_ok("grep -r . .config .local"), before);
}
