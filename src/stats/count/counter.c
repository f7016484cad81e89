#include "stats/count/counter.h"

#include <assert.h>
#include <stdlib.h>

#include "base/memory.h"
#include "base/simd.h"
#include "deck/question.h"

/* One trial adds at most MAX_CARDS to a cell, which happens to the gaps. */
#define MAX_COUNTED_TRIALS (UINT32_MAX / MAX_CARDS)

enum { CACHED_BYTES = 24576, CACHED_DECKS = 16 };

bool counter_init(Counter *counter, TallyShape shape, const uint16_t *start, CpuLevel level,
                  Error *error)
{
    *counter = (Counter){.shape = shape,
                         .layout = tally_layout(shape),
                         .columns = {.cards = shape.cards, .start = start},
                         .kernels = stats_kernels(level)};
    size_t size = sizeof(Row) * 8 * (size_t)DIVIDE_UP(shape.cards, 8);
    const size_t cells = counter->layout.start[PART_COUNT];
    counter->cells = (Cells){calloc(cells, sizeof(uint8_t)), calloc(cells, sizeof(uint32_t))};
    if (!counter->cells.low || !counter->cells.high)
        return FAIL_MEMORY(error);
    counter->columns.card_at = memory_aligned(size);
    counter->columns.place_of = memory_aligned(size);
    for (int place = 0; place < shape.cards; place++) {
        counter->rank[start[place]] = (uint16_t)place;
        counter->renumbers |= start[place] != place;
    }
    return true;
}

void counter_release(Counter *counter)
{
    free(counter->cells.low);
    free(counter->cells.high);
    free(counter->columns.card_at);
    free(counter->columns.place_of);
    *counter = (Counter){0};
}

static uint32_t *part_of(const Counter *counter, int part)
{
    return counter->cells.high + counter->layout.start[part];
}

static Cells cells_of(const Counter *counter, TallyPart part)
{
    return (Cells){counter->cells.low + counter->layout.start[part], part_of(counter, (int)part)};
}

ALWAYS_INLINE void positions(Cells cells, Batch batch, size_t top, size_t bottom, int first,
                             int end, bool wide)
{
    const size_t cards = (size_t)batch.cards;
    for (int deck = first; deck < end; deck++) {
        const uint8_t *order = batch_deck(&batch, deck);
        Cells row = {cells.low + top * cards, cells.high + top * cards};
#pragma GCC unroll 8
        for (size_t place = top; place < bottom; place++, row.low += cards, row.high += cards)
            cells_count(row, card_get(order, place, wide), wide);
    }
}

/* The table of a large deck does not fit the nearest cache, but a few of its rows do. */
static void count_positions(Counter *counter, const Batch *batch, int first, int end)
{
    const size_t cards = (size_t)batch->cards;
    const size_t rows = CACHED_BYTES / cards / (batch->wide ? sizeof(uint8_t) : sizeof(uint32_t));
    for (size_t top = 0; top < cards; top += rows)
        BY_WIDTH(batch, positions, cells_of(counter, PART_POSITIONS), *batch, top,
                 MIN(top + rows, cards), first, end);
}

/* For the whole batch, as the kernels work on all of it. */
static void make_columns(Counter *counter, const Batch *batch, int first, int end)
{
    (void)first, (void)end;
    counter->kernels->make_columns(counter->columns.card_at, batch);
}

/* Counts what each row holds against what the next one does. The last row and column of the table
 * stand for the two ends. */
static void count_adjacent(Counter *counter, TallyPart part, Row *rows, int first, int end)
{
    const int cards = counter->shape.cards;
    Row outside;
    for (int deck = 0; deck < BATCH_DECKS; deck++)
        outside[deck] = (int16_t)cards;
    for (int i = 0; i <= cards; i++)
        counter->kernels->count_pairs(cells_of(counter, part), i > 0 ? rows[i - 1] : outside,
                                      cards + 1, i < cards ? rows[i] : outside, first, end);
}

static void count_neighbours(Counter *counter, const Batch *batch, int first, int end)
{
    (void)batch;
    count_adjacent(counter, PART_NEIGHBOURS, counter->columns.card_at, first, end);
}

