/* What the command line hands to the laboratory. A Launch owns none of its pointers. */
#pragma once

#include "io/audit/audit_files.h"

typedef struct {
    const Settings *settings;
    const Result *audit; /* shuffles made elsewhere to show, or NULL */
    AuditJob *live;      /* an audit to run and show, or NULL; it is over when the laboratory is */
    Arena *arena;        /* for further deck lists */
    const char *name;    /* of the preset, or empty */
    const char *notice;  /* to show at first, or empty */
    const char *doubtful_list; /* the file of a deck list to ask about, or NULL */
    bool first_visit;          /* nothing was asked for, so a hint is in order */
    bool mouse;
    bool unicode;
} Launch;

typedef bool Laboratory(const Launch *launch, Error *error);
