#include "io/store/my_mash.h"

#include <math.h>
#include <stdlib.h>

#include "base/memory.h"
#include "io/store/recording_store.h"
#include "stats/mash/mash_fit.h"

/* The user's mash for one size of packet. */
typedef struct {
    int cards;    /* of the packet */
    int recorded; /* the nearest size that has recordings; 0 if none has */
    Step mash;    /* the typical one without recordings */
    double seconds;
    bool sticks;
} OwnMash;

typedef struct {
    Settings *settings;
    Error *error;
    Sequence *sequence;
    OwnMash own; /* for the latest packet */
    int scaled_from;
    bool plain;  /* some step was a plain mash */
    bool sticks; /* some step took a mash whose end card may be sticking */
} Expansion;

static bool load_own(OwnMash *own, int cards, Error *error)
{
    if (own->cards == cards)
        return true;
    const int recorded = recording_store_nearest(cards);
    const Step typical = step_by_name(&move_typical_mash);
    *own = (OwnMash){cards, recorded, .mash = step_written_out(&typical, cards)};
    Recordings *recordings = NEW(Recordings);
    /* Too few recordings for a fit may still have a time. */
    const bool loaded = recording_store_load(recorded ? recorded : cards, recordings, error);
    own->seconds = recordings->seconds;
    if (recorded && loaded) {
        const MashFit fit = mash_fit_of(recordings);
        own->mash = fit.mash;
        own->sticks = mash_fit_sticks(&fit);
        int32_t *split = &own->mash.values[MASH_SPLIT].number;
        *split = (int32_t)CLAMP(lround((double)*split * cards / recorded), 1, cards - 1);
    }
    free(recordings);
    return loaded || !recorded;
}

static bool expand_step(const Step *old, int cards, void *context)
{
    Expansion *expansion = context;
    const OwnMash *own = &expansion->own;
    MoveTimes *times = &expansion->settings->times;
    if (!old->plain && old->move != &move_my_mash)
        return true;
    if (!load_own(&expansion->own, cards, expansion->error))
        return false;
    if (!old->plain && !own->recorded)
        return FAIL(expansion->error,
                    _("my-mash needs %d recordings of your own mash: press h in the "
                      "laboratory, or see 'shufflelab calibrate --help'"),
                    LEAST_RECORDINGS);

    /* A preset saves the time of my-mash with its figures, and neither for a plain mash. */
    double *seconds = old->plain ? &times->recorded : &times->seconds[move_index(&move_mash)];
    *seconds = own->seconds > 0 && (old->plain || isnan(*seconds)) ? own->seconds : *seconds;
    expansion->settings->reach = MAX(expansion->settings->reach, own->recorded);
    if (own->recorded && abs(own->recorded - cards) > 1)
        expansion->scaled_from = own->recorded;
    expansion->plain |= old->plain;
    expansion->sticks |= own->sticks;

    Step step = own->recorded ? own->mash : step_by_name(&move_mash);
    step.count = old->count;
    step.plain = old->plain;
    step.note = old->note;
    expansion->sequence->steps[old - expansion->sequence->steps] = step;
    return true;
}

static bool expand(Expansion *expansion, Sequence *const *sequences, int count)
{
    Settings *settings = expansion->settings;
    settings->times.recorded = 0;
    for (int i = 0; i < count; i++) {
        expansion->sequence = sequences[i];
        if (!sequence_visit_sizes(sequences[i], settings->cards, expand_step, expansion) ||
            !sequence_check_limits(sequences[i], expansion->error))
            return false;
    }
    settings->mash =
        (MashInUse){.scaled_from = expansion->scaled_from, .sticks = expansion->sticks};
    if (!expansion->plain)
        return true;
    if (!load_own(&expansion->own, settings->cards, expansion->error))
        return false;
    settings->mash.hands = expansion->own.recorded ? HANDS_MINE : HANDS_TYPICAL;
    settings->mash.whole = expansion->own.mash;
    return true;
}

bool my_mash_expand(Settings *settings, Error *error)
{
    Expansion expansion = {settings, error, .plain = false};
    settings->reach = 0;
    return expand(&expansion, (Sequence *[]){&settings->sequence}, 1);
}

bool my_mash_expand_rules(Rules *rules, Settings *settings, Error *error)
{
    Sequence *const sequences[] = {&rules->moves, &rules->begin_with, &rules->end_with};
    Expansion expansion = {settings, error, .plain = false};
    if (!rules->reach && rules_use_own_mash(rules))
        rules->reach = recording_store_reach(settings->cards);
    rules_divide(rules, settings->cards);
    settings->reach = rules->reach;
    const bool expanded = expand(&expansion, sequences, COUNT_OF(sequences));
    rules->end_sticks = expansion.sticks;
    return expanded;
}
