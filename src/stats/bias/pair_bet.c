#include "stats/bias/pair_bet.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/macros.h"
#include "base/memory.h"
#include "base/rng.h"

/* The singular value stands out of the noise once the decks times the chi-square distance pass the
 * number of pairs. This many times (cards / tolerance)² decks leave room to spare. */
#define DECKS_FACTOR 0.0675

#define COUNTING_SHARE 0.7 /* of the time of a test */

enum { ITERATIONS = 16, TRIED_PART = 10, MOST_TRIED = 20000, LANES = 16 };
enum { MAX_PAIRS = MAX_BET_CARDS * MAX_BET_CARDS / 2, USUAL_DECKS = 100000, MOST_BYTES = 64 << 20 };
enum { STEPS_A_SIGMA = 16 }; /* of a cell, which is one byte */

struct PairBet {
    int cards, needed;
    bool samples;
    Rng rng;
    ptrdiff_t room;
    int added;
    int tested; /* the decks that had been added when `outcome` was found */
    BetOutcome outcome;
    uint8_t places[]; /* [card × room + deck] */
};

/* The search for one bet. Its pay keeps its `sign` when two places are swapped, or changes it. */
typedef struct {
    int cards, pairs, sign;
    int width;               /* `pairs`, rounded up to whole LANES */
    int8_t *excess;          /* a row for each pair of cards, a column for each pair of places */
    float stakes[MAX_PAIRS]; /* on each pair of cards */
    float pays[MAX_PAIRS];   /* of each pair of places */
    float pays_before[MAX_PAIRS];
} PowerMethod;

PairBet *pair_bet_create(int cards, double tolerance, bool may_be_sorted)
{
    const int most = MOST_BYTES / cards;
    const int needed = (int)fmin(DECKS_FACTOR * pow(cards / tolerance, 2), most);
    const int room = MAX(needed, USUAL_DECKS);
    PairBet *bet = memory_new(1, sizeof *bet + (size_t)cards * (size_t)room);
    *bet = (PairBet){cards, needed, may_be_sorted, .room = room};
    rng_seed(&bet->rng, NULL, 1, 1);
    return bet;
}

int pair_bet_decks_needed(const PairBet *bet)
{
    return bet->needed;
}

/* A sample is the first `room` decks of an inside-out Fisher-Yates shuffle of the log. */
void pair_bet_add(PairBet *bet, const uint16_t *order)
{
    if (bet->added == bet->room && !bet->samples)
        return;
    const int last = bet->added++;
    const int slot = bet->samples ? rng_below(&bet->rng, bet->added) : last;
    for (int place = 0; slot < bet->room && place < bet->cards; place++) {
        uint8_t *places = bet->places + order[place] * bet->room;
        if (slot < last && last < bet->room)
            places[last] = places[slot];
        places[slot] = (uint8_t)place;
    }
}

static int8_t cell_of(float steps)
{
    const int rounded = (int)(steps + copysignf(0.5F, steps));
    return (int8_t)CLAMP(rounded, -INT8_MAX, INT8_MAX);
}

static void count_pair(PowerMethod bets[2], ptrdiff_t row, const uint8_t *first,
                       const uint8_t *second, int decks)
{
    const ptrdiff_t cards = bets->cards;
    const float fair = (float)decks / (float)bets->pairs;
    const float steps = STEPS_A_SIGMA / sqrtf(fair);
    /* A count that wraps around can only spoil the bet, never the trial of it. */
    uint16_t at[MAX_BET_CARDS][MAX_BET_CARDS];
    memset(at, 0, (size_t)cards * sizeof *at);
#pragma GCC unroll 8
    for (ptrdiff_t deck = 0; deck < decks; deck++)
        at[first[deck]][second[deck]]++;
    ptrdiff_t cell = row * bets->width;
    for (int p = 0; p < cards; p++) {
        for (int q = 0; q < p; q++, cell++) {
            bets[0].excess[cell] = cell_of((float)(at[p][q] - at[q][p]) * steps);
            bets[1].excess[cell] = cell_of(((float)(at[p][q] + at[q][p]) - fair) * steps);
        }
    }
}

/* Takes out of the pay what a single place explains, since the map has that and its noise would
 * drown the rest. The pay then averages 0 in a fair deck. It is also scaled to length 1, and
 * the pay before it by as much. */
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
    for (int pair = 0; pair < bet->pairs; pair++) {
        bet->pays[pair] /= (float)sqrt(squares);
        bet->pays_before[pair] /= (float)sqrt(squares);
    }
}

/* One round of the power method. Each row is read once, for its stake and then for the new pay.
 * Noise alone has squared singular values of 0 to 4 units. Chebyshev's recurrence keeps all of
 * those small, so that one just beyond them grows much faster than by plain powers. */
