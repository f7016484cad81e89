/* What the readers and writers of tables share. */
#include "io/csv.h"

#include "tests/io/sample.h"
#include "tests/support/shell.h"

TEST(a_long_cell_is_written_whole)
{
    ASSERT_CONTAINS(shell_ok("shufflelab mixing -n 4 -t 100 --csv "
                             "\"$(yes 'cut(1),' | head -60 | xargs) monge\""),
                    "monge");
}

TEST(notes_past_the_limit_are_counted)
{
    static Notes many;
    static Notes all;
    for (int i = 1; i <= MAX_NOTES + 5; i++)
        notes_add(&many, "note %d", i);
    ck_assert_str_eq(many.lines[MAX_NOTES - 1].message, "and 6 more notes");
    notes_add(&all, "first");
    notes_append(&all, &many);
    ck_assert_str_eq(all.lines[MAX_NOTES - 1].message, "and 7 more notes");
}

static const struct {
    const char *text;
    char delimiter;
} tables[] = {
    {"a,b\n1,2\n", ','},
    {"Tuesday; kitchen table\r\na,b\r\n1,2\r\n", ','},
    {"1,5;2,5\n3,5;4,5\n", ';'},
    {"Name\tQty\nAna, the Bold\t2\n", '\t'},
    {"\"a;b\",1\n\"c;d\",2\n", ','},
    {"id,deck\n1,3;1;2\n2,1;3;2\n", ','},
    {"12\" Ruler|1\n", '|'},
    {"one column\n", '\0'},
};

TEST_EACH(the_delimiter_is_the_one_that_most_lines_agree_on, COUNT_OF(tables))
{
    ck_assert_int_eq(csv_guess_delimiter(tables[_i].text, CSV_DELIMITERS), tables[_i].delimiter);
}
