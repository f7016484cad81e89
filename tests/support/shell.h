/* Running the real program as a user would, through sh.
 *
 * A command starts in test_folder() with nothing on its standard input. `shufflelab` is the
 * program under test, and $SOURCE is the top of the source tree. Whatever is returned lasts until
 * the test ends. */
#pragma once

#include "tests/support/test.h"

typedef struct {
    const char *command;
    int status;
    const char *out, *err;
} Outcome;

Outcome shell(const char *format, ...) PRINTF_LIKE(1);

/* Fails the test unless the command exits 0. Returns its standard output. */
const char *shell_ok(const char *format, ...) PRINTF_LIKE(1);

/* The text of a file in test_folder(). */
const char *shell_file(const char *name);

void assert_status(Outcome outcome, int status);

/* Exit status 2, and on the standard error only one line, which holds `words`. */
void assert_complaint(Outcome outcome, const char *words);
