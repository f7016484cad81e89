/* Pictures and tables of every answer. */
#include <stdlib.h>
#include <string.h>

#include "tests/support/shell.h"

static const struct {
    const char *command, *words, *row;
} answers[] = {
    {"run -t 20k --seed 1 'riffle x4, cut'", "too often", "card,1,2,"},
    {"run -n 4 --hand 2 -t 9 --group 'a&b=2' --odds 'cut(1)'", "a&#38;b in the opening hand",
     "group,a&b,exactly 1,1,0.666667\n"},
    {"mixing -n 8 -t 2k 'riffle, cut'", ">cut<", "\nriffle,8,1,4,2000,unfair,"},
    {"search -n 4 -t 20k --seed 1 --moves riffle", "Quickest found", ",fair,"},
};

TEST_EACH(every_answer_is_a_picture_and_a_table, COUNT_OF(answers))
{
    shell_ok("shufflelab %s -o a.svg -o a.csv -o a.png", answers[_i].command);
    ASSERT_CONTAINS(shell_file("a.svg"), answers[_i].words);
    ASSERT_CONTAINS(shell_file("a.csv"), answers[_i].row);
    const unsigned char *png = (const unsigned char *)shell_file("a.png");
    ck_assert_mem_eq(png + 1, "PNG", 3);
    ck_assert_int_ge(png[18] * 256 + png[19], 1200); /* the width, in its header */
}

TEST(without_the_converter_only_png_fails_and_at_once)
{
    const char *run = "PATH=/none \"$SHUFFLELAB\" run";
    const Outcome refused = shell("%s -t 1e11 -o a.png", run);
    assert_status(refused, 2);
    ASSERT_CONTAINS(refused.err, "librsvg2-bin");
    shell_ok("%s -t 10 -o a.svg && test ! -e a.png", run);
}

TEST(a_converter_that_fails_leaves_the_old_picture)
{
    shell_ok("echo old >a.png; printf '#!/bin/sh\\necho half; test $1 = --version' >rsvg-convert; "
             "chmod +x rsvg-convert");
    assert_status(shell("PATH=$PWD:$PATH shufflelab run -t 10 -o a.png"), 2);
    ck_assert_str_eq(shell_file("a.png"), "old\n");
}

TEST(a_long_japanese_name_is_whole_in_a_picture)
{
    const char *name = "No.39 希望皇ホープ・ダブル・ザ・ライトニング";
    ASSERT_CONTAINS(
        shell_ok("printf '3 %s\\n5 b\\n' >d; shufflelab run --deck d -t 9 --matrix names --svg",
                 name),
        name);
}

TEST(a_curve_has_a_plain_scale_and_one_green_bar_which_is_the_advice)
{
    const char *svg = shell_ok("shufflelab mixing -n 8 -t 20k --seed 1 --svg 'riffle, box, cut'");
    ASSERT_CONTAINS(svg, ">advised<");
    const char *green = strstr(svg, "fill=\"#1a8f5a\"/>");
    ck_assert_ptr_nonnull(green);
    ck_assert_ptr_null(strstr(green + 1, "fill=\"#1a8f5a\"/>"));

    shell_ok("shufflelab mixing -n 8 -t 2k --seed 1 -o a.svg -o a.csv 'riffle x3'");
    const char *widths =
        shell_ok("sed -n 's/.*width=\"\\([0-9.]*\\)\" height=\"16\".*/\\1/p' a.svg");
    const char *figures = shell_ok("tail -n +2 a.csv | cut -d, -f7");
    double width[3];
    double figure[3];
    for (int i = 0; i < 3; i++) {
        width[i] = strtod(widths, (char **)&widths);
        figure[i] = strtod(figures, (char **)&figures);
    }
    ck_assert_double_eq_tol(width[2] / width[0], figure[2] / figure[0], 1e-4);
}

/* By the formula, 13 cards need seven riffles when their whole order was known. */
TEST(a_handout_has_steps_and_repeats_and_no_statistics)
{
    const char *words = shell_ok("shufflelab run -n 13 --seed 77 --handout 'riffle x3, cut(4)' | "
                                 "sed 's/<[^>]*>//g' | tr '\\n' '|'");
    ASSERT_CONTAINS(words, "|1|Riffle 3 times|");
    ASSERT_CONTAINS(words, "|2|Cut once|Move the top 4 cards to the bottom.|");
    ASSERT_CONTAINS(words, "does not mix the deck well enough");
    ASSERT_CONTAINS(words, "It takes about 14 s.");
    ASSERT_CONTAINS(words, "|A new or sorted deck|7|");
    ck_assert(!strstr(words, "seed") && !strstr(words, "trials"));
    ASSERT_CONTAINS(shell_ok("shufflelab run -n 6 -t 1k --goal hand --hand 2 --handout riffle"),
                    "for the opening hand only");
    assert_complaint(shell("shufflelab run --handout fisher-yates"), "done by hand");
}
