/* The benchmark. `make bench ARGS=races` runs one part of it: answers, races, sizes or costs. */
#pragma once

#include "base/text/text.h"

typedef struct {
    double cpu, wall; /* seconds */
    double megabytes; /* at the peak */
} Usage;

/* Runs a shell command in the build folder, dropping its output. If `feed` is given, its output is
 * piped in and its own usage is left out. */
Usage bench_command(const char *command, const char *feed);

void bench_answers(void);
void bench_races(void);
void bench_costs(void);
void bench_sizes(void);

#define COMBO "'riffle x3, cut, riffle x3, cut'"
#define DECKS "./shufflelab shuffle -n 52 --seed 1 fisher-yates --count "
