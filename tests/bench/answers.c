/* How long people wait for an answer, in units of a million trials of plain.c. */
#include <math.h>
#include <stdio.h>
#include <unistd.h>

#include "tests/bench/bench.h"

enum { ROUNDS = 5 };

#define OURS(command) "./shufflelab " command " -j1 --seed 1 "
#define OVERHAND "-t 20k 'overhand x100'"

/* Ten mashes of loose hands that cut at 22. */
#define RECORD                                                                             \
    "./shufflelab shuffle --seed 1 --count 10 'mash(neatness=0.6, split=22, wobble=0)' | " \
    "awk '{ for (i = 1; i <= NF; i++) printf $i <= 22 ? \"T\" : \"U\"; print \"\" }' "     \
    ">bench-mashes.txt"

static const struct {
    const char *title, *command;
    double must, aim;
    const char *unit; /* NULL for the usual one */
} answers[] = {
    {"run 'mash(0.7) x9'", OURS("run") "'mash(0.7) x9'", 0.2, 0.1, NULL},
    {"search", OURS("search"), 0.8, 0.25, NULL},
    {"search -n 99", OURS("search") "-n 99", 3.5, 1, NULL},
    {"search -n 1000", OURS("search") "-n 1000", 40, 15, NULL},
    {"calibrate, 10 recordings", OURS("calibrate") "bench-mashes.txt", 1.5, 0.5, NULL},
    {"audit, 1M lines of 52", "./shufflelab audit bench-decks.txt", 0.4, 0.2, NULL},
    {"mixing 'overhand x100', in runs of it", OURS("mixing") OVERHAND, 8, 3, OURS("run") OVERHAND},
};

void bench_answers(void)
{
    bench_command(RECORD, NULL);
    bench_command(DECKS "1M > bench-decks.txt", NULL);
    printf("\n%-38s %7s %9s %7s %6s %6s\n", "CPU seconds, one thread", "ours", "unit", "ratio",
           "must", "aim");
    for (int i = 0; i < COUNT_OF(answers); i++) {
        double ours = INFINITY;
        double unit = INFINITY;
        /* One round is enough of what takes half a minute. */
        for (int round = 0; round < ROUNDS && (round == 0 || ours < 30); round++) {
            ours = fmin(ours, bench_command(answers[i].command, NULL).cpu);
            unit = fmin(unit, answers[i].unit ? bench_command(answers[i].unit, NULL).cpu
                                              : 5 * bench_command("./plain 40 200000", NULL).cpu);
        }
        printf("%-38s %7.2f %9.2f %7.2f %6g %6g%s\n", answers[i].title, ours, unit, ours / unit,
               answers[i].must, answers[i].aim, ours / unit > answers[i].must ? "  MISSED" : "");
    }
    unlink("bench-mashes.txt");
    unlink("bench-decks.txt");
}
