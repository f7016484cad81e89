#include "stats/probe.h"

#include <math.h>
#include <stdlib.h>

#include "base/memory.h"
#include "stats/probe_table.h"

#define NEGLIGIBLE 1e-10 /* of the chi-square distance */

enum {
    LEVEL_1_DECKS = 4, /* times as many, since they are cheap */
    MOVES_A_CHECK = 8,
};

typedef struct {
    const Probe *probe;
    const StatsKernels *kernels;
    Batch batch;
    int side;

    uint16_t *decks; /* up to a batch of them, `side` apart */
} Prober;

static int decks_for(const Prober *prober, const Operation *operation, int wanted)
{
    if (!operation->move)
        return 1;
    const bool is_cut = operation->args.cards == prober->batch.cards &&
                        move_role(operation->move, &operation->args) == ROLE_UNIFORM_CUT;
    return is_cut ? -prober->batch.cards : wanted;
}

/* Does the operation to `count` unmoved decks. A uniform cut, for which `rotation` is not negative,
 * is its rotations from that one on, so that it flattens exactly. */
static void sample(Prober *prober, const Operation *operation, int rotation, int count,
                   bool inverted)
{
    const int cards = prober->batch.cards;
    if (operation->move && rotation < 0) {
        batch_fill(&prober->batch, prober->probe->plan->unmoved);
        operation_apply(operation, &prober->batch);
    }
    for (int deck = 0; deck < count; deck++) {
        uint16_t drawn[MAX_CARDS];
        uint16_t *kept = prober->decks + (ptrdiff_t)deck * prober->side;
        uint16_t *order = inverted ? drawn : kept;
        if (!operation->move)
            memcpy(order, operation->from, sizeof *order * (size_t)cards);
        else if (rotation < 0)
            batch_get(&prober->batch, deck, order);
        for (int place = 0; rotation >= 0 && place < cards; place++)
            order[place] = (uint16_t)((place + rotation + deck) % cards);
        for (int place = 0; inverted && place < cards; place++)
            kept[drawn[place]] = (uint16_t)place;
    }
}

static bool is_cancelled(const Prober *prober)
{
    return prober->probe->cancel && *prober->probe->cancel;
}

/* Leaves the sum over the sample decks in `out`, and returns how many there were. */
static int add_moved(Prober *prober, const Operation *operation, bool inverted, Table *out,
                     const Table *in)
{
    const int wanted =
        decks_for(prober, operation, prober->probe->decks * (in->rows == 1 ? LEVEL_1_DECKS : 1));
    memset(out->cells, 0, sizeof(Probes) * (size_t)out->rows * (size_t)out->side);
    for (int done = 0; done < abs(wanted) && !is_cancelled(prober); done += BATCH_DECKS) {
        const int count = MIN(abs(wanted) - done, BATCH_DECKS);
        sample(prober, operation, wanted < 0 ? done : -1, count, inverted);
        (in->rows == 1 ? prober->kernels->add_moved_cards : prober->kernels->add_moved_pairs)(
            out->cells, in->cells, in->side, prober->decks, count);
    }
    return abs(wanted);
}

/* No move lengthens a table, so one that has faded can be left as it is. */
static void carry(Prober *prober, Table *table, Table *spare, bool backwards, double dimension)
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
        if (dimension * table_dot(table, table) < NEGLIGIBLE)
            return;
    }
}

static double level_of(Prober *prober, int level)
{
    enum { BASIS, SIGNS, FIRST, SECOND, SPARE, TABLES };
    const double n = prober->batch.cards;
    const double dimension = level == 1 ? n - 1 : (n * n - 3 * n + 1) / 2;
    Table tables[TABLES];
    for (int i = 0; i < TABLES; i++)
        tables[i] = table_of(prober->batch.cards, level);

    table_randomise(&tables[BASIS], &prober->batch.rng);
    carry(prober, &tables[BASIS], &tables[SPARE], true, dimension);
    table_orthonormalise(&tables[BASIS]);
    table_randomise(&tables[SIGNS], &prober->batch.rng);
    table_project_out(&tables[SIGNS], &tables[BASIS]);

    double trace = 0;
    for (int start = BASIS; start <= SIGNS; start++) {
        /* Two passes with decks of their own, so that their errors do not add to the square. */
        for (int pass = FIRST; pass <= SECOND; pass++) {
            table_copy(&tables[pass], &tables[start]);
            carry(prober, &tables[pass], &tables[SPARE], false, dimension);
        }
        trace += table_dot(&tables[FIRST], &tables[SECOND]) / (start == BASIS ? 1 : PROBES);
    }
    for (int i = 0; i < TABLES; i++)
        free(tables[i].cells);
    return dimension * trace;
}

/* Sorts the order on the way: each swap changes the sign. */
static int sign_of(uint16_t *order, int cards)
{
    int sign = 1;
    for (int place = 0; place < cards; place++)
        for (; order[place] != place; sign = -sign)
            order_swap(order, place, order[place]);
    return sign;
}

static double mean_sign(Prober *prober)
{
    const Plan *plan = prober->probe->plan;
    double product = 1;
    for (int i = 0; i < plan->length && product * product > NEGLIGIBLE && !is_cancelled(prober);
         i++) {
        const int wanted =
            decks_for(prober, &plan->operations[i], prober->probe->decks * LEVEL_1_DECKS);
        int sum = 0;
        for (int done = 0; done < abs(wanted); done += BATCH_DECKS) {
            const int count = MIN(abs(wanted) - done, BATCH_DECKS);
            sample(prober, &plan->operations[i], wanted < 0 ? done : -1, count, false);
            for (int deck = 0; deck < count; deck++)
                sum += sign_of(prober->decks + (ptrdiff_t)deck * prober->side, plan->cards);
        }
        product *= (double)sum / abs(wanted);
    }
    return product;
}

Replicate probe_replicate(const Probe *probe, int number)
{
    const int cards = probe->plan->cards;
    Prober prober = {.probe = probe,
                     .kernels = stats_kernels(probe->kernels),
                     .batch = batch_of(cards, shuffle_kernels(probe->kernels)),
                     .side = DIVIDE_UP(cards, PROBE_PADDING) * PROBE_PADDING};
    prober.decks = memory_new((size_t)prober.side * BATCH_DECKS, sizeof *prober.decks);

    /* Trials count their streams up from 0, and these count down. */
    rng_seed(&prober.batch.rng, &prober.batch.lanes, probe->seed,
             ~((uint64_t)probe->decks << 20 | (uint64_t)number));

    /* With two cards level 1 is the parity, and with three level 2 is. */
    Replicate replicate = {.parity = mean_sign(&prober)};
    replicate.parity *= mean_sign(&prober);
    replicate.total = replicate.parity;
    for (int level = 1; level <= MIN(cards - 2, 2); level++)
        replicate.total += level_of(&prober, level);
    free(prober.decks);
    batch_release(&prober.batch);
    return replicate;
}
