/* The audit of one file. It answers once, with an AuditOutput, even if the file is refused. */
#pragma once

#include "base/files/path.h"
#include "io/audit/audit_files.h"
#include "ui/state/audits.h"

typedef struct {
    Settings settings;
    const AuditSource *source;
    LogOptions options; /* but for its texts, which are these; an empty one is not given */
    Path path;
    Label argument, field, start_field;
    char pattern[MAX_PATTERN_BYTES + 2];
} AuditInput;

typedef struct {
    KeptAudit *audit; /* whoever takes it over leaves NULL */
    AuditRemarks remarks;
    Error error; /* if it has no result */
} AuditOutput;
