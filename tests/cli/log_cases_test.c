/* Logs and tallies that were once misread, through the command. They are in tests/data/log. */
#include "tests/cli/reply.h"

#define TALLY "-n 60 --group lands=24 --tally 'lands in 7' "
#define NO_LOG "this is no log of decks"

static Outcome audit(const char *arguments)
{
    return shell("cd \"$SOURCE\"/tests/data/log; shufflelab audit --json %s", arguments);
}

static const struct {
    const char *arguments;
    int trials, cards;
    bool biased;
} readings[] = {
    {"stuck-joker.txt -n 53", 30, 53, true},
    {"stuck-joker.txt -n 52", 30, 52, false},
    {"uniq-c.txt --counted", 60000, 3, true},
    {"uniq-c.txt --uncounted", 6, 3, false},
    {"js-counts.txt --counted", 60000, 3, true},
    {"js-counts.txt --counted --pattern '[0-9]'", 60000, 3, true},
    {"uniq-c.txt --counted --pattern '[0-9]'", 60000, 3, true},
    {"counted.txt --counted", 60000, 3, true},
    {"top-card-counts.txt -n 8 --counted", 8000, 8, true},
    {"sorted-hands.txt --deck sorted-hands-deck.txt --unordered", 100, 60, false},
    {"sorted-hands.txt --deck sorted-hands-deck.txt --ordered", 100, 60, true},
    {"four-hands.txt --unordered --hand 13", 40, 52, false},
    {"four-hands.txt --ordered", 40, 52, true},
    {"draws.jsonl -n 40 --unordered --hand 5", 40, 40, false},
    {"run-1.csv run-2.csv run-3.csv -n 60 --field track", 3, 60, false},
    {"rounds.xml -n 136 --field seat0", 6, 136, false},
    {"game-last.csv", 24, 6, false},
    {"big-seeds.jsonl", 20, 20, false},
    {TALLY "tally-swapped.csv", 22, 60, false},
};

TEST_EACH(a_case_is_read_rightly, COUNT_OF(readings))
{
    const Outcome outcome = audit(readings[_i].arguments);
    assert_status(outcome, readings[_i].biased);
    ck_assert_int_eq(reply_count(reply_of(outcome.out), "trials"), readings[_i].trials);
    ck_assert_int_eq(reply_count(reply_of(outcome.out), "cards"), readings[_i].cards);
}

static const char *const refusals[][2] = {
    {"stuck-joker.txt", "Is it a card? If so, give -n 53; if not, give -n 52"},
    {"uniq-c.txt", "give --counted"},
    {"uniq-c.txt -n 3", "give --counted"},
    {"js-counts.txt", "give --counted"},
    {"counted.txt", "give --counted"},
    {"counted.txt --pattern '[0-9]+'", "give --counted"},
    {"top-card-counts.txt -n 8", "give --counted"},
    {"sorted-hands.txt --deck sorted-hands-deck.txt", "give --unordered; if not, give --ordered"},
    {"sorted-hands.txt --deck sorted-hands-deck.txt --unordered --hand 5", "--hand 7"},
    {"four-hands.txt", "give --unordered --hand 13;"},
    {"four-hands.txt --unordered", "give --unordered --hand 13;"},
    {"draws.jsonl -n 40", "give --unordered --hand 5;"},
    {"rounds.xml", "--field 'seat0', 'seat1'"},
    {TALLY "tally-words.csv", "line 2: how many cards is 'none'?"},
    {"boards.pbn", NO_LOG},
    {"boards.pbn -n 52", NO_LOG},
    {"hands.phh", NO_LOG},
    {"hands.phh -n 52", NO_LOG},
};

TEST_EACH(a_doubt_stops_the_audit_and_says_what_settles_it, COUNT_OF(refusals))
{
    assert_complaint(audit(refusals[_i][0]), refusals[_i][1]);
}

/* Fair deals, with each player's hand as a list of its own. */
static const char *const groupings[] = {"s/\\(\\([^ ]* *\\)\\{13\\}\\)/[\\1]/g",
                                        "s/  /\\n/g; s/$/\\n/",
                                        "s/^/N: /; s/  /\\nE: /; s/  /\\nS: /; s/  /\\nW: /"};

TEST_EACH(the_hands_of_one_deal_are_not_taken_for_several_shuffles, COUNT_OF(groupings))
{
    shell_ok("sed '%s' \"$SOURCE\"/tests/data/log/four-hands.txt >a", groupings[_i]);
    assert_complaint(shell("shufflelab audit -n 52 a"), "--unordered --hand 13");
    ASSERT_CONTAINS(shell("shufflelab audit --unordered --hand 13 a").err, "read 40 deals of 52");
}

/* Cards that keep their neighbours were not sorted for display, so this needs no question. */
TEST(a_deck_that_is_not_shuffled_is_a_finding)
{
    static const char *const moves[] = {"'cut(1)'", "cut", "riffle", "--take 7 'cut(1)'",
                                        "--take 7 cut"};
    for (int i = 0; i < COUNT_OF(moves); i++)
        assert_status(
            shell("shufflelab shuffle -n 20 --count 300 --seed 1 %s | shufflelab audit -n 20",
                  moves[i]),
            1);
}

