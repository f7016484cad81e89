/* What a report says to a card player. */
#include <string.h>

#include "tests/cli/reply.h"
#include "tests/support/shell.h"

TEST(a_mixed_verdict_has_one_figure_and_no_alarm)
{
    const char *report =
        shell_ok("shufflelab run -n 13 --seed 1 riffle x7 | sed '/chi-square/,$d'");
    ASSERT_CONTAINS(report, "MIXED (proved)");
    ASSERT_CONTAINS(report, "It is not perfect");
    ck_assert(!strstr(report, "Bias detected") && !strchr(report, '%'));
}

/* Sattolo's shuffle leaves no card in place, and a fair one does so with the chance 1/e. That is
 * 0.63 apart, so the bet is won (1 + 0.63) / 2 of the time. */
TEST(the_bet_is_one_that_was_measured)
{
    test_skip_if_sanitized();
    ASSERT_CONTAINS(shell_ok("shufflelab run -n 13 --seed 1 sattolo | tr '\\n' ' '"),
                    "knew the old order could bet on which of two decks was shuffled this way, and "
                    "win at least 81 times in 100");
}

TEST(a_report_leads_with_the_question_that_is_off)
{
    ASSERT_CONTAINS(shell_ok("shufflelab run -n 4 --hand 2 -t 1k --group a=2 --ask '0-2 of a in 2' "
                             "--ask '1 of a in 1' 'cut(2)'"),
                    "\n'1 of a in 1' comes true 0% of the time; fair is 50.0%. ");
}

TEST(a_wash_is_not_taken_for_a_mash)
{
    const Outcome refused = shell("shufflelab run wash");
    assert_complaint(refused, "no measured model of a wash");
    ck_assert(!strstr(refused.err, "mash"));
}

TEST(japanese_and_chinese_names_are_moves)
{
    const json_t *run = reply_of(
        shell_ok("shufflelab run -n 6 -t 1 --json 'マッシュ、切牌，鸽尾式洗牌×2, 分堆, 印度洗牌'"));
    ck_assert_str_eq(json_string_value(json_object_get(run, "sequence")),
                     "mash, cut, riffle x2, pile, hindu");
}

static const struct {
    const char *name;
    int cards, hand;
} games[] = {{"magic-40", 40, 7},  {"magic-60", 60, 7},     {"commander", 99, 7},
             {"pokemon", 60, 7},   {"yu-gi-oh", 40, 5},     {"duel-masters", 40, 5},
             {"one-piece", 50, 5}, {"playing-cards", 52, 5}};

TEST_EACH(each_game_has_a_routine_that_passes, COUNT_OF(games))
{
    test_skip_if_sanitized();
    const json_t *run =
        reply_of(shell_ok("shufflelab run -p %s -t 200k --seed 1 --json", games[_i].name));
    ck_assert_int_eq(reply_count(run, "cards"), games[_i].cards);
    ck_assert_int_eq(reply_count(json_object_get(run, "hand"), "size"), games[_i].hand);
    const char *verdict = json_string_value(json_object_get(run, "verdict"));
    ck_assert_msg(strcmp(verdict, "passes") == 0 || strcmp(verdict, "fair") == 0, "%s", verdict);
}
