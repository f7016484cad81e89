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
    const double trials = (double)(tally->trials - tally_part(tally, PART_LEFT_OUT)[index]);
    return (QuestionTest){
        question, held, trials,
        trials > 0 ? tail_binomial(held, trials, nearest_fair(question, held / trials)) : 0};
}

ChiSquare questions_test(const Tally *tally)
{
    const int count = question_test_count(tally);
    double least = 0;
    for (int i = 0; i < count; i++)
        least = fmin(least, question_test_at(tally, i).log_p);
    return (ChiSquare){NAN, NAN, fmin(least + log(count), 0)};
}

/* A question with a condition is a bet only in the games that meet it, so its difference from fair
 * is weighted by their share. Games counted by hand all meet it, and the fair share stands in. */
void questions_witness(Witnesses *witnesses, const Tally *tally, bool only_of_hand)
{
    for (int i = 0; i < question_test_count(tally); i++) {
        const QuestionTest test = question_test_at(tally, i);
        if (test.trials == 0 ||
            (only_of_hand && !question_is_of_hand(test.question, tally->shape.hand)))
            continue;
        const double weight = fmin(test.trials / (double)tally->trials, test.question->fair_given);
        const double fair = nearest_fair(test.question, test.held / test.trials);
        witnesses_try(witnesses, WITNESS_QUESTION, i,
                      (double[]){test.trials - test.held, test.held},
                      (double[]){weight * (1 - fair), weight * fair}, 2, test.trials / weight);
    }
}

Figure group_longest(const Tally *tally, int group, StreakKind kind)
{
    const double sum = (double)tally_part(tally, PART_STREAKS)[group * STREAK_KINDS + (int)kind];
    return (Figure){sum / (double)tally->trials,
                    tally->shape.game->group[group].fair_longest[kind]};
}
