#include "stats/pairs/pair_table.h"

#include <math.h>

#include "base/limits.h"
#include "base/memory.h"

/* Of its squared length: what a probe must keep to count as new. Floats cannot tell much less. */
#define LEAST_NEW 1e-4

typedef struct {
    double of[PROBES][PROBES];
} Square;

static size_t cells_in(const PairTable *table)
{
    return (size_t)table->rows * (size_t)table->side;
}

Probes *pair_tables_init(PairTable *tables, int count, int cards, int level,
                         const StatsKernels *kernels)
{
    const int side = DIVIDE_UP(cards, PROBE_PADDING) * PROBE_PADDING;
    const int rows = level == 1 ? 1 : side;
    Probes *cells = memory_aligned((size_t)(count * rows * side) * sizeof(Probes));
    for (ptrdiff_t i = 0; i < count; i++)
        tables[i] = (PairTable){cards, side, rows, cells + i * rows * side, kernels};
    return cells;
}

static void clear(PairTable *table)
{
    memset(table->cells, 0, cells_in(table) * sizeof(Probes));
}

double pair_table_dimension(const PairTable *table)
{
    const double n = table->cards;
    return table->rows == 1 ? n - 1 : (n * n - 3 * n + 1) / 2;
}

void pair_table_copy(PairTable *to, const PairTable *from)
{
    memcpy(to->cells, from->cells, cells_in(from) * sizeof(Probes));
}

void pair_table_randomise(PairTable *table, Rng *rng)
{
    typedef uint32_t Bits __attribute__((vector_size(sizeof(Probes))));
    const Bits own = {1, 2, 4, 8, 16, 32, 64, 128};
    const Bits one = (Bits)((Probes){0} + 1);
    uint64_t bits = 0;
    for (size_t i = 0; i < cells_in(table); i++, bits >>= PROBES) {
        if (i % (64 / PROBES) == 0)
            bits = rng_next(rng);
        table->cells[i] = (Probes)(one | ((((uint32_t)bits & own) - 1) & 0x80000000));
    }
    pair_table_purify(table, 1);
}

static void purify_cards(PairTable *table, float scale)
{
    Probes sum = {0};
    for (int a = 0; a < table->cards; a++)
        sum += table->cells[a];
    for (int a = 0; a < table->side; a++)
        table->cells[a] =
            (table->cells[a] - sum / (float)table->cards) * (a < table->cards ? scale : 0);
}

/* Takes x[a] + y[b] from cell (a, b), chosen so that every row and column then sums to zero. With
 * the mean gone, row a sums to (n-1) x[a] - y[a] and column a to (n-1) y[a] - x[a]. */
static void purify_pairs(PairTable *table, float scale)
{
    const int cards = table->cards;
    const float n = (float)cards;
    Probes x[MAX_PAIRS_CARDS];
    Probes y[MAX_PAIRS_CARDS];
    Probes total = {0};
    memset(y, 0, sizeof *y * (size_t)cards);
    for (int a = 0; a < cards; a++) {
        Probes *row = table->cells + (ptrdiff_t)a * table->side;
        row[a] = (Probes){0};
        table->kernels->add_row(&x[a], y, row, cards);
        total += x[a];
    }
    for (int a = 0; a < cards; a++) {
        const Probes row = x[a] - total / n;
        const Probes column = y[a] - total / n;
        x[a] = ((n - 1) * row + column) / (n * (n - 2)) + total / (n * (n - 1));
        y[a] = ((n - 1) * column + row) / (n * (n - 2));
    }
    for (int a = 0; a < table->side; a++) {
        Probes *row = table->cells + (ptrdiff_t)a * table->side;
        const int used = a < cards ? cards : 0;
        if (used > 0)
            table->kernels->shift_row(row, &x[a], y, scale, used);
        memset(row + used, 0, sizeof *row * (size_t)(table->side - used));
        row[a] = (Probes){0};
    }
}

void pair_table_purify(PairTable *table, float scale)
{
    (table->rows == 1 ? purify_cards : purify_pairs)(table, scale);
}

/* Gives the cells from the rows of one set to the columns of another their mean, leaving out the
 * diagonal. At level 1 there is only one row. */
static void average_block(PairTable *out, const PairTable *in, const PreludeStep *step, int row_set,
                          int set)
{
    const bool pairs = in->rows > 1;
    const int end = pairs ? step->first[row_set + 1] : 1;
    Probes sum = {0};
    int cells = 0;
    for (int pass = 0; pass < 2; pass++) {
        for (int i = step->first[row_set]; i < end; i++) {
            const ptrdiff_t row = pairs ? step->places[i] * in->side : 0;
            for (int j = step->first[set]; j < step->first[set + 1]; j++) {
                if (pairs && i == j)
                    continue;
                if (pass == 0)
                    sum += in->cells[row + step->places[j]];
                else
                    out->cells[row + step->places[j]] = sum / (float)cells;
                cells += pass == 0;
            }
        }
    }
}

