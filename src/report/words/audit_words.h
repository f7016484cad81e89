/* An audit's findings in words, besides its verdict. */
#pragma once

#include "base/text/text.h"
#include "run/result.h"

/* Adds lines on the bug, on decks that depend on each other, and on repeated orders. */
void describe_audit_advice(Writer *writer, const Result *result);

/* The whole answer for a count of games, in which no card was seen. */
void describe_games(Writer *writer, const Result *result);

/* A chance as "about 1 time in 3,400". */
Label describe_luck(double chance);
