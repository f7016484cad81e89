/* Loops of swaps that pick the other place unevenly. */
#include <string.h>

#include "stats/bugs/bug.h"

/* Sets the chance of each other place for place i, and returns how many of them may be picked. */
typedef int Picks(int cards, int way, int i, double *chance);

/* Takes every card through the loop. Row p holds the chances of the cards at place p, so that a
 * swap blends whole rows; the matrix is turned at the end. */
static void follow_swaps(int cards, int way, bool upwards, Picks *picks, double *chances)
{
    memset(chances, 0, sizeof *chances * (size_t)cards * (size_t)cards);
    for (int card = 0; card < cards; card++)
        chances[card * cards + card] = 1;
    for (int step = 0; step < cards; step++) {
        const int i = upwards ? step : cards - 1 - step;
        double chance[MAX_CARDS] = {0};
        double before[MAX_CARDS];
        double *here = memcpy(before, chances + i * cards, sizeof *before * (size_t)cards);
        for (int j = picks(cards, way, i, chance) - 1; j >= 0; j--) {
            for (int card = 0; j != i && card < cards; card++) {
                const double flow = chance[j] * (chances[j * cards + card] - here[card]);
                chances[i * cards + card] += flow;
                chances[j * cards + card] -= flow;
            }
        }
    }
    for (int a = 0; a < cards; a++) {
        for (int b = 0; b <= a; b++) { /* rounding must not pass for a chance */
            const double kept = chances[a * cards + b];
            chances[a * cards + b] = chances[b * cards + a] > 1e-12 ? chances[b * cards + a] : 0;
            chances[b * cards + a] = kept > 1e-12 ? kept : 0;
        }
    }
}

/* The second way is the mirror image of i + byte % (n - i), which favours the near places. */
static int pick_modulo(int cards, int way, int i, double *chance)
{
    (void)cards;
    for (int byte = 0; byte <= UINT8_MAX; byte++)
        chance[way ? i - byte % (i + 1) : byte % (i + 1)] += 1.0 / (UINT8_MAX + 1);
    return i + 1;
}

static void modulo_chances(int cards, int way, double *chances)
{
    follow_swaps(cards, way, false, pick_modulo, chances);
}

const Bug bug_modulo_bias = {
    .key = "modulo-bias",
    .name = N_("Fisher-Yates with a random byte modulo the range"),
    .cure =
        N_("Draw again when the byte is not below the largest multiple of the range, or use your "
           "library's own random integer."),
    .ways = 2,
    .chances = modulo_chances,
};

static int pick_rounded(int cards, int way, int i, double *chance)
{
    (void)cards, (void)way;
    for (int half = 0; half < 2 * i; half++)
        chance[(half + 1) / 2] += 0.5 / i;
    return i + 1;
}

static void rounded_chances(int cards, int way, double *chances)
{
    follow_swaps(cards, way, false, pick_rounded, chances);
}

const Bug bug_rounded_index = {
    .key = "rounded-index",
    .name = N_("Fisher-Yates with round(random * i), which halves the chances of both ends"),
    .cure = N_("Round down, over a range that is one larger: j = floor(random * (i + 1))."),
    .ways = 1,
    .chances = rounded_chances,
};

static int pick_short(int cards, int way, int i, double *chance)
{
    (void)way, (void)i;
    for (int j = 0; j < cards - 1; j++)
        chance[j] = 1.0 / (cards - 1);
    return cards - 1;
}

static void short_chances(int cards, int way, double *chances)
{
    follow_swaps(cards, way, way == 0, pick_short, chances);
}

const Bug bug_short_range = {
    .key = "short-range",
    .name = N_("each card swapped with any place but the last"),
    .cure =
        N_("The range is one short, and a full one would still be the naive swap. For i from n-1 "
           "down to 1, pick j from 0 to i, both included."),
    .ways = 2,
    .chances = short_chances,
};