void pair_table_average(PairTable *out, const PairTable *in, const PreludeStep *step)
{
    clear(out);
    for (int row_set = 0; row_set < (in->rows > 1 ? step->sets : 1); row_set++)
        for (int set = 0; set < step->sets; set++)
            average_block(out, in, step, row_set, set);
}

/* A cut keeps the gap from one card round to another, and nothing else. */
void pair_table_cut(PairTable *out, const PairTable *in)
{
    const int cards = in->cards;
    Probes means[2 * MAX_PAIRS_CARDS]; /* by gap, twice over */
    memset(means, 0, sizeof *means * 2 * (size_t)cards);
    if (in->rows == 1) {
        clear(out);
        return;
    }
    for (ptrdiff_t a = 0; a < cards; a++)
        for (ptrdiff_t b = 0; b < cards; b++)
            means[cards - a + b] += in->cells[a * in->side + b];
    for (int gap = 0; gap < cards; gap++)
        means[gap] = means[cards + gap] = (means[gap] + means[cards + gap]) / (float)cards;
    for (ptrdiff_t a = 0; a < cards; a++)
        memcpy(out->cells + a * in->side, means + cards - a, sizeof *means * (size_t)cards);
}

/* Floats add up one row, and doubles the rows. */
double pair_table_dot(const PairTable *a, const PairTable *b)
{
    double dot = 0;
    for (size_t first = 0; first < cells_in(a); first += (size_t)a->side) {
        Probes sum;
        a->kernels->dot_cells(&sum, a->cells + first, b->cells + first, a->side);
        for (int probe = 0; probe < PROBES; probe++)
            dot += sum[probe];
    }
    return dot;
}

double pair_table_dot_above(const PairTable *a, const PairTable *b, double least)
{
    double dot = 0;
    for (size_t i = 0; i < cells_in(a); i++) {
        const Probes each = a->cells[i] * b->cells[i];
        const float cell = ((each[0] + each[4]) + (each[1] + each[5])) +
                           ((each[2] + each[6]) + (each[3] + each[7]));
        if (cell > least)
            dot += cell;
    }
    return dot;
}

/* The dot product of each probe of `a` with each of `b`. */
static Square dots_of(const PairTable *a, const PairTable *b)
{
    Square dots = {0};
    for (size_t first = 0; first < cells_in(a); first += (size_t)a->side) {
        Probes sums[PROBES];
        a->kernels->dot_probes(sums, a->cells + first, b->cells + first, a->side);
        for (int i = 0; i < PROBES; i++)
            for (int j = 0; j < PROBES; j++)
                dots.of[i][j] += sums[i][j];
    }
    return dots;
}

/* Probe j of the table becomes `kept` of itself, less weights[i][j] of each probe i of `from`. */
static void combine(PairTable *table, float kept, const PairTable *from, const Square *weights)
{
    Probes rows[PROBES];
    for (int i = 0; i < PROBES; i++)
        for (int j = 0; j < PROBES; j++)
            rows[i][j] = (float)weights->of[i][j];
    table->kernels->mix_probes(table->cells, kept, from->cells, rows, (int)cells_in(table));
}

/* Of columns j and k of `weights`, as mixtures of probes that have these dot products. */
static double mixed_dot(const Square *dots, const Square *weights, int j, int k)
{
    double dot = 0;
    for (int a = 0; a < PROBES; a++)
        for (int b = 0; b < PROBES; b++)
            dot += weights->of[a][j] * dots->of[a][b] * weights->of[b][k];
    return dot;
}

/* Gram-Schmidt on the dot products alone, so that the table is read only twice. */
static void orthonormalise_roughly(PairTable *table)
{
    const Square dots = dots_of(table, table);
    Square weights = {0};
    for (int j = 0; j < PROBES; j++) {
        weights.of[j][j] = 1;
        for (int k = 0; k < j; k++) {
            const double along = mixed_dot(&dots, &weights, j, k);
            for (int i = 0; i <= k; i++)
                weights.of[i][j] -= along * weights.of[i][k];
        }
        const double left = mixed_dot(&dots, &weights, j, j);
        for (int i = 0; i <= j; i++)
            weights.of[i][j] *=
                left > LEAST_NEW * dots.of[j][j] && left > 1e-24 ? 1 / sqrt(left) : 0;
    }
    combine(table, 0, table, &weights);
}

void pair_table_orthonormalise(PairTable *table)
{
    orthonormalise_roughly(table);
    pair_table_purify(table, 1); /* rounding has been magnified too */
    orthonormalise_roughly(table);
}

void pair_table_project_out(PairTable *table, const PairTable *basis)
{
    const Square dots = dots_of(basis, table);
    combine(table, 1, basis, &dots);
}
