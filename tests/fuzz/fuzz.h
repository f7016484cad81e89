/* What the libFuzzer targets share. Each is a program of its own; `make fuzz` runs them all. */
#pragma once

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/files/lines.h"
#include "base/text/unicode.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

#define REQUIRE(condition) require(condition, #condition)

static inline void require(bool holds, const char *condition)
{
    if (holds)
        return;
    fprintf(stderr, "does not hold: %s\n", condition);
    abort();
}

/* The caller closes the stream. */
static inline Source source_of_bytes(const void *bytes, size_t size)
{
    FILE *stream = size > 0 ? fmemopen((void *)bytes, size, "r") : fopen("/dev/null", "r");
    REQUIRE(stream != NULL);
    return (Source){.stream = stream, .name = "input"};
}

/* Names and messages go to a terminal: one line of UTF-8 that commands nothing. */
static inline bool is_printable(const char *text)
{
    bool printable = *text != '\0';
    while (printable && *text)
        printable = unicode_is_text(utf8_next(&text));
    return printable;
}
