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
                     .fit = mash_fit_of(recordings)};
    advice.habits = mash_habits_of(recordings, &advice.fit);
    return advice;
}

static int repeats_of(RepeatSearch *search, Step step, int guess)
{
    search->settings.sequence.steps[0] = step;
    return fewest_roughly(search, guess);
}

static int compare_counts(const void *a, const void *b)
{
    return *(const int *)a - *(const int *)b;
}

static Need need_of(RepeatSearch *search, const MashFit *fit, const Recordings *recordings,
                    const Progress *progress)
{
    Summary unused;
    const Move redeal = recordings_redeal(recordings);
    const int rough = repeats_of(search, fit->mash, USUAL_REPEATS);
    Need need = {.fitted = fewest_surely(search, rough, &unused)};
    /* The quick estimate is corrected by as much as it was off for the fit itself. */
    const int correction = need.fitted > MOST_ADVISED ? 0 : need.fitted - rough;
    need.redealt = repeats_of(search, step_of(&redeal), rough);
    need.count = MAX(need.fitted, need.redealt);

    int counts[FIT_DRAWS];
    for (int i = 0; i < FIT_DRAWS; i++) {
        progress_report(progress, (i + 5.0) / (FIT_DRAWS + 5));
        counts[i] = repeats_of(search, fit->draws[i], rough) + correction;
    }
    qsort(counts, FIT_DRAWS, sizeof *counts, compare_counts);
    need.low = CLAMP(counts[FIT_DRAWS / 10], 1, need.count);
    need.high = CLAMP(counts[FIT_DRAWS - 1 - FIT_DRAWS / 10], need.count, MOST_ADVISED + 1);
    return need;
}

bool advice_advance(Advice *advice, const Recordings *recordings, const Settings *settings,
                    const Progress *progress, Error *error)
{
    RepeatSearch search = {
        .least = 1, .most = MOST_ADVISED, .progress.cancel = progress->cancel, .error = error};
    Settings *own = &search.settings;
    settings_init(own);
    own->cards = advice->cards;
    own->hand = advice->hand;
    own->goal = (Goal)advice->goals;
    own->tolerance = settings->tolerance;
    own->threads = settings->threads;
    own->trials = MAX(settings->trials, ENOUGH_TRIALS);
    own->seed = settings->seed_chosen ? settings->seed : 1; /* the same hands, the same advice */
    own->sequence.length = 1;

    const Progress part = progress_part(progress, (double)own->goal / GOAL_COUNT,
                                        ((double)own->goal + 1) / GOAL_COUNT);
    advice->needs[own->goal] = need_of(&search, &advice->fit, recordings, &part);
    advice->goals += !search.failed && !progress_is_cancelled(progress);
    return !search.failed;
}
