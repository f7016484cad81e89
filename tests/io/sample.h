/* Texts as files, for the readers' tests. */
#pragma once

#include <stdio.h>
#include <string.h>

#include "base/files/lines.h"
#include "io/notes.h"
#include "tests/support/test.h"

/* The caller closes the stream. */
static inline Source source_of(const char *text)
{
    FILE *stream = tmpfile();
    ck_assert_ptr_nonnull(stream);
    fputs(text, stream);
    rewind(stream);
    return (Source){.stream = stream, .name = "sample"};
}

/* Whether some note holds these words. */
static inline bool notes_hold(const Notes *notes, const char *words)
{
    for (int i = 0; i < notes->count; i++)
        if (strstr(notes->lines[i].message, words))
            return true;
    return false;
}
