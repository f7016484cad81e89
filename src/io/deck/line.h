/* One line of a deck list in plain text, taken apart. What it means can depend on the rest of the
 * list, which is the job of outline.c and text.c. */
#pragma once

#include "base/error.h"
#include "base/limits.h"
#include "io/deck/heading.h"

/* Where a line has its count. */
typedef enum {
    COUNT_NONE,     /* Opt */
    COUNT_MARKED,   /* 4x Opt, Opt x4, 《Opt》 4 */
    COUNT_BEFORE,   /* 4 Opt; or a name that begins with a number */
    COUNT_AFTER,    /* Opt 4; or a name that ends with one */
    COUNT_LABELLED, /* Opt (4), Opt: 4; or a heading */
} CountForm;

typedef struct {
    CountForm form;
    int copies;
    char name[MAX_NAME_BYTES + 1];  /* without the count, set, number, foil marks and tags */
    char whole[MAX_NAME_BYTES + 1]; /* the name if the number belongs to it */
    char tags[MAX_NAME_BYTES + 1];  /* its own categories, parted by commas */
    bool count_first;               /* the count comes before the name */
    bool ends_in_number;            /* besides a count before it */
    bool decorated;                 /* like a heading: "Ramp:", "//Main", "【Ramp】" */
    const char *out;                /* why a mark on the line leaves it out, or NULL */
} DeckLine;

bool deck_line_read(const char *text, DeckLine *line, Error *error);
