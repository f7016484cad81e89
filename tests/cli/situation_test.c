/* --known and --alike, through the commands. */
#include "tests/cli/reply.h"

#define LIST "printf '4 Spark\\n4 Opt\\n8 Forest\\n' >d.txt; "
#define GAME "--deck d.txt --group burn=Spark --group lands=Forest --seed 1 "
#define MULLIGAN GAME "--known 'top 3' --alike lands --start 'woven lands' "

static const char *const reports[] = {"run -t 1k riffle", "mixing -t 1k riffle",
                                      "search -t 20k --moves riffle --tolerance 0.2"};

TEST_EACH(every_report_and_picture_names_the_situation, COUNT_OF(reports))
{
    const char *text = shell_ok(LIST "shufflelab %s " MULLIGAN "-o a.json -o a.svg", reports[_i]);
    const char *const words[] = {"but for the top 3 cards", "places of lands", "woven"};
    for (int i = 0; i < COUNT_OF(words); i++) {
        ASSERT_CONTAINS(text, words[i]);
        ASSERT_CONTAINS(shell_file("a.svg"), words[i]);
    }
    ck_assert_str_eq(reply_text(reply_of(shell_file("a.json")), "known"), "top 3");
    ck_assert_str_eq(reply_text(reply_of(shell_file("a.json")), "alike"), "lands");
}

TEST(a_preset_holds_the_situation_and_only_the_group_is_reported)
{
    const char *first = shell_ok(LIST "shufflelab run -t 1k --json --save p " MULLIGAN "riffle");
    ck_assert_str_eq(shell_ok("shufflelab run -p p --json"), first);
    const json_t *reply = reply_of(first);
    ck_assert(reply_is_null(reply, "hand.names"));
    ck_assert_int_eq(reply_length(reply, "groups"), 1);
    ck_assert_int_eq(reply_count(reply, "groups.0.cards"), 8);
    shell_ok("shufflelab run -p p --ask '2+ of not lands in a row or 1 of Forest'");
    assert_complaint(shell("shufflelab run -p p --ask '1+ of Spark'"), "ask only about those");
    assert_complaint(shell("shufflelab run -p p --csv --matrix names"), "no names matrix");
}

TEST(known_cards_at_the_bottom_are_revealed_but_not_the_reverse)
{
    const json_t *known = reply_of(shell_ok("shufflelab run -t 1k --json --known 'bottom 9' cut"));
    ck_assert_int_eq(reply_count(known, "hand.revealed.cards"), 9);
    const json_t *revealed = reply_of(shell_ok("shufflelab run -t 1k --json --revealed 9 cut"));
    ck_assert(reply_is_null(revealed, "known") && reply_is_null(revealed, "alike"));
    ck_assert_double_eq(reply_number(known, "seconds_by_hand"),
                        reply_number(revealed, "seconds_by_hand"));
}

/* With no move, the eight lands of 16 lie in just one of their 12,870 patterns. */
TEST(an_unshuffled_deck_is_as_far_from_fair_as_its_patterns_say)
{
    const json_t *reply = reply_of(
        shell_ok("shufflelab run -n 16 --group lands=8 --alike lands -t 1k --json 'pile(2)'"));
    ck_assert_double_eq_tol(reply_number(reply, "order.distance.lower"), 1 - 1 / 12870.0, 1e-9);
}

static const char *const refused[][2] = {
    {"--known 7", "write it like 'top 7'"},
    {"--known 'top 41'", "from 1 to 40"},
    {"--alike names", "names need a deck list"},
    {"--group lands=9 --alike land", "did you mean 'lands'"},
};

TEST_EACH(a_situation_that_makes_no_sense_is_refused, COUNT_OF(refused))
{
    assert_complaint(shell("shufflelab run %s", refused[_i][0]), refused[_i][1]);
}
