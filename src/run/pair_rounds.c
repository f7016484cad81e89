#include "run/pair_rounds.h"

#include <math.h>

#include "base/thread.h"
#include "stats/kernels/kernels.h"

#define SIGMAS 6
#define SHARP 0.04 /* a standard error that is this share of the signal is small enough */

/* Work is cells times moves, and for a round also times decks. */
#define SAMPLING_WORK 400 /* what making the decks costs, in cells */
#define MOST_WORK_TO_256_CARDS 0x1p23
#define MOST_WORK_BEYOND 0x1p22
#define MOST_ROUND_WORK 0x1p29
#define CHEAP_ROUND_WORK 0x1p24

enum { FIRST_DECKS = 32, USUAL_DECKS = 128, MOST_DECKS = 8192, MEMORY_BUDGET = 128 << 20 };

static double work_of(const Plan *plan)
{
    return ((double)plan->cards * plan->cards + SAMPLING_WORK) * plan->length;
}

Probing probing_start(const Plan *plan, const Model *model, const Settings *settings)
{
    const bool affordable =
        plan->cards <= MAX_PROBED_CARDS &&
        work_of(plan) <= (plan->cards <= 256 ? MOST_WORK_TO_256_CARDS : MOST_WORK_BEYOND);
    const bool wanted = affordable && !model->exact && covers(settings->coverage, COVERS_ORDER);
    return (Probing){.plan = plan,
                     .decks = FIRST_DECKS,
                     .pairs = {.estimate = ESTIMATE_NONE, .wanted = wanted, .sharpening = wanted}};
}

double probing_most_distance(double signal)
{
    return sqrt(fmax(signal, 0)) / 2;
}

static bool is_settled(double signal, double spread, double tolerance)
{
    return distance_of_signal(signal - spread) > tolerance ||
           probing_most_distance(signal + spread) <= tolerance;
}

static bool is_last_round(const Probing *probing, double tolerance)
{
    const double signal = probing->signal;
    const double noise = probing->noise;
    const double next_work = 4 * probing->decks * work_of(probing->plan);
    if (probing->decks == MOST_DECKS || next_work > MOST_ROUND_WORK)
        return true;
    const bool sharp =
        noise <= SHARP * signal ||
        distance_of_signal(signal + noise) - distance_of_signal(signal - noise) < 0.001;
    if (is_settled(signal, SIGMAS * noise, tolerance))
        return sharp || (probing->decks >= USUAL_DECKS && next_work > CHEAP_ROUND_WORK);
    /* More decks are no use where the signal lies between the two verdicts, or all but touches one.
     */
    return probing->decks >= USUAL_DECKS &&
           (noise <= SHARP / 4 * signal ||
            (!is_settled(signal - 2 * noise, 0, tolerance) &&
             !is_settled(signal + 2 * noise, 0, tolerance) && noise <= 2 * SHARP * signal));
}

/* Only a whole round gives the estimate its ends. Before the first, there is just a rough figure.
 */
static void conclude(Probing *probing, double tolerance)
{
    const int count = probing->count;
    Replicate mean = {0};
    double squares = 0;
    for (int i = 0; i < count; i++) {
        mean.total += probing->replicates[i].total / count;
        mean.parity += probing->replicates[i].parity / count;
    }
    for (int i = 0; i < count; i++)
        squares += pow(probing->replicates[i].total - mean.total, 2);
    probing->signal = mean.total;
    probing->noise = sqrt(squares / (count * (count - 1.0)));

    const double value = fmax(distance_of_signal(mean.total), probing_most_distance(mean.parity));
    if (count < REPLICATES) {
        if (probing->decks == FIRST_DECKS)
            probing->pairs.estimate = (Estimate){value, 0, 1};
        return;
    }
    const double spread = SIGMAS * probing->noise;
    probing->pairs.estimate = (Estimate){value, distance_of_signal(mean.total - spread),
                                         fmax(value, probing_most_distance(mean.total + spread))};
    probing->pairs.noisy =
        mean.total < SIGMAS * probing->noise / 2 && distance_of_signal(spread) > 0.005;
    probing->pairs.sharpening = !is_last_round(probing, tolerance);
    probing->decks *= 4;
    probing->count = 0;
}

typedef struct {
    Probe probe;
    int count;
    Probing *probings[MAX_STOPS];
    int stops[MAX_STOPS];
    atomic_int next;
    int end;
} Round;

static void *replicate(void *argument)
{
    Round *round = argument;
    for (int number; (number = round->next++) < round->end;) {
        Replicate replicates[MAX_STOPS];
        probe_replicate(&round->probe, number, round->stops, round->count, replicates);
        for (int stop = 0; stop < round->count; stop++)
            round->probings[stop]->replicates[number] = replicates[stop];
    }
    return NULL;
}

static void replicate_on_threads(Round *round, int threads)
{
    const int cards = round->probe.plan->cards;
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

void probing_advance(Probing *probings, int count, const Settings *settings, int replicates,
                     const Watch *watch)
{
    Round round = {.count = 0};
    for (Probing *probing = probings; probing < probings + count; probing++) {
        if (!probing->pairs.sharpening)
            continue;
        round.probe = (Probe){probing->plan, settings->kernels, probing->decks, settings->seed,
                              watch->cancel};
        round.next = probing->count;
        round.end = MIN(probing->count + replicates, REPLICATES);
        round.stops[round.count] = plan_chancy_length(probing->plan);
        round.probings[round.count++] = probing;
    }
    if (round.count == 0 || replicates == 0)
        return;
    replicate_on_threads(&round, settings_threads(settings));
    if (watch_is_cancelled(watch))
        return;
    for (int stop = 0; stop < round.count; stop++) {
        round.probings[stop]->count = round.end;
        conclude(round.probings[stop], settings->tolerance);
    }
}
