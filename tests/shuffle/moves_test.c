#include <stdlib.h>

#include "stats/fair/tails.h"
#include "tests/support/exact.h"
#include "tests/support/textbook.h"
#include "tests/support/trials.h"

enum { REFERENCE_MOVES = 26 };

/* The law of the reference file's move number `index`. */
static Label read_law(int index, ExactLaw *law)
{
    FILE *file = fopen("tests/data/reference/laws-5-cards.csv", "r");
    ck_assert_ptr_nonnull(file);
    *law = (ExactLaw){5, 120, {0}};
    Label name = {""};
    Label wanted = {""};
    char line[256];
    for (int seen = -1; fgets(line, sizeof line, file);) {
        char *at = strrchr(line, '"');
        if (!at)
            continue;
        const Label move = label_of("%.*s", (int)(at - line - 1), line + 1);
        seen += strcmp(move.text, name.text) != 0;
        name = move;
        if (seen != index)
            continue;
        uint16_t order[5];
        at += 2;
        for (int i = 0; i < 5; i++)
            order[i] = (uint16_t)(strtol(at, &at, 10) - 1);
        const double numerator = strtod(at + 1, &at);
        law->chance[order_rank(order, 5)] = numerator / strtod(at + 1, NULL);
        wanted = move;
    }
    fclose(file);
    ck_assert(*wanted.text);
    return wanted;
}

static void count_order(const uint16_t *order, int cards, void *counts)
{
    ((double *)counts)[order_rank(order, cards)]++;
}

static void assert_follows(const Settings *settings, const ExactLaw *law)
{
    double counts[EXACT_ORDERS] = {0};
    each_deck(settings, count_order, counts);
    double sum = 0;
    int cells = 0;
    double impossible = 0;
    for (int rank = 0; rank < law->orders; rank++) {
        const double expected = law->chance[rank] * (double)settings->trials;
        impossible += expected > 0 ? 0 : counts[rank];
        sum += expected >= 5 ? pow(counts[rank] - expected, 2) / expected : 0;
        cells += expected >= 5;
    }
    const SequenceText text = sequence_print(&settings->sequence);
    ck_assert_msg(impossible == 0, "%s gave an impossible order", text.text);
    ck_assert_msg(tail_chi_square(sum, cells) > TEST_LOG_P, "%s: %g on %d", text.text, sum, cells);
}

TEST_EACH(each_move_follows_its_reference_law, REFERENCE_MOVES)
{
    ExactLaw reference;
    ExactLaw enumerated;
    const Settings settings = settings_for(read_law(_i, &reference).text, 5, 200000);
    assert_follows(&settings, &reference);

    /* So the enumeration can stand in for reference laws in other tests. */
    exact_law(&enumerated, &settings.sequence, 5);
    for (int rank = 0; rank < reference.orders; rank++)
        ck_assert_double_eq_tol(enumerated.chance[rank], reference.chance[rank], 1e-12);
}

TEST_EACH(sequences_follow_their_enumerated_law, 5)
{
    Rng rng;
    rng_seed(&rng, NULL, 7, (uint64_t)_i);
    for (int round = 0; round < 20; round++) {
        ExactLaw law;
        Settings settings = settings_for("", 2 + _i, 20000);
        random_sequence(&rng, settings.cards, 3, &settings.sequence);
        exact_law(&law, &settings.sequence, settings.cards);
        assert_follows(&settings, &law);
    }
}

static const struct {
    const char *sequence;
    int cards;
} handled[] = {
    {"mash(0.6, error=1, offset=1, split=2, wobble=2)", 6},
    {"mash(0.3, error=0, offset=-1, split=4, wobble=1)", 5},
    {"mash(0.6, error=1, offset=1, split=2, wobble=1, top=0.25, bottom=0.5)", 5},
    {"mash(top=0.5, bottom=0.5)", 2},
    {"halves(riffle)", 6},
    {"halves(draw, cut(1))", 5},
    {"quarters(riffle, monge)", 7},
    {"quarters(mash(error=1)) x2", 6},
    {"riffle, quarters(halves(naive-swap) x2)", 6},
    {"halves(cut)", 3},
    {"scatter(3)", 6},
    {"scatter(2), scatter(3)", 5},
    {"box(3, pickup=random)", 6},
};

TEST_EACH(moves_for_real_hands_follow_their_enumerated_law, COUNT_OF(handled))
{
    ExactLaw law;
    const Settings settings = settings_for(handled[_i].sequence, handled[_i].cards, 100000);
    exact_law(&law, &settings.sequence, settings.cards);
    assert_follows(&settings, &law);
}

/* A fixed move is worked out once, so one that claimed it wrongly would lose its chance. */
TEST(a_move_is_fixed_just_when_it_has_one_outcome)
{
    static const char *const others[] = {"cut(2)",
                                         "cut(middle)",
                                         "pile(2, pickup=random)",
                                         "overhand(1)",
                                         "hindu(2)",
                                         "mash(error=0, offset=2)",
                                         "mash(error=0, offset=1)",
                                         "mash(error=0, offset=-2)",
                                         "mash(error=0, offset=-1)"};
    for (int i = 0; i < MOVE_COUNT + COUNT_OF(others); i++) {
        const char *text = i < MOVE_COUNT ? move_at(i)->name : others[i - MOVE_COUNT];
        const Settings settings = settings_for(text, 4, 1);
        const Step *step = settings.sequence.steps;
        if (step->move->divide)
            continue;
        const Args args = step_args(step, 4);
        ExactLaw law;
        exact_law(&law, &settings.sequence, 4);
        int outcomes = 0;
        for (int rank = 0; rank < law.orders; rank++)
            outcomes += law.chance[rank] > 0;
        ck_assert_msg(move_is_fixed(step->move, &args) == (outcomes == 1), "%s", text);
    }
}

