/* Audits of shuffles written here from the textbooks, with none of the program's own code. */
#include <stdio.h>

#include "base/text.h"
#include "tests/cli/reply.h"

enum { MOST_CARDS = 52 };

typedef void Shuffle(int *deck, int cards);

static uint64_t state;

/* The high bits of Knuth's 64-bit linear congruential generator. */
static int random_below(int bound)
{
    state = state * 6364136223846793005U + 1442695040888963407U;
    return (int)((state >> 32) * (uint64_t)bound >> 32);
}

static void swap(int *deck, int a, int b)
{
    const int card = deck[a];
    deck[a] = deck[b];
    deck[b] = card;
}

static void correct(int *deck, int cards)
{
    for (int i = cards - 1; i > 0; i--)
        swap(deck, i, random_below(i + 1));
}

static void off_by_one(int *deck, int cards)
{
    for (int i = cards - 1; i > 0; i--)
        swap(deck, i, random_below(i));
}

static void naive_swap(int *deck, int cards)
{
    for (int i = 0; i < cards; i++)
        swap(deck, i, random_below(cards));
}

static void naive_swap_from_the_end(int *deck, int cards)
{
    for (int i = cards - 1; i >= 0; i--)
        swap(deck, i, random_below(cards));
}

/* Timsort of a short list, as in JavaScript and Python, with a coin for "is less than". */
static void coin_flip_sort(int *deck, int cards)
{
    const int falling = random_below(2);
    int run = 2;
    while (run < cards && random_below(2) == falling)
        run++;
    for (int left = 0, right = run - 1; falling && left < right; left++, right--)
        swap(deck, left, right);
    for (int next = run; next < cards; next++) {
        int left = 0;
        for (int right = next; left < right;) {
            const int middle = left + (right - left) / 2;
            if (random_below(2))
                right = middle;
            else
                left = middle + 1;
        }
        for (int i = next; i > left; i--)
            swap(deck, i, i - 1);
    }
}

static void too_few_swaps(int *deck, int cards)
{
    for (int i = 0; i < cards / 2; i++) {
        const int first = random_below(cards);
        swap(deck, first, random_below(cards));
    }
}

static void only_a_cut(int *deck, int cards)
{
    for (int turns = random_below(cards); turns > 0; turns--)
        for (int i = 1; i < cards; i++)
            swap(deck, i - 1, i);
}

static void correct_with_a_20_bit_seed(int *deck, int cards)
{
    const uint64_t seed = (uint64_t)random_below(1 << 20);
    const uint64_t outer = state;
    state = seed * 0x9e3779b97f4a7c15U;
    correct(deck, cards);
    state = outer;
}

/* Writes decks.txt, with cards counted from 0 as a programmer would. */
static void write_decks(Shuffle *shuffle, int cards, int count)
{
    FILE *file = fopen(label_of("%s/decks.txt", test_folder()).text, "w");
    ck_assert_ptr_nonnull(file);
    for (int line = 0; line < count; line++) {
        int deck[MOST_CARDS];
        for (int i = 0; i < cards; i++)
            deck[i] = i;
        shuffle(deck, cards);
        for (int i = 0; i < cards; i++)
            fprintf(file, "%d%c", deck[i], i < cards - 1 ? ' ' : '\n');
    }
    ck_assert_int_eq(fclose(file), 0);
}

/* The exit status must say the same as the JSON. */
static const json_t *audit(const char *arguments, bool biased)
{
    const Outcome outcome = shell("shufflelab audit --json %s", arguments);
    assert_status(outcome, biased);
    const json_t *reply = reply_of(outcome.out);
    ck_assert(reply_flag(reply, "bias_detected") == biased);
    return reply;
}

static const struct {
    Shuffle *shuffle;
    const char *name;
} bugs[] = {{naive_swap, "naive-swap"},
            {naive_swap_from_the_end, "naive-swap"},
            {off_by_one, "sattolo"},
            {coin_flip_sort, "random-sort"}};

TEST_EACH(a_known_bug_is_named_with_its_fix, COUNT_OF(bugs))
{
    static const int sizes[] = {52, 13, 4};
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        write_decks(bugs[_i].shuffle, sizes[i], 20000);
        ck_assert_str_eq(reply_text(audit("decks.txt", true), "looks_like"), bugs[_i].name);
    }
    const Outcome text = shell("shufflelab audit <decks.txt");
    assert_status(text, 1);
    ASSERT_CONTAINS(text.out, bugs[_i].name);
    ASSERT_CONTAINS(text.out, "Fix:");
}

