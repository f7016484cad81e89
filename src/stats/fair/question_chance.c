/* Where the clauses share their places, those places draw from urns of cards. Where they share
 * their cards, it is the same with cards and places exchanged. Urn by urn, the chance of each set
 * of counts so far is carried on by the hypergeometric law. Anything else is simulated. */
#include "stats/fair/question_chance.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "shuffle/batch.h"
#include "stats/fair/tails.h"

enum { MOST_STATES = 1 << 21, MOST_WORK = 200000000, SIMULATED_PLACES = 20000000 };
enum { MOST_SIMULATED = 1000000 };

typedef struct {
    int size;
    unsigned clauses; /* as bits: those that count what is drawn from it */
} Urn;

typedef struct {
    const Question *question;
    int cards, draws;
    int count;
    Urn urns[MAX_CARDS];
    /* A state has a digit for each clause: its count so far. If the clause is open, the top digit
     * means "or more"; if not, a higher count fails it. For `any`, 1 says that some name has met
     * the clause. */
    int top[MAX_CLAUSES];
    bool open[MAX_CLAUSES];
} Draw;

static void add_to_urn(Draw *draw, int index, unsigned clauses)
{
    draw->urns[index].size++;
    draw->urns[index].clauses = clauses;
    draw->count = MAX(draw->count, index + 1);
}

static bool fill_urns(Draw *draw, const Game *game)
{
    const Clause *clauses = draw->question->clauses;
    bool same_places = true;
    bool same_cards = true;
    bool by_name = false;
    for (const Clause *clause = clauses; clause < clauses + draw->question->count; clause++) {
        same_places &= clause->first == clauses->first && clause->end == clauses->end;
        same_cards &= !clause->any && !memcmp(clause->member, clauses->member, MAX_CARDS);
        by_name |= clause->any;
    }
    for (int at = 0; at < game->cards; at++) {
        unsigned counted = 0;
        for (int i = 0; i < draw->question->count; i++)
            if (same_places ? clauses[i].member[at] : at >= clauses[i].first && at < clauses[i].end)
                counted |= 1U << i;
        add_to_urn(draw, by_name ? game->list->name_of[at] : (int)counted, counted);
        draw->draws +=
            same_places ? at >= clauses->first && at < clauses->end : clauses->member[at];
    }
    return same_places || same_cards;
}

/* Returns the number of states. */
static double choose_digits(Draw *draw)
{
    double states = 1;
    for (int i = 0; i < draw->question->count; i++) {
        const Clause *clause = &draw->question->clauses[i];
        int most = 0;
        for (const Urn *urn = draw->urns; urn < draw->urns + draw->count; urn++)
            most += urn->clauses >> i & 1 ? urn->size : 0;
        most = MIN(most, draw->draws);
        draw->open[i] = clause->any || clause->high >= most;
        draw->top[i] = clause->any ? 1 : draw->open[i] ? MIN(clause->low, most) : clause->high;
        states *= draw->top[i] + 1;
    }
    return states;
}

/* The state after so many more are drawn from an urn, or -1 if a clause is then lost. */
static int state_after(const Draw *draw, int state, Urn urn, int drawn)
{
    int next = 0;
    for (int i = 0, unit = 1; i < draw->question->count; unit *= draw->top[i++] + 1) {
        const Clause *clause = &draw->question->clauses[i];
        const int more = clause->any ? drawn >= clause->low && drawn <= clause->high
                                     : drawn * (int)(urn.clauses >> i & 1);
        const int digit = state / unit % (draw->top[i] + 1) + more;
        if (digit > draw->top[i] && !draw->open[i])
            return -1;
        next += MIN(digit, draw->top[i]) * unit;
    }
    return next;
}

static bool is_won(const Draw *draw, int state)
{
    bool won = true;
    for (int i = 0; i < draw->question->count; state /= draw->top[i++] + 1) {
        const Clause *clause = &draw->question->clauses[i];
        won &= state % (draw->top[i] + 1) >= (clause->any ? 1 : clause->low);
    }
    return won;
}

/* The tables are by draws left, and then by state. */
static void draw_from(const Draw *draw, Urn urn, int rest, int states, const double *in,
                      double *out)
{
    for (int left = 0; left <= MIN(draw->draws, rest); left++, in += states) {
        for (int drawn = MAX(left - (rest - urn.size), 0); drawn <= MIN(left, urn.size); drawn++) {
            double chance = -1; /* found only if it is needed */
            for (int state = 0; state < states; state++) {
                const int next = in[state] > 0 ? state_after(draw, state, urn, drawn) : -1;
                if (next < 0)
                    continue;
                chance = chance < 0 ? hypergeometric(drawn, urn.size, rest, left) : chance;
                out[(left - drawn) * states + next] += in[state] * chance;
            }
        }
    }
}

static double exact_chance(const Draw *draw, int states)
{
    const size_t cells = (size_t)(draw->draws + 1) * (size_t)states;
    double *chances = memory_new(cells, sizeof *chances);
    chances[draw->draws * states] = 1;
    for (int i = 0, rest = draw->cards; i < draw->count; rest -= draw->urns[i++].size) {
        if (draw->urns[i].size == 0)
            continue;
        double *next = memory_new(cells, sizeof *next);
        draw_from(draw, draw->urns[i], rest, states, chances, next);
        free(chances);
        chances = next;
    }
    double won = 0;
    double lost = 0;
    for (int state = 0; state < states; state++)
        *(is_won(draw, state) ? &won : &lost) += chances[state];
    free(chances);
    return lost == 0 && won > 1 - 1e-12 ? 1 : MIN(won, 1);
}

static void simulate(Question *question, const Game *game)
{
    const int depth = question_depth(question);
    const int trials = MIN(SIMULATED_PLACES / depth, MOST_SIMULATED);
    uint16_t order[MAX_CARDS];
    Rng rng;
    int held = 0;
    order_reset(order, game->cards);
    rng_seed(&rng, NULL, 0, UINT32_MAX);
    for (int trial = 0; trial < trials; trial++) {
        for (int place = 0; place < depth; place++)
            order_swap(order, place, place + rng_below(&rng, game->cards - place));
        held += question_holds(question, game, order);
    }
    question->fair = (double)held / trials;
    question->fair_trials = trials;
}

void question_chance_find(Question *question, const Game *game)
{
    Draw draw = {.question = question, .cards = game->cards};
    const bool drawn = fill_urns(&draw, game);
    const double states = choose_digits(&draw);
    const double cells = states * (draw.draws + 1);
    if (drawn && cells <= MOST_STATES &&
        cells * MIN(game->cards, draw.count * (draw.draws + 1)) <= MOST_WORK)
        question->fair = exact_chance(&draw, (int)states);
    else
        simulate(question, game);
}
