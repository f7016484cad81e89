/* The names under which a log may keep its decks. */
#pragma once

#include "base/text/text.h"

enum { MAX_LOG_FIELDS = 12 };

typedef struct {
    int count;
    Label names[MAX_LOG_FIELDS];
    bool asked; /* the log was refused for want of a choice among them */
} LogFields;

/* Past the limit, and for a name that is there already, it does nothing. */
void fields_add(LogFields *fields, const char *name, size_t length);

/* "'a', 'b' or 'c'" */
void fields_print(const LogFields *fields, Writer *writer);
