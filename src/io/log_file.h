/* Reading logs of shuffled decks, one a line, as programs print them and people write them down.
 * The first few decks show what the cards are; the rest are streamed. */
#pragma once

#include "base/text.h"
#include "io/log/record.h"
#include "io/notes.h"
#include "run/watch.h"

typedef struct {
    const RecordFormat *format; /* NULL for words */
    const char *start_order;    /* NULL for the labels, sorted */
    bool chained;               /* each line was shuffled from the line before */
} LogOptions;

/* Takes one shuffle: the cards, numbered from 0 by where they lay before it. */
typedef bool LogSink(const uint16_t *order, int cards, void *context, Error *error);

typedef struct Log Log;

/* One log may be read from several files. Release it with free(). */
Log *log_create(LogOptions options, LogSink *sink, void *context, Error *error);

/* Stops early, without an error, if cancelled. */
bool log_read(Log *log, Source source, const Watch *watch, Error *error);

/* How the log was read and which starting order was assumed. It needs at least one shuffle. */
void log_tell(const Log *log, Notes *notes);
