#include "io/store/recording_file.h"

#include <stdlib.h>

#include "base/memory.h"
#include "io/store/recording_store.h"
#include "tests/io/sample.h"
#include "tests/support/shell.h"

static bool read_text(const char *text, Recordings *recordings, Notes *notes, Error *error)
{
    const Source source = source_of(text);
    const bool read = recording_file_read(source, recordings, notes, error);
    fclose(source.stream);
    return read;
}

static const char *const spellings[] = {
    "UUTUTTTU\n",       "u u t u t t t u",   "\xef\xbb\xbfUUTU TTTU\r\n\r\n",
    "U 2 1 1 3 1\n",    "5,6,1,7,2,3,4,8\n", "# Friday\n\"UUTUTTTU\",,\n",
    "ＵＵＴＵＴＴＴＵ", "11010001",          "R R L R L L L R",
};

TEST_EACH(every_way_to_write_a_mash_reads_alike, COUNT_OF(spellings))
{
    Recordings *recordings = NEW(Recordings);
    Notes notes = {0};
    Error error;
    ASSERT_OK(read_text(spellings[_i], recordings, &notes, &error));
    ck_assert_int_eq(recordings->count, 1);
    ck_assert_str_eq(recordings->lines[0].sides, "UUTUTTTU");
    ck_assert_int_eq(notes_hold(&notes, "for the top packet"), _i >= COUNT_OF(spellings) - 2);
    free(recordings);
}

static const char *const faults[][2] = {
    {"UTUTUT\nUTUTU\n", "has 5 cards, where 6 were expected"},
    {"UUUTTT\n", "a mash has at least 3"},
    {"UTUYUT\n", "'Y' at card 4"},
    {"UTUTUT\nUYUYUY\n", "the lines above have"},
    {"3 2 1 4 5 6\n", "two rising sequences"},
    {"U 500 500 1\n", "limit of 1000 cards"},
    {"format = 2\n", "needs a later version"},
};

TEST_EACH(a_line_that_is_no_mash_is_refused, COUNT_OF(faults))
{
    Recordings *recordings = NEW(Recordings);
    Error error;
    ASSERT_REFUSED(read_text(faults[_i][0], recordings, &(Notes){0}, &error), faults[_i][1]);
    free(recordings);
}

TEST(recordings_of_format_1_open_and_are_kept_once)
{
    Recordings *both = memory_new(2, sizeof *both);
    Error error;
    int added = 0;
    const Source source = source_open("tests/data/recording/format-1.txt", NULL, &error);
    ASSERT_OK(recording_file_read(source, both, &(Notes){0}, &error));
    source_close(source);
    for (int round = 0; round < 2; round++) {
        ASSERT_OK(recording_store_keep(both, both + 1, &added, &error));
        ck_assert_int_eq(added, round ? 0 : 4); /* of which two are alike */
    }
    ASSERT_OK(recording_store_load(20, both, &error));
    ck_assert_int_eq(both->count, 4);
    ck_assert_double_eq(both->seconds, 3.2);
    ck_assert_str_eq(both->lines[3].sides, "TUUTUTTUTUUTTUTUTUTU");
    ck_assert_int_eq(recording_store_nearest(60), 20);
    free(both);
}

TEST(t_is_the_top_packet_beside_any_symbol)
{
    Recordings *recordings = NEW(Recordings);
    Notes notes = {0};
    Error error;
    ASSERT_OK(read_text("TTBTBBTB\ntbbtbttb\n", recordings, &notes, &error));
    ck_assert_str_eq(recordings->lines[0].sides, "TTUTUUTU");
    ck_assert_str_eq(recordings->lines[1].sides, "TUUTUTTU");
    ck_assert(notes_hold(&notes, "took 'T' for the top packet and 'B' for the bottom"));
    free(recordings);
}

#define KEPT ".config/shufflelab/recordings/6.txt"

TEST(a_change_touches_only_its_own_line_and_uses_the_symbols_of_the_file)
{
    Error error;
    shell_ok("mkdir -p $(dirname " KEPT "); printf '%%s\\n' '# matte' 'lr lr lr # first' '' "
             "'seconds = 2 # slow' 'U 1 2 3' 'RLRLRL # odd' LLRRLR RRLLRL '# LRRLLR' >" KEPT);
    ASSERT_OK(recording_store_replace(6, NULL, &(Recording){"TUUUTT"}, &error));
    ASSERT_OK(recording_store_replace(6, &(Recording){"TUTUTU"}, &(Recording){"TUTUUT"}, &error));
    ASSERT_OK(recording_store_replace(6, &(Recording){"UTUTUT"}, NULL, &error));
    ASSERT_OK(recording_store_replace(6, &(Recording){"TTUUTU"}, NULL, &error));
    ASSERT_OK(recording_store_keep_time(6, 3.5, &error));
    ck_assert_str_eq(shell_file(KEPT), "# matte\nLRLRRL # first\n\nseconds = 3.5 # slow\nU 1 2 3\n"
                                       "# odd\nRRLLRL\n# LRRLLR\nLRRRLL\n");
}
