#include "io/export/export.h"

#include <stdlib.h>

#include "io/audit/matrix_file.h"
#include "io/csv.h"
#include "io/json_value.h"
#include "run/experiment.h"
#include "tests/io/sample.h"

static Arena arena;

/* Ten trials of moving the top one of three cards to the bottom. The caller frees the text. */
static char *export_text(ExportKind kind, MatrixKind matrix, const char *name)
{
    static Settings settings;
    Error error;
    DeckList *deck = deck_list_create(&arena);

    settings_init(&settings);
    ASSERT_OK(deck && deck_list_add(deck, name, 1, &error) && deck_list_add(deck, "山", 2, &error));
    settings_use_list(&settings, deck);
    ASSERT_OK(sequence_parse(&settings.sequence, "cut(1)", &error));
    Experiment *experiment = experiment_create(&settings, &error);
    experiment_advance(experiment, 10, &(Progress){0});
    Result *result = experiment_result(experiment, &error);

    char *text = NULL;
    size_t size = 0;
    FILE *stream = open_memstream(&text, &size);
    const Export export = {&topic_matrix, .result = result, .kind = kind, .matrix = matrix};
    ASSERT_OK(result && stream && export_print(stream, &export, &error));
    fclose(stream);
    result_free(result);
    experiment_free(experiment);
    return text;
}

static const char *const layouts[MATRIX_KINDS] = {
    [MATRIX_POSITIONS] = "card,1,2,3\n1,0,0,10\n2,10,0,0\n3,0,10,0\n",
    [MATRIX_NEIGHBOURS] = "card,1,2,3,bottom\n1,0,0,0,10\n2,0,0,10,0\n3,10,0,0,0\ntop,0,10,0,0\n",
    [MATRIX_NAMES] = "\xef\xbb\xbfname,1,2,3\nOpt,0,0,10\n山,10,10,0\n",
};

TEST_EACH(each_matrix_has_its_layout, MATRIX_NAMES + 1)
{
    char *text = export_text(EXPORT_CSV, (MatrixKind)_i, "Opt");
    ck_assert_str_eq(text, layouts[_i]);
    free(text);
}

TEST(exported_positions_read_back)
{
    static const uint64_t counts[] = {0, 0, 10, 10, 0, 0, 0, 10, 0};
    Error error;
    MatrixFile matrix;
    char *text = export_text(EXPORT_CSV, MATRIX_POSITIONS, "Opt");
    Source source = source_of(text);
    ASSERT_OK(matrix_file_read(source, &matrix, &error));
    ck_assert_mem_eq(matrix.counts, counts, sizeof counts);
    matrix_file_release(&matrix);
    fclose(source.stream);
    free(text);
}

static const struct {
    const char *name, *row;
} cells[] = {
    {"+2 Mace", "\n'+2 Mace,0"},
    {"=1+1", "\n'=1+1,0"},
    {"-1", "\n'-1,0"},
    {"@Home", "\n'@Home,0"},
    {"＝1", "\n'＝1,0"},
    {"=SUM(1,2)", "\n\"'=SUM(1,2)\",0"},
    {"Maxx \"C\"", "\n\"Maxx \"\"C\"\"\",0"},
    {"Wait;=1", "\n\"Wait;=1\",0"},
};

TEST_EACH(a_name_stays_text_in_a_spreadsheet, COUNT_OF(cells))
{
    char *text = export_text(EXPORT_CSV, MATRIX_NAMES, cells[_i].name);
    ASSERT_CONTAINS(text, cells[_i].row);
    free(text);
}

TEST(only_the_guard_is_taken_off_a_name)
{
    ck_assert_str_eq(csv_unguard("'+2 Mace"), "+2 Mace");
    ck_assert_str_eq(csv_unguard("'Tis"), "'Tis");
}

TEST(a_name_stays_text_in_a_picture)
{
    char *text = export_text(EXPORT_SVG, MATRIX_NAMES, "<b>R&D\a");
    ASSERT_CONTAINS(text, "&#60;b&#62;R&#38;D?");
    ck_assert(!strstr(text, "<b>") && text_is_utf8(text) && text_ends_with(text, "</svg>\n"));
    free(text);
}

TEST(json_that_cannot_be_written_whole_is_an_error)
{
    Error error;
    FILE *stream = tmpfile();
    ASSERT_REFUSED(
        value_print(stream, json_pack("{so}", "bad", json_string_nocheck("\xff")), &error),
        "not whole");
    fclose(stream);
}

TEST(the_extension_gives_the_kind)
{
    ck_assert_int_eq(export_kind_of("a.CSV"), EXPORT_CSV);
    ck_assert_int_eq(export_kind_of("a.csv.svg"), EXPORT_SVG);
    ck_assert_int_eq(export_kind_of("a.json"), EXPORT_JSON);
    ck_assert_int_eq(export_kind_of("csv"), EXPORT_NONE);
}
