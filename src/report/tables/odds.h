/* The odds of the user's questions and of the opening hand, as a sheet. */
#pragma once

#include "report/tables/tables.h"
#include "stats/bias/question_test.h"

/* The questions; each group's law; then revealed cards, clumps, and each name or card. */
void odds_of_game(Writer *writer, const Result *result, Detail detail);
