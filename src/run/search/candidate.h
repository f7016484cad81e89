/* A sequence that the search considers, without the steps of begin-with and end-with. It is held as
 * runs: each run is some repeats of one of the search's choices. */
#pragma once

#include "run/advice/rough.h"
#include "run/search/rules.h"

enum { MAX_RUNS = 40 };

typedef struct {
    int runs;
    struct {
        uint8_t choice;
        uint16_t count;
    } run[MAX_RUNS];
    int moves;
    double seconds; /* including begin-with and end-with */
    RoughEstimate rough;
} Candidate;

/* Adds repeats of a choice. Returns false if that breaks a rule or could not help. */
bool candidate_extend(Candidate *candidate, const Choices *choices, int choice, int count);

/* Writes out the whole sequence. Returns false if it is past a limit. */
bool candidate_sequence(const Candidate *candidate, const Rules *rules, const Choices *choices,
                        Sequence *sequence);

/* For qsort. Quicker first, and among equally quick the simpler. */
int candidate_compare_time(const void *a, const void *b);

/* For qsort. Nearer to fair first. */
int candidate_compare_rank(const void *a, const void *b);
