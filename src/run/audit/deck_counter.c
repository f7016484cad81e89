#include "run/audit/deck_counter.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "shuffle/entropy.h"
#include "stats/distance/stuck.h"

bool deck_counter_begin(DeckCounter *counter, Error *error)
{
    const Settings *settings = &counter->settings;
    const TallyShape shape = settings_shape(settings);
    order_reset(counter->start, shape.cards);
    counter->batch = batch_of(shape.cards, shuffle_kernels(settings->kernels));
    batch_fill(&counter->batch, counter->start);
    counter->repeats = covers(shape.coverage, COVERS_REPEATS) ? NEW(Repeats) : NULL;
    if (covers(shape.coverage, COVERS_HANDS))
        hand_list_init(&counter->hands, shape.cards, shape.hand, REPEATS_WATCHED);
    counter->hands.samples = shape.observed.may_be_sorted;
    hand_list_reserve(&counter->hands, REPEATS_WATCHED);
    if (!counter_init(&counter->counter, shape, counter->start, settings->kernels, error))
        return false;
    counter->counter.hands = &counter->hands;
    return tally_init(&counter->tally, shape, error);
}

void deck_counter_release(DeckCounter *counter)
{
    batch_release(&counter->batch);
    counter_release(&counter->counter);
    tally_release(&counter->tally);
    hand_list_release(&counter->hands);
    free(counter->repeats);
}

static void count_waiting(DeckCounter *counter)
{
    const int first = (int)(counter->counted % BATCH_DECKS);
    if (counter->added > counter->counted)
        counter_add(&counter->counter, &counter->batch, counter->counted / BATCH_DECKS, first,
                    first + (int)(counter->added - counter->counted));
    counter->counted = counter->added;
    if (counter_is_full(&counter->counter))
        counter_empty_into(&counter->counter, &counter->tally);
}

/* The random completion of a deck would hide a repeat, so only what was seen is compared. */
static void add_to_repeats(DeckCounter *counter, const uint16_t *order, uint64_t line)
{
    const TallyShape *shape = &counter->tally.shape;
    uint16_t seen[MAX_CARDS];
    int count = shape_seen(shape);
    if (shape->observed.unordered) {
        memset(seen, 0, sizeof *seen * (size_t)shape->cards);
        for (int place = 0; place < count; place++)
            seen[order[place]] = (uint16_t)(1 + place / shape->hand);
        count = shape->cards;
    }
    for (int place = 0; shape->observed.by_name && place < count; place++)
        seen[place] = shape->list->name_of[order[place]];
    repeats_add(counter->repeats,
                shape->observed.unordered || shape->observed.by_name ? seen : order, count, line);
}

/* The bits that it takes to tell apart all that could have been seen. */
static double bits_seen(const TallyShape *shape)
{
    double bits = log2_factorial(shape->cards) - log2_factorial(shape->observed.unseen);
    for (int place = 0; shape->observed.unordered && place < shape_seen(shape);
         place += shape->hand)
        bits -= log2_factorial(shape->hand);
    for (int name = 0; shape->observed.by_name && name < shape->list->names; name++)
        bits -= log2_factorial(shape->list->copies[name]);
    return bits;
}

void deck_counter_add(DeckCounter *counter, const uint16_t *order, uint64_t line)
{
    if (counter->repeats)
        add_to_repeats(counter, order, line);
    batch_put(&counter->batch, (int)(counter->added++ % BATCH_DECKS), order);
    if (counter->added % BATCH_DECKS == 0)
        count_waiting(counter);
}

Result *deck_counter_result(DeckCounter *counter, Origin origin, Error *error)
{
    Tally *tally = &counter->tally;
    count_waiting(counter);
    counter_empty_into(&counter->counter, tally);
    counter->settings.trials = tally->trials;
    tally->shape.observed.labels = counter->settings.observed.labels;
    FindingsInput input = {.tally = tally,
                           .bounds = BOUNDS_UNKNOWN,
                           .equal_hands = hand_list_judge(&counter->hands),
                           .least_to_pass = counter->least_to_pass,
                           .tolerance = counter->settings.tolerance};
    if (counter->repeats)
        input.repeats = repeats_judge(counter->repeats, bits_seen(&tally->shape));
    Result *result = result_create(origin, &counter->settings, &input, error);
    /* A deck that is now and then not shuffled gives the same map as too few swaps. */
    if (result && result->findings.bias_detected &&
        !(result->findings.distances[GOAL_ORDER].stuck && stuck_decks(&input) > 0))
        result->looks_like = diagnose(tally);
    return result;
}
