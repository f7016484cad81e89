#include "tests/support/trials.h"

#include <stdlib.h>

#include "base/memory.h"
#include "run/experiment.h"
#include "shuffle/mash.h"
#include "tests/support/textbook.h"

Settings settings_for(const char *sequence, int cards, uint64_t trials)
{
    Settings settings;
    Error error;
    settings_init(&settings);
    settings.cards = cards;
    settings.trials = trials;
    settings.seed = 1;
    ASSERT_OK(sequence_parse(&settings.sequence, sequence, &error));
    return settings;
}

Result *run_settings(const Settings *settings)
{
    Error error;
    Experiment *experiment = experiment_create(settings, &error);
    ASSERT_OK(experiment != NULL);
    ck_assert(experiment_finish(experiment, &(Progress){0}));
    Result *result = experiment_result(experiment, &error);
    ASSERT_OK(result != NULL);
    experiment_free(experiment);
    return result;
}

Result *run_sequence(const char *sequence, int cards, uint64_t trials)
{
    const Settings settings = settings_for(sequence, cards, trials);
    return run_settings(&settings);
}

void each_deck(const Settings *settings, DeckTaker *take, void *context)
{
    Plan plan;
    plan_init(&plan, &settings->sequence, settings->cards);
    Batch batch = batch_of(settings->cards, shuffle_kernels(settings->kernels));
    for (uint64_t trial = 0; trial < settings->trials; trial++) {
        uint16_t order[MAX_CARDS];
        if (trial % BATCH_DECKS == 0)
            plan_run(&plan, &batch, settings->seed, trial / BATCH_DECKS, NULL);
        batch_get(&batch, (int)(trial % BATCH_DECKS), order);
        take(order, settings->cards, context);
    }
    batch_release(&batch);
    plan_release(&plan);
}

const DeckList *even_deck(Arena *arena, int names, int copies)
{
    Error error;
    DeckList *list = deck_list_create(arena);
    for (int name = 0; name < names; name++)
        ASSERT_OK(deck_list_add(list, label_of("Name %c", 'A' + name).text, copies, &error));
    return list;
}

static Value random_value(Rng *rng, const Param *param, int cards)
{
    int words = 0;
    while (words < MAX_PARAM_WORDS && param->words[words])
        words++;
    if (param->kind == PARAM_CHANCE)
        return (Value){10 * rng_below(rng, 11), 0};
    if (param->kind == PARAM_PACKETS)
        return (Value){2 + rng_below(rng, MIN(cards - 1, 3)), 0};
    if (param->kind == PARAM_NUMBER) {
        const int low = MAX(param->low, -2);
        return (Value){low + rng_below(rng, 3 - low), 0};
    }
    const int choice = rng_below(rng, words + (param->kind == PARAM_AMOUNT));
    return (Value){choice < words ? PARAM_WORD_AT(choice) : 1 + rng_below(rng, cards - 1), 0};
}

void random_sequence(Rng *rng, int cards, int most, Sequence *sequence)
{
    sequence->length = 1 + rng_below(rng, most);
    for (Step *step = sequence->steps; step < sequence_end(sequence); step++) {
        /* Riffles and cuts come up more often, since the exact results are about them. */
        const int choice = rng_below(rng, MOVE_COUNT + 8);
        *step = step_of(choice < MOVE_COUNT ? move_at(choice)
                        : choice % 2        ? &move_riffle
                                            : &move_cut);
        if (step->move->divide ||
            step->move == &move_scatter) /* enumerated in tests of their own */
            *step = step_of(&move_box);
        step->count = step->move->software ? 1 : 1 + rng_below(rng, 3);
        /* A mash's held end cards would make four times as many ways to enumerate. */
        for (int i = 0; i < MIN(move_param_count(step->move), MASH_TOP); i++)
            step_set(step, i, random_value(rng, &step->move->params[i], cards));
    }
}

void read_reference(const char *name, int skip, double *numbers, int count)
{
    FILE *file = fopen(label_of("tests/data/reference/%s", name).text, "r");
    ck_assert_ptr_nonnull(file);
    char line[4096];
    int read = 0;
    while (fgets(line, sizeof line, file)) {
        char *rest = NULL;
        for (char *cell = strtok_r(line, ",\r\n", &rest); skip <= 0 && cell && read < count;
             cell = strtok_r(NULL, ",\r\n", &rest))
            numbers[read++] = strtod(cell, NULL);
        skip--;
    }
    fclose(file);
    ck_assert_int_eq(read, count);
}

Recording recording_of_order(const uint16_t *order, int cards)
{
    Recording line = {""};
    for (int place = 0, next = 0; place < cards; place++) {
        line.sides[place] = order[place] == next ? SIDE_TOP : SIDE_BOTTOM;
        next += order[place] == next;
    }
    return line;
}

Recordings *recordings_of(const char *mash, int cards, int count, uint64_t seed)
{
    const Settings settings = settings_for(mash, cards, 1);
    Recordings *recordings = NEW(Recordings);
    Rng rng;
    Error error;
    rng_seed(&rng, NULL, seed, 0);
    while (recordings->count < count) {
        uint16_t order[MAX_CARDS];
        textbook_step(settings.sequence.steps, cards, &(Branches){.rng = &rng}, order);
        const Recording line = recording_of_order(order, cards);
        recordings_add(recordings, &line, &error); /* one that is no weave would be done again */
    }
    return recordings;
}

const char *recordings_text(const char *mash, int cards, int count)
{
    static char text[1 << 14];
    Writer writer = WRITER(text);
    Recordings *recordings = recordings_of(mash, cards, count, 1);
    for (int i = 0; i < count; i++)
        writer_add(&writer, "%s\n", recordings->lines[i].sides);
    free(recordings);
    return text;
}

Audit *audit_for(const Settings *settings)
{
    Error error;
    Audit *audit = audit_create(settings, NULL);
    const AuditForm form = {settings->cards, settings->list,
                            .coverage = COVERS_DECKS | COVERS_REPEATS};
    ASSERT_OK(audit_begin(audit, &form, &error));
    return audit;
}

void add_to_audit(const uint16_t *order, int cards, void *audit)
{
    (void)cards;
    audit_add_deck(audit, order, 0);
}
