/* An exact chance is carried forward over a table of states, which hold each clause's count so far.
 * If all clauses count in the same places, a step draws from one urn of like cards, by the
 * hypergeometric law. Otherwise a step deals the card of one place. */
#include "stats/fair/question_chance.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "shuffle/batch.h"
#include "stats/fair/tails.h"

enum { MOST_CELLS = 1 << 21, MOST_WORK = 200000000, SIMULATED_PLACES = 20000000 };
enum { MOST_SIMULATED = 1000000 };

/* Cards that no clause tells apart. */
typedef struct {
    int size;
    unsigned clauses; /* those that count them, one to a bit */
} Urn;

typedef struct {
    const Question *question;
    int cards, depth;
    int draws; /* the places that all clauses share; 0 if they do not */
    int count;
    Urn urns[MAX_CARDS]; /* the largest first */
    /* A state has a digit for each clause, whose top value means "or more". The digit is the count
     * so far, or the length of the present row, or for `any` whether some name has met it. */
    int top[MAX_CLAUSES];
    double states;
} Draw;

static int compare_sizes(const void *a, const void *b)
{
    const Urn *first = a;
    const Urn *second = b;
    return first->size != second->size ? second->size - first->size
                                       : (int)first->clauses - (int)second->clauses;
}

/* Returns false for a question that only a simulation can answer. */
static bool fill_urns(Draw *draw, const Game *game)
{
    const Clause *clauses = draw->question->clauses;
    bool same_places = true;
    bool by_name = false;
    for (const Clause *clause = clauses; clause < clauses + draw->question->count; clause++) {
        same_places &=
            clause->first == clauses->first && clause->end == clauses->end && !clause->in_a_row;
        by_name |= clause->any;
    }
    for (int card = 0; card < game->cards; card++) {
        unsigned counted = 0;
        for (int i = 0; i < draw->question->count; i++)
            counted |= (unsigned)clauses[i].member[card] << i;
        Urn *urn = &draw->urns[by_name ? game->list->name_of[card] : counted];
        draw->count += urn->size == 0;
        *urn = (Urn){urn->size + 1, counted};
    }
    qsort(draw->urns, MAX_CARDS, sizeof(Urn), compare_sizes);
    draw->draws = same_places ? clauses->end - clauses->first : 0;
    return same_places || !by_name;
}

static void choose_digits(Draw *draw)
{
    draw->states = 1;
    for (int i = 0; i < draw->question->count; i++) {
        const Clause *clause = &draw->question->clauses[i];
        int most = 0;
        for (const Urn *urn = draw->urns; urn < draw->urns + draw->count; urn++)
            most += urn->clauses >> i & 1 ? urn->size : 0;
        most = MIN(most, clause->end - clause->first);
        draw->top[i] = clause->any           ? 1
                       : clause->high < most ? clause->high + 1
                                             : MIN(clause->low, most);
        draw->states *= draw->top[i] + 1;
    }
}

/* The state after so many cards of an urn have come to `place`, or to places like it. */
static int state_after(const Draw *draw, int state, Urn urn, int drawn, int place)
{
    int next = 0;
    for (int i = 0, unit = 1; i < draw->question->count; unit *= draw->top[i++] + 1) {
        const Clause *clause = &draw->question->clauses[i];
        const int more = clause->any ? drawn >= clause->low && drawn <= clause->high
                                     : drawn * (int)(urn.clauses >> i & 1);
        int digit = state / unit % (draw->top[i] + 1);
        if (place >= clause->first && place < clause->end && digit < draw->top[i])
            digit = clause->in_a_row && !more ? 0 : MIN(digit + more, draw->top[i]);
        next += digit * unit;
    }
    return next;
}

static Answer answer_of_state(const Draw *draw, int state)
{
    unsigned held = 0;
    for (int i = 0; i < draw->question->count; state /= draw->top[i++] + 1) {
        const Clause *clause = &draw->question->clauses[i];
        const int digit = state % (draw->top[i] + 1);
        held |= (unsigned)(clause->any ? digit : digit >= clause->low && digit <= clause->high)
                << i;
    }
    return question_answer_of_clauses(draw->question, held);
}

/* The tables have a row of states for each number of draws made. */
static void draw_from_urn(const Draw *draw, int index, const double *in, double *out)
{
    const int states = (int)draw->states;
    const int place = draw->question->clauses->first;
    const Urn urn = draw->urns[index];
    int rest = 0;
    for (int i = index; i < draw->count; i++)
        rest += draw->urns[i].size;
    for (int made = 0, left = draw->draws; left >= 0; made++, left--, in += states) {
        for (int drawn = MAX(left - (rest - urn.size), 0); drawn <= MIN(left, urn.size); drawn++) {
            double chance = -1; /* found only if it is needed */
            for (int state = 0; state < states; state++) {
                if (in[state] == 0)
                    continue;
                chance = chance < 0 ? hypergeometric(drawn, urn.size, rest, left) : chance;
                out[(made + drawn) * states + state_after(draw, state, urn, drawn, place)] +=
                    in[state] * chance;
            }
        }
    }
}

