#include "tests/support/counting.h"

#include "stats/count/counter.h"
#include "tests/support/test.h"

Tally tally_of(const Settings *settings)
{
    Error error;
    Plan plan;
    Counter counter;
    Tally tally;
    plan_init(&plan, &settings->sequence, settings->cards);
    Batch batch = batch_of(settings->cards, shuffle_kernels(settings->kernels));
    ASSERT_OK(
        counter_init(&counter, settings_shape(settings), plan.start, settings->kernels, &error));
    ASSERT_OK(tally_init(&tally, counter.shape, &error));
    for (uint64_t trial = 0; trial < settings->trials; trial += BATCH_DECKS) {
        plan_run(&plan, &batch, settings->seed, trial / BATCH_DECKS, NULL);
        counter_add(&counter, &batch, trial / BATCH_DECKS, 0,
                    (int)MIN(settings->trials - trial, BATCH_DECKS));
    }
    counter_empty_into(&counter, &tally);
    counter_release(&counter);
    batch_release(&batch);
    plan_release(&plan);
    return tally;
}
