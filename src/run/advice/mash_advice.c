#include "run/advice/mash_advice.h"

#include <math.h>
#include <stdlib.h>

#include "run/advice/fewest.h"
#include "run/advice/rough.h"

enum { ENOUGH_TRIALS = 1000000 };

/* Shares of the progress: of the whole deck among the goals, and of each piece in a goal. */
#define ORDER_SHARE 0.7
#define SURE_SHARE 0.2
#define ROUGH_SHARE 0.05
#define GLANCE_SHARE 0.005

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

/* A search for counts, and how far it has come. */
typedef struct {
    RepeatSearch search;
    const Progress *progress;
    double done;
} Adviser;

/* Gives the next piece of work this share of the progress. */
static RepeatSearch *begin(Adviser *adviser, double share, Step mash, bool with_cuts)
{
    RepeatSearch *search = &adviser->search;
    search->progress = progress_part(adviser->progress, adviser->done, adviser->done + share);
    adviser->done += share;
    progress_report(&search->progress, 0);
    write_routine(&search->settings.sequence, mash, with_cuts);
    return search;
}

static int sure_count(Adviser *adviser, Step mash, bool with_cuts, int guess, int *rough)
{
    *rough = fewest_roughly(begin(adviser, ROUGH_SHARE, mash, with_cuts), guess);
    return fewest_surely(begin(adviser, SURE_SHARE, mash, with_cuts), *rough, NULL);
}

typedef struct {
    Step mash;
    double signal;
} RankedMash;

static RankedMash rank_mash(Adviser *adviser, Step mash, int repeats)
{
    RepeatSearch *search = begin(adviser, GLANCE_SHARE, mash, false);
    Plan plan;
    search->settings.sequence.steps[0].count = MIN(repeats, MOST_ADVISED);
    plan_init(&plan, &search->settings.sequence, search->settings.cards);
    const double signal = rough_glance(&plan, &search->settings, &search->progress);
    plan_release(&plan);
    return (RankedMash){mash, signal};
}

static int compare_signals(const void *a, const void *b)
{
    const double difference = ((const RankedMash *)a)->signal - ((const RankedMash *)b)->signal;
    return (difference > 0) - (difference < 0);
}

/* Only the two plausible mashes at the ends of the range are counted. Their rough counts are
 * corrected by as much as that of the fit itself was off. */
static Need need_of(Adviser *adviser, const MashFit *fit)
{
    const Settings *settings = &adviser->search.settings;
    const int usual = (int)((settings->goal == GOAL_HAND ? 1.6 : 2.3) * log2(settings->cards));
    int rough;
    Need need = {.count = sure_count(adviser, fit->mash, false, usual, &rough)};
    const int correction = need.count > MOST_ADVISED ? 0 : need.count - rough;
    RankedMash draws[FIT_DRAWS];
    for (int i = 0; i < FIT_DRAWS; i++)
        draws[i] = rank_mash(adviser, fit->draws[i], need.count);
    qsort(draws, FIT_DRAWS, sizeof *draws, compare_signals);
    const Step easy = draws[FIT_DRAWS / 10].mash;
    const Step hard = draws[FIT_DRAWS - 1 - FIT_DRAWS / 10].mash;
    const int low = fewest_roughly(begin(adviser, ROUGH_SHARE, easy, false), rough);
    const int high = fewest_roughly(begin(adviser, ROUGH_SHARE, hard, false), rough);
    need.low = CLAMP(low + correction, 1, need.count);
    need.high = CLAMP(high + correction, need.count, MOST_ADVISED + 1);
    if (mash_fit_sticks(fit) || need.count > MOST_ADVISED)
        need.with_cuts = sure_count(adviser, fit->mash, true, usual, &rough);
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

static void find_tip(Advice *advice, Adviser *adviser)
{
    const int count = advice->needs[GOAL_ORDER].count;
    Tip tip = TIP_NONE;
    RankedMash best = {.signal = INFINITY};
    for (Tip each = TIP_NONE + 1; each < TIP_COUNT; each++) {
        const Step changed = changed_by(each, advice->fit.mash);
        if (step_same_move(&changed, &advice->fit.mash))
            continue;
        const RankedMash ranked = rank_mash(adviser, changed, count);
        tip = ranked.signal < best.signal ? each : tip;
        best = ranked.signal < best.signal ? ranked : best;
    }
    if (tip == TIP_NONE || count > MOST_ADVISED)
        return;
    int rough;
    const int fewer = sure_count(adviser, best.mash, false, count - 1, &rough);
    advice->saved = MAX(count - fewer, 0);
    advice->tip = advice->saved > 0 ? tip : TIP_NONE;
}

bool advice_advance(Advice *advice, const Settings *settings, const Progress *progress,
                    Error *error)
{
    const Progress part = advice->goals == GOAL_ORDER ? progress_part(progress, 0, ORDER_SHARE)
                                                      : progress_part(progress, ORDER_SHARE, 1);
    Adviser adviser = {{.least = 1, .most = MOST_ADVISED, .error = error}, &part, 0};
    Settings *own = &adviser.search.settings;
    settings_init(own);
    own->cards = advice->cards;
    own->hand = advice->hand;
    own->goal = (Goal)advice->goals;
    own->tolerance = settings->tolerance;
    own->threads = settings->threads;
    own->trials = MAX(settings->trials, ENOUGH_TRIALS);
    own->seed = settings->seed_chosen ? settings->seed : 1; /* the same hands, the same advice */

    advice->needs[own->goal] = need_of(&adviser, &advice->fit);
    if (own->goal == GOAL_ORDER)
        find_tip(advice, &adviser);
    advice->goals += !adviser.search.failed && !progress_is_cancelled(progress);
    return !adviser.search.failed;
}

bool advice_routine(const Advice *advice, Sequence *routine)
{
    const Need *need = &advice->needs[GOAL_ORDER];
    write_routine(routine, advice->fit.mash, need->with_cuts > 0);
    routine->steps[0].count = need->with_cuts > 0 ? need->with_cuts : need->count;
    return advice->goals > GOAL_ORDER && routine->steps[0].count <= MOST_ADVISED;
}
