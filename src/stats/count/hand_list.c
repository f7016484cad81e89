#include "stats/count/hand_list.h"

#include <assert.h>
#include <stdlib.h>

#include "base/memory.h"
#include "shuffle/entropy.h"
#include "stats/fair/tails.h"

#define LEAST_FAIR_PAIRS 100 /* with fewer, their number is far from normal */

enum { LOW_BITS = 16 };

void hand_list_init(HandList *list, int cards, int hand, size_t most)
{
    const double kinds = round(exp2(log2_choose(cards, hand)));
    if (kinds > UINT32_MAX)
        return;
    *list = (HandList){cards, hand, memory_new((size_t)hand * (size_t)cards, sizeof(uint32_t)),
                       .judged = {.most = (double)most, .kinds = kinds, .signal = NAN}};
    rng_seed(&list->rng, NULL, 1, 0);
    /* Pascal's triangle. The entries that overflow belong to no hand. */
    for (int k = 0; k < hand; k++)
        for (int card = 1, at = k * cards + 1; card < cards; card++, at++)
            list->choose[at] = list->choose[at - 1] + (k > 0 ? list->choose[at - 1 - cards] : 1);
}

void hand_list_release(HandList *list)
{
    free(list->choose);
    free(list->ranks);
}

void hand_list_reserve(HandList *list, uint64_t trials)
{
    const size_t wanted = MIN(trials, (size_t)list->judged.most);
    if (wanted <= list->room)
        return;
    list->room = wanted;
    list->ranks = memory_resize(list->ranks, wanted * sizeof *list->ranks);
}

/* Reservoir sampling: each of the `seen` hands is as likely as any other to be in the full list. */
static void sample_hand(HandList *list, uint32_t rank, uint64_t seen)
{
    const size_t slot = (size_t)rng_below(&list->rng, (int)seen);
    if (slot < list->room)
        list->ranks[slot] = rank;
    list->judged.hands = 0; /* that answer is out of date */
}

/* A hand's number is the sum of (card choose k) over its k-th lowest cards. */
void hand_list_add(HandList *list, const Columns *columns, uint64_t batch, int first, int end)
{
    const bool full = batch * BATCH_DECKS >= (size_t)list->judged.most;
    if (full && !(list->samples && list->room > 0))
        return;
    uint32_t ranks[BATCH_DECKS] = {0};
    const int16_t cards = (int16_t)list->cards;
    for (int place = 0; place < list->hand; place++) {
        Row own;
        Row at;
        memcpy(own, columns->card_at[place], sizeof own);
        memcpy(at, own, sizeof at);
        for (int other = 0; other < list->hand; other++)
            for (int deck = 0; deck < BATCH_DECKS; deck++)
                at[deck] =
                    (int16_t)(at[deck] + (columns->card_at[other][deck] < own[deck] ? cards : 0));
#pragma GCC unroll 8
        for (int deck = 0; deck < BATCH_DECKS; deck++)
            ranks[deck] += list->choose[at[deck]];
    }
    if (full) {
        for (int deck = first; deck < end; deck++)
            sample_hand(list, ranks[deck], batch * BATCH_DECKS + (uint64_t)deck + 1);
        return;
    }
    const size_t count = (size_t)(end - first);
    const size_t start = atomic_fetch_add(&list->count, count);
    assert(start + count <= list->room);
    memcpy(list->ranks + start, ranks + first, count * sizeof *ranks);
}

/* The count that no hand reaches by luck, even if each is three times as likely as it should be. */
static uint32_t far_too_many(const EqualHands *found)
{
    const double mean = 3 * found->hands / found->kinds;
    uint32_t count = 2 + (uint32_t)mean;
    while (tail_poisson(count, log(mean)) + log(found->kinds) > DETECTION_LOG_P)
        count += 1 + count / 16;
    return count;
}

/* Sorts the hands into `parts` by their high bits, and gives the low bits. Part p then ends at
 * ends[p]. Each part can be counted in a table that stays in the cache. */
static uint16_t *partition(const HandList *list, uint32_t *ends, size_t parts)
{
    const size_t count = list->count;
    uint16_t *lows = memory_resize(NULL, count * sizeof *lows);
    for (size_t i = 0; i < count; i++)
        ends[(list->ranks[i] >> LOW_BITS) + 1]++;
    for (size_t part = 1; part < parts; part++)
        ends[part] += ends[part - 1];
    for (size_t i = 0; i < count; i++)
        lows[ends[list->ranks[i] >> LOW_BITS]++] = (uint16_t)list->ranks[i];
    return lows;
}

EqualHands hand_list_judge(HandList *list)
{
    EqualHands *found = &list->judged;
    if (found->hands == (double)list->count)
        return *found;
    found->hands = (double)list->count;
    const double fair_pairs = found->hands * (found->hands - 1) / 2 / found->kinds;
    if (fair_pairs < LEAST_FAIR_PAIRS)
        return *found;

    const size_t parts = ((size_t)found->kinds >> LOW_BITS) + 1;
    const uint32_t too_many = far_too_many(found);
    uint32_t *ends = memory_new(parts + 1, sizeof *ends);
    uint32_t *seen = memory_new(1 << LOW_BITS, sizeof *seen);
    uint16_t *lows = partition(list, ends, parts);
    uint64_t pairs = 0;
    uint64_t stuck_pairs = 0;
    for (size_t part = 0, start = 0; part < parts; start = ends[part++]) {
        for (size_t i = start; i < ends[part]; i++)
            pairs += seen[lows[i]]++;
        for (size_t i = start; i < ends[part]; i++) {
            const uint64_t copies = seen[lows[i]];
            stuck_pairs += copies >= too_many ? copies * (copies - 1) / 2 : 0;
            seen[lows[i]] = 0;
        }
    }
    free(ends);
    free(seen);
    free(lows);
    found->signal = (double)pairs / fair_pairs - 1;
    found->stuck = (double)stuck_pairs / fair_pairs;
    return *found;
}
