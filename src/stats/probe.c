#include "stats/probe.h"

#include <math.h>
#include <stdlib.h>

#include "base/memory.h"
#include "stats/probe_table.h"
#include "stats/sampler.h"

#define NEGLIGIBLE 1e-10 /* of the chi-square distance */

enum {
    LEVEL_1_DECKS = 4, /* times as many, since they are cheap */
    MOVES_A_CHECK = 8,
};

typedef struct {
    const Probe *probe;
    Sampler sampler;
} Prober;

static bool is_cancelled(const Prober *prober)
{
    return prober->probe->cancel && *prober->probe->cancel;
}

/* Leaves the sum over the sample decks in `out`, and returns how many there were. */
static int add_moved(Prober *prober, const Operation *operation, bool inverted, Table *out,
                     const Table *in)
{
    const int wanted = sampler_needs(&prober->sampler, operation,
                                     prober->probe->decks * (in->rows == 1 ? LEVEL_1_DECKS : 1));
    table_clear(out);
    for (int done = 0; done < wanted && !is_cancelled(prober); done += BATCH_DECKS) {
        const int count = MIN(wanted - done, BATCH_DECKS);
        sampler_draw(&prober->sampler, operation, done, count, inverted);
        sampler_add_moved(&prober->sampler, count, out, in);
    }
    return wanted;
}

/* No move lengthens a table, so one that has faded can be left as it is. */
static void carry(Prober *prober, Table *table, Table *spare, bool backwards)
{
    const Plan *plan = prober->probe->plan;
    double decks = 1; /* that each cell is the sum of */
    for (int i = 0; i < plan->length && !is_cancelled(prober); i++) {
        decks *= add_moved(prober, &plan->operations[backwards ? plan->length - 1 - i : i],
                           backwards, spare, table);
        const Table moved = *spare;
        *spare = *table;
        *table = moved;
        if (i < plan->length - 1 && i % MOVES_A_CHECK < MOVES_A_CHECK - 1 && decks < 1e20)
            continue;
        table_purify(table, (float)(1 / decks));
        decks = 1;
        if (table_dimension(table) * table_dot(table, table) < NEGLIGIBLE)
            return;
    }
}

static double level_of(Prober *prober, int level)
{
    enum { BASIS, SIGNS, FIRST, SECOND, SPARE, TABLES };

    Table tables[TABLES];
    for (int i = 0; i < TABLES; i++)
        tables[i] = table_of(prober->probe->plan->cards, level);

    table_randomise(&tables[BASIS], &prober->sampler.batch.rng);
    carry(prober, &tables[BASIS], &tables[SPARE], true);
    table_orthonormalise(&tables[BASIS]);
    table_randomise(&tables[SIGNS], &prober->sampler.batch.rng);
    table_project_out(&tables[SIGNS], &tables[BASIS]);

    double trace = 0;
    for (int start = BASIS; start <= SIGNS; start++) {
        /* Two passes with decks of their own, so that their errors do not add to the square. */
        for (int pass = FIRST; pass <= SECOND; pass++) {
            table_copy(&tables[pass], &tables[start]);
            carry(prober, &tables[pass], &tables[SPARE], false);
        }
        trace += table_dot(&tables[FIRST], &tables[SECOND]) / (start == BASIS ? 1 : PROBES);
    }
    trace *= table_dimension(tables);
    for (int i = 0; i < TABLES; i++)
        free(tables[i].cells);
    return trace;
}

static double mean_sign(Prober *prober)
{
    const Plan *plan = prober->probe->plan;
    double product = 1;
    for (int i = 0; i < plan->length && product * product > NEGLIGIBLE && !is_cancelled(prober);
         i++) {
        const int wanted = sampler_needs(&prober->sampler, &plan->operations[i],
                                         prober->probe->decks * LEVEL_1_DECKS);
        int sum = 0;
        for (int done = 0; done < wanted; done += BATCH_DECKS) {
            const int count = MIN(wanted - done, BATCH_DECKS);
            sampler_draw(&prober->sampler, &plan->operations[i], done, count, false);
            sum += sampler_add_signs(&prober->sampler, count);
        }
        product *= (double)sum / wanted;
    }
    return product;
}

Replicate probe_replicate(const Probe *probe, int number)
{
    const int cards = probe->plan->cards;
    Prober prober = {probe, sampler_of(cards, probe->kernels, probe->seed,
                                       (uint64_t)probe->decks << 20 | (uint64_t)number)};

    /* With two cards level 1 is the parity, and with three level 2 is. */
    Replicate replicate = {.parity = mean_sign(&prober)};
    replicate.parity *= mean_sign(&prober);
    replicate.total = replicate.parity;
    for (int level = 1; level <= MIN(cards - 2, 2); level++)
        replicate.total += level_of(&prober, level);
    sampler_release(&prober.sampler);
    return replicate;
}
