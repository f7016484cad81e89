/* A kind of input that an audit takes. A new one is a file in sources/ and the row of the option
 * that chooses it. */
#pragma once

#include "io/log/log_file.h"

/* What a source is given to work with. It outlasts the source's state. */
typedef struct {
    Audit *audit;
    Arena *arena;
    LogOptions options;
    const char *argument; /* of the option that chose the source */
    LogFields *fields;    /* for it to list */
} SourceContext;

typedef struct {
    const char *option;
    Coverage coverage; /* the most that it can give */
    bool has_places;
    /* Returns the state that the others are given, or NULL on an error. */
    void *(*open)(const SourceContext *input, Error *error);
    /* NULL for a source that needs no file. */
    bool (*read)(void *state, Source file, const Progress *progress, Error *error);
    void (*finish)(void *state, Notes *notes); /* once all is read; the notes say how */
    void (*close)(void *state);
} AuditSource;

extern const AuditSource source_logs, source_matrices, source_seen, source_tallies;
