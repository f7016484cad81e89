/* The text report of `run` and `audit`. */
#pragma once

#include "cli/command.h"

void report_print(Request *request, const Result *result);

/* What the text would have said and a matrix or JSON does not, on the standard error. */
void report_notes(const Request *request, const Result *result);

/* "40 cards, 1,000,000 trials, seed 7", with no line end. */
void report_add_settings(Writer *sheet, const Settings *settings, uint64_t trials);

/* What a distance is, and that hand times are estimates; a line each. */
void report_add_key(Writer *sheet, const Settings *settings);
void report_add_caution(Writer *sheet);
