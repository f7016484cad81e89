/* The statistics of one deck: their fair laws, and the kernels that count them. */
#include <stdlib.h>

#include "tests/support/counting.h"
#include "tests/support/exact.h"
#include "tests/support/trials.h"

static void statistics_by_definition(const uint16_t *order, int n, int values[STATISTIC_COUNT])
{
    int place[MAX_CARDS] = {0};
    for (int i = 0; i < n; i++)
        place[order[i]] = i;
    memset(values, 0, STATISTIC_COUNT * sizeof *values);
    values[STATISTIC_RISING] = 1;
    for (int i = 0; i < n; i++) {
        values[STATISTIC_FOOTRULE] += abs(order[i] - i);
        values[STATISTIC_RISING] += i + 1 < n && place[i + 1] < place[i];
        values[STATISTIC_CYCLIC] += place[(i + 1) % n] < place[i];
        values[STATISTIC_KEPT] += i + 1 < n && order[i + 1] == order[i] + 1;
        values[STATISTIC_FIXED] += order[i] == i;
        values[STATISTIC_TURNING] +=
            i > 0 && i + 1 < n && (order[i - 1] < order[i]) != (order[i] < order[i + 1]);
        for (int j = i + 1; j < n; j++)
            values[STATISTIC_INVERSIONS] += order[j] < order[i];
    }
}

TEST_EACH(each_fair_law_agrees_with_enumeration, EXACT_CARDS - 1)
{
    const int cards = 2 + _i;
    const int orders = (int)lround(tgamma(cards + 1));
    double chances[STATISTIC_COUNT][32] = {{0}};
    for (int rank = 0; rank < orders; rank++) {
        uint16_t order[EXACT_CARDS];
        int values[STATISTIC_COUNT];
        order_of_rank(rank, cards, order);
        statistics_by_definition(order, cards, values);
        for (int id = 0; id < STATISTIC_COUNT; id++)
            chances[id][values[id]] += 1.0 / orders;
    }
    const Laws *laws = laws_of(cards);
    for (int id = 0; id < STATISTIC_COUNT; id++) {
        const Law *law = &laws->of[id];
        double mean = 0;
        double variance = 0;
        for (int value = 0; value < law->values; value++) {
            mean += value * chances[id][value];
            variance += pow(value - law->mean, 2) * chances[id][value];
            if (law->log_chance)
                ck_assert_double_eq_tol(exp(law->log_chance[value]), chances[id][value], 1e-12);
        }
        ck_assert_double_eq_tol(law->mean, mean, 1e-9);
        ck_assert_double_eq_tol(law->sd * law->sd, variance, 1e-9);
    }
}

TEST_EACH(the_laws_of_large_decks_have_their_closed_form_moments, 3)
{
    const double n = ((int[]){40, 257, 1000})[_i];
    const double moments[STATISTIC_COUNT][2] = {
        [STATISTIC_FOOTRULE] = {(n * n - 1) / 3, (n + 1) * (2 * n * n + 7) / 45},
        [STATISTIC_RISING] = {(n + 1) / 2, (n + 1) / 12},
        [STATISTIC_CYCLIC] = {n / 2, n / 12},
        [STATISTIC_KEPT] = {(n - 1) / n, (n * n - n - 1) / (n * n)},
        [STATISTIC_FIXED] = {1, 1},
        [STATISTIC_INVERSIONS] = {n * (n - 1) / 4, n * (n - 1) * (2 * n + 5) / 72},
        [STATISTIC_TURNING] = {2 * (n - 2) / 3, (16 * n - 29) / 90},
    };
    const Laws *laws = laws_of((int)n);
    for (int id = 0; id < STATISTIC_COUNT; id++) {
        ck_assert_double_eq_tol(laws->of[id].mean / moments[id][0], 1, 1e-9);
        ck_assert_double_eq_tol(pow(laws->of[id].sd, 2) / moments[id][1], 1, 1e-9);
    }
    /* One unshuffled deck has chance 1/n!, far below the least double, and the bound finds that. */
    const double expected = M_LN2 - lgamma(n + 1);
    ck_assert_double_eq_tol(laws_log_p(laws, STATISTIC_RISING, 1, 1), expected, 1e-3);
    ck_assert_double_eq_tol(laws_log_p(laws, STATISTIC_INVERSIONS, 0, 1), expected, 1e-3);
    /* Near the mean it is the normal bound, 2 exp(-z²/2). */
    const Law *law = &laws->of[STATISTIC_INVERSIONS];
    ck_assert_double_eq_tol(laws_log_p(laws, STATISTIC_INVERSIONS, law->mean + law->sd / 200, 1e6),
                            M_LN2 - 12.5, 0.01);
}