static void iterate(PowerMethod *bet)
{
    float pays[MAX_PAIRS] = {0};
    for (ptrdiff_t row = 0; row < bet->pairs; row++) {
        const int8_t *cells = bet->excess + row * bet->width;
        float excess[MAX_PAIRS];
        float sums[LANES] = {0};
        for (ptrdiff_t i = 0; i < bet->width; i += LANES) {
            for (int lane = 0; lane < LANES; lane++) {
                excess[i + lane] = cells[i + lane];
                sums[lane] += excess[i + lane] * bet->pays[i + lane];
            }
        }
        float stake = 0;
        for (int lane = 0; lane < LANES; lane++)
            stake += sums[lane];
        for (ptrdiff_t i = 0; i < bet->width; i += LANES)
#pragma GCC unroll 16
            for (int lane = 0; lane < LANES; lane++)
                pays[i + lane] += stake * excess[i + lane];
        bet->stakes[row] = stake;
    }
    const float unit = (float)bet->pairs * STEPS_A_SIGMA * STEPS_A_SIGMA;
    for (int pair = 0; pair < bet->pairs; pair++) {
        const float next = pays[pair] / unit - 2 * bet->pays[pair] - bet->pays_before[pair];
        bet->pays_before[pair] = bet->pays[pair];
        bet->pays[pair] = next;
    }
    purify(bet);
}

/* The winnings on `count` decks from `first` on, in standard errors. */
static double try_bet(const PowerMethod *bet, const PairBet *log, int first, int count)
{
    float pay_of[MAX_BET_CARDS][MAX_BET_CARDS] = {{0}};
    for (int p = 0, pair = 0; p < bet->cards; p++) {
        for (int q = 0; q < p; q++, pair++) {
            pay_of[p][q] = bet->pays[pair];
            pay_of[q][p] = (float)bet->sign * bet->pays[pair];
        }
    }
    float *won = memory_new((size_t)count, sizeof *won);
    for (int a = 0, pair = 0; a < bet->cards; a++) {
        for (int b = 0; b < a; b++, pair++) {
            const uint8_t *of_a = log->places + a * log->room + first;
            const uint8_t *of_b = log->places + b * log->room + first;
            const float stake = bet->stakes[pair];
#pragma GCC unroll 4
            for (int deck = 0; deck < count; deck++)
                won[deck] += stake * pay_of[of_a[deck]][of_b[deck]];
        }
    }
    double sum = 0;
    double squares = 1e-30;
    for (int deck = 0; deck < count; deck++) {
        sum += won[deck];
        squares += (double)won[deck] * won[deck];
    }
    free(won);
    return sum / sqrt(squares);
}

static void learn(PowerMethod *bet, Progress progress)
{
    Rng rng;
    rng_seed(&rng, NULL, 1, 0);
    for (int pair = 0; pair < bet->pairs; pair++)
        bet->pays[pair] = (float)(2 * rng_below(&rng, 2) - 1);
    purify(bet);
    for (int i = 1; i <= ITERATIONS; i++) {
        iterate(bet);
        progress_report(&progress, (double)i / ITERATIONS);
    }
}

BetOutcome pair_bet_test(PairBet *bet, const Progress *progress)
{
    if (bet->tested == bet->added)
        return bet->outcome;
    const int cards = bet->cards;
    const int pairs = cards * (cards - 1) / 2;
    const int width = DIVIDE_UP(pairs, LANES) * LANES;
    const int decks = (int)MIN(bet->added, bet->room);
    const int tried = MIN(DIVIDE_UP(decks, TRIED_PART), MOST_TRIED);
    PowerMethod bets[2];
    for (int i = 0; i < 2; i++)
        bets[i] = (PowerMethod){cards, pairs, 2 * i - 1, width,
                                .excess = memory_new((size_t)pairs, (size_t)width)};
    for (int a = 0, pair = 0; a < cards; a++) {
        for (int b = 0; b < a; b++, pair++)
            count_pair(bets, pair, bet->places + a * bet->room, bet->places + b * bet->room,
                       decks - tried);
        progress_report(progress, COUNTING_SHARE * pair / pairs);
    }
    const Progress learning = progress_part(progress, COUNTING_SHARE, 1);
    double z = 0;
    for (int i = 0; i < 2; i++) {
        learn(&bets[i], progress_part(&learning, i / 2.0, (i + 1) / 2.0));
        z = fmax(z, try_bet(&bets[i], bet, decks - tried, tried));
        free(bets[i].excess);
    }
    bet->tested = bet->added;
    /* The p is Chernoff's bound, for each of two bets. */
    return bet->outcome = (BetOutcome){{z * z, 1, fmin(M_LN2 - z * z / 2, 0)},
                                       {.value = z * z / tried, .noise = 2 * z / tried}};
}
