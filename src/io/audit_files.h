/* A whole audit, from files to a result, for either front end. */
#pragma once

#include "io/audit_source.h"

typedef struct {
    const AuditSource *source;
    LogOptions options;
    const char *encoding;     /* or NULL */
    const char *const *paths; /* "-" is the standard input */
    int count;
} AuditFiles;

/* A cancelled audit gives a partial result. The notes say how the files were read. */
Result *audit_files(const AuditFiles *files, const Settings *settings, const Watch *watch,
                    Notes *notes, Error *error);
