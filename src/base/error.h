/* A function that can fail returns false or NULL, and leaves the reason in an Error. */
#pragma once

#include <stdbool.h>

#include "base/macros.h"
#include "base/text/translate.h"

typedef struct {
    char message[2048]; /* one line, safe to print: the place, the cause, what would be right */
} Error;

void error_set(Error *error, const char *format, ...) PRINTF_LIKE(2);

/* Puts a place, such as a file or an option, before the message. */
void error_locate(Error *error, const char *format, ...) PRINTF_LIKE(2);

/* These are false, so that a failure is one statement: return FAIL(error, "..."). */
#define FAIL(error, ...) (error_set(error, __VA_ARGS__), false)
#define FAIL_AT(error, ...) (error_locate(error, __VA_ARGS__), false)
#define FAIL_MEMORY(error) FAIL(error, _("out of memory"))
