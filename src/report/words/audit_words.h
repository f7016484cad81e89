/* What an audit says besides the verdict: the bug, the seed, and what a count of games can show. */
#pragma once

#include "base/text/text.h"
#include "run/result.h"

/* Lines of their own, if there is anything to say. */
void describe_audit_advice(Writer *writer, const Result *result);

/* The whole answer for a count of games, in which no card was seen. */
void describe_games(Writer *writer, const Result *result);

/* "1 time in 3,400" */
Label describe_luck(double chance);
