#include "stats/pairs/pairs.h"

#include <math.h>
#include <stdlib.h>

#include "base/memory.h"
#include "stats/pairs/move_sampler.h"
#include "stats/pairs/pair_table.h"

#define NEGLIGIBLE 1e-10 /* of the chi-square distance */

enum {
    LEVEL_1_DECKS = 4, /* times as many, since they are cheap */
    MOVES_A_CHECK = 8,
};

typedef struct {
    const Probe *probe;
    Sampler sampler;
    const int *stops;
    int count;
    Table spare;
} Prober;

/* A table on its way through the operations. */
typedef struct {
    Table table;
    double decks; /* that each cell is the sum of */
    int moves;
    bool faded; /* no move lengthens a table, so it can then be left as it is */
} Traveller;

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

static void carry(Prober *prober, Traveller *traveller, int operation, bool backwards)
{
    if (traveller->faded || is_cancelled(prober))
        return;
    const Table before = traveller->table;
    traveller->decks *= add_moved(prober, &prober->probe->plan->operations[operation], backwards,
                                  &prober->spare, &before);
    traveller->table = prober->spare;
    prober->spare = before;
    if (++traveller->moves % MOVES_A_CHECK != 0 && traveller->decks < 1e20)
        return;
    table_purify(&traveller->table, (float)(1 / traveller->decks));
    traveller->decks = 1;
    traveller->faded =
        table_dimension(&before) * table_dot(&traveller->table, &traveller->table) < NEGLIGIBLE;
}

/* Two passes with decks of their own, so that their errors do not add to the square. */
static void add_trace(Prober *prober, const Table *start, double weight, Replicate *replicates)
{
    Traveller passes[2];
    for (int pass = 0; pass < 2; pass++) {
        passes[pass] = (Traveller){table_like(start), .decks = 1};
        table_copy(&passes[pass].table, start);
    }
    for (int stop = 0, done = 0; stop < prober->count; stop++) {
        for (; done < prober->stops[stop]; done++)
            for (int pass = 0; pass < 2; pass++)
                carry(prober, &passes[pass], done, false);
        table_copy(&prober->spare, &passes[0].table);
        table_purify(&prober->spare, (float)(1 / passes[0].decks));
        replicates[stop].total +=
            weight * table_dot(&prober->spare, &passes[1].table) / passes[1].decks;
    }
    for (int pass = 0; pass < 2; pass++)
        free(passes[pass].table.cells);
}

static void add_level(Prober *prober, int level, Replicate *replicates)
{
    prober->spare = table_of(prober->probe->plan->cards, level);
    Traveller basis = {table_like(&prober->spare), .decks = 1};
    table_randomise(&basis.table, &prober->sampler.batch.rng);
    for (int i = prober->stops[prober->count - 1] - 1; i >= 0; i--)
        carry(prober, &basis, i, true);
    table_purify(&basis.table, (float)(1 / basis.decks));
    table_orthonormalise(&basis.table);
    Table signs = table_like(&basis.table);
    table_randomise(&signs, &prober->sampler.batch.rng);
    table_project_out(&signs, &basis.table);
    add_trace(prober, &basis.table, table_dimension(&signs), replicates);
    free(basis.table.cells);
    add_trace(prober, &signs, table_dimension(&signs) / PROBES, replicates);
    free(signs.cells);
    free(prober->spare.cells);
}

static double mean_sign(Prober *prober, const Operation *operation)
{
    const int wanted =
        sampler_needs(&prober->sampler, operation, prober->probe->decks * LEVEL_1_DECKS);
    int sum = 0;
    for (int done = 0; done < wanted; done += BATCH_DECKS) {
        const int count = MIN(wanted - done, BATCH_DECKS);
        sampler_draw(&prober->sampler, operation, done, count, false);
        sum += sampler_add_signs(&prober->sampler, count);
    }
    return (double)sum / wanted;
}

static void start_with_parity(Prober *prober, Replicate *replicates)
{
    double signs[2] = {1, 1};
    for (int stop = 0, done = 0; stop < prober->count; stop++) {
        for (; done < prober->stops[stop] && !is_cancelled(prober); done++)
            for (int pass = 0; pass < 2; pass++)
                if (signs[pass] * signs[pass] > NEGLIGIBLE)
                    signs[pass] *= mean_sign(prober, &prober->probe->plan->operations[done]);
        replicates[stop] = (Replicate){signs[0] * signs[1], signs[0] * signs[1]};
    }
}

void probe_replicate(const Probe *probe, int number, const int *stops, int count,
                     Replicate *replicates)
{
    const int cards = probe->plan->cards;
    Prober prober = {probe,
                     sampler_of(cards, probe->kernels, probe->seed,
                                (uint64_t)probe->decks << 20 | (uint64_t)number),
                     stops, .count = count};
    /* With two cards level 1 is the parity, and with three level 2 is. */
    start_with_parity(&prober, replicates);
    for (int level = 1; level <= MIN(cards - 2, 2); level++)
        add_level(&prober, level, replicates);
    sampler_release(&prober.sampler);
}