/* The surprise of each way that a small mash can go, enumerated. A coin that is tossed when a
 * packet has just run out decides nothing, so the ways are merged by their outcome first. */
TEST(a_mash_spends_the_bits_of_its_coins_and_no_fewer_than_its_outcomes_hold)
{
    ExactLaw law;
    const Settings settings = settings_for("mash(0.7, error=0, offset=0)", 7, 1);
    const Args args = step_args(settings.sequence.steps, 7);
    exact_law(&law, &settings.sequence, 7);
    double bits = 0;
    double squares = 0;
    for (int rank = 0; rank < law.orders; rank++) {
        const double surprise = law.chance[rank] > 0 ? -log2(law.chance[rank]) : 0;
        bits += law.chance[rank] * surprise;
        squares += law.chance[rank] * surprise * surprise;
    }
    ck_assert_double_eq_tol(move_entropy(&move_mash, &args).bits, bits, 1e-9);
    ck_assert_double_eq_tol(move_entropy(&move_mash, &args).variance, squares - bits * bits, 1e-9);
}

enum { SPOTS = 12 };

/* Sums of the cards at some places, and of the steps between neighbours there. */
typedef struct {
    double sum[2 * SPOTS], squares[2 * SPOTS];
    int broken;
} Moments;

static void add_moments(const uint16_t *order, int cards, void *context)
{
    Moments *moments = context;
    bool seen[MAX_CARDS] = {false};
    for (int i = 0; i < cards; i++) {
        moments->broken += order[i] >= cards || seen[order[i]];
        seen[order[i] % MAX_CARDS] = true;
    }
    for (int i = 0; i < 2 * SPOTS; i++) {
        const int place = i / 2 == 1 ? MIN(63, cards - 2) : i / 2 * (cards - 2) / (SPOTS - 1);
        const double value = i % 2 ? abs(order[place + 1] - order[place]) : order[place];
        moments->sum[i] += value;
        moments->squares[i] += value * value;
    }
}

/* Five cards reach neither a second word of bits nor 16-bit cards. */
TEST_EACH(large_decks_match_the_textbook_move, MOVE_COUNT + 2)
{
    static const char *const others[] = {
        "mash(0.8, error=46, offset=30, split=61, wobble=64, top=0.3, bottom=0.6)",
        "box(9, pickup=random)"};
    const char *name = _i < MOVE_COUNT ? move_at(_i)->name : others[_i - MOVE_COUNT];
    static const int sizes[] = {64, 99, 129, 300};
    for (int size = 0; size < COUNT_OF(sizes); size++) {
        const Settings settings = settings_for(name, sizes[size], 2000);
        const double trials = (double)settings.trials;
        Moments ours = {0};
        Moments textbook = {0};
        Rng rng;
        rng_seed(&rng, NULL, 2, 0);
        each_deck(&settings, add_moments, &ours);
        for (uint64_t trial = 0; trial < settings.trials; trial++) {
            uint16_t order[MAX_CARDS];
            textbook_step(settings.sequence.steps, settings.cards, &(Branches){.rng = &rng}, order);
            add_moments(order, settings.cards, &textbook);
        }
        ck_assert_int_eq(ours.broken, 0);
        for (int i = 0; i < 2 * SPOTS; i++) {
            const double sum = ours.sum[i] + textbook.sum[i];
            const double variance =
                ours.squares[i] + textbook.squares[i] - sum * sum / (2 * trials);
            ck_assert_msg(fabs(ours.sum[i] - textbook.sum[i]) <=
                              TEST_SIGMAS * sqrt(fmax(variance, 0)),
                          "%s, %d cards, add_moments %d", name, settings.cards, i);
        }
    }
}

TEST(three_riffles_match_the_exact_matrix)
{
    double chances[40 * 40];
    read_reference("riffle-x3-40-cards.csv", 0, chances, COUNT_OF(chances));
    Result *result = run_sequence("riffle x3", 40, 400000);
    double worst = 0;
    for (int i = 0; i < COUNT_OF(chances); i++) {
        const double expected = 400000 * chances[i];
        worst = fmax(worst, fabs(tally_position(&result->tally, i / 40, i % 40) - expected) /
                                sqrt(expected));
    }
    ck_assert_double_lt(worst, TEST_SIGMAS);
    result_free(result);
}

TEST(the_coin_flip_sort_matches_node)
{
    double counts[13 * 13];
    read_reference("node-sort-13-cards.csv", 0, counts, COUNT_OF(counts));
    Result *result = run_sequence("random-sort", 13, 1000000);
    double worst = 0;
    for (int i = 0; i < COUNT_OF(counts); i++) {
        const double ours = tally_position(&result->tally, i / 13, i % 13);
        worst = fmax(worst, fabs(ours - counts[i]) / sqrt(ours + counts[i]));
    }
    ck_assert_double_lt(worst, TEST_SIGMAS);
    result_free(result);
}

TEST(hand_times_add_up)
{
    Settings settings = settings_for("(riffle x3, cut) x2, pile(8), monge", 40, 1);
    Error error;
    ck_assert_double_eq(settings_seconds(&settings), 27 + 18 + 20);
    ASSERT_OK(move_times_set(&settings.times, "deal", "3", &error));
    ck_assert_double_eq(settings_seconds(&settings), 27 + 3 + 20);
    settings = settings_for("riffle, sattolo", 40, 1);
    ck_assert_double_nan(settings_seconds(&settings));
}
