#include "stats/count/tally.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static int part_size(TallyShape shape, int part)
{
    const int n = shape.cards;
    if (part == PART_STREAKS)
        return covers(shape.coverage, COVERS_ORDER | COVERS_GROUPS)
                   ? shape.game->groups * STREAK_KINDS
                   : 0;
    if (part == PART_QUESTIONS || part == PART_LEFT_OUT)
        return covers(shape.coverage, COVERS_QUESTIONS) ? shape.game->questions : 0;
    if (!covers(shape.coverage, part == PART_HAND_GROUPS ? COVERS_COUNTS : COVERS_HANDS) &&
        part != PART_POSITIONS)
        return 0;
    switch (part) {
    case PART_POSITIONS:
    case PART_HAND_PAIRS:
        return n * n;
    case PART_NEIGHBOURS:
        return (n + 1) * (n + 1);
    case PART_SUCCESSORS:
        return covers(shape.coverage, NEEDS_GAPS) ? (n + 1) * (n + 1) : 0;
    case PART_CARD_PRECEDENCE:
    case PART_PLACE_PRECEDENCE:
        return covers(shape.coverage, NEEDS_GAPS) ? n * (n + 1) / 2 : 0;
    case PART_GAPS:
        return covers(shape.coverage, NEEDS_GAPS) ? gap_layout_rows(&shape.gaps) * (n - 1) : 0;
    case PART_SWAPS:
        return covers(shape.coverage, NEEDS_GAPS) ? n : 0;
    case PART_ORDERS:
        return n <= MAX_ORDERS_CARDS ? (int)lround(tgamma(n + 1)) : 0;
    case PART_HAND_RUNS:
    case PART_HAND_REVEALED:
        return shape.hand + 1;
    case PART_HAND_COPIES:
        return shape.list ? shape.list->names * shape.hand : 0;
    case PART_HAND_GROUPS:
        return shape.game ? shape.game->groups * (shape.hand + 1) : 0;
    default:
        return statistic_values(statistic_at((StatisticId)(part - PART_STATISTICS)), n);
    }
}

TallyLayout tally_layout(TallyShape shape)
{
    TallyLayout layout = {0};
    for (int part = 0; part < PART_COUNT; part++)
        layout.start[part + 1] = layout.start[part] + (size_t)part_size(shape, part);
    return layout;
}

bool tally_init(Tally *tally, TallyShape shape, Error *error)
{
    *tally = (Tally){.shape = shape, .layout = tally_layout(shape)};
    tally->cells = calloc(tally->layout.start[PART_COUNT], sizeof *tally->cells);
    return tally->cells || FAIL_MEMORY(error);
}

bool tally_copy(Tally *copy, const Tally *tally, Error *error)
{
    if (!tally_init(copy, tally->shape, error))
        return false;
    copy->trials = tally->trials;
    memcpy(copy->cells, tally->cells, sizeof *tally->cells * tally->layout.start[PART_COUNT]);
    return true;
}

void tally_release(Tally *tally)
{
    free(tally->cells);
    *tally = (Tally){0};
}

double tally_even_orders(const Tally *tally)
{
    const int part = PART_STATISTICS + STATISTIC_INVERSIONS;
    uint64_t even = 0;
    for (int inversions = 0; inversions < part_size(tally->shape, part); inversions += 2)
        even += tally_part(tally, part)[inversions];
    return (double)even;
}

double tally_mean_card(const Tally *tally, int position)
{
    const int cards = tally->shape.cards;
    const uint64_t *by_card = tally_part(tally, PART_POSITIONS) + position * cards;
    uint64_t sum = 0;
    for (int card = 0; card < cards; card++)
        sum += (uint64_t)(card + 1) * by_card[card];
    return (double)sum / (double)tally->trials;
}
