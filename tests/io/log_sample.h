/* Reads a text as a log, for the tests of its reader. */
#pragma once

#include "io/log/log.h"

/* What the last log gave. */
typedef struct {
    char decks[1 << 16]; /* as the audit is given them: "2 0 1|0 2 1|" */
    Notes notes;
    LogDoubt doubt;
} LogOutcome;

extern LogOutcome log_outcome;

/* Closes the streams. */
bool log_read_sources(const Source *sources, int count, LogOptions options, Error *error);
bool log_read_text(const char *text, LogOptions options, Error *error);
