/* Nothing that is stored is lost, even when several programs write at once. */
#include "io/store/store.h"

#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/memory.h"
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