/* From here on, cards are numbered by their place in the order that they started from. The
 * places of a few decks are found at a time, since those of a large batch overflow the cache. */
static void find_places(Counter *counter, const Batch *batch, int first, int end)
{
    (void)first, (void)end;
    Row *card_at = counter->columns.card_at;
    const ptrdiff_t cards = batch->cards;
    for (ptrdiff_t place = 0; counter->renumbers && place < cards; place++)
        for (int deck = 0; deck < BATCH_DECKS; deck++)
            card_at[place][deck] = (int16_t)counter->rank[card_at[place][deck]];
    for (int base = 0; base < BATCH_DECKS; base += CACHED_DECKS) {
        int16_t place_of[MAX_CARDS][CACHED_DECKS];
        for (ptrdiff_t place = 0; place < cards; place++)
#pragma GCC unroll 16
            for (ptrdiff_t deck = 0; deck < CACHED_DECKS; deck++)
                place_of[card_at[place][base + deck]][deck] = (int16_t)place;
        for (ptrdiff_t card = 0; card < cards; card++)
            memcpy(&counter->columns.place_of[card][base], place_of[card], sizeof *place_of);
    }
}

static void count_precedence(Counter *counter, const Batch *batch, int first, int end)
{
    const GapLayout *layout = &counter->shape.gaps;
    if (!gap_layout_counts(layout, counter->number, layout->precedence_end))
        return;
    count_adjacent(counter, PART_SUCCESSORS, counter->columns.place_of, first, end);
    counter->kernels->count_precedence(part_of(counter, PART_CARD_PRECEDENCE),
                                       counter->columns.place_of, batch->cards, first, end);
    counter->kernels->count_precedence(part_of(counter, PART_PLACE_PRECEDENCE),
                                       counter->columns.card_at, batch->cards, first, end);
}

static void count_gaps(Counter *counter, const Batch *batch, int first, int end)
{
    const int cards = batch->cards;
    const GapLayout *layout = &counter->shape.gaps;
    if (!gap_layout_counts(layout, counter->number, layout->end))
        return;
    for (int pair = 0; pair < layout->pairs; pair += cards)
        counter->kernels->count_gaps(
            part_of(counter, PART_GAPS) + (ptrdiff_t)(pair / layout->row_pairs) * (cards - 1),
            layout->row_pairs == 1 ? cards - 1 : 0, &counter->columns, pair / cards + 1,
            MIN(cards, layout->pairs - pair), first, end);
}

/* The rank's digit for each place is the number of lower cards beneath it. */
static void count_orders(Counter *counter, const Batch *batch, int first, int end)
{
    const int cards = batch->cards;
    if (cards > MAX_ORDERS_CARDS)
        return;
    Row *card_at = counter->columns.card_at;
    uint16_t ranks[BATCH_DECKS] = {0};
    for (int place = 0; place < cards; place++) {
        for (int deck = 0; deck < BATCH_DECKS; deck++)
            ranks[deck] = (uint16_t)(ranks[deck] * (cards - place));
        for (int below = place + 1; below < cards; below++)
            for (int deck = 0; deck < BATCH_DECKS; deck++)
                ranks[deck] =
                    (uint16_t)(ranks[deck] + (card_at[below][deck] < card_at[place][deck]));
    }
    for (int deck = first; deck < end; deck++)
        part_of(counter, PART_ORDERS)[ranks[deck]]++;
}

static void count_statistics(Counter *counter, const Batch *batch, int first, int end)
{
    (void)batch;
    uint32_t values[STATISTIC_COUNT][BATCH_DECKS];
    counter->kernels->measure(&counter->columns, values);
    for (int id = 0; id < STATISTIC_COUNT; id++) {
        uint32_t *histogram = part_of(counter, PART_STATISTICS + id);
#pragma GCC unroll 8
        for (ptrdiff_t deck = first; deck < end; deck++)
            histogram[values[id][deck]]++;
    }
}

