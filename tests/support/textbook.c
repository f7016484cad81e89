#include "tests/support/textbook.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/macros.h"

enum { FIRST_WORD = -1, SECOND_WORD = -2, THIRD_WORD = -3 };

typedef struct {
    Branches *branches;
    const int *values;
    int n;
    uint16_t *deck;
    int dealt;
} TextbookDeck;

static int branch(Branches *branches, int options)
{
    branches->options[branches->depth] = options;
    return branches->taken[branches->depth++];
}

bool branches_next(Branches *branches)
{
    while (branches->depth-- > 0) {
        if (++branches->taken[branches->depth] < branches->options[branches->depth])
            return true;
        branches->taken[branches->depth] = 0;
    }
    return false;
}

static int uniform(TextbookDeck *table, int options)
{
    if (table->branches->rng)
        return rng_below(table->branches->rng, options);
    table->branches->chance /= options;
    return branch(table->branches, options);
}

static bool coin(TextbookDeck *table, double chance)
{
    if (chance <= 0 || chance >= 1)
        return chance >= 1;
    if (table->branches->rng)
        return ldexp((double)(rng_next(table->branches->rng) >> 11), -53) < chance;
    bool heads = branch(table->branches, 2);
    table->branches->chance *= heads ? chance : 1 - chance;
    return heads;
}

static int binomial(TextbookDeck *table, int coins, double chance)
{
    int heads = 0;
    for (int i = 0; i < coins; i++)
        heads += coin(table, chance);
    return heads;
}

static void lay(TextbookDeck *table, int card)
{
    table->deck[table->dealt++] = (uint16_t)card;
}

static void swap(TextbookDeck *table, int a, int b)
{
    uint16_t card = table->deck[a];
    table->deck[a] = table->deck[b];
    table->deck[b] = card;
}

static void shift(TextbookDeck *table, int from, int to)
{
    for (; from != to; from += from < to ? 1 : -1)
        swap(table, from, from < to ? from + 1 : from - 1);
}

static void riffle(TextbookDeck *table)
{
    const int split = binomial(table, table->n, 0.5);
    for (int top = 0, bottom = split; table->dealt < table->n;)
        lay(table,
            coin(table, (double)(split - top) / (table->n - table->dealt)) ? top++ : bottom++);
}

/* Writes the weave down as the packet of each card, changes its ends, and weaves again by that. */
static void hold_ends(TextbookDeck *table, int split)
{
    bool from_top[MAX_CARDS] = {false};
    for (int i = 0; i < table->n; i++)
        from_top[i] = table->deck[i] < split;
    from_top[0] |= coin(table, table->values[5] / 100.0);
    from_top[table->n - 1] &= !coin(table, table->values[6] / 100.0);
    int next[2] = {0, 0};
    for (int i = 0; i < table->n; i++)
        next[0] += from_top[i];
    for (int i = 0; i < table->n; i++)
        table->deck[i] = (uint16_t)next[from_top[i]]++;
}

static void mash(TextbookDeck *table)
{
    const int error = table->values[1];
    const int offset =
        table->values[2] + binomial(table, 2 * table->values[4], 0.5) - table->values[4];
    const int off_centre = (table->values[3] == FIRST_WORD ? table->n / 2 : table->values[3]) +
                           binomial(table, 2 * error, 0.5) - error;
    int next[2] = {0, CLAMP(off_centre, 1, table->n - 1)};
    const int end[2] = {next[1], table->n};
    int side = offset > 0;
    for (int i = 0; i < abs(offset) && next[side] < end[side]; i++)
        lay(table, next[side]++);
    for (side = coin(table, 0.5); next[0] < end[0] && next[1] < end[1];) {
        lay(table, next[side]++);
        side ^= coin(table, table->values[0] / 100.0);
    }
    for (side = 0; side < 2; side++)
        while (next[side] < end[side])
            lay(table, next[side]++);
    if (table->values[5] > 0 || table->values[6] > 0)
        hold_ends(table, end[0]);
}

static void faro(TextbookDeck *table)
{
    const bool out = table->values[0] == FIRST_WORD;
    const int half = out ? table->n - table->n / 2 : table->n / 2;
    int next[2] = {0, table->values[1] == FIRST_WORD ? half : table->values[1]};
    const int end[2] = {next[1], table->n};
    for (int side = !out; table->dealt < table->n; side ^= 1)
        if (next[side] < end[side])
            lay(table, next[side]++);
}

