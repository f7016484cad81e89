/* What an audit tells a programmer: real sorts, playing cards, the report and its JSON. */
#include <stdio.h>

#include "base/text/text.h"
#include "tests/cli/reply.h"
#include "tests/support/shell.h"
#include "tests/support/zoo.h"

static void write_decks(Shuffle *shuffle, int cards, int count, const Label *labels)
{
    FILE *file = fopen(label_of("%s/decks.txt", test_folder()).text, "w");
    for (zoo_state = 1; count > 0; count--) {
        int deck[ZOO_CARDS];
        for (int i = 0; i < cards; i++)
            deck[i] = i;
        shuffle(deck, cards);
        for (int i = 0; i < cards; i++)
            fprintf(file, "%s%c", (labels ? labels[deck[i]] : label_of("%d", deck[i])).text,
                    i < cards - 1 ? ',' : '\n');
    }
    ck_assert_int_eq(fclose(file), 0);
}

static const json_t *audit(void)
{
    return reply_of(shell("shufflelab audit --json decks.txt").out);
}

/* The report on one line, since it is wrapped. */
static const char *report(const char *options)
{
    return shell_ok("shufflelab audit %s decks.txt | tr -s '\\n ' ' '", options);
}

#define NODE(cards)                                                                           \
    "node -e 'let s = 1; const coin = () => (s = s * 48271 % 2147483647) / 2147483647 - 0.5;" \
    "for (let t = 0; t < 3000; t++) console.log([...Array(" #cards ").keys()].sort(coin).join())'"

static const char *const real_sorts[][2] = {
    {"node", NODE(64)},
    {"node", NODE(150)},
    {"perl", "perl -e 'srand 1; print join(q(,), sort { rand() <=> 0.5 } 1..52), $/ for 1..3000'"},
};

TEST_EACH(a_real_sort_by_coin_is_named, COUNT_OF(real_sorts))
{
    if (shell("command -v %s", real_sorts[_i][0]).status != 0)
        test_skip("the language is not installed");
    shell_ok("%s >decks.txt", real_sorts[_i][1]);
    ck_assert_str_eq(reply_text(audit(), "looks_like"), "random-sort");
}

#define LOW_ACE                                                          \
    {                                                                    \
        "A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K" \
    }

static const struct {
    Shuffle *shuffle;
    const char *name, *format;
    bool suit_first, by_rank;
    const char *suits[4], *ranks[13];
} playing[] = {
    {zoo_naive_swap, "naive-swap", "%s%s", false, false, {"S", "H", "D", "C"}, LOW_ACE},
    {zoo_off_by_one,
     "sattolo",
     "%s%s",
     true,
     true,
     {"♣", "♦", "♥", "♠"},
     {"2", "3", "4", "5", "6", "7", "8", "9", "T", "J", "Q", "K", "A"}},
    {zoo_dealt_by_a_die, "tied-keys", "%s%s", false, false, {"d", "s", "c", "h"}, LOW_ACE},
    {zoo_shuffles_a_copy,
     "not-shuffled",
     "%s_of_%s",
     false,
     false,
     {"hearts", "diamonds", "clubs", "spades"},
     {"ace", "king", "queen", "jack", "ten", "nine", "eight", "seven", "six", "five", "four",
      "three", "two"}},
};

TEST_EACH(playing_cards_are_tried_in_the_usual_orders, COUNT_OF(playing))
{
    static Label labels[52];
    for (int card = 0; card < 52; card++) {
        const char *suit = playing[_i].suits[playing[_i].by_rank ? card % 4 : card / 13];
        const char *rank = playing[_i].ranks[playing[_i].by_rank ? card / 4 : card % 13];
        labels[card] = playing[_i].suit_first ? label_of(playing[_i].format, suit, rank)
                                              : label_of(playing[_i].format, rank, suit);
    }
    write_decks(playing[_i].shuffle, 52, 5000, labels);
    const json_t *reply = audit();
    ck_assert_str_eq(reply_text(reply, "looks_like"), playing[_i].name);
    for (int card = 0; card < 52; card++)
        ck_assert_str_eq(reply_text(reply, label_of("start_order.%d", card).text),
                         labels[card].text);
}

static void assert_in_order(const char *text, const char *const *parts)
{
    for (; *parts; text = strstr(text, *parts++))
        ASSERT_CONTAINS(text, *parts);
}

TEST(the_report_leads_with_the_verdict_the_name_the_cure_and_the_plainest_sign)
{
    write_decks(zoo_first_card_missed, 10, 1000, NULL);
    const char *text = report("");
    assert_in_order(
        text, (const char *[]){"NOT MIXED", "stuck-card", "It is card 0, always at position 1",
                               "Fix:", "card 0 comes first 100% of the time; fair is 10.0%",
                               "chi-square", NULL});
    const char *const unwanted[] = {"Hand of", "hand", " bet", " view", "seed, of"};
    for (int i = 0; i < COUNT_OF(unwanted); i++)
        ck_assert_msg(!strstr(text, unwanted[i]), "'%s' is in: %s", unwanted[i], text);
    assert_in_order(report("--hand 3"), (const char *[]){"Hand of 3", "Opening hand of 3", NULL});
    const json_t *reply = audit();
    ASSERT_CONTAINS(reply_text(reply, "cure"), "misses an end");
    ck_assert_str_eq(reply_text(reply, "stuck_card"), "0");
    ck_assert_str_eq(reply_text(reply, "start_order.9"), "9");
    ck_assert(reply_is_null(reply, "seed_bits") && reply_is_null(reply, "swaps"));
}

TEST(a_correct_loop_with_a_weak_generator_is_not_told_to_change_its_loop)
{
    write_decks(zoo_randu, 20, 5000, NULL);
    ASSERT_CONTAINS(report(""), "generator");
    ck_assert(!strstr(report(""), "Fisher-Yates") && !strstr(report(""), "swap card") &&
              reply_is_null(audit(), "cure"));
}

static void shuffle_with_the_next_seed(int *deck, int cards)
{
    static uint64_t seed;
    zoo_state = ++seed;
    for (int round = 0; round < 3; round++) /* as a library scrambles a seed */
        zoo_state = (zoo_state ^ zoo_state >> 31) * 0x94d049bb133111ebU;
    zoo_correct(deck, cards);
}

static void shuffle_with_one_seed(int *deck, int cards)
{
    zoo_state = 1;
    zoo_correct(deck, cards);
}

TEST(only_what_is_true_is_said_of_seeds)
{
    write_decks(shuffle_with_the_next_seed, 20, 2000, NULL);
    ASSERT_CONTAINS(report(""), "A seed from a counter or a clock can pass this too");
    ck_assert(!strstr(report(""), "bits") && reply_is_null(audit(), "seed_bits"));

    write_decks(zoo_correct_with_a_20_bit_seed, 20, 20000,
                NULL); /* 191 equal pairs, give or take 14 */
    ck_assert_int_eq(reply_count(audit(), "seed_bits"), 20);

    write_decks(shuffle_with_one_seed, 20, 100, NULL);
    ASSERT_CONTAINS(report(""), "All 100 decks are the same");
    ck_assert(!strstr(report(""), "depends on") && reply_is_null(audit(), "looks_like"));

    write_decks(zoo_shuffles_a_copy, 20, 100, NULL);
    ck_assert(!strstr(report(""), "seed") && reply_is_null(audit(), "seed_bits"));
}
