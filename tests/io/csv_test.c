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