/* Each three cards of a line are sorted. Rigged, the third hand gets card 1 from the second. */
TEST(every_hand_of_a_deal_is_judged)
{
    const char *deal =
        "shufflelab shuffle -n 12 --count 2000 --seed 1 draw | awk '{"
        "for (i = 4; %d && i <= 6; i++) if ($i == 1) { $i = $7; $7 = 1 } "
        "for (h = 0; h < 12; h += 3) for (k = 0; k < 3; k++) { i = h + 1 + k %% 2; j = i + 1; "
        "if ($i + 0 > $j + 0) { t = $i; $i = $j; $j = t } } print }' | "
        "shufflelab audit --unordered --hand 3 --json";
    const Outcome fair = shell(deal, 0);
    assert_status(fair, 0);
    ck_assert_int_eq(reply_count(reply_of(fair.out), "positions.df"), 11 * 3);
    ck_assert_str_ne(reply_text(reply_of(fair.out), "order.verdict"), "passes");
    assert_status(shell(deal, 1), 1);
}

#define EACH_CARD "awk '{for (i = 1; i <= NF; i++) $i = "
#define DECKS "shufflelab shuffle --seed 1 -n 52 --count 300 draw "
#define ORDERS "printf '%s\\n' 'A B C' 'B A C' 'C B A' 'A C B' 'B C A' 'C A B' | "

/* The command that writes a log, the audit's options, and what it must say. */
static const char *const written[][3] = {
    {ORDERS "awk '{print $0 \",\" NR * 1000 \",3500\"}'", "--counted", "read 21,000 decks"},
    {ORDERS "awk '{print $0, NR * 1000, 3500}'", "--counted", "read 21,000 decks"},
    {ORDERS "awk '{print $0 \",\" NR * 1000 \",\" NR * NR}'", "--counted", "may be the count"},
    {ORDERS "awk '{print $0 \"\\t41,\" 660 + NR * NR}'", "--counted", "read 250,051 decks"},
    {ORDERS "awk '{print \"41,\" 660 + NR * NR \"\\t\" $0}'", "--counted", "read 250,051 decks"},
    {ORDERS "awk '{print $0 \" 41,\" 660 + NR * NR}'", "--counted", "parted into thousands"},
    {ORDERS "awk '{print $1 \",\" $2 \",\" $3 \",41,\" 660 + NR * NR}'", "--counted",
     "parted into thousands"},
    {ORDERS "awk '{print $0 \",\" (NR > 1 ? NR * 1000 : \"n/a\")}'", "--counted",
     "line 1: the count 'n/a'"},
    {ORDERS "awk '{print $0 \",\" (NR > 1 ? NR * 1000 : \"\")}'", "--counted", "line 1: "},
    {ORDERS "awk '{print \"[\" $0 \"] 0.1667\"}'", "", "an audit needs its count"},
    {ORDERS "awk '{print \"[\" $0 \"]: 16.7%\"}'", "", "an audit needs its count"},
    {DECKS "| " EACH_CARD "$i % 13 + 2 \" \" substr(\"SHDC\", $i % 4 + 1, 1)} 1'", "",
     "words of one card"},
    {DECKS "| " EACH_CARD "$i % 13 + 2 \",\" $i % 4} 1'", "", "words of one card"},
    {DECKS "| " EACH_CARD "\"Rank\" $i % 13 \" of Suit\" $i % 4} 1'", "", "words of one card"},
    {DECKS "| " EACH_CARD "$i < 3 ? \"Lava Spike\" : \"Card\" $i} 1'", "", "'Lava' and 'Spike'"},
    {DECKS "| " EACH_CARD "$i < 3 ? \"Lava Spike\" : \"Card\" $i} 1'", "-n 54", "read 300 decks"},
    {DECKS "| " EACH_CARD "\"Card\" $i} 1'", "", "read 300 decks"},
    {DECKS "--take 2 | awk '{print ($1 % 13 < $2 % 13 ? $2 \" \" $1 : $0)}'", "-n 52",
     "sorted for display"},
    {"printf 'B B A A\\t90\\nB A B A\\t41\\nB A A B\\t40\\nA A B B\\t39\\nA B A B\\t29\\n'", "",
     "give --counted"},
    {"printf 'A B A B\\t29\\nA A B B\\t39\\nB A A B\\t40\\nB A B A\\t41\\nB B A A\\t90\\n'", "",
     "give --counted"},
    {"printf '3 4 1 2: 3\\n1 3 2 4: 2\\n4 2 3 1: 2\\n2 1 4 3: 2\\n'", "--counted", "read 9 decks"},
    {"printf ',0,1,2,3,4,5,6,7\\n0,QC,JS,KD,JH,4S,AD,8H,KS\\n'", "",
     "Is it a card? If so, give -n 9"},
    {"printf 'Shuffle 1: 8C, 2H, KD\\nShuffle 2: 9S, 3D, 4C\\n'", "-n 52", "2 hands: the top 3"},
    {"printf '[4, 2, 1]\\n[6, 3, 5]\\n[6, 4, 2]\\n[2, 5, 4]\\n'", "-n 6", "4 hands: the top 3"},
    {DECKS "--take 2", "-n 52", "read 300 hands"},
};

TEST_EACH(a_log_is_read_as_it_was_meant_or_not_at_all, COUNT_OF(written))
{
    shell_ok("%s > log.txt", written[_i][0]);
    ASSERT_CONTAINS(shell("shufflelab audit %s log.txt 2>&1", written[_i][1]).out, written[_i][2]);
}

/* Every other deck is only cut, which the random matching of its copies would hide. */
TEST(a_chained_log_of_copies_never_passes)
{
    test_skip_if_sanitized();
    shell_ok("shufflelab shuffle --seed 1 -n 52 --count 50k draw | " EACH_CARD
             "$i %% 2 ? \"R\" : \"B\"; cut = 2 * (NR %% 51 + 1); "
             "print; print substr($0, cut + 1), substr($0, 1, cut - 1)}' > log.txt");
    const Outcome outcome = shell("shufflelab audit --chained --require mixed log.txt");
    assert_status(outcome, 1);
    ASSERT_CONTAINS(outcome.out, "cannot be followed");
}
