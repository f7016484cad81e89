/* The chances of a fair deck for what players ask: their questions, and runs of cards. */
#pragma once

#include "deck/question.h"

/* Sets the question's `fair`, `fair_given` and `fair_trials`: exactly where that is affordable, and
 * else by simulation. It refuses a condition that never holds. */
bool question_chance_find(Question *question, const Game *game, Error *error);

/* The mean length of the longest run of `members` cards in a fair deck of `cards`. */
double longest_run_mean(int members, int cards);
