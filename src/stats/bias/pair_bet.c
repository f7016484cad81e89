#include "stats/bias/pair_bet.h"

#include <math.h>
#include <stdlib.h>

#include "base/macros.h"
#include "base/memory.h"
#include "base/rng.h"

enum { ITERATIONS = 24, TRIED_PART = 10, LANES = 8 };
enum { MAX_PAIRS = MAX_BET_CARDS * MAX_BET_CARDS / 2 };

/* The search for one bet. Its pay keeps its `sign` when two places are swapped, or changes it. */
typedef struct {
    int cards, pairs, sign;
    int width;               /* `pairs`, rounded up to whole LANES */
    float *counts;           /* a row for each pair of cards, a column for each pair of places */
    float stakes[MAX_PAIRS]; /* on each pair of cards */
    float pays[MAX_PAIRS];   /* of each pair of places */
} PowerMethod;

void pair_bet_add(PairBet *bet, const uint16_t *order, int cards)
{
    if (bet->decks == MAX_BET_DECKS)
        return;
    for (int place = 0; place < cards; place++)
        bet->place_of[order[place]][bet->decks] = (uint8_t)place;
    bet->decks++;
}

static void count_pair(PowerMethod bets[2], ptrdiff_t row, const uint8_t *first,
                       const uint8_t *second, int decks)
{
    const int cards = bets->cards;
    const float fair = (float)decks / (float)bets->pairs;
    int32_t at[MAX_BET_CARDS][MAX_BET_CARDS] = {{0}};
#pragma GCC unroll 8
    for (ptrdiff_t deck = 0; deck < decks; deck++)
        at[first[deck]][second[deck]]++;
    ptrdiff_t cell = row * bets->width;
    for (int p = 0; p < cards; p++) {
        for (int q = 0; q < p; q++, cell++) {
            bets[0].counts[cell] = (float)(at[p][q] - at[q][p]);
            bets[1].counts[cell] = (float)(at[p][q] + at[q][p]) - fair;
        }
    }
}

/* Takes out of the pay what a single place explains, since the map has that and its noise would
 * drown the rest. The pay then averages 0 in a fair deck. It is also scaled to length 1. */
static void purify(PowerMethod *bet)
{
    const int n = bet->cards;
    double sums[MAX_BET_CARDS] = {0};
    double total = 0;
    double squares = 1e-30;
    for (int p = 0, pair = 0; p < n; p++) {
        for (int q = 0; q < p; q++, pair++) {
            sums[p] += bet->pays[pair];
            sums[q] += (double)bet->sign * bet->pays[pair];
            total += bet->pays[pair];
        }
    }
    for (int p = 0, pair = 0; p < n; p++) {
        for (int q = 0; q < p; q++, pair++) {
            bet->pays[pair] -=
                (float)(bet->sign < 0 ? (sums[p] - sums[q]) / n
                                      : (sums[p] + sums[q] - 2 * total / (n - 1)) / (n - 2));
            squares += (double)bet->pays[pair] * bet->pays[pair];
        }
    }
    for (int pair = 0; pair < bet->pairs; pair++)
        bet->pays[pair] /= (float)sqrt(squares);
}

/* One round of the power method. Each row is read once, for its stake and then for the new pay. */
static void iterate(PowerMethod *bet)
{
    float pays[MAX_PAIRS] = {0};
    for (ptrdiff_t row = 0; row < bet->pairs; row++) {
        const float *counts = bet->counts + row * bet->width;
        float sums[LANES] = {0};
        for (ptrdiff_t i = 0; i < bet->width; i += LANES)
            for (int lane = 0; lane < LANES; lane++)
                sums[lane] += counts[i + lane] * bet->pays[i + lane];
        float stake = 0;
        for (int lane = 0; lane < LANES; lane++)
            stake += sums[lane];
        for (ptrdiff_t i = 0; i < bet->width; i += LANES)
            for (int lane = 0; lane < LANES; lane++)
                pays[i + lane] += stake * counts[i + lane];
        bet->stakes[row] = stake;
    }
    for (int pair = 0; pair < bet->pairs; pair++)
        bet->pays[pair] = pays[pair];
    purify(bet);
}

/* The winnings on the decks from `first` on, in standard errors. */
static double try_bet(const PowerMethod *bet, const PairBet *log, int first)
{
    float pay_of[MAX_BET_CARDS][MAX_BET_CARDS] = {{0}};
    for (int p = 0, pair = 0; p < bet->cards; p++) {
        for (int q = 0; q < p; q++, pair++) {
            pay_of[p][q] = bet->pays[pair];
            pay_of[q][p] = (float)bet->sign * bet->pays[pair];
        }
    }
    float won[MAX_BET_DECKS / TRIED_PART] = {0};
    for (int a = 0, pair = 0; a < bet->cards; a++)
        for (int b = 0; b < a; b++, pair++)
            for (int deck = first; deck < log->decks; deck++)
                won[deck - first] +=
                    bet->stakes[pair] * pay_of[log->place_of[a][deck]][log->place_of[b][deck]];
    double sum = 0;
    double squares = 1e-30;
    for (int i = 0; i < log->decks - first; i++) {
        sum += won[i];
        squares += (double)won[i] * won[i];
    }
    return sum / sqrt(squares);
}

static double learn_and_try(PowerMethod *bet, const PairBet *log, int first_tried)
{
    Rng rng;
    rng_seed(&rng, NULL, 1, 0);
    for (int pair = 0; pair < bet->pairs; pair++)
        bet->pays[pair] = (float)(2 * rng_below(&rng, 2) - 1);
    purify(bet);
    for (int i = 0; i < ITERATIONS; i++)
        iterate(bet);
    return try_bet(bet, log, first_tried);
}

BetOutcome pair_bet_test(PairBet *bet, int cards)
{
    if (bet->tested == bet->decks)
        return bet->outcome;
    const int pairs = cards * (cards - 1) / 2;
    const int width = DIVIDE_UP(pairs, LANES) * LANES;
    const int first_tried = bet->decks - bet->decks / TRIED_PART;
    PowerMethod bets[2];
    for (int i = 0; i < 2; i++)
        bets[i] = (PowerMethod){cards, pairs, 2 * i - 1, width,
                                .counts = memory_new((size_t)pairs * (size_t)width, sizeof(float))};
    for (int a = 0, pair = 0; a < cards; a++)
        for (int b = 0; b < a; b++, pair++)
            count_pair(bets, pair, bet->place_of[a], bet->place_of[b], first_tried);
    double z = 0;
    for (int i = 0; i < 2; i++) {
        z = fmax(z, learn_and_try(&bets[i], bet, first_tried));
        free(bets[i].counts);
    }
    bet->tested = bet->decks;
    /* The p is Chernoff's bound, for each of two bets. */
    const double tried = fmax(bet->decks - first_tried, 1);
    return bet->outcome = (BetOutcome){fmin(M_LN2 - z * z / 2, 0),
                                       {.value = z * z / tried, .noise = 2 * z / tried}};
}
