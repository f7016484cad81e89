/* Reads logs of shuffled decks, as programs print them and people write them down. The first
 * records show what the cards are, and the rest are streamed. docs/contributing.md follows a log
 * through the stages. */
#pragma once

#include "base/files/lines.h"
#include "base/progress.h"
#include "io/log/doubt.h"
#include "io/log/sink.h"
#include "io/notes.h"

/* One log may be read from several files. The arena gets the names of its cards. */
Log *log_create(LogOptions options, Arena *arena, LogSink *sink, void *context, Error *error);
void log_free(Log *log);

/* If it fails with a question, it fills `doubt`. If cancelled, it stops early without an error. */
bool log_read(Log *log, Source source, const Progress *progress, LogDoubt *doubt, Error *error);

/* These two need a log that has given a shuffle. */

/* What the log calls each card; NULL if that changes from deck to deck, or a list has the names. */
const char *const *log_labels(const Log *log);

/* Says how the log was read, and which starting order was assumed. */
void describe_log(const Log *log, Notes *notes);
