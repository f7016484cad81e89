/* How long people wait for an answer, in units of a million trials of plain.c. */
#include <math.h>
#include <stdio.h>
#include <unistd.h>

#include "tests/bench/bench.h"

enum { ROUNDS = 5 };

#define OURS(command) "./shufflelab " command " -j1 --seed 1 "
#define OVERHAND "-t 20k 'overhand x100'"

#define RECORD(cards) \
    "./shufflelab shuffle --seed 1 --count 10 -n " #cards " mash > bench-input.txt"
#define MOVES "--moves mash,pile,cut"
#define CALIBRATE OURS("calibrate") "bench-input.txt"

static const struct {
    const char *title, *command;
    double must, aim;
    const char *input; /* the command that writes its input, if any */
    const char *unit;  /* NULL for the usual one */
} answers[] = {
    {"run 'mash x12'", OURS("run") "'mash x12'", 0.15, 0.05, NULL, NULL},
    {"run -n 416, the combo", OURS("run") "-n 416 " COMBO, 1, 0.4, NULL, NULL},
    {"search " MOVES, OURS("search") MOVES, 0.8, 0.25, NULL, NULL},
    {"  99 cards", OURS("search") "-n 99 " MOVES, 2, 0.7, NULL, NULL},
    {"search --moves mash,cut, 99, reach 50", OURS("search") "--moves mash,cut -n 99 --reach 50",
     2.5, 1, NULL, NULL},
    {"  170 cards, reach 60", OURS("search") "--moves mash,cut -n 170 --reach 60", 10, 3, NULL,
     NULL},
    {"search -n 1000", OURS("search") "-n 1000", 40, 15, NULL, NULL},
    {"calibrate, 10 recordings", CALIBRATE, 1.5, 0.5, RECORD(40), NULL},
    {"  250 cards", CALIBRATE, 3, 1, RECORD(250), NULL},
    {"  400 cards", CALIBRATE, 10, 4, RECORD(400), NULL},
    {"audit, 1M lines of 52", "./shufflelab audit bench-input.txt", 0.6, 0.2,
     DECKS "1M > bench-input.txt", NULL},
    {"mixing 'overhand x100', in runs of it", OURS("mixing") OVERHAND, 8, 3, NULL,
     OURS("run") OVERHAND},
};

void bench_answers(void)
{
    printf("\n%-38s %7s %9s %7s %6s %6s\n", "CPU seconds, one thread", "ours", "unit", "ratio",
           "must", "aim");
    for (int i = 0; i < COUNT_OF(answers); i++) {
        double ours = INFINITY;
        double unit = INFINITY;
        if (answers[i].input)
            bench_command(answers[i].input, NULL);
        /* One round is enough of what takes half a minute. */
        for (int round = 0; round < ROUNDS && (round == 0 || ours < 30); round++) {
            ours = fmin(ours, bench_command(answers[i].command, NULL).cpu);
            unit = fmin(unit, answers[i].unit ? bench_command(answers[i].unit, NULL).cpu
                                              : 5 * bench_command("./plain 40 200000", NULL).cpu);
        }
        printf("%-38s %7.2f %9.2f %7.2f %6g %6g%s\n", answers[i].title, ours, unit, ours / unit,
               answers[i].must, answers[i].aim, ours / unit > answers[i].must ? "  MISSED" : "");
    }
    unlink("bench-input.txt");
}