/* In deal_place(), a row's number has a digit for each urn but the first: the cards dealt of it. */
static int urn_radix(const Draw *draw, int index)
{
    return index > 0 ? MIN(draw->urns[index].size, draw->depth) + 1 : 1;
}

static void deal_place(const Draw *draw, int place, int rows, const double *in, double *out)
{
    const int states = (int)draw->states;
    for (int cell = 0; cell < rows * states; cell++) {
        int dealt_of_first = place;
        for (int i = draw->count - 1, unit = 1; i >= 0 && in[cell] > 0;
             unit *= urn_radix(draw, i--)) {
            const Urn urn = draw->urns[i];
            const int dealt = i > 0 ? cell / states / unit % urn_radix(draw, i) : dealt_of_first;
            const int row = cell / states + (i > 0 ? unit : 0);
            dealt_of_first -= dealt;
            if (dealt < urn.size)
                out[row * states + state_after(draw, cell % states, urn, 1, place)] +=
                    in[cell] * (urn.size - dealt) / (draw->cards - place);
        }
    }
}

/* Returns false if that would cost too much. */
static bool add_exact_chances(const Draw *draw, double chances[ANSWER_KINDS])
{
    double rows = draw->draws + 1;
    for (int i = 0; !draw->draws && i < draw->count; i++)
        rows *= urn_radix(draw, i);
    const double cells = rows * draw->states;
    if (cells > MOST_CELLS ||
        cells * (draw->draws ? MIN(draw->cards, draw->count * rows) : draw->depth) > MOST_WORK)
        return false;
    double *table = memory_new((size_t)cells, sizeof *table);
    table[0] = 1;
    for (int step = 0; step < (draw->draws ? draw->count : draw->depth); step++) {
        double *next = memory_new((size_t)cells, sizeof *next);
        if (draw->draws)
            draw_from_urn(draw, step, table, next);
        else
            deal_place(draw, step, (int)rows, table, next);
        free(table);
        table = next;
    }
    for (int cell = 0; cell < (int)cells; cell++)
        if (table[cell] > 0)
            chances[answer_of_state(draw, cell % (int)draw->states)] += table[cell];
    free(table);
    return true;
}

static void add_simulated_counts(const Draw *draw, const Game *game, double counts[ANSWER_KINDS])
{
    uint16_t order[MAX_CARDS];
    Rng rng;
    order_reset(order, game->cards);
    rng_seed(&rng, NULL, 0, UINT32_MAX);
    for (int trial = 0; trial < MIN(SIMULATED_PLACES / draw->depth, MOST_SIMULATED); trial++) {
        for (int place = 0; place < draw->depth; place++)
            order_swap(order, place, place + rng_below(&rng, game->cards - place));
        counts[question_answer(draw->question, game, order)]++;
    }
}

bool question_chance_find(Question *question, const Game *game, Error *error)
{
    Draw draw = {question, game->cards, .depth = question_depth(question)};
    double weights[ANSWER_KINDS] = {0};
    bool exact = fill_urns(&draw, game);
    choose_digits(&draw);
    exact = exact && add_exact_chances(&draw, weights);
    if (!exact)
        add_simulated_counts(&draw, game, weights);
    const double kept = weights[ANSWER_YES] + weights[ANSWER_NO];
    if (kept == 0)
        return exact ? FAIL(error, _("what follows 'given' can never happen"))
                     : FAIL(error, _("what follows 'given' happens too seldom to count"));
    question->fair = weights[ANSWER_YES] / kept;
    question->fair_given = kept / (kept + weights[ANSWER_LEFT_OUT]);
    question->fair_trials = exact ? 0 : kept;
    return true;
}

/* The ways to put the members in the gaps around the other cards, up to `most` in each. */
static double ways_with_runs_up_to(int most, int members, int cards)
{
    double ways[MAX_CARDS + 1] = {1};
    for (int gap = 0; gap <= cards - members; gap++) {
        for (int placed = 1; placed <= members; placed++)
            ways[placed] += ways[placed - 1];
        for (int placed = members; placed > most; placed--)
            ways[placed] -= ways[placed - most - 1];
    }
    return ways[members];
}

/* The mean is the sum over k of the chance that a run is longer than k. */
double longest_run_mean(int members, int cards)
{
    const double all = ways_with_runs_up_to(members, members, cards);
    double mean = 0;
    double longer = 1;
    for (int most = 0; most < members && longer > 1e-9; most++) {
        longer = 1 - ways_with_runs_up_to(most, members, cards) / all;
        mean += longer;
    }
    return mean;
}
