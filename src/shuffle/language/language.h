/* The sequence language: "riffle x3, cut", "(mash(neatness=0.8) x2, cut(middle)) x3".
 * What is printed reads back as the same sequence. */
#pragma once

#include "shuffle/sequence.h"

typedef struct {
    char text[MAX_SEQUENCE_BYTES + 1];
} SequenceText;

/* Reads a sequence. An error names its column, and leaves the sequence unfit for use. */
bool sequence_parse(Sequence *sequence, const char *text, Error *error);

/* The same, adding to the end of a sequence. */
bool sequence_parse_more(Sequence *sequence, const char *text, Error *error);

/* Whether a sequence is within the limits on its moves, its depth and its printed length. */
bool sequence_check_limits(const Sequence *sequence, Error *error);

SequenceText sequence_print(const Sequence *sequence);

/* One step, with its count and all that is inside it. */
SequenceText step_print(const Step *step);

/* For a row of a table, with "..." for long lists of parameters. These do not read back. */
SequenceText sequence_print_briefly(const Sequence *sequence);
SequenceText step_print_briefly(const Step *step);
