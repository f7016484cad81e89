#include "stats/bias/question_test.h"

#include <math.h>

#include "stats/fair/tails.h"

#define SIMULATION_SIGMAS 6

/* A simulated fair chance is moved as far towards the share as its own luck allows. */
static double kindest_fair(const Question *question, double share)
{
    const double trials = question->fair_trials;
    const double fair = question->fair;
    if (trials == 0)
        return fair;
    const double slack = SIMULATION_SIGMAS * sqrt((fair * (1 - fair) + 9 / trials) / trials);
    return CLAMP(share, fair - slack, fair + slack);
}

static QuestionTest answer_of(const Question *question, double held, double trials)
{
    return (QuestionTest){question, held, trials,
                          tail_binomial(held, trials, kindest_fair(question, held / trials))};
}

int question_test_count(const Tally *tally)
{
    return tally_covers(tally, COVERS_QUESTIONS) ? tally->shape.game->questions : 0;
}

QuestionTest question_test_at(const Tally *tally, int index)
{
    return answer_of(&tally->shape.game->question[index],
                     (double)tally_part(tally, PART_QUESTIONS)[index], (double)tally->trials);
}

void questions_witness(Witnesses *witnesses, const Tally *tally, bool only_of_hand)
{
    const double trials = (double)tally->trials;
    for (int i = 0; i < question_test_count(tally); i++) {
        const Question *question = &tally->shape.game->question[i];
        const double held = (double)tally_part(tally, PART_QUESTIONS)[i];
        const double fair = kindest_fair(question, held / trials);
        if (!only_of_hand || question_is_of_hand(question, tally->shape.hand))
            witnesses_try(witnesses, WITNESS_QUESTION, i, (double[]){trials - held, held},
                          (double[]){1 - fair, fair}, 2, trials);
    }
}
