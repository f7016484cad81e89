#include "stats/bias/question_test.h"

#include "stats/fair/tails.h"

#define SIMULATION_SIGMAS 6

/* A fair chance that was simulated has an error of its own. This gives the value within that
 * error which is nearest to the observed share. */
static double nearest_fair(const Question *question, double share)
{
    const double trials = question->fair_trials;
    const double fair = question->fair;
    if (trials == 0)
        return fair;
    const double slack = SIMULATION_SIGMAS * sqrt((fair * (1 - fair) + 9 / trials) / trials);
    return CLAMP(share, fair - slack, fair + slack);
}

int question_test_count(const Tally *tally)
{
    return tally_covers(tally, COVERS_QUESTIONS) ? tally->shape.game->questions : 0;
}

QuestionTest question_test_at(const Tally *tally, int index)
{
    const Question *question = &tally->shape.game->question[index];
    const double held = (double)tally_part(tally, PART_QUESTIONS)[index];
    const double trials = (double)tally->trials;
    return (QuestionTest){question, held, trials,
                          tail_binomial(held, trials, nearest_fair(question, held / trials))};
}

ChiSquare questions_test(const Tally *tally)
{
    const int count = question_test_count(tally);
    double least = 0;
    for (int i = 0; i < count; i++)
        least = fmin(least, question_test_at(tally, i).log_p);
    return (ChiSquare){NAN, NAN, fmin(least + log(count), 0)};
}

void questions_witness(Witnesses *witnesses, const Tally *tally, bool only_of_hand)
{
    const double trials = (double)tally->trials;
    for (int i = 0; i < question_test_count(tally); i++) {
        const Question *question = &tally->shape.game->question[i];
        const double held = (double)tally_part(tally, PART_QUESTIONS)[i];
        const double fair = nearest_fair(question, held / trials);
        if (!only_of_hand || question_is_of_hand(question, tally->shape.hand))
            witnesses_try(witnesses, WITNESS_QUESTION, i, (double[]){trials - held, held},
                          (double[]){1 - fair, fair}, 2, trials);
    }
}
