/* What each move and each pass of the counter costs, for each build of the kernels. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/clock.h"
#include "shuffle/language/language.h"
#include "shuffle/plan.h"
#include "stats/count/counter.h"

#include "tests/bench/bench.h"

enum { ROUNDS = 200, REPEATS = 8 };

static const int sizes[] = {40, 416};

typedef struct {
    Batch batch;
    Counter counter;
    Plan plan;
    Arena arena;
} Rig;

static void require(bool done, const Error *error)
{
    if (!done) {
        fprintf(stderr, "%s\n", error->message);
        exit(EXIT_FAILURE);
    }
}

/* The first move is random, so that a fixed one after it cannot be folded into the start. */
static void rig_init(Rig *rig, const Move *move, int cards, CpuLevel level)
{
    Error error;
    Sequence sequence;
    *rig = (Rig){0};
    DeckList *list = deck_list_create(&rig->arena);
    for (int name = 0; list && name < cards / 4; name++)
        require(deck_list_add(list, label_of("%d", name).text, 4, &error), &error);
    const TallyShape shape = {.cards = cards,
                              .coverage = COVERS_DECKS | COVERS_NAMES,
                              .hand = 5,
                              .revealed = 10,
                              .list = list,
                              .gaps = gap_layout(cards, 0.05, false)};
    require(sequence_parse(&sequence, label_of("draw, %s", move->name).text, &error), &error);
    plan_init(&rig->plan, &sequence, cards);
    rig->batch = batch_of(cards, shuffle_kernels(level));
    require(counter_init(&rig->counter, shape, rig->plan.start, level, &error), &error);
}

static void rig_release(Rig *rig)
{
    counter_release(&rig->counter);
    batch_release(&rig->batch);
    plan_release(&rig->plan);
    arena_release(&rig->arena);
}

static bool needs_no_game(const CounterPass *pass)
{
    return !(pass->needs & (COVERS_GROUPS | COVERS_QUESTIONS));
}

/* Of the move, or else of the pass. Each round has new decks, and a quiet round counts. */
static double nanoseconds_a_deck(const Move *move, const CounterPass *pass, int cards,
                                 CpuLevel level)
{
    Rig rig;
    rig_init(&rig, move ? move : &move_cut, cards, level);
    double least = INFINITY;
    for (int round = 0; round < ROUNDS * 40 / cards; round++) {
        double spent = 0;
        for (int i = 0; i < REPEATS; i++) {
            plan_run(&rig.plan, &rig.batch, 1, (uint64_t)round * REPEATS + (uint64_t)i, NULL);
            for (int before = 0; pass && counter_pass(before) != pass; before++)
                if (needs_no_game(counter_pass(before)))
                    counter_pass(before)->count(&rig.counter, &rig.batch, 0, BATCH_DECKS);
            const double started = clock_now();
            if (pass)
                pass->count(&rig.counter, &rig.batch, 0, BATCH_DECKS);
            else
                operation_apply(&rig.plan.operations[1], &rig.batch);
            spent += clock_now() - started;
        }
        least = fmin(least, spent);
    }
    rig_release(&rig);
    return least * 1e9 / REPEATS / BATCH_DECKS;
}

static void print_row(const char *name, const Move *move, const CounterPass *pass)
{
    printf("%-48s", name);
    for (int size = 0; size < COUNT_OF(sizes); size++)
        for (CpuLevel level = 0; level <= cpu_level(); level++)
            printf(" %8.1f", nanoseconds_a_deck(move, pass, sizes[size], level));
    printf("\n");
}

void bench_costs(void)
{
    printf("\n%-48s", "ns a deck, of 40 cards and then of 416");
    for (int size = 0; size < COUNT_OF(sizes); size++)
        for (CpuLevel level = 0; level <= cpu_level(); level++)
            printf(" %8s", cpu_level_name(level));
    printf("\n");
    for (int i = 0; i < MOVE_COUNT; i++)
        print_row(move_at(i)->name, move_at(i), NULL);
    for (int i = 0; counter_pass(i); i++)
        if (needs_no_game(counter_pass(i)))
            print_row(counter_pass(i)->name, NULL, counter_pass(i));
}
