/* A few named results, to be compared. */
#pragma once

#include "base/text/text.h"
#include "run/result.h"

enum { MAX_LINEUP = 5, MAX_LINEUP_QUESTIONS = MAX_LINEUP * MAX_QUESTIONS };

/* It owns nothing. Start from {0}. */
typedef struct {
    int count;
    const char *names[MAX_LINEUP];
    const Result *results[MAX_LINEUP];
} Lineup;

void lineup_add(Lineup *lineup, const char *name, const Result *result);

/* Lists each question that any of them asks, once, and returns how many there are. */
int lineup_questions(const Lineup *lineup, const char *questions[MAX_LINEUP_QUESTIONS]);

/* How often a question held; NAN if the result does not ask it. */
double lineup_answer(const Result *result, const char *question);

/* A sheet of the times, both verdicts and the answers. The last result is the one that the others'
 * settings are told against. */
void lineup_table(Writer *sheet, const Lineup *lineup, int width);
