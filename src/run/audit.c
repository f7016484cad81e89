#include "run/audit.h"

#include <math.h>
#include <stdlib.h>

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

Audit *audit_create(const Settings *settings, Error *error)
{
    Audit *audit = calloc(1, sizeof *audit);
    if (!audit) {
        (void)FAIL_MEMORY(error);
        return NULL;
    }
    TallyShape shape = settings_shape(settings);
    audit->settings = *settings;
    audit->settings.sequence.length = 0;
    order_reset(audit->start, settings->cards);
    if (batch_init(&audit->batch, settings->cards, settings->kernels, error) &&
        counter_init(&audit->counter, shape, audit->start, settings->kernels, error) &&
        tally_init(&audit->tally, shape, error) && repeats_init(&audit->repeats, error))
        return audit;
    audit_free(audit);
    return NULL;
}

void audit_free(Audit *audit)
{
    if (!audit)
        return;
    batch_release(&audit->batch);
    counter_release(&audit->counter);
    tally_release(&audit->tally);
    repeats_release(&audit->repeats);
    free(audit);
}

static void count_waiting(Audit *audit)
{
    counter_add(&audit->counter, &audit->batch, 0, audit->waiting);
    audit->waiting = 0;
    if (counter_is_full(&audit->counter))
        counter_empty_into(&audit->counter, &audit->tally);
}

void audit_add_deck(Audit *audit, const uint16_t *order)
{
    repeats_add(&audit->repeats, order, audit->settings.cards);
    batch_put(&audit->batch, audit->waiting++, order);
    if (audit->waiting == BATCH_DECKS)
        count_waiting(audit);
}

bool audit_add_matrix(Audit *audit, const uint64_t *counts, uint64_t trials, Error *error)
{
    const int cards = audit->settings.cards;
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
    const int cards = audit->settings.cards;
    count_waiting(audit);
    counter_empty_into(&audit->counter, &audit->tally);
    audit->settings.trials = audit->tally.trials;

    Laws laws;
    const Bug *bug = NULL;
    if (!diagnose(&audit->tally, &bug, error) || !laws_init(&laws, cards, error))
        return NULL;
    Result *result = result_create(&audit->settings, &audit->tally, &laws, &MODEL_UNKNOWN, error);
    laws_release(&laws);
    if (!result)
        return NULL;
    result->audited = true;
    result->partial = partial;
    result->looks_like = bug;
    result->repeats = repeats_judge(&audit->repeats, cards);
    result->findings.bias_detected |= result->repeats.detected;
    /* The histograms cannot see how few orders there are, so they must not pass such a shuffle. */
    const bool few_orders =
        result->repeats.detected && result->repeats.pairs > 2 * result->repeats.fair_pairs;
    for (Goal goal = 0; few_orders && goal < GOAL_COUNT; goal++) {
        Distance *distance = &result->findings.distances[goal];
        if (distance->verdict != VERDICT_UNFAIR) {
            distance->verdict = VERDICT_UNDECIDED;
            distance->missing = MISSING_RANDOMNESS;
            distance->trials_needed = NAN;
        }
    }
    return result;
}
