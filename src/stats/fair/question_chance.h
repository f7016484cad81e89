/* The chance of a question in a fair deck. */
#pragma once

#include "deck/question.h"

/* Sets the question's `fair` and `fair_trials`. */
void question_chance_find(Question *question, const Game *game);
