#include "stats/bugs/coin_sorts.h"

#include <string.h>

enum { MIN_GALLOP = 7 };

/* Two runs side by side, which are merged from their top ends or from their bottom ends. */
typedef struct {
    Rng *rng;
    int min_gallop; /* Timsort carries it from one merge to the next */
    int direction;  /* 1 or -1 */
    const uint16_t *next[2];
    int left[2];
    uint16_t *out;
    uint16_t copy[MAX_CARDS];
} Merge;

static bool coin(Rng *rng)
{
    return rng_next(rng) >> 63;
}

/* Run 0 is the one at the end from which the merge starts. */
static void merge_begin(Merge *merge, uint16_t *deck, int upper, int lower, int direction)
{
    const bool down = direction > 0;
    const int start = down ? 0 : upper + lower - 1;
    memcpy(merge->copy, deck, sizeof *deck * (size_t)(upper + lower));
    merge->direction = direction;
    merge->left[0] = down ? upper : lower;
    merge->left[1] = down ? lower : upper;
    merge->next[0] = merge->copy + start;
    merge->next[1] = merge->next[0] + direction * merge->left[0];
    merge->out = deck + start;
}

static void take(Merge *merge, int run, int count)
{
    for (count = MIN(count, merge->left[run]); count > 0; count--, merge->left[run]--) {
        *merge->out = *merge->next[run];
        merge->out += merge->direction;
        merge->next[run] += merge->direction;
    }
}

static void merge_end(Merge *merge)
{
    take(merge, 1, merge->left[1]);
    take(merge, 0, merge->left[0]);
}

static void insert(uint16_t *deck, int from, int to)
{
    const uint16_t card = deck[from];
    memmove(deck + to + 1, deck + to, sizeof *deck * (size_t)(from - to));
    deck[to] = card;
}

static void insertion_sort(const BugTrial *trial)
{
    for (int from = 1; from < trial->cards; from++) {
        int to = from;
        while (to > 0 && coin(trial->rng))
            to--;
        insert(trial->deck, from, to);
    }
}

/* The largest of unit, 2 × unit, 4 × unit... that is less than `cards`. */
static int doubled_below(int unit, int cards)
{
    while (2 * unit < cards)
        unit *= 2;
    return unit;
}

/* Perl splits between pairs. It takes cards from one run until a card of the other goes first. */
static void merge_sort(Merge *merge, uint16_t *deck, int cards, int style)
{
    if (cards < 2)
        return;
    const int upper = style == SORT_BOTTOM_UP           ? doubled_below(1, cards)
                      : style == SORT_PERL && cards > 2 ? (cards + 3) / 4 * 2
                                                        : cards / 2;
    merge_sort(merge, deck, upper, style);
    merge_sort(merge, deck + upper, cards - upper, style);
    merge_begin(merge, deck, upper, cards - upper, 1);
    while (merge->left[0] > 0 && merge->left[1] > 0) {
        const int run = coin(merge->rng);
        do
            take(merge, run, 1);
        while (style == SORT_PERL && merge->left[run] > 0 && coin(merge->rng));
        take(merge, !run, style == SORT_PERL);
    }
    merge_end(merge);
}

/* Where a binary search ends, from `low` to `high`. Its middle is rounded towards the deck's top.
 */
static int search(Rng *rng, int low, int high, int direction)
{
    while (low < high) {
        const int middle = (low + high - (direction < 0)) / 2;
        if (coin(rng))
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

/* How many of a run's cards a search passes that looks at the 1st, 2nd, 4th, 8th... */
static int gallop(Rng *rng, int cards, int direction)
{
    int passed = 0;
    int next = 0;
    for (; next < cards && coin(rng); next = 2 * next + 1)
        passed = next + 1;
    return search(rng, passed, MIN(next, cards), direction);
}

/* Timsort knows that the last card of run 0 comes last of all. */
static bool is_open(const Merge *merge)
{
    return merge->left[0] > 1 && merge->left[1] > 0;
}

static void merge_by_galloping(Merge *merge)
{
    merge->min_gallop++;
    for (int most = MIN_GALLOP; most >= MIN_GALLOP && is_open(merge);) {
        merge->min_gallop = MAX(merge->min_gallop - 1, 1);
        most = 0;
        for (int turn = 0, run = merge->direction < 0; turn < 2 && is_open(merge);
             turn++, run = !run) {
            const int passed = gallop(merge->rng, merge->left[run], merge->direction);
            take(merge, run, passed);
            take(merge, !run, is_open(merge));
            most = MAX(most, passed);
        }
    }
    merge->min_gallop += is_open(merge);
}

static void timsort_merge(Merge *merge, uint16_t *deck, int upper, int lower)
{
    const int settled = gallop(merge->rng, upper, 1);
    upper -= settled;
    lower -= gallop(merge->rng, lower, -1);
    if (upper == 0 || lower == 0)
        return;
    merge_begin(merge, deck + settled, upper, lower, upper <= lower ? 1 : -1);
    take(merge, 1, 1);
    for (int last = -1, wins = 0; is_open(merge);) {
        const int run = coin(merge->rng);
        take(merge, run, 1);
        wins = run == last ? wins + 1 : 1;
        last = run;
        if (wins >= merge->min_gallop && is_open(merge)) {
            merge_by_galloping(merge);
            wins = 0;
        }
    }
    merge_end(merge);
}

/* A run begins with the cards that seem to be in order, either way round. The rest are inserted. */
static void timsort_run(Rng *rng, uint16_t *deck, int cards)
{
    const bool falls = coin(rng);
    int from = 1;
    for (; from < cards && (from == 1 || coin(rng)); from++)
        insert(deck, from, falls ? 0 : from);
    for (; from < cards; from++)
        insert(deck, from, search(rng, 0, from, 1));
}

static void timsort_runs(Merge *merge, uint16_t *deck, int cards, int run)
{
    if (cards <= run) {
        timsort_run(merge->rng, deck, cards);
        return;
    }
    const int upper = doubled_below(run, cards);
    timsort_runs(merge, deck, upper, run);
    timsort_runs(merge, deck + upper, cards - upper, run);
    timsort_merge(merge, deck, upper, cards - upper);
}

/* As Tim Peters describes it in CPython's listsort.txt. */
static void timsort(const BugTrial *trial, int least_to_merge)
{
    int runs = 1;
    while (trial->cards / runs >= least_to_merge)
        runs *= 2;
    timsort_runs(&(Merge){trial->rng, .min_gallop = MIN_GALLOP}, trial->deck, trial->cards,
                 DIVIDE_UP(trial->cards, runs));
}

void coin_sort(const BugTrial *trial)
{
    if (trial->way == SORT_INSERTION)
        insertion_sort(trial);
    else if (trial->way == SORT_TIMSORT || trial->way == SORT_JAVA_TIMSORT)
        timsort(trial, trial->way == SORT_TIMSORT ? 64 : 32);
    else
        merge_sort(&(Merge){.rng = trial->rng}, trial->deck, trial->cards, trial->way);
}
