/* Cutting the text of one deck into its cards: by the user's pattern, or else as words. */
#pragma once

#include "io/log/record.h"

enum { MAX_PATTERN_BYTES = 256 };

typedef struct Splitter Splitter;

/* `pattern` may be NULL. */
Splitter *splitter_create(const char *pattern, Error *error);
void splitter_free(Splitter *splitter);

bool splitter_has_pattern(const Splitter *splitter);

/* The record lasts until the next call, and may have no words. NULL on an error. */
Record *splitter_split(Splitter *splitter, const char *text, const char *file, uint64_t line,
                       Error *error);
