/* The table of options. */
#pragma once

#include "cli/command.h"

typedef struct Option Option;

struct Option {
    const char *name;
    char letter;       /* or 0 */
    const char *value; /* its name in the help; NULL for a flag */
    unsigned commands; /* those that take it */
    bool (*read)(Request *request, const Option *option, const char *value);
    size_t detail;    /* for `read`: a field of the request, or the id of a setting or a rule */
    const char *help; /* NULL to take that of the setting or rule */
};

/* NULL past the last. */
const Option *option_at(int index);

const char *option_help(const Option *option);

/* Whether it changes the settings, and so must be read after a preset. */
bool option_overrides_preset(const Option *option);
