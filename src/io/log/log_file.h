/* Reading logs of shuffled decks, as programs print them and people write them down. The first few
 * records show what the cards are; the rest are streamed. */
#pragma once

#include "base/progress.h"
#include "io/log/format.h"
#include "io/log/summary.h"

/* One log may be read from several files. The pool is for the names of its cards. */
Log *log_create(LogOptions options, Arena *arena, LogSink *sink, void *context, Error *error);
void log_free(Log *log);

/* Stops early, without an error, if cancelled. Whatever comes of it, it lists the file's fields. */
bool log_read(Log *log, Source source, const Progress *progress, LogFields *fields, Error *error);
