#include "run/audit.h"

#include <assert.h>
#include <math.h>
#include <stdlib.h>

#include "base/memory.h"
#include "stats/counter.h"

struct Audit {
    Settings settings;
    uint16_t start[MAX_CARDS];
    Batch batch;
    int waiting; /* decks in the batch that have not been counted */
    Counter counter;
    Tally tally;
    Repeats repeats;
};

Audit *audit_create(const Settings *settings)
{
    Audit *audit = NEW(Audit);
    audit->settings = *settings;
    audit->settings.sequence.length = 0;
    return audit;
}

void audit_free(Audit *audit)
{
    batch_release(&audit->batch);
    counter_release(&audit->counter);
    tally_release(&audit->tally);
    free(audit);
}

int audit_cards(const Audit *audit)
{
    return audit->batch.cards;
}

static bool begin(Audit *audit, int cards, Error *error)
{
    Settings *settings = &audit->settings;
    if (settings->list && settings->list->cards != cards)
        return FAIL(error, "--deck: the list has %d cards, but the shuffles have %d",
                    settings->list->cards, cards);
    settings->cards = cards;
    const TallyShape shape = settings_shape(settings);
    order_reset(audit->start, cards);
    audit->batch = batch_of(cards, shuffle_kernels(settings->kernels));
    return settings_check(settings, error) &&
           counter_init(&audit->counter, shape, audit->start, settings->kernels, error) &&
           tally_init(&audit->tally, shape, error);
}

static void count_waiting(Audit *audit)
{
    counter_add(&audit->counter, &audit->batch, 0, audit->waiting);
    audit->waiting = 0;
    if (counter_is_full(&audit->counter))
        counter_empty_into(&audit->counter, &audit->tally);
}

bool audit_add_deck(Audit *audit, const uint16_t *order, int cards, Error *error)
{
    if (!audit_cards(audit) && !begin(audit, cards, error))
        return false;
    assert(cards == audit_cards(audit));
    repeats_add(&audit->repeats, order, cards);
    batch_put(&audit->batch, audit->waiting++, order);
    if (audit->waiting == BATCH_DECKS)
        count_waiting(audit);
    return true;
}

bool audit_add_matrix(Audit *audit, const uint64_t *counts, int cards, uint64_t trials,
                      Error *error)
{
    if (!audit_cards(audit) && !begin(audit, cards, error))
        return false;
    if (cards != audit_cards(audit))
        return FAIL(error, "is for %d cards, but the matrix before it is for %d", cards,
                    audit_cards(audit));
    if (trials > MAX_TRIALS - audit->tally.trials)
        return FAIL(error, "the counts add up to more than the limit of %s trials",
                    number_grouped(MAX_TRIALS).text);
    uint64_t *positions = tally_part(&audit->tally, PART_POSITIONS);
    for (int card = 0; card < cards; card++)
        for (int position = 0; position < cards; position++)
            positions[position * cards + card] += counts[card * cards + position];
    audit->tally.trials += trials;
    return true;
}

Result *audit_result(Audit *audit, bool partial, Error *error)
{
    assert(audit_cards(audit) > 0);
    count_waiting(audit);
    counter_empty_into(&audit->counter, &audit->tally);
    audit->settings.trials = audit->tally.trials;
    const Grounds grounds = {.tally = &audit->tally,
                             .model = MODEL_UNKNOWN,
                             .repeats = repeats_judge(&audit->repeats, audit_cards(audit)),
                             .tolerance = audit->settings.tolerance};
    Result *result = result_create(&origin_audit, &audit->settings, &grounds, error);
    if (result) {
        result->partial = partial;
        result->looks_like = diagnose(&audit->tally);
    }
    return result;
}
