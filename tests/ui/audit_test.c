/* Audits from the laboratory. */
#include <sys/stat.h>

#include "tests/support/shell.h"
#include "tests/support/trials.h"
#include "tests/ui/driver.h"

TEST(a_log_is_audited_once_its_field_is_chosen)
{
    Lab *lab = open_lab("mash x3", 40, 1000);
    shell_ok("shufflelab shuffle -n 9 --count 500 sattolo | sed 's/ /,/g; "
             "s/.*/{\"who\":[1,2],\"deck\":[&]}/' >a.json");
    type(lab, "Lb.json\n");
    settle(lab);
    ASSERT_CONTAINS(look_at(lab), "cannot read it");
    type(lab, "\025a.json\n");
    settle(lab);
    ASSERT_CONTAINS(look_at(lab), "Which field");
    press(lab, (Event){.key = PRESS_DOWN});
    type(lab, "\n");
    settle(lab);
    ASSERT_CONTAINS(look_at(lab), "read 500 decks of 9 cards");
    ASSERT_CONTAINS(look_at(lab), "Looks like sattolo");
    type(lab, "u");
    ASSERT_CONTAINS(look_at(lab), "mash x3");
    lab_free(lab);
}

TEST(a_log_of_the_deck_on_the_screen_keeps_its_hand)
{
    Lab *lab = open_lab("cut", 12, 100);
    Work work = lab->work;
    Error error;
    work.settings.hand = 7;
    ASSERT_OK(lab_change(lab, &work, &error));
    shell_ok("shufflelab shuffle -n 12 --seed 1 --count 99 draw >a");
    type(lab, "La");
    press(lab, (Event){.key = PRESS_DOWN}); /* Tab would complete the name */
    type(lab, "\t12\n");
    settle(lab);
    ASSERT_CONTAINS(look_at(lab), "99 decks");
    ASSERT_CONTAINS(look_at(lab), "Hand of 7");
    lab_free(lab);
}

TEST(a_count_of_games_is_judged_with_no_file)
{
    Lab *lab = open_lab("mash x3", 60, 1000);
    Work work = lab->work;
    Error error;
    type(lab, "L34 of 200\n");
    ASSERT_CONTAINS(look_at(lab), "first ask");
    ASSERT_OK(
        game_spec_add(&work.settings.game_spec, SPEC_GROUP, "lands=24", &arena, &error) &&
        game_spec_add(&work.settings.game_spec, SPEC_ASK, "0-1 of lands in 7", &arena, &error) &&
        lab_change(lab, &work, &error));
    type(lab, "\n");
    settle(lab);
    ASSERT_CONTAINS(look_at(lab), "ordinary luck");
    for (const char *key = "12345ip7ea\n"; *key; key++) {
        press(lab, (Event){.key = (uint32_t)*key});
        if (*key != 'a')
            ASSERT_CONTAINS(look_at(lab), "60 cards");
        if (*key == 'e')
            type(lab, "\x1b");
    }
    settle(lab);
    ASSERT_CONTAINS(look_at(lab), "1,000,000 trials");
    lab_free(lab);
}

TEST(a_field_that_is_too_long_is_refused_and_not_cut)
{
    Lab *lab = open_lab("cut", 12, 100);
    type(lab, "La");
    for (int row = 0; row < 3; row++)
        press(lab, (Event){.key = PRESS_DOWN});
    for (size_t i = 0; i < sizeof(Label); i++)
        type(lab, "x");
    type(lab, "\n");
    ASSERT_CONTAINS(look_at(lab), "limit of 511 bytes");
    lab_free(lab);
}

static void await_decks(Lab *lab, uint64_t decks)
{
    while (!lab->result || !lab->work.audit || lab->result->tally.trials != decks)
        await_news(lab);
}

TEST(a_named_pipe_is_watched_and_goes_on_after_undo_and_redo)
{
    Lab *lab = open_lab("riffle", 40, 100);
    ck_assert_int_eq(mkfifo("pipe", 0600), 0);
    type(lab, "Lpipe\n");
    ASSERT_CONTAINS(look_at(lab), "Waiting for decks"); /* and for a writer */
    FILE *pipe = fopen("pipe", "w");
    const char *decks = shell_ok("shufflelab shuffle -n 8 --count 20 --seed 1 draw");
    ck_assert(fputs(decks, pipe) >= 0 && fflush(pipe) == 0);
    await_decks(lab, 20);
    ASSERT_CONTAINS(look_at(lab), "reading");
    type(lab, "pu");
    while (!lab->result || lab->result->partial)
        await_news(lab);
    ck_assert(fputs(decks, pipe) >= 0 && fflush(pipe) == 0);
    type(lab, "\x12");
    await_decks(lab, 40);
    ck_assert(fputs("1 2 3 4 5 6 7 7\n", pipe) >= 0 && fclose(pipe) == 0);
    while (lab->reading)
        await_news(lab);
    ASSERT_CONTAINS(look_at(lab), "line 41");
    ck_assert_uint_eq(lab->pins.pins[0].result->tally.trials, 20);
    lab_free(lab);
}

TEST(the_laboratory_can_leave_out_a_card_beside_the_deck)
{
    shell_ok("printf '[2, 1, 3] trump: 4\\n[3, 2, 1] trump: 4\\n[1, 3, 2] trump: 4\\n' >a");
    Lab *lab = open_lab("cut", 12, 100);
    type(lab, "La\n");
    settle(lab);
    ASSERT_CONTAINS(look_at(lab), "[2, 1, 3] trump: 4");
    ASSERT_CONTAINS(look_at(lab), "Is '4' a card too?");
    type(lab, "\n");
    settle(lab);
    ASSERT_CONTAINS(look_at(lab), "read 3 decks of 3 cards");
    lab_free(lab);
}

TEST(the_laboratory_asks_about_a_doubt_and_follows_the_answer)
{
    shell_ok("cp \"$SOURCE\"/tests/data/log/stuck-joker.txt a; "
             "cp \"$SOURCE\"/tests/data/log/four-hands.txt b");
    Lab *lab = open_lab("cut", 12, 100);
    type(lab, "La\n");
    settle(lab);
    ASSERT_CONTAINS(look_at(lab), "AH Joker");
    ASSERT_CONTAINS(look_at(lab), "Yes, it is a card");
    type(lab, "\n");
    settle(lab);
    ASSERT_CONTAINS(look_at(lab), "read 30 decks of 53 cards");
    type(lab, "Lb\n");
    settle(lab);
    type(lab, "\n");
    settle(lab);
    ASSERT_CONTAINS(look_at(lab), "read 40 deals");
    lab_free(lab);
}

TEST(a_pipe_that_stays_silent_does_not_hold_up_a_run)
{
    Lab *lab = open_lab("riffle", 40, 3000);
    ck_assert_int_eq(mkfifo("pipe", 0600), 0);
    type(lab, "+Lpipe\n");
    while (!lab->result || lab->result->partial)
        await_news(lab);
    ck_assert(lab->reading && lab->result->tally.trials == 3000);
    lab_free(lab);
}
