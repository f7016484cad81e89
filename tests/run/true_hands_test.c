/* Whether the routine that is found from a few recordings mixes the deck in the hands that made
 * them. It takes minutes, so set TRUE_HAND_SETS to the number of sets of recordings, such as 20,
 * and CK_TIMEOUT_MULTIPLIER=10 on a slow machine. */
#include <stdlib.h>

#include "base/memory.h"
#include "stats/mash/mash_fit.h"
#include "tests/support/textbook.h"
#include "tests/support/trials.h"
#include "tests/support/winner.h"

enum { CARDS = 40, WEAVES = 50000, TRIALS = 100000, MOST_SETS = 100 };

#define SHAPE "error=8, offset=2, split=21, wobble=4)"

static const struct {
    const char *mash;
    const char *other;   /* done instead half of the time, or NULL */
    double bottom_stays; /* the weaves are reweighted to this share, unless it is 0 */
    int recordings;
} hands[] = {
    {"mash(0.6, error=8, offset=1, split=19, wobble=4)", NULL, 0, 5},
    {"typical-mash", NULL, 0, 5},
    {"mash(0.7)", NULL, 0, 5},
    {"mash(0.45, error=8, offset=0, split=20, wobble=4)", NULL, 0, 5},
    {"mash(0.5, " SHAPE, "mash(0.8, " SHAPE, 0, 5},
    {"mash(0.25, " SHAPE, "mash(0.85, " SHAPE, 0, 10},
    {"mash(0.7, " SHAPE, NULL, 0.8, 10},
};

/* The true hand is a move that does one of these at random. */
static uint16_t weaves[WEAVES][CARDS];

static void weave_truly(const Args *args, Rng *rng, uint16_t *order)
{
    (void)args;
    memcpy(order, weaves[rng_below(rng, WEAVES)], sizeof *weaves);
}

static Move true_mash(int hand, Rng *rng)
{
    const char *other = hands[hand].other ? hands[hand].other : hands[hand].mash;
    const Step steps[] = {settings_for(hands[hand].mash, CARDS, 1).sequence.steps[0],
                          settings_for(other, CARDS, 1).sequence.steps[0]};
    for (int i = 0; i < WEAVES; i++) {
        const bool stays = i < hands[hand].bottom_stays * WEAVES;
        do
            textbook_step(&steps[i % 2], CARDS, &(Branches){.rng = rng}, weaves[i]);
        while (hands[hand].bottom_stays > 0 && (weaves[i][CARDS - 1] == CARDS - 1) != stays);
    }
    Move move = move_mash;
    move.run = NULL;
    move.arrange = weave_truly;
    return move;
}

static MashFit fit_some(int count, Rng *rng)
{
    Recordings *recordings = NEW(Recordings);
    Error unused;
    while (recordings->count < count) {
        const Recording line = recording_of_order(weaves[rng_below(rng, WEAVES)], CARDS);
        recordings_add(recordings, &line, &unused);
    }
    const MashFit fit = mash_fit_of(recordings);
    free(recordings);
    return fit;
}

static Summary quickest_with(Step mash, bool end_sticks)
{
    Settings settings = settings_for("", CARDS, TRIALS);
    Rules rules = {.moves = {2, {mash, step_of(&move_cut)}}, .end_sticks = end_sticks};
    settings.threads = 1;
    return winner_of(&settings, &rules);
}

static double true_distance(const Summary *routine, const Move *mash)
{
    Settings settings = settings_for(routine->sequence.text, CARDS, 1000);
    for (Step *step = settings.sequence.steps; step < sequence_end(&settings.sequence); step++)
        step->move = step->move == &move_mash ? mash : step->move;
    settings.threads = 1;
    Result *result = run_settings(&settings);
    const double distance = distance_figure(result_distance(result));
    result_free(result);
    return distance;
}

TEST_EACH(the_advised_routine_mixes_the_deck_in_the_true_hands, COUNT_OF(hands))
{
    const char *wanted = getenv("TRUE_HAND_SETS");
    if (!wanted)
        test_skip("set TRUE_HAND_SETS");
    const int sets = CLAMP((int)strtol(wanted, NULL, 10), 1, MOST_SETS);
    Rng rng;
    rng_seed(&rng, NULL, 22, (uint64_t)_i);
    const Move mash = true_mash(_i, &rng);
    const Summary needed = quickest_with(step_of(&mash), false);
    struct {
        Step mash;
        bool sticks, within, too_long;
    } tried[MOST_SETS];
    int within = 0;
    int too_long = 0;
    for (int set = 0; set < sets; set++) {
        const MashFit fit = fit_some(hands[_i].recordings, &rng);
        tried[set].mash = fit.mash;
        tried[set].sticks = mash_fit_sticks(&fit);
        int same = 0;
        while (!step_same_move(&tried[same].mash, &fit.mash) ||
               tried[same].sticks != tried[set].sticks)
            same++;
        if (same == set) {
            const Summary advised = quickest_with(fit.mash, tried[set].sticks);
            const double distance = true_distance(&advised, &mash);
            tried[set].within = distance <= advised.tolerance;
            tried[set].too_long = advised.seconds > needed.seconds * 4 / 3;
            printf("hand %d: %.3f from fair after %g s: %s\n", _i, distance, advised.seconds,
                   advised.brief.text);
            fflush(stdout);
        }
        within += tried[same].within;
        too_long += tried[same].too_long;
    }
    printf("hand %d needs %g s: %d of %d are within the tolerance, and %d over a third too long\n",
           _i, needed.seconds, within, sets, too_long);
    fflush(stdout);
    ck_assert_int_ge(10 * within, 8 * sets);
    ck_assert_int_le(10 * too_long, 2 * sets);
}
