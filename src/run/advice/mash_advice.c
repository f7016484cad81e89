#include "run/advice/mash_advice.h"

#include <stdlib.h>

#include "run/advice/fewest.h"

enum { USUAL_REPEATS = 10, ENOUGH_TRIALS = 1000000 };

Advice advice_of(const Recordings *recordings, const Settings *settings)
{
    Advice advice = {.cards = recordings->cards,
                     .recordings = recordings->count,
                     .hand = MIN(settings_hand(settings), recordings->cards - 1),
                     .seconds = recordings->seconds,
                     .fit = fit_of(recordings)};
    advice.habits = habits_of(recordings, &advice.fit);
    return advice;
}

static int repeats_of(Quest *quest, Step step, int guess)
{
    quest->settings.sequence.steps[0] = step;
    return fewest_roughly(quest, guess);
}

static int compare_counts(const void *a, const void *b)
{
    return *(const int *)a - *(const int *)b;
}

static Need need_of(Quest *quest, const Fit *fit, const Recordings *recordings, const Watch *watch)
{
    Summary unused;
    const Move redeal = recordings_redeal(recordings);
    const int rough = repeats_of(quest, fit->mash, USUAL_REPEATS);
    Need need = {.fitted = fewest_surely(quest, rough, &unused)};
    /* The quick estimate is corrected by as much as it was off for the fit itself. */
    const int correction = need.fitted > MOST_ADVISED ? 0 : need.fitted - rough;
    need.redealt = repeats_of(quest, step_of(&redeal), rough);
    need.count = MAX(need.fitted, need.redealt);

    int counts[FIT_DRAWS];
    for (int i = 0; i < FIT_DRAWS; i++) {
        watch_report(watch, (i + 5.0) / (FIT_DRAWS + 5));
        counts[i] = repeats_of(quest, fit->draws[i], rough) + correction;
    }
    qsort(counts, FIT_DRAWS, sizeof *counts, compare_counts);
    need.low = CLAMP(counts[FIT_DRAWS / 10], 1, need.count);
    need.high = CLAMP(counts[FIT_DRAWS - 1 - FIT_DRAWS / 10], need.count, MOST_ADVISED + 1);
    return need;
}

bool advice_advance(Advice *advice, const Recordings *recordings, const Settings *settings,
                    const Watch *watch, Error *error)
{
    Quest quest = {.least = 1, .most = MOST_ADVISED, .watch.cancel = watch->cancel, .error = error};
    Settings *own = &quest.settings;
    settings_init(own);
    own->cards = advice->cards;
    own->hand = advice->hand;
    own->goal = (Goal)advice->goals;
    own->tolerance = settings->tolerance;
    own->threads = settings->threads;
    own->trials = MAX(settings->trials, ENOUGH_TRIALS);
    own->seed = settings->seed_chosen ? settings->seed : 1; /* the same hands, the same advice */
    own->sequence.length = 1;

    const Watch part =
        watch_part(watch, (double)own->goal / GOAL_COUNT, ((double)own->goal + 1) / GOAL_COUNT);
    advice->needs[own->goal] = need_of(&quest, &advice->fit, recordings, &part);
    advice->goals += !quest.failed && !watch_is_cancelled(watch);
    return !quest.failed;
}