static void cut(TextbookDeck *table)
{
    int top = table->values[0];
    if (top < 0)
        top = top == FIRST_WORD ? uniform(table, table->n) : binomial(table, table->n, 0.5);
    for (int i = 0; i < table->n; i++)
        lay(table, (top + i) % table->n);
}

static void pile(TextbookDeck *table)
{
    const int piles = table->values[0];
    bool picked[MAX_CARDS] = {false};
    for (int left = piles; left > 0; left--) {
        int skip = table->values[1] == THIRD_WORD ? uniform(table, left) : 0;
        skip = table->values[1] == SECOND_WORD ? left - 1 : skip;
        int which = 0;
        while (picked[which] || skip-- > 0)
            which++;
        picked[which] = true;
        for (int card = table->n - 1; card >= 0; card--)
            if (card % piles == which)
                lay(table, card);
    }
}

static void lay_packet(TextbookDeck *table, int first, int end)
{
    for (int card = first; card < end; card++)
        lay(table, card);
}

/* With `breaks` below 0, each gap breaks by itself with that chance. */
static void break_gaps(TextbookDeck *table, int breaks, double chance)
{
    int end = table->n;
    for (int gap = table->n - 1; gap > 0; gap--) {
        if (coin(table, breaks < 0 ? chance : (double)breaks / gap)) {
            lay_packet(table, gap, end);
            end = gap;
            breaks--;
        }
    }
    lay_packet(table, 0, end);
}

static void overhand(TextbookDeck *table)
{
    break_gaps(table, -1, 1.0 / table->values[0]);
}

static void hindu(TextbookDeck *table)
{
    break_gaps(table, table->values[0] - 1, 0);
}

static void box(TextbookDeck *table)
{
    int sizes[MAX_CARDS] = {0};
    for (int card = 0; card < table->n; card++)
        sizes[uniform(table, table->values[0])]++;
    bool picked[MAX_CARDS] = {false};
    for (int left = table->values[0]; left > 0; left--) {
        int skip = table->values[1] == SECOND_WORD ? uniform(table, left) : 0;
        int packet = 0;
        int end = table->n;
        while (picked[packet] || skip-- > 0)
            end -= sizes[packet++];
        picked[packet] = true;
        lay_packet(table, end - sizes[packet], end);
    }
}

static void scatter(TextbookDeck *table)
{
    int pile_of[MAX_CARDS] = {0};
    for (int card = 0; card < table->n; card++)
        pile_of[card] = uniform(table, table->values[0]);
    for (int pile = 0; pile < table->values[0]; pile++)
        for (int card = table->n - 1; card >= 0; card--)
            if (pile_of[card] == pile)
                lay(table, card);
}

static void monge(TextbookDeck *table)
{
    for (int card = 1; card < table->n; card += 2)
        shift(table, card, 0);
}

static void shelf(TextbookDeck *table)
{
    const int labels = 2 * table->values[0];
    int label_of[MAX_CARDS];
    for (int card = 0; card < table->n; card++)
        label_of[card] = 1 + uniform(table, labels);
    for (int label = 1; label <= labels; label++) {
        for (int i = 0; i < table->n; i++) {
            int card = label % 2 == 1 ? i : table->n - 1 - i;
            if (label_of[card] == label)
                lay(table, card);
        }
    }
}

static void top_to_random(TextbookDeck *table)
{
    shift(table, 0, uniform(table, table->n));
}

static void transpose(TextbookDeck *table)
{
    int first = uniform(table, table->n);
    swap(table, first, uniform(table, table->n));
}

static void fisher_yates(TextbookDeck *table)
{
    for (int i = table->n - 1; i > 0; i--)
        swap(table, i, uniform(table, i + 1));
}

static void draw(TextbookDeck *table)
{
    for (int i = 0; i < table->n; i++)
        shift(table, i + uniform(table, table->n - i), i);
}

static void random_sort(TextbookDeck *table)
{
    const bool heads = coin(table, 0.5);
    int run = 2;
    while (run < table->n && coin(table, 0.5) == heads)
        run++;
    for (int i = 1; heads && i < run; i++)
        shift(table, i, 0);
    for (; run < table->n; run++) {
        int low = 0;
        for (int high = run; low < high;) {
            if (coin(table, 0.5))
                high = (low + high) / 2;
            else
                low = (low + high) / 2 + 1;
        }
        shift(table, run, low);
    }
}

