/* The tables that reports and the laboratory share, written as sheets. */
#pragma once

#include "run/result.h"

/* How much of a table there is room for. */
typedef enum { DETAIL_BRIEF, DETAIL_FULL } Detail;

/* The distance; or without an estimate its lower bound, as in ">0.41"; or where the estimate is
 * mostly luck the top of its range, as in "<0.25". */
Label table_distance(const Distance *distance);

/* A row with the verdict and the distance for one goal, or for each. */
void table_verdict(Writer *writer, const Result *result, Goal goal, Detail detail);
void table_verdicts(Writer *writer, const Result *result, Detail detail);

/* Every test, and each statistic with its spread and its p.
 */
void table_statistics(Writer *writer, const Result *result);

/* A row for each of some sequences. In brief, a long one is shortened to keep to one line. */
void table_summaries(Writer *writer, const Summary *summaries, int count, Goal goal, Detail detail);
