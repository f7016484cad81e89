/* Reads the text around the deck on a line of a log: a label before it, and numbers that may be
 * counts. */
#pragma once

#include "io/log/record.h"

/* From the text between the start of a line and its deck: "8889 ", "Shuffled: " or "count=12 ". */
void outside_read_before(Outside *outside, const char *start, const char *deck);

/* From the text after a deck: ": 8889", " x12" or " came up 12 times". */
void outside_read_after(Outside *outside, const char *rest);

/* The length of the number that begins a text, with its groups of thousands. */
size_t outside_number_length(const char *text);
