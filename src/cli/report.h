/* The text report of `run` and `audit`. */
#pragma once

#include "cli/command.h"

void report_print(Request *request, const Result *result);

/* Prints on the standard error what CSV, JSON or a picture leaves out: notes, the seed, an
 * interruption. */
void report_notes(const Request *request, const Result *result);

/* "40 cards, 1,000,000 trials, seed 7", with no line end. */
void report_add_settings(Writer *sheet, const Settings *settings, uint64_t trials);

/* Ends a heading, and says if Ctrl-C cut the work short. */
void report_add_partial(Writer *sheet, bool partial);

/* What a distance is, and that hand times are estimates; a line each. */
void report_add_key(Writer *sheet, const Settings *settings);
void report_add_caution(Writer *sheet, const Settings *settings);

/* The notes on the moves of the sequence, a line each. */
void report_add_notes(Writer *sheet, const Settings *settings);
