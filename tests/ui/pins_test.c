/* Pins: comparing, keeping and letting go. */
#include "tests/support/shell.h"
#include "tests/ui/driver.h"

#define PINS ".local/state/shufflelab/pins"

static const char *stored_pins(void)
{
    return shell_ok("ls -A " PINS " | xargs");
}

static Lab *lab_with_a_pin(void)
{
    Lab *lab = open_lab("riffle x3", 40, 1000);
    settle(lab);
    type(lab, "p:\x15riffle x10\n7");
    settle(lab);
    return lab;
}

TEST(pins_stand_beside_the_result_with_their_times_and_both_verdicts)
{
    Lab *lab = lab_with_a_pin();
    const char *const parts[] = {"A riffle x3, 12 s", "1.000 NOT MIXED", "now riffle x10, 40 s",
                                 "0.029 MIXED",       "opening hand",    "A positions"};
    for (int i = 0; i < COUNT_OF(parts); i++)
        ASSERT_CONTAINS(look_at(lab), parts[i]);
    lab_free(lab);
}

TEST(two_pins_are_compared_with_each_other_until_the_screen_changes)
{
    Lab *lab = lab_with_a_pin();
    type(lab, "p");
    ASSERT_CONTAINS(look_at(lab), "A positions");
    ASSERT_CONTAINS(look_at(lab), "B positions");
    type(lab, "+");
    settle(lab);
    ASSERT_CONTAINS(look_at(lab), "now riffle x11");
    lab_free(lab);
}

TEST(a_pin_is_named_outlasts_quitting_and_loads_the_same_counts)
{
    Lab *lab = lab_with_a_pin();
    const double top = tally_position(&lab->pins.pins[0].result->tally, 0, 0);
    type(lab, "Mra/b\n");
    ASSERT_CONTAINS(look_at(lab), "cannot be a name");
    type(lab, "\x15金曜日\n\x1b");
    lab_free(lab);

    lab = open_lab("cut", 20, 100);
    type(lab, "7");
    settle(lab);
    ASSERT_CONTAINS(look_at(lab), "金曜日 40 cards: riffle x3");
    ck_assert_int_eq(lab->pins.count, 1);
    type(lab, "M\n");
    settle(lab);
    ck_assert_double_eq(tally_position(&lab->result->tally, 0, 0), top);
    type(lab, "Mdy");
    ck_assert(lab->view == &view_positions && !lab->dialog);
    ck_assert_str_eq(stored_pins(), "\n");
    lab_free(lab);
}

TEST(a_pin_that_is_made_too_early_runs_on_to_its_verdict)
{
    Lab *lab = open_lab("mash x12", 10, 100);
    settle(lab);
    Result *early = (Result *)lab->result;
    ck_assert_int_eq(result_distance(early)->verdict, VERDICT_UNDECIDED);
    early->partial = true;
    early->settings.trials = 100000;
    type(lab, "p");
    early->partial = false;
    settle(lab);
    ck_assert_int_eq(result_distance(lab->pins.pins[0].result)->verdict, VERDICT_PASSES);
    ASSERT_CONTAINS(shell_ok("cat " PINS "/A.ini"), "trials = 100000");
    lab_free(lab);
}

TEST(no_pin_goes_unless_the_user_says_so)
{
    Lab *lab = lab_with_a_pin();
    type(lab, "pppp");
    ASSERT_CONTAINS(look_at(lab), "Which one should go?");
    type(lab, "\x1bPn7");
    ASSERT_CONTAINS(look_at(lab), "A riffle x3");
    type(lab, "p\n");
    ASSERT_CONTAINS(look_at(lab), "A riffle x10");
    ck_assert_int_eq(lab->pins.count, MAX_PINS);
    type(lab, "Py");
    ck_assert_str_eq(stored_pins(), "\n");
    lab_free(lab);
}

/* One pile keeps the lands on top, and a cut of four puts them out of reach. */
TEST(pins_answer_the_questions_on_screen_and_in_an_export)
{
    Lab *lab = open_lab("cut(4)", 10, 100);
    Work work = lab->work;
    Error error;
    ASSERT_OK(
        game_spec_add(&work.settings.game_spec, SPEC_GROUP, "lands=4", &arena, &error) &&
        game_spec_add(&work.settings.game_spec, SPEC_ASK, "1+ of lands in 2", &arena, &error) &&
        lab_change(lab, &work, &error));
    settle(lab);
    type(lab, "p:\x15"
              "cut(1)\n");
    settle(lab);
    ASSERT_CONTAINS(look_at(lab), "A 0%  now 100%  fair 66.7%");
    type(lab, "ea.csv\n");
    ASSERT_CONTAINS(shell_file("a.csv"), ",1+ of lands in 2\nA,cut(4),10,1,");
    ck_assert(text_ends_with(shell_file("a.csv"), ",1\n"));
    type(lab, "ea.svg\n");
    ASSERT_CONTAINS(shell_file("a.svg"), "now: cut(1)");
    type(lab, "ea.json\n");
    ASSERT_CONTAINS(shell_file("a.json"), "\"cut(4)\"");
    ASSERT_CONTAINS(shell_file("a.json"), "\"cut(1)\"");
    lab_free(lab);
}

TEST(a_laboratory_never_deletes_or_renames_the_pin_of_another)
{
    Lab *labs[3];
    for (int i = 0; i < 3; i++) {
        labs[i] = open_lab("cut", 10 + i, 100);
        settle(labs[i]);
        type(labs[i], i == 0 ? "p" : "");
    }
    type(labs[1], "Pyp"); /* its own pin is now named A */
    type(labs[0], "Py");
    type(labs[2], "Mrold\n");
    ck_assert_str_eq(stored_pins(), "A.ini old.ini\n");
    ASSERT_CONTAINS(shell_file(PINS "/A.ini"), "cards = 11");
    ASSERT_CONTAINS(shell_file(PINS "/old.ini"), "cards = 10");
    for (int i = 0; i < 3; i++)
        lab_free(labs[i]);
}

TEST(pins_past_the_fourth_are_listed_and_move_up)
{
    shell_ok("mkdir -p " PINS "; for n in 11 12 13 14 15 16; do\n"
             "printf 'cards = %%s\\ntrials = 100\\n' $n >" PINS "/$n.ini; done");
    Lab *lab = open_lab("cut", 10, 100);
    ASSERT_CONTAINS(look_at(lab), "You have 6 pins");
    type(lab, "M");
    ASSERT_CONTAINS(look_at(lab), "16 cards");
    type(lab, "dy\x1b"
              "7");
    settle(lab);
    ASSERT_CONTAINS(look_at(lab), "15 cards");
    type(lab, "p\n");
    ck_assert_str_eq(stored_pins(), "13.ini 14.ini 15.ini 16.ini A.ini\n");
    ASSERT_CONTAINS(look_at(lab), "A cut, 1.5 s");
    lab_free(lab);
}

TEST(a_damaged_pin_is_explained_and_can_be_deleted)
{
    shell_ok("mkdir -p " PINS "; echo 'cards = many' >" PINS "/A.ini");
    Lab *lab = open_lab("cut", 10, 100);
    ASSERT_CONTAINS(look_at(lab), "1 pin cannot be read");
    type(lab, "M\n");
    ASSERT_CONTAINS(lab->message.message, "A.ini, line 1: cards");
    type(lab, "Mdy");
    ck_assert_str_eq(stored_pins(), "\n");
    lab_free(lab);
}
