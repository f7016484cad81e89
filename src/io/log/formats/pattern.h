/* The user's --pattern: a POSIX extended regular expression that matches one card. It matches
 * characters, not bytes, and does so alike in every locale. */
#pragma once

#include "base/progress.h"
#include "io/log/record.h"

enum { MAX_PATTERN_BYTES = 256 };

typedef struct Pattern Pattern;

/* NULL on an error. */
Pattern *pattern_create(const char *text, Error *error);
void pattern_free(Pattern *pattern);

/* Adds every match in a text to the record. Fails as soon as `progress` is cancelled. */
bool pattern_find_cards(const Pattern *pattern, const char *text, const Progress *progress,
                        Record *record, Error *error);
