/* Whether the user's questions hold as often as they should. */
#include <math.h>

#include "stats/bias/bias.h"
#include "stats/bias/question_test.h"

static ChiSquare run(const FindingsInput *input)
{
    const int count = question_test_count(input->tally);
    double least = 0;
    for (int i = 0; i < count; i++)
        least = fmin(least, question_test_at(input->tally, i).log_p);
    return (ChiSquare){NAN, NAN, fmin(least + log(count), 0)};
}

const BiasTest test_questions = {NULL, "your questions", COVERS_QUESTIONS, run};
