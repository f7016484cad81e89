/* A few named results side by side: the pins, and the result on the screen. */
#pragma once

#include "base/text/text.h"
#include "run/result.h"

enum { MAX_COMPARED = 5, MAX_COMPARED_QUESTIONS = MAX_COMPARED * MAX_QUESTIONS };

/* It owns nothing. Start from {0}. */
typedef struct {
    int count;
    const char *names[MAX_COMPARED];
    const Result *results[MAX_COMPARED];
} Comparison;

void comparison_add(Comparison *comparison, const char *name, const Result *result);

/* Lists each question that any of them asks, once, and returns how many there are. */
int comparison_questions(const Comparison *comparison,
                         const char *questions[MAX_COMPARED_QUESTIONS]);

/* How often a question held; NAN if the result does not ask it. */
double comparison_answer(const Result *result, const char *question);

/* A sheet of each result's time, verdicts and answers. It names the settings in which a result
 * differs from the last one. */
void comparison_table(Writer *sheet, const Comparison *comparison, int width);
