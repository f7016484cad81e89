/* Time and memory as the work grows, and of the search and the audit. */
#include <stdio.h>

#include "tests/bench/bench.h"

static const struct {
    const char *title, *command, *feed;
} jobs[] = {
    {"combo, 40 cards, 1M trials", "./shufflelab run -j2 " COMBO, NULL},
    {"combo, 40 cards, 30M trials", "./shufflelab run -j2 -t 30M " COMBO, NULL},
    {"combo, 99 cards, 1M trials", "./shufflelab run -j2 -n 99 " COMBO, NULL},
    {"combo, 416 cards, 1M trials", "./shufflelab run -j2 -n 416 " COMBO, NULL},
    {"combo, 1000 cards, 1M trials", "./shufflelab run -j2 -n 1000 " COMBO, NULL},
    {"search, 40 cards", "./shufflelab search -j2 --seed 1", NULL},
    {"search, 99 cards", "./shufflelab search -j2 --seed 1 -n 99", NULL},
    {"audit, 1M lines of 52, from a pipe", "./shufflelab audit", DECKS "1M"},
    {"audit, 10M lines of 52, from a pipe", "./shufflelab audit", DECKS "10M"},
    {"audit, 270k lines of 99", "./shufflelab audit", DECKS "270k -n 99"},
    {"audit, 450k lines of 128", "./shufflelab audit", DECKS "450k -n 128"},
};

void bench_sizes(void)
{
    printf("\n%-36s %9s %9s %9s\n", "two threads", "wall s", "CPU s", "peak MB");
    for (int i = 0; i < COUNT_OF(jobs); i++) {
        const Usage usage = bench_command(jobs[i].command, jobs[i].feed);
        printf("%-36s %9.2f %9.2f %9.1f\n", jobs[i].title, usage.wall, usage.cpu, usage.megabytes);
    }
}
