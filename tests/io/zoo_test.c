/* Every generator of the zoo, through a file, in every shape of data. */
#include <stdlib.h>

#include "base/macros.h"
#include "io/audit/audit_files.h"
#include "tests/support/trials.h"
#include "tests/support/zoo.h"

enum { HAND = 7 };
typedef enum { WHOLE, PARTIAL, SORTED, COPIES, TALLIED, SHAPES } LogShape;

static int compare_cards(const void *a, const void *b)
{
    return *(const int *)a - *(const int *)b;
}

static void write_log(const char *path, Shuffle *shuffle, LogShape shape, int cards, int count)
{
    FILE *file = fopen(path, "w");
    int games[HAND + 1] = {0};
    for (int line = 0; line < count; line++) {
        int deck[ZOO_CARDS];
        for (int i = 0; i < cards; i++)
            deck[i] = i;
        shuffle(deck, cards);
        games[zoo_lands_in(deck, cards, MIN(HAND, cards))]++;
        if (shape == SORTED)
            qsort(deck, HAND, sizeof *deck, compare_cards);
        const int shown = shape == TALLIED ? 0 : shape == PARTIAL || shape == SORTED ? HAND : cards;
        for (int i = 0; i < shown; i++)
            fprintf(file, "%d%c", shape == COPIES ? deck[i] * 5 / cards : deck[i] + 1,
                    i < shown - 1 ? ' ' : '\n');
    }
    for (int lands = 0; shape == TALLIED && lands <= HAND; lands++)
        fprintf(file, "%d,%d\n", lands, games[lands]);
    ck_assert_int_eq(fclose(file), 0);
}

typedef struct {
    bool biased, suspicious, dependent, mixed;
    Diagnosis diagnosis;
} Found;

static Found audit(Shuffle *shuffle, LogShape shape, int cards, int count)
{
    const Label path = label_of("%s/log", test_folder());
    write_log(path.text, shuffle, shape, cards, count);
    Error error;
    Arena arena = {0};
    Settings settings = settings_for("", cards, 1);
    if (shape != WHOLE && shape != COPIES)
        ASSERT_OK(game_spec_add(&settings.game_spec, SPEC_GROUP,
                                label_of("lands=%d", DIVIDE_UP(2 * cards, 5)).text, &arena,
                                &error));
    const AuditFiles files = {shape == TALLIED ? &source_tallies : &source_logs,
                              "lands in 7",
                              {.cards = cards, .unordered = shape == SORTED},
                              NULL,
                              &(const char *){path.text},
                              .count = 1};
    Result *result =
        audit_files(&files, &settings, &arena, &(Progress){0}, &(AuditRemarks){0}, &error);
    ASSERT_OK(result);
    ck_assert_uint_eq(result->tally.trials, (uint64_t)count);
    const Found found = {result->findings.bias_detected, result->suspicious, result->dependent,
                         verdict_is_mixed(result_distance(result)->verdict), result->looks_like};
    result_free(result);
    arena_release(&arena);
    return found;
}

static const struct {
    Shuffle *shuffle;
    int cards, decks;
    const char *name;
    LogShape shape;
    bool dependent;
} buggy[] = {
    {zoo_naive_swap, 20, 10000, "naive-swap", WHOLE, false},
    {zoo_naive_swap, 20, 20000, "naive-swap", PARTIAL, false},
    {zoo_off_by_one, 20, 2000, "sattolo", PARTIAL, false},
    {zoo_coin_flip_sort, 20, 1000, "random-sort", WHOLE, false},
    {zoo_modulo, 52, 30000, "modulo-bias", WHOLE, false},
    {zoo_modulo_upwards, 52, 30000, "modulo-bias", WHOLE, false},
    {zoo_rounded, 20, 5000, "rounded-index", WHOLE, false},
    {zoo_short_range, 20, 10000, "short-range", WHOLE, false},
    {zoo_too_few_swaps, 20, 1000, "few-swaps", WHOLE, false},
    {zoo_coin_merge_sort, 20, 3000, "random-sort", WHOLE, false},
    {zoo_coin_merge_sort, 32, 5000, "random-sort", WHOLE, false}, /* its positions are flat */
    {zoo_coin_insertion_sort, 20, 300, "random-sort", WHOLE, false},
    {zoo_sorted_by_a_byte, 52, 20000, "tied-keys", WHOLE, false},
    {zoo_dealt_by_a_die, 20, 1000, "tied-keys", WHOLE, false},
    {zoo_last_card_missed, 20, 200, "stuck-card", WHOLE, false},
    {zoo_first_card_missed, 20, 200, "stuck-card", WHOLE, false},
    {zoo_first_card_missed, 20, 200, "stuck-card", PARTIAL, false},
    {zoo_stops_early, 20, 3000, "short-loop", WHOLE, false},
    {zoo_stops_early_upwards, 20, 3000, "short-loop", WHOLE, false},
    {zoo_distinct_swaps, 20, 300, "even-only", WHOLE, false},
    {zoo_each_with_another, 20, 10000, "even-only", WHOLE, false},
    {zoo_shuffles_a_copy, 20, 10, "not-shuffled", WHOLE, false},
    {zoo_never_loops, 20, 300, "not-shuffled", COPIES, false},
    {zoo_not_reset, 20, 20000, "naive-swap", WHOLE, true},
    {zoo_seeded_by_a_counter, 20, 5000, NULL, WHOLE, true},
    {zoo_sticky_top, 20, 1000, NULL, WHOLE, true},
    {zoo_sticky_top, 20, 1000, NULL, PARTIAL, true},
    {zoo_sticky_top, 20, 5000, NULL, COPIES, true},
    {zoo_only_even, 20, 100, "even-only", WHOLE, false},
    {zoo_only_a_cut, 20, 1000, NULL, WHOLE, false},
    {zoo_coin_flip_sort, 20, 300, NULL, COPIES, false},
    {zoo_coin_flip_sort, 20, 300, NULL, SORTED, false},
    {zoo_smoothed, 60, 300, NULL, PARTIAL, false},
    {zoo_smoothed, 60, 300, NULL, SORTED, false},
    {zoo_smoothed, 60, 300, NULL, TALLIED, false},
};