static void count_hands(Counter *counter, const Batch *batch, int first, int end)
{
    const int hand = counter->shape.hand;
    Row *cards = counter->columns.card_at;
    for (int upper = 0; upper < hand; upper++)
        for (int lower = upper + 1; lower < hand; lower++)
            counter->kernels->count_pairs(cells_of(counter, PART_HAND_PAIRS), cards[upper],
                                          batch->cards, cards[lower], first, end);
    Row runs;
    Row revealed;
    counter->kernels->hands(&counter->columns, hand, counter->shape.revealed, runs, revealed);
    for (int deck = first; deck < end; deck++) {
        part_of(counter, PART_HAND_RUNS)[runs[deck]]++;
        part_of(counter, PART_HAND_REVEALED)[revealed[deck]]++;
    }
}

static void list_hands(Counter *counter, const Batch *batch, int first, int end)
{
    (void)batch;
    if (counter->hands)
        hand_list_add(counter->hands, &counter->columns, counter->number, first, end);
}

static void count_names(Counter *counter, const Batch *batch, int first, int end)
{
    (void)batch;
    const DeckList *list = counter->shape.list;
    const int hand = counter->shape.hand;
    uint32_t *more_than = part_of(counter, PART_HAND_COPIES);
    Row *cards = counter->columns.card_at;
    const uint16_t *start = counter->columns.start;
    uint16_t seen[MAX_CARDS] = {0};
    for (int deck = first; deck < end; deck++) {
        for (int place = 0; place < hand; place++) {
            int name = list->name_of[start[cards[place][deck]]];
            more_than[name * hand + seen[name]++]++;
        }
        for (int place = 0; place < hand; place++)
            seen[list->name_of[start[cards[place][deck]]]] = 0;
    }
}

static void count_groups(Counter *counter, const Batch *batch, int first, int end)
{
    const Game *game = counter->shape.game;
    const int hand = counter->shape.hand;
    uint32_t *hands = part_of(counter, PART_HAND_GROUPS);
    for (int deck = first; deck < end; deck++) {
        uint8_t held[MAX_GROUPS] = {0};
        for (size_t place = 0; place < (size_t)hand; place++)
            for (GroupSet rest =
                     game->groups_of[card_get(batch_deck(batch, deck), place, batch->wide)];
                 rest; rest &= rest - 1)
                held[__builtin_ctzll(rest)]++;
        for (int group = 0; group < game->groups; group++)
            hands[group * (hand + 1) + held[group]]++;
    }
}

static void count_questions(Counter *counter, const Batch *batch, int first, int end)
{
    const Game *game = counter->shape.game;
    int depth = 0;
    for (int i = 0; i < game->questions; i++)
        depth = MAX(depth, question_depth(&game->question[i]));
    for (int deck = first; deck < end; deck++) {
        uint16_t order[MAX_CARDS];
        for (size_t place = 0; place < (size_t)depth; place++)
            order[place] = (uint16_t)card_get(batch_deck(batch, deck), place, batch->wide);
        for (int i = 0; i < game->questions; i++) {
            const Answer answer = question_answer(&game->question[i], game, order);
            part_of(counter, PART_QUESTIONS)[i] += answer == ANSWER_YES;
            part_of(counter, PART_LEFT_OUT)[i] += answer == ANSWER_LEFT_OUT;
        }
    }
}

/* Follows eight groups at once, one to a lane. A comparison gives -1 in the lanes where it holds.
 */
static void count_streaks(Counter *counter, const Batch *batch, int first, int end)
{
    const Game *game = counter->shape.game;
    const I16s bits = {1, 2, 4, 8, 16, 32, 64, 128};
    for (int base = 0; base < game->groups; base += SIMD_16S) {
        uint32_t *sums = part_of(counter, PART_STREAKS) + (ptrdiff_t)base * STREAK_KINDS;
        I16s member[MAX_CARDS];
        for (int card = 0; card < batch->cards; card++)
            member[card] = (bits & (int16_t)(game->groups_of[card] >> base & 0xff)) != 0;
        for (int deck = first; deck < end; deck++) {
            I16s run = {0};
            I16s drought = {0};
            I16s longest[STREAK_KINDS] = {{0}};
            for (size_t place = 0; place < (size_t)batch->cards; place++) {
                const I16s in = member[card_get(batch_deck(batch, deck), place, batch->wide)];
                run = (run + 1) & in;
                drought = (drought + 1) & ~in;
                longest[STREAK_RUN] -= run > longest[STREAK_RUN];
                longest[STREAK_DROUGHT] -= drought > longest[STREAK_DROUGHT];
            }
            for (int i = 0; i < MIN(game->groups - base, SIMD_16S) * STREAK_KINDS; i++)
                sums[i] += (uint16_t)longest[i % STREAK_KINDS][i / STREAK_KINDS];
        }
    }
}

