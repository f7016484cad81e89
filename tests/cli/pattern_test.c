/* The audit's --pattern. */
#include "tests/support/shell.h"

static const char *const locales[] = {"env -u LANG -u LC_ALL -u LC_CTYPE", "env LC_ALL=C",
                                      "env LC_ALL=C.UTF-8", "env LC_ALL=xx_XX.UTF-8"};

/* A line, a pattern, and the cards that it finds there, sorted. */
static const char *const matches[][3] = {
    {"うあい", "[ぁ-ん]", "あ い う"}, {"é1à", "[[:alpha:]]", "à é"},
    {"♥x♠x", ".x", "♠x ♥x"},           {"10 1 2", "1|2|10", "1 2 10"}, /* the longest wins */
    {"a&\\\\", "[a&&\\\\]", "& \\ a"}, {"]-[", "[][-]", "- [ ]"},
    {"abab", "^a|b$|ba", "a b ba"},
};

TEST_EACH(a_pattern_matches_characters_in_any_locale, COUNT_OF(locales))
{
    const Outcome stacked = shell("%s shufflelab audit --pattern '[2-9TJQKA][♠♥♦♣]' "
                                  "\"$SOURCE\"/tests/data/log/suits-stacked.txt",
                                  locales[_i]);
    assert_status(stacked, 1);
    ASSERT_CONTAINS(stacked.err, "60 decks of 52 cards; assumed that each started sorted, as 2♠");
    for (int i = 0; i < COUNT_OF(matches); i++)
        ASSERT_CONTAINS(shell("printf '%s\\n' | %s shufflelab audit --pattern '%s'", matches[i][0],
                              locales[_i], matches[i][1])
                            .err,
                        matches[i][2]);
}

/* Each card makes this pattern read on to the end of the line, so one line takes minutes. */
TEST(a_slow_pattern_heeds_ctrl_c)
{
    const Outcome stopped =
        shell("printf '%%99sx' $(seq 600) >log; timeout --preserve-status -k 5 -s INT 0.3 "
              "shufflelab audit --pattern 'x|x(.*.*.*){30}b' log");
    assert_status(stopped, 130);
}
