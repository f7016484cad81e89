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
    EARLY_MOVES = 3,
    LEAST_DECKS = 8, /* with fewer, a riffle adds errors faster than it wears them away */
    STEADY_CARDS = 64,
};

typedef struct {
    const PairsInput *input;
    MoveSampler sampler;
    int count; /* of stops */
    Stretch *stretches;
    int ends[MAX_STOPS]; /* the stretches up to each stop */
    int early;           /* the stretches up to the end of the early moves */
    PairTable spare;
    PairTable passes[2];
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

/* The decks for a stretch go where they cut the noise most. Random signs, and the search for the
 * basis, need many only for the early moves, after which little of them is left. The basis needs
 * them for every move, but fewer where the deck is large, as large decks are much alike. */
static int decks_for(const PairsWork *work, const PairTable *table, int stretch, bool is_basis)
{
    const int decks = work->input->decks;
    if (table->rows == 1)
        return decks * LEVEL_1_DECKS;
    const int few = MAX(decks / 4, MIN(decks, LEAST_DECKS));
    if (is_basis)
        return CLAMP(decks * STEADY_CARDS / table->cards, few, decks);
    return stretch < work->early ? decks : few;
}

static void carry(PairsWork *work, Traveller *traveller, int stretch, int wanted, bool backwards)
{
    if (traveller->faded || is_cancelled(work))
        return;
    const PairTable before = traveller->table;
    traveller->decks *= move_sampler_move(&work->sampler, &work->stretches[stretch], wanted,
                                          backwards, &work->spare, &before);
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
static void add_trace(PairsWork *work, const PairTable *start, bool is_basis, Replicate *replicates)
{
    const double weight = pair_table_dimension(start) / (is_basis ? 1 : PROBES);
    Traveller passes[2];
    for (int pass = 0; pass < 2; pass++) {
        passes[pass] = (Traveller){work->passes[pass], .decks = 1};
        pair_table_copy(&passes[pass].table, start);
    }
    for (int stop = 0, done = 0; stop < work->count; stop++) {
        for (; done < work->ends[stop]; done++)
            for (int pass = 0; pass < 2; pass++)
                carry(work, &passes[pass], done, decks_for(work, start, done, is_basis), false);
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
        work->passes[pass] = passes[pass].table;
}

static void add_level(PairsWork *work, int level, Replicate *replicates)
{
    PairTable tables[5];
    const bool with_rest = level == 1 || !work->input->basis_only;
    Probes *cells = pair_tables_init(tables, with_rest ? 5 : 4, work->input->plan->cards, level,
                                     work->sampler.kernels);
    memcpy(work->passes, tables, sizeof work->passes);
    work->spare = tables[2];
    Traveller basis = {tables[3], .decks = 1};
    pair_table_randomise(&basis.table, &work->sampler.batch.rng);
    for (int i = work->ends[work->count - 1] - 1; i >= 0; i--)
        carry(work, &basis, i, decks_for(work, &basis.table, i, false), true);
    pair_table_purify(&basis.table, (float)(1 / basis.decks));
    pair_table_orthonormalise(&basis.table);
    add_trace(work, &basis.table, true, replicates);
    if (with_rest) {
        PairTable *signs = &tables[4];
        pair_table_randomise(signs, &work->sampler.batch.rng);
        pair_table_project_out(signs, &basis.table);
        add_trace(work, signs, false, replicates);
    }
    free(cells);
}

static void start_with_parity(PairsWork *work, Replicate *replicates)
{
    double signs[2] = {1, 1};
    for (int stop = 0, done = 0; stop < work->count; stop++) {
        for (; done < work->ends[stop] && !is_cancelled(work); done++)
            for (int pass = 0; pass < 2; pass++)
                if (signs[pass] * signs[pass] > NEGLIGIBLE)
                    signs[pass] *= move_sampler_sign(&work->sampler, &work->stretches[done],
                                                     work->input->decks * LEVEL_1_DECKS);
        replicates[stop] = (Replicate){.total = signs[0] * signs[1], .parity = signs[0] * signs[1]};
    }
}

static void divide_into_stretches(PairsWork *work, const int *stops)
{
    work->stretches = memory_new((size_t)stops[work->count - 1] + 1, sizeof(Stretch));
    int made = 0;
    for (int stop = 0, done = 0; stop < work->count; work->ends[stop++] = made)
        for (; done < stops[stop]; done += work->stretches[made++].length)
            work->stretches[made] = stretch_at(work->input->plan, done, stops[stop]);
    for (int moves = 0; moves < EARLY_MOVES && work->early < made; work->early++)
        moves += work->stretches[work->early].kind == STRETCH_RANDOM;
}

void pairs_replicate(const PairsInput *input, int number, const int *stops, int count,
                     Replicate *replicates)
{
    const int cards = input->plan->cards;
    const uint64_t stream = (uint64_t)input->decks << 20 | (uint64_t)number;
    PairsWork work = {input, move_sampler_of(cards, input->kernels, input->seed, stream),
                      .count = count};
    divide_into_stretches(&work, stops);
    /* With two cards level 1 is the parity, and with three level 2 is. */
    start_with_parity(&work, replicates);
    for (int level = 1; level <= MIN(cards - 2, 2); level++)
        add_level(&work, level, replicates);
    free(work.stretches);
    move_sampler_release(&work.sampler);
}