/* Sorts each deck from the bottom up, with a swap for each card that is out of place. */
static void count_swaps(Counter *counter, const Batch *batch, int first, int end)
{
    Row *card_at = counter->columns.card_at;
    Row *place_of = counter->columns.place_of;
    Row swaps = {0};
    for (int last = batch->cards - 1; last > 0; last--) {
        Row cards; /* copies, so that no load has to wait for the stores below */
        Row places;
        memcpy(cards, card_at[last], sizeof cards);
        memcpy(places, place_of[last], sizeof places);
        for (int deck = 0; deck < BATCH_DECKS; deck++)
            swaps[deck] = (int16_t)(swaps[deck] + (cards[deck] != last));
#pragma GCC unroll 64
        for (ptrdiff_t deck = 0; deck < BATCH_DECKS; deck++) {
            card_at[places[deck]][deck] = cards[deck];
            place_of[cards[deck]][deck] = places[deck];
        }
    }
    for (int deck = first; deck < end; deck++)
        part_of(counter, PART_SWAPS)[swaps[deck]]++;
}

static const CounterPass passes[] = {
    {"positions", 0, count_positions},
    {"decks turned into columns", COVERS_HANDS, make_columns}, /* which later passes read */
    {"neighbours", COVERS_ORDER, count_neighbours},
    {"places of the cards", COVERS_HANDS, find_places},
    {"successors and precedence", NEEDS_GAPS, count_precedence},
    {"gaps between cards", NEEDS_GAPS, count_gaps},
    {"orders of a small deck", COVERS_ORDER, count_orders},
    {"statistics of one deck", COVERS_ORDER, count_statistics},
    {"opening hand", COVERS_HANDS, count_hands},
    {"list of hands", COVERS_HANDS, list_hands},
    {"names in the hand", COVERS_HANDS | COVERS_NAMES, count_names},
    {"groups in the hand", COVERS_HANDS | COVERS_GROUPS, count_groups},
    {"runs and droughts", COVERS_ORDER | COVERS_GROUPS, count_streaks},
    {"questions", COVERS_QUESTIONS, count_questions},
    {"swaps from the start", NEEDS_GAPS, count_swaps}, /* last, as it spoils the columns */
};

const CounterPass *counter_pass(int index)
{
    return index < COUNT_OF(passes) ? &passes[index] : NULL;
}

void counter_add(Counter *counter, const Batch *batch, uint64_t number, int first, int end)
{
    counter->number = number;
    assert(counter->trials + (uint32_t)(end - first) <= MAX_COUNTED_TRIALS);
    for (int i = 0; i < COUNT_OF(passes); i++)
        if (covers(counter->shape.coverage, passes[i].needs))
            passes[i].count(counter, batch, first, end);
    counter->trials += (uint32_t)(end - first);
}

bool counter_is_full(const Counter *counter)
{
    return counter->trials > MAX_COUNTED_TRIALS - BATCH_DECKS;
}

void counter_empty_into(Counter *counter, Tally *tally)
{
    if (counter->trials == 0)
        return;
    const size_t cells = counter->layout.start[PART_COUNT];
    for (size_t i = 0; i < cells; i++) {
        const uint32_t count = counter->cells.low[i] + counter->cells.high[i];
        if (count) { /* pages that hold no counts stay untouched, and so free */
            tally->cells[i] += count;
            counter->cells.low[i] = 0;
            counter->cells.high[i] = 0;
        }
    }
    tally->trials += counter->trials;
    counter->trials = 0;
}
