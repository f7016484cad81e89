/* Reading the command line. No file is opened here. */
#pragma once

#include "cli/options.h"

enum { MAX_GIVEN = 256 };

typedef struct {
    int count;
    struct {
        const Option *option;
        const char *value;
    } items[MAX_GIVEN];
} Given;

/* Finds the command and its operands, reordering argv, and applies every option but those that
 * override a preset. */
bool arguments_read(Request *request, Given *given, int argc, char **argv);
bool arguments_apply(Request *request, const Given *given, bool overriding);
