/* Runs a whole audit, from files to a result. The command and the laboratory both call it. */
#pragma once

#include "io/audit/audit_source.h"

typedef struct {
    const AuditSource *source;
    const char *argument;     /* of the option that chose it */
    LogOptions options;       /* its list, hand and needs_names come from the settings */
    const char *encoding;     /* or NULL */
    const char *const *paths; /* "-" is the standard input */
    int count;
    /* Optional. While decks arrive through a pipe, it is often given the result so far, to keep. */
    void (*show)(void *context, Result *so_far);
    void *context;
} AuditFiles;

/* Whether any of the files is a pipe, which may stall or never end. */
bool audit_files_are_piped(const AuditFiles *files);

/* What an audit has to say besides its result. Start from {0}. */
typedef struct {
    Notes notes;    /* how the files were read */
    LogDoubt doubt; /* the question, if a log was refused with one */
} AuditRemarks;

/* NULL on an error. A cancelled audit gives a partial result. The arena must outlive the result. */
Result *audit_files(const AuditFiles *files, const Settings *settings, Arena *arena,
                    const Progress *progress, AuditRemarks *remarks, Error *error);

/* The arguments and the outcome of audit_files(), for a thread that is to call it. */
typedef struct {
    AuditFiles files;
    Settings settings;
    Arena arena;
    Result *result;
    AuditRemarks remarks;
    Error error; /* if it ends with no result */
} AuditJob;
