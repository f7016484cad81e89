/* Whole commands against the baselines: interleaved, and the least time of several rounds. */
#include <math.h>
#include <stdio.h>

#include "tests/bench/bench.h"

enum { ROUNDS = 9 };

typedef struct {
    const char *command; /* it ends where the number of trials goes */
    long trials;
} Runner;

#define RUN "./shufflelab run -j1 "
#define POSITIONS RUN "--positions-only "

static const struct {
    const char *title;
    Runner ours, theirs;
    double must, aim;
    bool by_wall;
} races[] = {
    {"combo, every statistic : plain",
     {RUN COMBO " -t", 3000000},
     {"./plain 40", 100000},
     15,
     25,
     false},
    {"combo, positions : plain",
     {POSITIONS COMBO " -t", 8000000},
     {"./plain 40", 100000},
     25,
     45,
     false},
    {"  99 cards", {POSITIONS COMBO " -n 99 -t", 3000000}, {"./plain 99", 40000}, 20, 35, false},
    {"  416 cards", {POSITIONS COMBO " -n 416 -t", 600000}, {"./plain 416", 10000}, 15, 35, false},
    {"fisher-yates, positions : batched",
     {POSITIONS "fisher-yates -t", 10000000},
     {"./batched 40", 3000000},
     1.6,
     3,
     false},
    {"mash x8 : riffle x8",
     {RUN "'mash x8' -t", 2000000},
     {RUN "riffle x8 -t", 2000000},
     0.5,
     0.83,
     false},
    {"combo, positions, portable : plain",
     {"SHUFFLELAB_KERNELS=portable " POSITIONS COMBO " -t", 2000000},
     {"./plain 40", 100000},
     7,
     12,
     false},
    {"two threads : one, by wall time",
     {RUN COMBO " -j2 -t", 8000000},
     {RUN COMBO " -t", 8000000},
     1.7,
     1.95,
     true},
};

/* The least times so far, of a long run and of a short one. */
typedef struct {
    double all, few;
} Times;

static double seconds_of(Runner runner, long trials, bool by_wall)
{
    char command[256];
    Writer writer = WRITER(command);
    writer_add(&writer, "%s %ld", runner.command, trials);
    const Usage usage = bench_command(command, NULL);
    return by_wall ? usage.wall : usage.cpu;
}

/* Of a further trial: the short run takes out the verdict's fixed cost. */
static double nanoseconds_a_trial(Runner runner, bool by_wall, Times *least)
{
    const long few = runner.trials / 100;
    least->all = fmin(least->all, seconds_of(runner, runner.trials, by_wall));
    least->few = fmin(least->few, seconds_of(runner, few, by_wall));
    return (least->all - least->few) * 1e9 / (double)(runner.trials - few);
}

void bench_races(void)
{
    printf("\n%-36s %9s %9s %7s %6s %6s\n", "ns a further trial", "ours", "theirs", "ratio", "must",
           "aim");
    for (int i = 0; i < COUNT_OF(races); i++) {
        Times least[] = {{INFINITY, INFINITY}, {INFINITY, INFINITY}};
        double ours = 0;
        double theirs = 0;
        for (int round = 0; round < ROUNDS; round++) {
            ours = nanoseconds_a_trial(races[i].ours, races[i].by_wall, &least[0]);
            theirs = nanoseconds_a_trial(races[i].theirs, races[i].by_wall, &least[1]);
        }
        printf("%-36s %9.1f %9.1f %6.2fx %5gx %5gx%s\n", races[i].title, ours, theirs,
               theirs / ours, races[i].must, races[i].aim,
               theirs / ours < races[i].must ? "  MISSED" : "");
    }
}
