#include "stats/fair/law.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/macros.h"
#include "base/memory.h"
#include "shuffle/entropy.h"

/* log(exp(a) + exp(b)) */
static double add_logs(double a, double b)
{
    double high = fmax(a, b);
    return isinf(high) ? high : high + log1p(exp(fmin(a, b) - high));
}

static void set_impossible(double *log_chance, int values)
{
    for (int i = 0; i < values; i++)
        log_chance[i] = -INFINITY;
}

/* The Eulerian numbers: A(n, r) = r A(n-1, r) + (n-r+1) A(n-1, r-1). */
void law_rising_sequences(int cards, double *log_chance)
{
    set_impossible(log_chance, cards + 1);
    log_chance[1] = 0;
    for (int n = 2; n <= cards; n++) {
        for (int r = (n + 1) / 2; r >= 1; r--)
            log_chance[r] = add_logs(log_chance[r] + log((double)r / n),
                                     log_chance[r - 1] + log((n - r + 1.0) / n));
        for (int r = 1; r <= n / 2; r++)
            log_chance[n + 1 - r] = log_chance[r];
    }
}

void law_cyclic_rising_sequences(int cards, double *log_chance)
{
    law_rising_sequences(cards - 1, log_chance);
}

/* The chance that an order of n cards leaves none in place: the sum of (-1)^j / j! up to n. */
static double derangement_chance(int n)
{
    double sum = 1;
    double term = 1;
    for (int j = 1; j <= MIN(n, 24); j++) {
        term /= -j;
        sum += term;
    }
    return sum;
}

/* Glue s of the n-1 pairs together; the n-s blocks must then have no pair of their own, which
 * D(n-s) + D(n-s-1) of their orders manage, D being the derangements. */
void law_neighbours_kept(int cards, double *log_chance)
{
    for (int s = 0; s < cards; s++) {
        int blocks = cards - s;
        double ways = blocks * derangement_chance(blocks) + derangement_chance(blocks - 1);
        log_chance[s] = log(ways / cards) - M_LN2 * log2_factorial(s);
    }
}

void law_fixed_points(int cards, double *log_chance)
{
    for (int s = 0; s <= cards; s++)
        log_chance[s] = log(derangement_chance(cards - s)) - M_LN2 * log2_factorial(s);
}

/* André's recurrence for k alternating runs, which have k-1 turning points:
 * R(n, k) = k R(n-1, k) + 2 R(n-1, k-1) + (n-k) R(n-1, k-2). */
void law_turning_points(int cards, double *log_chance)
{
    set_impossible(log_chance, cards - 1);
    log_chance[0] = 0;
    for (int n = 3; n <= cards; n++) {
        for (int k = n - 1; k >= 1; k--) {
            double sum = log_chance[k - 1] + log(k);
            if (k >= 2)
                sum = add_logs(sum, log_chance[k - 2] + M_LN2);
            if (k >= 3)
                sum = add_logs(sum, log_chance[k - 3] + log(n - k));
            log_chance[k - 1] = sum - log(n);
        }
    }
}

/* V(n, k) = (2k+2) V(n-1, k) + (n-2k) V(n-1, k-1). */
void law_valleys(int cards, double *log_chance)
{
    set_impossible(log_chance, (cards + 1) / 2);
    log_chance[0] = 0;
    for (int n = 2; n <= cards; n++)
        for (int k = (n - 1) / 2; k >= 0; k--)
            log_chance[k] =
                add_logs(log_chance[k] + log((2.0 * k + 2) / n),
                         k > 0 ? log_chance[k - 1] + log((n - 2.0 * k) / n) : -INFINITY);
}

/* Card n adds a uniform 0..n-1 inversions: a sliding sum. It runs over the rising half only,
 * where subtracting loses no precision, and is then mirrored. */
void law_inversions(int cards, double *log_chance)
{
    const int values = cards * (cards - 1) / 2 + 1;
    double *chance = memory_new((size_t)values, sizeof *chance);
    double *next = log_chance;
    chance[0] = 1;
    for (int n = 2, largest = 1; n <= cards; largest += n++) {
        const double share = 1.0 / n;
        double window = 0;
        for (int i = 0; i <= largest / 2; i++) {
            window += chance[i] - (i >= n ? chance[i - n] : 0);
            next[i] = window > 1e-290 ? window * share : 0; /* subnormals are very slow */
        }
        memcpy(chance, next, sizeof *chance * (size_t)(largest / 2 + 1));
        int needed = n == cards ? largest : MIN(largest, (largest + n) / 2);
        for (int i = largest / 2 + 1; i <= needed; i++)
            chance[i] = chance[largest - i];
    }
    for (int i = 0; i < values; i++)
        log_chance[i] = log(chance[i]);
    free(chance);
}

double law_inversions_log_mgf(int cards, double tilt)
{
    if (tilt == 0)
        return 0;
    double down = -fabs(tilt); /* the law is symmetric, and this way nothing overflows */
    double sum = tilt > 0 ? tilt * cards * (cards - 1) / 2 : 0;
    for (int n = 2; n <= cards; n++)
        sum += log(expm1(n * down) / (n * expm1(down)));
    return sum;
}
