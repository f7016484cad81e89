/* The dialog that asks when the deck is shuffled, and what must be fair. */
#include "tests/support/trials.h"
#include "tests/ui/driver.h"

static const char *const words[] = {"mulligan", "search", "tutor"};

TEST_EACH(the_menu_finds_it_by_a_players_words, COUNT_OF(words))
{
    Lab *lab = open_lab("riffle", 10, 100);
    type(lab, label_of("/%s", words[_i]).text);
    ASSERT_CONTAINS(look_at(lab), "after a mulligan");
    type(lab, "\x1bw");
    ASSERT_CONTAINS(look_at(lab), "What must be fair?");
    press(lab, (Event){.key = PRESS_RIGHT});
    type(lab, "\n");
    ASSERT_CONTAINS(look_at(lab), "names need a deck list");
    lab_free(lab);
}

/* By Bayer and Diaconis's formula, ten cards need seven riffles. */
TEST(a_choice_brings_its_fewest_repeats_which_a_run_confirms)
{
    test_skip_if_sanitized();
    Lab *lab = open_lab("cut(3), riffle x2", 10, DEFAULT_TRIALS);
    type(lab, "w");
    while (tasks_state(lab->tasks, &task_situations).busy)
        await_news(lab);
    ASSERT_CONTAINS(look_at(lab), "> 7 <");
    type(lab, "jjj--");
    while (tasks_state(lab->tasks, &task_situations).busy)
        await_news(lab);
    type(lab, "\n");
    settle(lab);
    ASSERT_CONTAINS(look_at(lab), "top 1 known");
    ck_assert_int_lt(lab->work.settings.sequence.steps[1].count, 7);
    ck_assert(verdict_is_mixed(result_distance(lab->result)->verdict));
    type(lab, "j-");
    settle(lab);
    ck_assert(!verdict_is_mixed(result_distance(lab->result)->verdict));
    lab_free(lab);
}
