#include "tests/support/audits.h"

#include <stdlib.h>

#include "run/experiment.h"

typedef struct {
    Audit *audit;
    DeckFault *fault;
    Rng rng;
    uint16_t label_of[MAX_CARDS];
} ScrambledLog;

static void log_deck(const uint16_t *dealt, int cards, void *context)
{
    ScrambledLog *log = context;
    uint16_t order[MAX_CARDS];
    memcpy(order, dealt, sizeof *order * (size_t)cards);
    if (log->fault && !log->fault(order, cards, &log->rng))
        return;
    for (int place = 0; place < cards; place++)
        order[place] = log->label_of[order[place]];
    audit_add_deck(log->audit, order, 0);
}

static Result *audit_log(Audit *audit, const Settings *settings, DeckFault *fault, bool scrambles)
{
    ScrambledLog log = {audit, .fault = fault};
    rng_seed(&log.rng, NULL, settings->seed, UINT32_MAX);
    order_reset(log.label_of, settings->cards);
    if (scrambles)
        rng_shuffle(&log.rng, log.label_of, settings->cards);
    each_deck(settings, log_deck, &log);
    Result *result = audit_result(audit, false, &(Progress){0}, &(Error){""});
    audit_free(audit);
    return result;
}

Result *audit_scrambled(Audit *audit, const Settings *settings, DeckFault *fault)
{
    return audit_log(audit, settings, fault, true);
}

Result *audit_unscrambled(Audit *audit, const Settings *settings, DeckFault *fault)
{
    return audit_log(audit, settings, fault, false);
}

Audit *audit_in_turn(const Settings *settings, int unseen)
{
    Error error;
    Audit *audit = audit_create(settings, NULL);
    const AuditForm form = {settings->cards, .observed.unseen = unseen, .in_turn = true,
                            .coverage = (unseen ? COVERS_HANDS : COVERS_DECKS) | COVERS_REPEATS};
    ASSERT_OK(audit_begin(audit, &form, &error));
    return audit;
}

Result *audit_of(const char *sequence, int cards, uint64_t decks, DeckFault *fault)
{
    const Settings settings = settings_for(sequence, cards, decks);
    return audit_scrambled(audit_for(&settings), &settings, fault);
}

int study_rounds(int usual)
{
    const char *asked = getenv("AUDIT_ROUNDS");
    return asked ? (int)strtol(asked, NULL, 10) : usual;
}

double distance_by_pairs(const Settings *settings, int replicates)
{
    Settings alone = *settings;
    alone.threads = 1;
    Experiment *experiment = experiment_create(&alone, &(Error){""});
    const PairRounds *rounds = experiment_advance_pairs(experiment, replicates, &(Progress){0});
    const double distance =
        rounds->pairs.wanted ? rounds->pairs.estimate.value : experiment_bounds(experiment)->upper;
    experiment_free(experiment);
    return distance;
}
