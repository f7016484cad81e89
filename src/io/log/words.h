/* Records as programs print lists and people write them: a line of words, or a bracketed list that
 * may wrap over lines. */
#pragma once

#include "io/log/record.h"

#define UNCLOSED_BRACKET "a bracket is opened here and never closed"

/* `lines` may be NULL for one that is only given texts. */
Records *records_of_words(Lines *lines, const char *name);

/* The one list in a text from that line, which may have no words. NULL on an error. */
Record *words_of_text(Records *words, const char *text, uint64_t line, Error *error);

/* A comment, a rule like "-----", or the fence around text pasted from a chat. */
bool line_is_decoration(const char *line);
