/* Reading the command line. No file is opened here. */
#pragma once

#include "cli/options.h"

enum { MAX_GIVEN = 256 };

/* The options of a command line, in order. */
typedef struct {
    int count;
    struct {
        const Option *option;
        const char *value;
    } items[MAX_GIVEN];
} Given;

/* Finds the command, its operands and its options, and reorders argv. It applies every option but
 * those that override a preset. */
bool arguments_read(Request *request, Given *given, int argc, char **argv);
/* Applies the options that override a preset, or else the others. */
bool arguments_apply(Request *request, const Given *given, bool overriding);
