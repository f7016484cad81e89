/* Tests how often each of the user's questions came true against its chance in a fair deck. */
#pragma once

#include "deck/question.h"
#include "stats/bias/hand.h"

typedef struct {
    const Question *question;
    double held, trials; /* it came true in `held` of the trials that met its condition */
    double log_p;        /* two-sided */
} QuestionTest;

/* How many questions a tally has counted. */
int question_test_count(const Tally *tally);
QuestionTest question_test_at(const Tally *tally, int index);

/* The least p of all the questions, times their number (Bonferroni). */
ChiSquare questions_test(const Tally *tally);

/* Offers each question as a witness; with `only_of_hand`, each that is about the opening hand. */
void questions_witness(Witnesses *witnesses, const Tally *tally, bool only_of_hand);

enum { NEEDS_STREAKS = COVERS_ORDER | COVERS_GROUPS };

/* The mean length of a group's longest run or drought in the whole deck. */
Figure group_longest(const Tally *tally, int group, StreakKind kind);
