/* A whole audit, from files to a result, for either front end. */
#pragma once

#include "io/audit/audit_source.h"

typedef struct {
    const AuditSource *source;
    const char *argument;     /* of the option that chose it */
    LogOptions options;       /* but for those that the settings give */
    const char *encoding;     /* or NULL */
    const char *const *paths; /* "-" is the standard input */
    int count;
} AuditFiles;

/* What an audit has to say besides its result. Start from {0}. */
typedef struct {
    Notes notes;      /* how the files were read */
    LogFields fields; /* of the last, even if it was refused */
} AuditRemarks;

/* A cancelled audit gives a partial result, which the pool must outlast. */
Result *audit_files(const AuditFiles *given, const Settings *settings, Arena *arena,
                    const Progress *progress, AuditRemarks *remarks, Error *error);
