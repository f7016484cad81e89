/* The kinds of input that an audit takes: logs, tallies, matrices, and a bare count of games.
 * To add one, write a file in sources/ and give it an option in cli/options.c. */
#pragma once

#include "io/log/log.h"

/* What every function of a source is given. */
typedef struct {
    Audit *audit;
    Arena *arena;
    LogOptions options;
    const char *argument; /* of the option that chose the source */
    LogDoubt *doubt;      /* output: the question, if a log is refused with one */
    uint64_t decks;       /* output: how many a log has given so far */
    void *state;          /* the source's own */
} SourceContext;

typedef struct {
    const char *option; /* that chooses it, without the dashes; NULL for logs */
    bool has_places;    /* it shows where cards lie, and so how large the deck is */
    bool (*open)(SourceContext *input, Error *error);
    /* Adds one file to the audit. NULL for a source that needs no file. */
    bool (*read)(SourceContext *input, Source file, Error *error);
    /* Optional: says how the files were read. */
    void (*finish)(const SourceContext *input, Notes *notes);
    void (*close)(void *state); /* optional: for a state that is not in the arena */
} AuditSource;

extern const AuditSource source_logs, source_matrices, source_seen, source_tallies;
