/* A kind of file that an audit takes decks from. A new one is a file in sources/ and the row of
 * the option that chooses it. */
#pragma once

#include "io/log_file.h"
#include "run/audit.h"

typedef struct {
    Coverage coverage;
    /* Returns the state that the others are given, or NULL on an error. */
    void *(*open)(const LogOptions *options, Audit *audit, Error *error);
    bool (*read)(void *state, Source file, const Watch *watch, Error *error);
    void (*tell)(const void *state, Notes *notes); /* how the files were read */
    void (*close)(void *state);
} AuditSource;

extern const AuditSource source_logs, source_matrices;
