/* Saying how a log was read. It must have given at least one shuffle. */
#pragma once

#include "io/log/sink.h"
#include "io/notes.h"

/* What the log calls each card; NULL if that changes from deck to deck, or a list has the names. */
const char *const *log_labels(const Log *log);

/* How the log was read and which starting order was assumed. */
void describe_log(const Log *log, Notes *notes);
