#include "run/audit/deck_counter.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "shuffle/entropy.h"

bool reading_begin(Reading *reading, Error *error)
{
    const Settings *settings = &reading->settings;
    const TallyShape shape = settings_shape(settings);
    order_reset(reading->start, shape.cards);
    reading->batch = batch_of(shape.cards, shuffle_kernels(settings->kernels));
    reading->repeats = covers(shape.coverage, COVERS_REPEATS) ? NEW(Repeats) : NULL;
    return counter_init(&reading->counter, shape, reading->start, settings->kernels, error) &&
           tally_init(&reading->tally, shape, error);
}

void reading_release(Reading *reading)
{
    batch_release(&reading->batch);
    counter_release(&reading->counter);
    tally_release(&reading->tally);
    free(reading->repeats);
}

static void count_waiting(Reading *reading)
{
    if (reading->waiting > 0)
        counter_add(&reading->counter, &reading->batch, 0, reading->waiting);
    reading->waiting = 0;
    if (counter_is_full(&reading->counter))
        counter_empty_into(&reading->counter, &reading->tally);
}

/* Filling would hide a repeat, so only what was seen is compared. */
static void watch_for_repeats(Reading *reading, const uint16_t *order, uint64_t line)
{
    const TallyShape *shape = &reading->tally.shape;
    uint16_t seen[MAX_CARDS];
    int count = shape_seen(shape);
    if (shape->sight.unordered) {
        memset(seen, 0, sizeof *seen * (size_t)shape->cards);
        for (int place = 0; place < count; place++)
            seen[order[place]] = 1;
        count = shape->cards;
    }
    for (int place = 0; shape->sight.by_name && place < count; place++)
        seen[place] = shape->list->name_of[order[place]];
    repeats_add(reading->repeats, shape->sight.unordered || shape->sight.by_name ? seen : order,
                count, line);
}

/* The bits that it takes to tell apart all that could have been seen. */
static double bits_seen(const TallyShape *shape)
{
    if (shape->sight.unordered)
        return log2_choose(shape->cards, shape->sight.unseen);
    double bits = log2_factorial(shape->cards) - log2_factorial(shape->sight.unseen);
    for (int name = 0; shape->sight.by_name && name < shape->list->names; name++)
        bits -= log2_factorial(shape->list->copies[name]);
    return bits;
}

void reading_add(Reading *reading, const uint16_t *order, uint64_t line)
{
    if (reading->repeats)
        watch_for_repeats(reading, order, line);
    batch_put(&reading->batch, reading->waiting++, order);
    if (reading->waiting == BATCH_DECKS)
        count_waiting(reading);
}

Result *reading_result(Reading *reading, const Origin *origin, Error *error)
{
    Tally *tally = &reading->tally;
    count_waiting(reading);
    counter_empty_into(&reading->counter, tally);
    reading->settings.trials = tally->trials;
    tally->shape.sight.labels = reading->settings.sight.labels;
    Grounds grounds = {
        .tally = tally, .model = MODEL_UNKNOWN, .tolerance = reading->settings.tolerance};
    if (reading->repeats)
        grounds.repeats = repeats_judge(reading->repeats, bits_seen(&tally->shape));
    Result *result = result_create(origin, &reading->settings, &grounds, error);
    if (result && result->findings.bias_detected)
        result->looks_like = diagnose(tally);
    return result;
}
