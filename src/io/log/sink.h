/* Where the decks of a log go. */
#pragma once

#include "run/audit/audit.h"

#define MAX_COUNTED_DECKS UINT64_C(100000000)

typedef struct Log Log;

/* Takes one shuffle: a whole deck, its cards numbered from 0 by where they lay before it. The form
 * is the same every time. `line` is 0 past the first file. */
typedef bool LogSink(const AuditForm *form, const uint16_t *order, uint64_t line, void *context,
                     Error *error);
