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

/* Makes a sequence of one row: a mash, or a group of a mash and a cut. */
static void write_routine(Sequence *sequence, Step mash, bool with_cuts)
{
    const Step steps[] = {{.count = 1, .inner = 2}, mash, step_of(&move_cut)};
    sequence->length = 0;
    sequence_splice(sequence, 0, 0, with_cuts ? steps : &mash, with_cuts ? COUNT_OF(steps) : 1);
}

static int rough_count(RepeatSearch *search, Step mash, bool with_cuts, int guess)
{
    write_routine(&search->settings.sequence, mash, with_cuts);
    return fewest_roughly(search, guess);
}

static int sure_count(RepeatSearch *search, Step mash, bool with_cuts, int rough)
{
    Summary unused;
    write_routine(&search->settings.sequence, mash, with_cuts);
    return fewest_surely(search, rough, &unused);
}

static int compare_counts(const void *a, const void *b)
{
    return *(const int *)a - *(const int *)b;
}

static Need need_of(RepeatSearch *search, const MashFit *fit, const Progress *progress)
{
    const int rough = rough_count(search, fit->mash, false, USUAL_REPEATS);
    Need need = {.count = sure_count(search, fit->mash, false, rough)};
    if (mash_fit_sticks(fit) || need.count > MOST_ADVISED)
        need.with_cuts = sure_count(search, fit->mash, true,
                                    rough_count(search, fit->mash, true, USUAL_REPEATS));

    /* The rough estimate is corrected by as much as it was off for the fit itself. */
    const int correction = need.count > MOST_ADVISED ? 0 : need.count - rough;
    int counts[FIT_DRAWS];
    for (int i = 0; i < FIT_DRAWS; i++) {
        progress_report(progress, (i + 5.0) / (FIT_DRAWS + 10));
        counts[i] = rough_count(search, fit->draws[i], false, rough) + correction;
    }
    qsort(counts, FIT_DRAWS, sizeof *counts, compare_counts);
    need.low = CLAMP(counts[FIT_DRAWS / 10], 1, need.count);
    need.high = CLAMP(counts[FIT_DRAWS - 1 - FIT_DRAWS / 10], need.count, MOST_ADVISED + 1);
    return need;
}

/* The player's mash, but with some parameters of very neat hands, which are the defaults. */
static Step changed_by(Tip tip, Step mash)
{
    static const unsigned params[TIP_COUNT] = {
        [TIP_EVEN_SPLIT] = 1 << MASH_SPLIT | 1 << MASH_ERROR,
        [TIP_FINER_WEAVE] = 1 << MASH_NEATNESS,
        [TIP_LOOSER_WEAVE] = 1 << MASH_NEATNESS,
        [TIP_LEVEL_PACKETS] = 1 << MASH_OFFSET | 1 << MASH_WOBBLE | 1 << MASH_TOP,
        [TIP_FREE_BOTTOM] = 1 << MASH_BOTTOM};
    const Step neat = step_of(&move_mash);
    const bool neater = mash.values[MASH_NEATNESS].number > neat.values[MASH_NEATNESS].number;
    if (tip == (neater ? TIP_FINER_WEAVE : TIP_LOOSER_WEAVE))
        return mash;
    for (int i = 0; i < MAX_PARAMS; i++)
        mash.values[i] = params[tip] >> i & 1 ? neat.values[i] : mash.values[i];
    return mash;
}

static void find_tip(Advice *advice, RepeatSearch *search)
{
    const int count = advice->needs[GOAL_ORDER].count;
    Tip best = TIP_NONE;
    int fewest = count;
    for (Tip tip = TIP_NONE + 1; tip < TIP_COUNT && count <= MOST_ADVISED; tip++) {
        const Step changed = changed_by(tip, advice->fit.mash);
        if (step_same_move(&changed, &advice->fit.mash))
            continue;
        const int rough = rough_count(search, changed, false, count - 1);
        best = rough < fewest ? tip : best;
        fewest = MIN(rough, fewest);
    }
    if (best != TIP_NONE)
        fewest = sure_count(search, changed_by(best, advice->fit.mash), false, fewest);
    advice->saved = MAX(count - fewest, 0);
    advice->tip = advice->saved > 0 ? best : TIP_NONE;
}

bool advice_advance(Advice *advice, const Settings *settings, const Progress *progress,
                    Error *error)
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

    const Progress part = progress_part(progress, (double)own->goal / GOAL_COUNT,
                                        ((double)own->goal + 1) / GOAL_COUNT);
    advice->needs[own->goal] = need_of(&search, &advice->fit, &part);
    if (own->goal == GOAL_ORDER)
        find_tip(advice, &search);
    advice->goals += !search.failed && !progress_is_cancelled(progress);
    return !search.failed;
}

bool advice_routine(const Advice *advice, Sequence *routine)
{
    const Need *need = &advice->needs[GOAL_ORDER];
    write_routine(routine, advice->fit.mash, need->with_cuts > 0);
    routine->steps[0].count = need->with_cuts > 0 ? need->with_cuts : need->count;
    return advice->goals > GOAL_ORDER && routine->steps[0].count <= MOST_ADVISED;
}
