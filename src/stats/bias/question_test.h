/* How often a question held, beside its fair chance. */
#pragma once

#include "deck/question.h"
#include "stats/count/tally.h"
#include "stats/distance/witness.h"

typedef struct {
    const Question *question;
    double held, trials;
    double log_p; /* two-sided */
} QuestionTest;

/* How many questions a tally has counted. */
int question_test_count(const Tally *tally);
QuestionTest question_test_at(const Tally *tally, int index);

/* Each question is a bet. */
void questions_witness(Witnesses *witnesses, const Tally *tally, bool only_of_hand);