TEST(spellings_of_one_label_are_one_card_unless_both_are_cards)
{
    const char *csv = "card,1,2,3\n1,2,1,0\n2,1,2,0\n3,0,0,3\n";
    ck_assert_str_eq(shell_ok("printf 'a é z\\nE\\314\\201 A z\\na é Z\\n' | shufflelab audit "
                              "--csv --start-order 'a é z'"),
                     csv);
    ck_assert_str_eq(shell_ok("printf 'A a z\\na A z\\nA a z\\n' | shufflelab audit --csv"), csv);
}

TEST_EACH(a_correct_shuffle_stays_clean, TEST_IS_SANITIZED ? 6 : 60)
{
    static const int sizes[] = {2, 3, 5, 13, 40, 52};
    static const int counts[] = {5000, 1, 12, 100, 1000};
    state = (uint64_t)_i;
    write_decks(correct, sizes[_i % COUNT_OF(sizes)], counts[_i % COUNT_OF(counts)]);
    const json_t *reply = audit("decks.txt", false);
    ck_assert(reply_is_null(reply, "looks_like"));
    ck_assert_str_ne(reply_text(reply, "verdict"), "unfair");
}

TEST(a_bias_that_fits_no_bug_gets_no_name)
{
    write_decks(too_few_swaps, 13, 20000);
    ck_assert(reply_is_null(audit("decks.txt", true), "looks_like"));
    write_decks(only_a_cut, 13, 20000); /* its position matrix is flat */
    ck_assert(reply_is_null(audit("decks.txt", true), "looks_like"));
}

TEST(a_small_seed_shows_as_repeated_orders)
{
    write_decks(correct_with_a_20_bit_seed, 52, 10000);
    const json_t *reply = audit("decks.txt", true);
    ck_assert(reply_is_null(reply, "looks_like"));
    ck_assert_int_gt(reply_count(reply, "repeated_orders"), 0);
    ck_assert_str_eq(label_of("%lld\n", 10000 - reply_count(reply, "repeated_orders")).text,
                     shell_ok("sort -u decks.txt | grep -c ''"));
}

TEST(a_dozen_fair_decks_are_too_few_to_tell)
{
    write_decks(correct, 52, 12);
    const char *report = shell_ok("shufflelab audit decks.txt");
    ASSERT_CONTAINS(report, "CANNOT TELL");
    ASSERT_CONTAINS(report, "more decks");
    ck_assert_int_gt(reply_count(audit("decks.txt", false), "order.trials_needed"), 1000);
}

TEST(a_dozen_badly_shuffled_decks_are_enough)
{
    write_decks(too_few_swaps, 52, 12);
    ck_assert_int_eq(reply_count(audit("decks.txt", true), "trials"), 12);
}

TEST(an_audit_says_how_it_read_and_knows_no_sequence)
{
    const Outcome read =
        shell("printf '[\"KS\", \"AS\", \"2S\"]\\r\\n' >a; shufflelab audit a - <a");
    ASSERT_CONTAINS(read.err, "2 decks of 3 cards");
    ASSERT_CONTAINS(read.err, "assumed");
    const json_t *reply = audit("a", false);
    ck_assert(reply_is_null(reply, "sequence"));
    ck_assert(reply_is_null(reply, "seed"));
    ck_assert(reply_is_null(reply, "randomness.bits"));
}

TEST(the_starting_order_may_be_given_or_be_the_line_before)
{
    const char *two_cuts = "card,1,2,3\n1,0,0,2\n2,2,0,0\n3,0,2,0\n";
    ck_assert_str_eq(
        shell_ok("printf 'b a c\\nb a c\\n' | shufflelab audit --csv --start-order 'c b a'"),
        two_cuts);
    ck_assert_str_eq(
        shell_ok("printf '3 2 1\\n2 1 3\\n1 3 2\\n' | shufflelab audit --csv --chained"), two_cuts);
}

TEST(matrices_add_up_with_or_without_a_header)
{
    shell_ok("shufflelab run -n 2 -t 3 -o a.csv 'cut(1)'; printf '5,1\\r\\n1,5\\r\\n' >b.csv");
    ck_assert_str_eq(shell_ok("shufflelab audit --from-matrix --csv a.csv b.csv"),
                     "card,1,2\n1,5,4\n2,4,5\n");
}

TEST(an_export_reopens_with_the_same_figures)
{
    const json_t *run = reply_of(shell_ok("shufflelab run -t 5k --json -o run.csv"));
    const json_t *reopened = audit("--from-matrix run.csv", true);
    ck_assert(json_equal(reply_at(run, "positions"), reply_at(reopened, "positions")));
    ck_assert(reply_is_null(reopened, "neighbours.p"));
    ck_assert(reply_is_null(reopened, "repeated_orders"));
}

TEST(counts_from_node_are_named_as_the_coin_flip_sort)
{
    const json_t *reply =
        audit("--from-matrix \"$SOURCE\"/tests/data/reference/node-sort-13-cards.csv", true);
    ck_assert_str_eq(reply_text(reply, "looks_like"), "random-sort");
}