static void naive_swap(TextbookDeck *table)
{
    for (int i = 0; i < table->n; i++)
        swap(table, i, uniform(table, table->n));
}

static void sattolo(TextbookDeck *table)
{
    for (int i = table->n - 1; i > 0; i--)
        swap(table, i, uniform(table, i));
}

/* Place by place, each with its share of the chance that is left. */
static void modulo_bias(TextbookDeck *table)
{
    for (int i = table->n - 1; i > 0; i--) {
        int j = 0;
        for (int left = 256, bytes;
             bytes = (255 - j + i + 1) / (i + 1), j < 256 && !coin(table, (double)bytes / left);
             j++)
            left -= bytes;
        swap(table, i, j);
    }
}

static void rounded_index(TextbookDeck *table)
{
    for (int i = table->n - 1; i > 0; i--) {
        const int below = uniform(table, i);
        swap(table, i, below + coin(table, 0.5));
    }
}

static void short_range(TextbookDeck *table)
{
    for (int i = 0; i < table->n; i++)
        swap(table, i, uniform(table, table->n - 1));
}

static void textbook_move(const char *name, const int *values, int cards, Branches *branches,
                          uint16_t *order)
{
    static const struct {
        const char *name;
        void (*shuffle)(TextbookDeck *table);
    } moves[] = {
        {"riffle", riffle},
        {"mash", mash},
        {"faro", faro},
        {"cut", cut},
        {"pile", pile},
        {"overhand", overhand},
        {"hindu", hindu},
        {"box", box},
        {"scatter", scatter},
        {"monge", monge},
        {"shelf", shelf},
        {"top-to-random", top_to_random},
        {"transpose", transpose},
        {"fisher-yates", fisher_yates},
        {"draw", draw},
        {"random-sort", random_sort},
        {"naive-swap", naive_swap},
        {"sattolo", sattolo},
        {"modulo-bias", modulo_bias},
        {"rounded-index", rounded_index},
        {"short-range", short_range},
    };
    for (int i = 0; i < cards; i++)
        order[i] = (uint16_t)i;
    for (int i = 0; i < COUNT_OF(moves); i++) {
        if (strcmp(name, moves[i].name) == 0) {
            moves[i].shuffle(&(TextbookDeck){branches, values, cards, order, 0});
            return;
        }
    }
    abort(); /* a new move needs its definition here too */
}

static void shuffle_packet(const Step *step, const Step *end, Branches *branches, uint16_t *packet,
                           int cards);

static void divide(const Step *step, Branches *branches, uint16_t *packet, int cards)
{
    uint16_t before[MAX_CARDS];
    int laid = 0;
    int top = cards / 2;
    memcpy(before, packet, sizeof *packet * (size_t)cards);
    for (int second = 0; strcmp(step->move->name, "quarters") == 0 && second < 2; second++) {
        top = laid;
        for (int card = 0; card < cards; card++)
            if (((card >= cards / 4) + (card >= cards / 2) + (card >= 3 * cards / 4)) % 2 == second)
                packet[laid++] = before[card];
    }
    shuffle_packet(step + 1, step_next(step), branches, packet, top);
    shuffle_packet(step + 1, step_next(step), branches, packet + top, cards - top);
}

static void shuffle_once(const Step *step, Branches *branches, uint16_t *packet, int cards)
{
    uint16_t before[MAX_CARDS];
    uint16_t from[MAX_CARDS];
    if (!step->move) {
        shuffle_packet(step + 1, step_next(step), branches, packet, cards);
    } else if (step->move->divide) {
        divide(step, branches, packet, cards);
    } else {
        memcpy(before, packet, sizeof *packet * (size_t)cards);
        textbook_move(step->move->name, step_args(step, cards).values, cards, branches, from);
        for (int i = 0; i < cards; i++)
            packet[i] = before[from[i]];
    }
}

static void shuffle_packet(const Step *step, const Step *end, Branches *branches, uint16_t *packet,
                           int cards)
{
    for (; step < end && cards > 1; step = step_next(step))
        for (int i = 0; i < step->count; i++)
            shuffle_once(step, branches, packet, cards);
}

void textbook_step(const Step *step, int cards, Branches *branches, uint16_t *order)
{
    for (int i = 0; i < cards; i++)
        order[i] = (uint16_t)i;
    branches->depth = 0;
    branches->chance = 1;
    shuffle_once(step, branches, order, cards);
}
