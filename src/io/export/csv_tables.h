/* Answers as CSV. Columns may be added at the right, never moved or removed. */
#pragma once

#include <stdio.h>

#include "report/tables/comparison.h"
#include "run/trace.h"
#include "stats/count/matrix.h"

void csv_print_matrix(FILE *stream, const Matrix *matrix);
void csv_print_odds(FILE *stream, const Tally *tally);
void csv_print_trace(FILE *stream, const Trace *trace, const Game *game);
void csv_print_summaries(FILE *stream, const Summary *summaries, int count);
void csv_print_comparison(FILE *stream, const Comparison *comparison);
