#include "tests/support/exact.h"

#include <math.h>
#include <stdlib.h>

#include "tests/support/textbook.h"

int order_rank(const uint16_t *order, int cards)
{
    int rank = 0;
    for (int i = 0; i < cards; i++) {
        rank *= cards - i;
        for (int j = i + 1; j < cards; j++)
            rank += order[j] < order[i];
    }
    return rank;
}

void order_of_rank(int rank, int cards, uint16_t *order)
{
    for (int i = cards - 1; i >= 0; i--) {
        order[i] = (uint16_t)(rank % (cards - i));
        rank /= cards - i;
        for (int j = i + 1; j < cards; j++)
            order[j] = (uint16_t)(order[j] + (order[j] >= order[i]));
    }
}

static void law_of_move(ExactLaw *law, const Step *step)
{

    Branches branches = {0};
    do {
        uint16_t order[EXACT_CARDS];
        textbook_step(step, law->cards, &branches, order);
        law->chance[order_rank(order, law->cards)] += branches.chance;
    } while (branches_next(&branches));
}

typedef struct {
    ExactLaw *law;
    const Step *step; /* whose law `move` holds */
    ExactLaw move, next;
    uint16_t orders[EXACT_ORDERS][EXACT_CARDS];
    uint16_t rank_of_code[1 << 3 * (EXACT_CARDS - 1)]; /* all but the last card, in octal */
} Convolution;

static int code_of(const uint16_t *deck, const uint16_t *from, int cards)
{
    int code = 0;
    for (int i = 0; i < cards - 1; i++)
        code = code << 3 | deck[from[i]];
    return code;
}

static bool apply_step(const Step *step, void *context)
{
    Convolution *work = context;
    ExactLaw *law = work->law;
    const ExactLaw empty = {law->cards, law->orders, {0}};
    if (work->step != step) {
        work->move = empty;
        law_of_move(&work->move, step);
        work->step = step;
    }
    work->next = empty;
    for (int move = 0; move < law->orders; move++) {
        for (int deck = 0; work->move.chance[move] > 0 && deck < law->orders; deck++) {
            int code = code_of(work->orders[deck], work->orders[move], law->cards);
            work->next.chance[work->rank_of_code[code]] +=
                law->chance[deck] * work->move.chance[move];
        }
    }
    *law = work->next;
    return true;
}

static Convolution *start_unmoved(ExactLaw *law, int cards)
{
    *law = (ExactLaw){cards, (int)lround(tgamma(cards + 1)), {1}};
    Convolution *work = calloc(1, sizeof *work);
    if (!work)
        abort();
    work->law = law;
    for (int rank = 0; rank < law->orders; rank++) {
        order_of_rank(rank, cards, work->orders[rank]);
        work->rank_of_code[code_of(work->orders[rank], work->orders[0], cards)] = (uint16_t)rank;
    }
    return work;
}

void exact_law(ExactLaw *law, const Sequence *sequence, int cards)
{
    Convolution *work = start_unmoved(law, cards);
    sequence_walk(sequence, apply_step, work);
    free(work);
}

double exact_repeat_until(const Sequence *unit, int cards, double goal, Sequence *repeated)
{
    ExactLaw law;
    Convolution *work = start_unmoved(&law, cards);
    int repeats = 0;
    for (; repeats < 30 && exact_distance(&law) > goal; repeats++)
        sequence_walk(unit, apply_step, work);
    free(work);
    sequence_take(unit, repeats * sequence_moves(unit), repeated);
    return exact_distance(&law);
}

double exact_distance(const ExactLaw *law)
{
    double sum = 0;
    for (int rank = 0; rank < law->orders; rank++)
        sum += fabs(law->chance[rank] - 1.0 / law->orders);
    return sum / 2;
}

double exact_hand_distance(const ExactLaw *law, int hand)
{
    double excess[1 << EXACT_CARDS] = {0};
    for (int rank = 0; rank < law->orders; rank++) {
        uint16_t order[EXACT_CARDS] = {0};
        order_of_rank(rank, law->cards, order);
        int held = 0;
        for (int i = 0; i < hand; i++)
            held |= 1 << order[i];
        excess[held] += law->chance[rank] - 1.0 / law->orders;
    }
    double sum = 0;
    for (int held = 0; held < COUNT_OF(excess); held++)
        sum += fabs(excess[held]);
    return sum / 2;
}
