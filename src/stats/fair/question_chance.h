/* Computes the chance that a question comes true in a fair deck: exactly, or else by simulation. */
#pragma once

#include "deck/question.h"

/* Sets the question's `fair` and `fair_trials`. */
void question_chance_find(Question *question, const Game *game);
