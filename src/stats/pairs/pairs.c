#include "stats/pairs/pairs.h"

#include <math.h>
#include <stdlib.h>

#include "base/memory.h"
#include "stats/pairs/move_sampler.h"
#include "stats/pairs/pair_table.h"

#define NEGLIGIBLE 1e-10 /* of the chi-square distance */
#define STUCK_SHARE 3    /* over n: a pair of places that holds this share of level 2 is stuck */

enum {
    LEVEL_1_DECKS = 4, /* times as many, since they are cheap */
    MOVES_A_CHECK = 8,
};

typedef struct {
    const PairsInput *input;
    MoveSampler sampler;
    const int *stops;
    int count;
    PairTable spare;
} PairsWork;

/* A table on its way through the operations. */
typedef struct {
    PairTable table;
    double decks; /* that each cell is the sum of */
    int moves;
    bool faded; /* no move lengthens a table, so it can then be left as it is */
} Traveller;

static bool is_cancelled(const PairsWork *work)
{
    return work->input->cancel && *work->input->cancel;
}

/* Leaves the sum over the sample decks in `out`, and returns how many there were. */
static int add_moved(PairsWork *work, const Operation *operation, bool inverted, PairTable *out,
                     const PairTable *in)
{
    if (operation->args.prelude) {
        pair_table_average(out, in, operation->args.prelude);
        return 1;
    }
    const int wanted = move_sampler_needs(&work->sampler, operation,
                                          work->input->decks * (in->rows == 1 ? LEVEL_1_DECKS : 1));
    pair_table_clear(out);
    for (int done = 0; done < wanted && !is_cancelled(work); done += BATCH_DECKS) {
        const int count = MIN(wanted - done, BATCH_DECKS);
        move_sampler_draw(&work->sampler, operation, done, count, inverted);
        move_sampler_add_moved(&work->sampler, count, out, in);
    }
    return wanted;
}

static void carry(PairsWork *work, Traveller *traveller, int operation, bool backwards)
{
    if (traveller->faded || is_cancelled(work))
        return;
    const PairTable before = traveller->table;
    traveller->decks *= add_moved(work, &work->input->plan->operations[operation], backwards,
                                  &work->spare, &before);
    traveller->table = work->spare;
    work->spare = before;
    if (++traveller->moves % MOVES_A_CHECK != 0 && traveller->decks < 1e20)
        return;
    pair_table_purify(&traveller->table, (float)(1 / traveller->decks));
    traveller->decks = 1;
    traveller->faded =
        pair_table_dimension(&before) * pair_table_dot(&traveller->table, &traveller->table) <
        NEGLIGIBLE;
}

/* Two passes with decks of their own, so that their errors do not add to the square. */
static void add_trace(PairsWork *work, const PairTable *start, double weight, Replicate *replicates)
{
    Traveller passes[2];
    for (int pass = 0; pass < 2; pass++) {
        passes[pass] = (Traveller){pair_table_like(start), .decks = 1};
        pair_table_copy(&passes[pass].table, start);
    }
    for (int stop = 0, done = 0; stop < work->count; stop++) {
        for (; done < work->stops[stop]; done++)
            for (int pass = 0; pass < 2; pass++)
                carry(work, &passes[pass], done, false);
        pair_table_copy(&work->spare, &passes[0].table);
        pair_table_purify(&work->spare, (float)(1 / passes[0].decks));
        const double dot = pair_table_dot(&work->spare, &passes[1].table);
        replicates[stop].total += weight * dot / passes[1].decks;
        if (start->rows > 1 && dot > 0)
            replicates[stop].stuck +=
                weight / passes[1].decks *
                fmin(dot, pair_table_dot_above(&work->spare, &passes[1].table,
                                               STUCK_SHARE * dot / start->cards));
    }
    for (int pass = 0; pass < 2; pass++)
        free(passes[pass].table.cells);
}

static void add_level(PairsWork *work, int level, Replicate *replicates)
{
    work->spare = pair_table_of(work->input->plan->cards, level);
    Traveller basis = {pair_table_like(&work->spare), .decks = 1};
    pair_table_randomise(&basis.table, &work->sampler.batch.rng);
    for (int i = work->stops[work->count - 1] - 1; i >= 0; i--)
        carry(work, &basis, i, true);
    pair_table_purify(&basis.table, (float)(1 / basis.decks));
    pair_table_orthonormalise(&basis.table);
    PairTable signs = pair_table_like(&basis.table);
    pair_table_randomise(&signs, &work->sampler.batch.rng);
    pair_table_project_out(&signs, &basis.table);
    add_trace(work, &basis.table, pair_table_dimension(&signs), replicates);
    free(basis.table.cells);
    add_trace(work, &signs, pair_table_dimension(&signs) / PROBES, replicates);
    free(signs.cells);
    free(work->spare.cells);
}

static double mean_sign(PairsWork *work, const Operation *operation)
{
    if (operation->args.prelude)
        return 0;
    const int wanted =
        move_sampler_needs(&work->sampler, operation, work->input->decks * LEVEL_1_DECKS);
    int sum = 0;
    for (int done = 0; done < wanted; done += BATCH_DECKS) {
        const int count = MIN(wanted - done, BATCH_DECKS);
        move_sampler_draw(&work->sampler, operation, done, count, false);
        sum += move_sampler_add_signs(&work->sampler, count);
    }
    return (double)sum / wanted;
}

static void start_with_parity(PairsWork *work, Replicate *replicates)
{
    double signs[2] = {1, 1};
    for (int stop = 0, done = 0; stop < work->count; stop++) {
        for (; done < work->stops[stop] && !is_cancelled(work); done++)
            for (int pass = 0; pass < 2; pass++)
                if (signs[pass] * signs[pass] > NEGLIGIBLE)
                    signs[pass] *= mean_sign(work, &work->input->plan->operations[done]);
        replicates[stop] = (Replicate){.total = signs[0] * signs[1], .parity = signs[0] * signs[1]};
    }
}

void pairs_replicate(const PairsInput *input, int number, const int *stops, int count,
                     Replicate *replicates)
{
    const int cards = input->plan->cards;
    PairsWork work = {input,
                      move_sampler_of(cards, input->kernels, input->seed,
                                      (uint64_t)input->decks << 20 | (uint64_t)number),
                      stops, .count = count};
    /* With two cards level 1 is the parity, and with three level 2 is. */
    start_with_parity(&work, replicates);
    for (int level = 1; level <= MIN(cards - 2, 2); level++)
        add_level(&work, level, replicates);
    move_sampler_release(&work.sampler);
}
