/* Cutting the text of one deck into its cards: by the user's pattern, or else as words. */
#pragma once

#include "io/log/formats/pattern.h"

typedef struct Splitter Splitter;

/* `pattern` may be NULL. */
Splitter *splitter_create(const char *pattern, Error *error);
void splitter_free(Splitter *splitter);

/* From now on a slow pattern gives up when this is cancelled. */
void splitter_heed(Splitter *splitter, const Progress *progress);

bool splitter_has_pattern(const Splitter *splitter);

/* The record lasts until the next call, and may have no words. NULL on an error. */
Record *splitter_split(Splitter *splitter, const char *text, const char *file, uint64_t line,
                       Error *error);