TEST_EACH(every_buggy_generator_is_caught_and_the_known_are_named, COUNT_OF(buggy))
{
    zoo_state = 1;
    const Found found = audit(buggy[_i].shuffle, buggy[_i].shape, buggy[_i].cards, buggy[_i].decks);
    ck_assert(found.biased && !found.mixed);
    ck_assert(found.dependent == buggy[_i].dependent);
    ck_assert_pstr_eq(found.diagnosis.bug ? found.diagnosis.bug->key : NULL, buggy[_i].name);
    if (found.diagnosis.bug == &bug_few_swaps)
        ck_assert_int_eq(found.diagnosis.amount, buggy[_i].cards / 2);
    /* The mean descents of 20,000 decks fix a byte's 256 values to within 2%, at one error. */
    if (found.diagnosis.bug == &bug_tied_keys)
        ck_assert_double_eq_tol(found.diagnosis.amount / (buggy[_i].cards == 52 ? 256.0 : 6), 1,
                                0.08);
    if (found.diagnosis.bug == &bug_stuck_card)
        ck_assert_int_eq(found.diagnosis.card, buggy[_i].shuffle == zoo_first_card_missed ? 0 : 19);
}

static const char *const by_hand[] = {"riffle",
                                      "riffle x3",
                                      "riffle x5",
                                      "riffle x7",
                                      "mash x3, cut",
                                      "mash x6",
                                      "overhand",
                                      "overhand x8",
                                      "overhand x40",
                                      "hindu x10",
                                      "cut",
                                      "cut x3",
                                      "monge, cut",
                                      "faro x2",
                                      "box x4",
                                      "pile(pickup=random), cut",
                                      "scatter",
                                      "shelf",
                                      "riffle x2, box, riffle, cut"};

static void keep_deck(const uint16_t *order, int cards, void *audit)
{
    (void)cards;
    audit_add_deck(audit, order, 0);
}

/* With few decks, which are the easiest to fit. HAND_SHUFFLE_SEEDS=120 makes a study of it. */
TEST_EACH(a_shuffle_by_hand_is_given_no_name, COUNT_OF(by_hand))
{
    static const int sizes[] = {13, 20, 40, 52};
    const char *asked = getenv("HAND_SHUFFLE_SEEDS");
    for (int seed = 0; seed < (asked               ? strtol(asked, NULL, 10)
                               : TEST_IS_SANITIZED ? 1
                                                   : 12);
         seed++) {
        Settings settings =
            settings_for(by_hand[_i], sizes[seed % COUNT_OF(sizes)], 260U << seed % 3);
        settings.seed = (uint64_t)seed;
        Error error;
        Audit *audit = audit_create(&settings, NULL);
        ASSERT_OK(audit_begin(
            audit, &(AuditForm){settings.cards, .coverage = COVERS_DECKS, .in_turn = true},
            &error));
        each_deck(&settings, keep_deck, audit);
        Result *result = audit_result(audit, false, &(Progress){0}, &error);
        ck_assert_msg(!result->looks_like.bug, "%s, seed %d: %s", by_hand[_i], seed,
                      result->looks_like.bug ? result->looks_like.bug->key : "");
        result_free(result);
        audit_free(audit);
    }
}

/* At 1 in 1,000, more than 3 of 400 would be suspicious less than once in 1,000 such tests. */
TEST_EACH(a_correct_generator_stays_clean_in_every_shape, SHAPES)
{
    static const int sizes[] = {10, 13, 20, 40, 60};
    static const int counts[] = {2, 12, 30, 60, 100, 300, 1000};
    int suspicious = 0;
    for (int seed = 0; seed < (TEST_IS_SANITIZED ? 10 : 400); seed++) {
        zoo_state = (uint64_t)(seed * SHAPES + _i) * 0x9e3779b97f4a7c15U;
        const Found found = audit(zoo_correct, (LogShape)_i, sizes[seed % COUNT_OF(sizes)],
                                  counts[seed % COUNT_OF(counts)]);
        ck_assert_msg(!found.biased && !found.diagnosis.bug, "seed %d", seed);
        suspicious += found.suspicious;
    }
    ck_assert_int_le(suspicious, 3);
}
