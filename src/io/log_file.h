/* Reading logs of shuffled decks, as programs print them and people write them down. The first few
 * records show what the cards are; the rest are streamed. */
#pragma once

#include "io/log/format.h"
#include "io/notes.h"
#include "run/audit.h"
#include "run/watch.h"

#define MAX_COUNTED_DECKS UINT64_C(100000000)

/* Takes one shuffle: a whole deck, its cards numbered from 0 by where they lay before it. The form
 * is the same every time. `line` is 0 past the first file. */
typedef bool LogSink(const AuditForm *form, const uint16_t *order, uint64_t line, void *context,
                     Error *error);

typedef struct Log Log;

/* One log may be read from several files. The pool is for the names of its cards. */
Log *log_create(LogOptions options, DeckPool *pool, LogSink *sink, void *context, Error *error);
void log_free(Log *log);

/* Stops early, without an error, if cancelled. Whatever comes of it, it lists the file's fields. */
bool log_read(Log *log, Source source, const Watch *watch, LogFields *fields, Error *error);

/* These need at least one shuffle. */

/* What the log calls each card; NULL if that changes from deck to deck, or is in the form's list.
 */
const char *const *log_labels(const Log *log);

/* How the log was read and which starting order was assumed. */
void log_tell(const Log *log, Notes *notes);
