/* Where the decks of a log go. */
#pragma once

#include "run/audit/audit.h"

typedef struct Log Log;

/* Takes one shuffle: a whole deck, its cards numbered from 0 by where they lay before it. The form
 * is the same every time. `line` is 0 past the first file. */
typedef bool LogSink(const AuditForm *form, const uint16_t *order, uint64_t line, void *context,
                     Error *error);
