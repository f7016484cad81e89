#include "io/audit/matrix_file.h"

#include "tests/io/sample.h"

static MatrixFile matrix;

static bool read_text(const char *text, Error *error)
{
    Source source = source_of(text);
    bool read = matrix_file_read(source, &matrix, error);
    fclose(source.stream);
    return read;
}

static void assert_two_cards(uint64_t stayed, uint64_t swapped)
{
    ck_assert_int_eq(matrix.cards, 2);
    ck_assert_uint_eq(matrix.trials, stayed + swapped);
    ck_assert(matrix.counts[0] == stayed && matrix.counts[1] == swapped);
    ck_assert(matrix.counts[2] == swapped && matrix.counts[3] == stayed);
    matrix_file_release(&matrix);
}

/* Every later version must open this file. Never change it. */
TEST(format_1_still_opens)
{
    static const uint64_t counts[4][4] = {{4000, 3000, 2000, 1000},
                                          {1001, 4002, 2999, 1998},
                                          {2499, 498, 4001, 3002},
                                          {2500, 2500, 1000, 4000}};
    Error error;
    Source source = source_open("tests/data/matrix/format-1.csv", NULL, &error);
    ASSERT_OK(source.stream && matrix_file_read(source, &matrix, &error));
    fclose(source.stream);
    ck_assert_int_eq(matrix.cards, 4);
    ck_assert_uint_eq(matrix.trials, 10000);
    ck_assert_mem_eq(matrix.counts, counts, sizeof counts);
    matrix_file_release(&matrix);
}

static const struct {
    const char *text;
} forms[] = {
    {"card,1,2\n1,1500,2000\n2,2000,1500\n"},
    {"1500,2000\n2000,1500"},
    {"1,2\n1500,2000\n2000,1500\n"},
    {"1,1500,2000\n2,2000,1500\n"},
    {"1500 2000\n2000 1500\n"},
    {"1.5e+03 2.0e+03\n2.0e+03 1.5e+03\n"},
    {"1500.000,2000.000\n2000.000,1500.000\n"},
    {",0,1\n0,1500,2000\n1,2000,1500\n"},
    {"\"\",\"V1\",\"V2\"\n\"1\",1500,2000\n\"2\",2000,1500\n"},
    {"card,top,next\nAS,1500,2000\nKD,2000,1500\n"},
    /* Saved again by a spreadsheet */
    {"﻿Positions;;\r\n;;\r\ncard;1;2\r\n1;1.500;2.000\r\n2;2.000;1.500\r\n;;\r\n"},
    {"card,1,2\n1,\"1,500\",\"2,000\"\n2,\"2,000\",\"1,500\"\n"},
    {"card\t1\t2\n1\t1 500\t2 000\n2\t2 000\t1 500\n"},
    {";card;1;2\n;1;1500,00;2000,00\n;2;2000,00;1500,00\n"},
    {"card,1,2\n2,2000,1500\n1,1500,2000\n"},
    {"card,1,2,Total\n1,1500,2000,3500\n2,2000,1500,3500\nTotal,3500,3500,7000\n"},
};

TEST_EACH(every_form_gives_the_same_counts, COUNT_OF(forms))
{
    Error error;
    ASSERT_OK(read_text(forms[_i].text, &error));
    assert_two_cards(1500, 2000);
}

static const struct {
    const char *text;
    uint64_t stayed, swapped;
} lookalikes[] = {
    {"1,2\n2,1\n", 1, 2}, /* not a header */
    {"card,1,2\n1,1,2\n2,2,1\n", 1, 2},
    {"500;1.000\n1.000;500\n", 500, 1000},
    {"1.000;0\n0;1.000\n", 1000, 0},
    {"1.000;0.000\n0.000;1.000\n", 1, 0},
    {"3.000,2.000\n2.000,3.000\n", 3, 2},
    {"3.000,2000.000\n2000.000,3.000\n", 3, 2000},
};

TEST_EACH(the_whole_file_settles_what_a_cell_means, COUNT_OF(lookalikes))
{
    Error error;
    ASSERT_OK(read_text(lookalikes[_i].text, &error));
    assert_two_cards(lookalikes[_i].stayed, lookalikes[_i].swapped);
}

static const struct {
    const char *text, *message;
} broken[] = {
    {"", "has no rows of counts"},
    {"0.5,0.5\n0.5,0.5\n", "has no rows of counts"},
    {"0,0\n0,0\n", "every count is 0"},
    {"card,1,2,3\n1,5,5,6\n2,5,5,5\n3,5,5,5\n", "line 2: the row totals 16, but others total 15"},
    {"6,4\n6,4\n", "position 1 totals 12, but the rows total 10"},
    {"card,1,2,3\n1,5,5,5\n2,5,5,5\n", "is square"},
    {"5,5,5\n5,5\n5,5,5\n", "line 2: has 2 cells, but line 1 has 3"},
    {"5,5\n5,-5\n", "line 2: column 2 holds '-5'"},
    {"card,1,2\n1,5,5\n1,5,5\n", "line 3: its first cell does not fit"},
    {"3.000;2.000\n2.000;3.000\n", "line 1: a count like 2.000 could be"},
    {"card,1,2,bottom\n1,0,5,5\n", "neighbour matrix"},
    {"name,1,2\nOpt,5,5\n", "names matrix"},
};

TEST_EACH(a_broken_matrix_is_refused_with_the_cause, COUNT_OF(broken))
{
    Error error;
    ASSERT_REFUSED(read_text(broken[_i].text, &error), broken[_i].message);
    ck_assert_ptr_null(matrix.counts);
}
