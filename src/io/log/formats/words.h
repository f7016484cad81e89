/* The plainest format: lists as programs print them and people write them. A record is a line of
 * words, or a bracketed list that may wrap over lines. */
#pragma once

#include "io/log/log_file.h"

/* Adds its stage to the file. With no `opening` it reads no lines, and only serves words_of_text().
 */
Records *words_open(LogFile *file, const char *opening);

/* Cuts the text of one deck into cards, by the file's pattern if it has one. The record may have no
 * words, and lasts until the next call. NULL on an error. */
Record *words_of_text(Records *words, const char *text, uint64_t line, Error *error);

/* A comment, a rule like "-----", or the fence around text pasted from a chat. */
bool line_is_decoration(const char *line);