static void count_hand_by_definition(Tally *tally, const uint16_t *order)
{
    const TallyShape shape = tally->shape;
    int runs = 0;
    int revealed = 0;
    for (int i = 0; i < shape.hand; i++) {
        int earlier_copies = 0;
        revealed += order[i] >= shape.cards - shape.revealed;
        for (int j = 0; j < shape.hand; j++) {
            runs += order[j] == order[i] + 1;
            tally_part(tally, PART_HAND_PAIRS)[order[i] * shape.cards + order[j]] += i < j;
            earlier_copies +=
                j < i && shape.list->name_of[order[j]] == shape.list->name_of[order[i]];
        }
        tally_part(tally,
                   PART_HAND_COPIES)[shape.list->name_of[order[i]] * shape.hand + earlier_copies]++;
    }
    tally_part(tally, PART_HAND_RUNS)[runs]++;
    tally_part(tally, PART_HAND_REVEALED)[revealed]++;
}

static void count_pairs_by_definition(Tally *tally, const uint16_t *order, const int *place)
{
    const int n = tally->shape.cards;
    if (!gap_layout_counts(&tally->shape.gaps, tally->trials / BATCH_DECKS, MAX_TRIALS))
        return;
    for (int card = 0; card <= n; card++)
        tally_part(tally, PART_SUCCESSORS)[(card > 0 ? place[card - 1] : n) * (n + 1) +
                                           (card < n ? place[card] : n)]++;
    uint64_t *of_cards = tally_part(tally, PART_CARD_PRECEDENCE);
    uint64_t *of_places = tally_part(tally, PART_PLACE_PRECEDENCE);
    for (int a = 0; a < n; a++) {
        for (int b = 0; b <= a; b++) {
            *of_cards++ += place[b] <= place[a];
            *of_places++ += order[b] <= order[a];
        }
    }
}

static void count_by_definition(const uint16_t *order, int n, void *context)
{
    Tally *tally = context;
    int values[STATISTIC_COUNT];
    int place[MAX_CARDS] = {0};
    statistics_by_definition(order, n, values);
    for (int id = 0; id < STATISTIC_COUNT; id++)
        tally_part(tally, PART_STATISTICS + id)[values[id]]++;
    for (int i = 0; i <= n; i++)
        tally_part(
            tally,
            PART_NEIGHBOURS)[(i > 0 ? order[i - 1] : n) * (n + 1) + (i < n ? order[i] : n)]++;
    for (int i = 0; i < n; i++) {
        tally_part(tally, PART_POSITIONS)[i * n + order[i]]++;
        place[order[i]] = i;
    }
    for (int pair = 0; pair < tally->shape.gaps.pairs; pair++) {
        const int gap = (place[(pair + pair / n + 1) % n] - place[pair % n] + n) % n;
        tally_part(tally, PART_GAPS)[pair / tally->shape.gaps.row_pairs * (n - 1) + gap - 1] +=
            gap_layout_counts(&tally->shape.gaps, tally->trials / BATCH_DECKS, MAX_TRIALS);
    }
    count_pairs_by_definition(tally, order, place);
    int swaps = n; /* less one for each cycle, which is counted at its lowest card */
    for (int card = 0; card < n; card++) {
        int at = order[card];
        while (at > card)
            at = order[at];
        swaps -= at == card;
    }
    tally_part(tally, PART_SWAPS)[swaps]++;
    if (n <= MAX_ORDERS_CARDS)
        tally_part(tally, PART_ORDERS)[order_rank(order, n)]++;
    tally->trials++;
    count_hand_by_definition(tally, order);
}

static const int boundaries[] = {4, 8, 16, 32, 40, 48, 64, 96, 128, 192, 256, 288, 512, 998};

/* The decks come from the portable kernels and are counted here in plain loops. */
TEST_EACH(every_build_of_the_kernels_counts_alike_around_each_vector_boundary, COUNT_OF(boundaries))
{
    for (int cards = boundaries[_i] - 2; cards <= boundaries[_i] + 2; cards++) {
        Arena arena = {0};
        Tally expected;
        Settings settings = settings_for(
            "fisher-yates, riffle, faro, mash(0.7), cut, overhand, mash(offset=-5)", cards, 150);
        DeckList *list = deck_list_create(&arena);
        for (int card = 0; card < cards; card++)
            deck_list_add(list, label_of("%d", card % 7).text, 1, &(Error){""});
        settings_use_list(&settings, list);
        settings.revealed = cards / 3;
        settings.kernels = CPU_PORTABLE;
        ck_assert(tally_init(&expected, settings_shape(&settings), &(Error){""}));
        each_deck(&settings, count_by_definition, &expected);

        for (; settings.kernels <= cpu_level(); settings.kernels++) {
            Tally found = tally_of(&settings);
            ck_assert_msg(memcmp(found.cells, expected.cells,
                                 sizeof *expected.cells * expected.layout.start[PART_COUNT]) == 0,
                          "%d cards, %s", cards, cpu_level_name(settings.kernels));
            tally_release(&found);
        }
        tally_release(&expected);
        arena_release(&arena);
    }
}
