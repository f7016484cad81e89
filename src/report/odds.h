/* What a shuffle does to a game: the user's questions and the opening hand, as sheets. */
#pragma once

#include "report/tables.h"
#include "stats/answer.h"

/* "0.042%, 1 in 2,400" */
Label odds_of_chance(double chance);
/* A question and its chances, on lines of their own. */
void odds_of_answer(Writer *writer, const Answer *answer);

/* The questions; each group's law; then revealed cards, clumps, and each name or card. */
void odds_of_game(Writer *writer, const Result *result, Detail detail);
