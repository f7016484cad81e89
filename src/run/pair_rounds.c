#include "run/pair_rounds.h"

#include <math.h>

#include "base/thread.h"
#include "stats/kernels/kernels.h"

#define SHARP 0.04     /* a standard error that is this share of the signal is small enough */
#define CERTAIN 0.9995 /* a sure bound this high leaves no digit for an estimate to add */

/* Work is cells times moves, and for a round also times decks. */
#define SAMPLING_WORK 400 /* what making the decks costs, in cells */
#define MOST_WORK 0x1p23
#define MOST_ROUND_WORK 3e8
#define CHEAP_ROUND_WORK 0x1p24

enum { FIRST_DECKS = 32, USUAL_DECKS = 128, MOST_DECKS = 8192, MEMORY_BUDGET = 128 << 20 };

static double work_of(const Plan *plan)
{
    return ((double)plan->cards * plan->cards + SAMPLING_WORK) * plan->length;
}

PairRounds pair_rounds_start(const Plan *plan, const Bounds *bounds, const Settings *settings)
{
    const bool affordable = plan->cards <= MAX_PAIRS_CARDS && work_of(plan) <= MOST_WORK;
    const bool possible = affordable && !bounds->exact && covers(settings->coverage, COVERS_ORDER);
    const bool wanted = possible && bounds_lower(bounds, log2_factorial(plan->cards)) < CERTAIN;
    return (PairRounds){
        .plan = plan,
        .possible = possible,
        .decks = FIRST_DECKS,
        .pairs = {.estimate = ESTIMATE_NONE, .wanted = wanted, .sharpening = wanted}};
}

static bool is_settled(double signal, double spread, double tolerance)
{
    return distance_of_signal(signal - spread) > tolerance ||
           distance_at_most(signal + spread) <= tolerance;
}

static bool is_last_round(const PairRounds *rounds, double tolerance)
{
    const double signal = rounds->signal;
    const double noise = rounds->noise;
    const double next_work = 4 * rounds->decks * work_of(rounds->plan);
    if (rounds->decks == MOST_DECKS || next_work > MOST_ROUND_WORK)
        return true;
    const bool sharp =
        noise <= SHARP * signal ||
        distance_of_signal(signal + noise) - distance_of_signal(signal - noise) < 0.002;
    if (is_settled(signal, SIGNAL_RANGE_SIGMAS * noise, tolerance))
        return sharp || (rounds->decks >= USUAL_DECKS && next_work > CHEAP_ROUND_WORK);
    /* More decks are no use if the signal lies between the two verdicts, or very near one. */
    return rounds->decks >= USUAL_DECKS &&
           (noise <= SHARP / 4 * signal ||
            (!is_settled(signal - 2 * noise, 0, tolerance) &&
             !is_settled(signal + 2 * noise, 0, tolerance) && noise <= 2 * SHARP * signal));
}

/* Only a whole round gives the estimate a range. Until then there is just a rough figure. */
static void conclude(PairRounds *rounds, double tolerance)
{
    const int count = rounds->count;
    Replicate mean = {0};
    double squares = 0;
    for (int i = 0; i < count; i++) {
        mean.total += rounds->replicates[i].total / count;
        mean.stuck += rounds->replicates[i].stuck / count;
        mean.parity += rounds->replicates[i].parity / count;
    }
    for (int i = 0; i < count; i++)
        squares += pow(rounds->replicates[i].total - mean.total, 2);
    rounds->signal = mean.total;
    rounds->noise = sqrt(squares / (count * (count - 1.0)));

    const double value = fmax(distance_of_signal(mean.total), distance_at_most(mean.parity));
    if (count < REPLICATES) {
        if (rounds->decks == FIRST_DECKS)
            rounds->pairs.estimate = (Estimate){value, 0, 1};
        return;
    }
    const double spread = SIGNAL_RANGE_SIGMAS * rounds->noise;
    const Signal signal = rounds->pairs.signal = (Signal){mean.total, rounds->noise, mean.stuck};
    /* The slack in the high end also covers most of what only three cards show. */
    rounds->pairs.estimate =
        (Estimate){value, signal_low(signal), fmax(value, distance_at_most(signal_top(signal)))};
    rounds->pairs.noisy = mean.total < spread / 2 && distance_of_signal(spread) > 0.005;
    rounds->pairs.sharpening = !is_last_round(rounds, tolerance);
    rounds->decks *= 4;
    rounds->count = 0;
}

typedef struct {
    PairsInput input;
    int count;
    PairRounds *all_rounds[MAX_STOPS];
    int stops[MAX_STOPS];
    atomic_int next;
    int end;
} Round;

static void *replicate(void *argument)
{
    Round *round = argument;
    for (int number; (number = round->next++) < round->end;) {
        Replicate replicates[MAX_STOPS];
        pairs_replicate(&round->input, number, round->stops, round->count, replicates);
        for (int stop = 0; stop < round->count; stop++)
            round->all_rounds[stop]->replicates[number] = replicates[stop];
    }
    return NULL;
}

static void replicate_on_threads(Round *round, int threads)
{
    const int cards = round->input.plan->cards;
    const int each = 5 * (int)sizeof(Probes) * cards * cards;
    const int wanted = MIN(MIN(threads, round->end - round->next), MEMORY_BUDGET / each);
    pthread_t others[REPLICATES];
    int started = 0;
    while (started < wanted - 1 && thread_start(&others[started], replicate, round))
        started++;
    replicate(round);
    while (started > 0)
        pthread_join(others[--started], NULL);
}

void pair_rounds_advance(PairRounds *all_rounds, int count, const Settings *settings,
                         int replicates, const Progress *progress)
{
    Round round = {.count = 0};
    for (PairRounds *rounds = all_rounds; rounds < all_rounds + count; rounds++) {
        if (!rounds->pairs.sharpening)
            continue;
        round.input = (PairsInput){rounds->plan,   settings->kernels, rounds->decks,
                                   settings->seed, progress->cancel,  false};
        round.next = rounds->count;
        round.end = MIN(rounds->count + replicates, REPLICATES);
        round.stops[round.count] = plan_chancy_length(rounds->plan);
        round.all_rounds[round.count++] = rounds;
    }
    if (round.count == 0 || replicates == 0)
        return;
    replicate_on_threads(&round, settings_threads(settings));
    if (progress_is_cancelled(progress))
        return;
    for (int stop = 0; stop < round.count; stop++) {
        round.all_rounds[stop]->count = round.end;
        conclude(round.all_rounds[stop], settings->tolerance);
    }
}
