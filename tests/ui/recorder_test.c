/* From a player's recordings to their routine, without leaving the laboratory. */
#include "ui/dialogs/recorder.h"

#include "io/store/preset_store.h"
#include "tests/support/shell.h"
#include "tests/support/trials.h"
#include "tests/ui/driver.h"
#include "ui/screen/tabs.h"

static const char *kept_lines(void)
{
    return shell_ok("grep '^[UTs]' .config/shufflelab/recordings/8.txt");
}

TEST(lines_are_counted_corrected_and_never_dropped_unasked)
{
    Lab *lab = open_lab("mash", 8, 100);
    type(lab, "hutut utu");
    ASSERT_CONTAINS(look_at(lab), "7 of 8 cards");
    type(lab, "\n");
    ASSERT_CONTAINS(look_at(lab), "has 7 cards, where 8 were expected");
    type(lab, "\x1b");
    ASSERT_CONTAINS(look_at(lab), "not kept yet");
    type(lab, "nt\nttuuttuu\n");
    ck_assert_str_eq(kept_lines(), "UTUTUTUT\nTTUUTTUU\n");
    type(lab, "\x10");
    press(lab, (Event){.key = PRESS_BACKSPACE});
    type(lab, "t\n\x10\x10\x15\n ");
    ((Recorder *)lab->dialog)->timing_since -= 32;
    type(lab, " ");
    ASSERT_CONTAINS(kept_lines(), "seconds = 3.");
    ASSERT_CONTAINS(kept_lines(), "TTUUTTUT\n");
    ck_assert_ptr_null(strstr(kept_lines(), "UTUTUTUT"));
    ck_assert_double_ge(settings_seconds(&lab->work.settings), 3.2);
    lab_free(lab);
}

/* The second deck is twice the size of its recordings. */
TEST_EACH(recordings_lead_to_a_saved_routine, 2)
{
    test_skip_if_sanitized();
    Lab *lab = open_lab("riffle x3", _i ? 20 : 10, 100);
    lab->work.settings.tolerance = 0.2; /* to be soon over */
    type(lab, "h");
    paste(lab, recordings_text("mash(0.6, error=2, offset=1, wobble=2)", 10, 10));
    settle(lab);
    ASSERT_CONTAINS(look_at(lab), "Your mash needs");
    type(lab, "b");
    settle(lab);
    ASSERT_CONTAINS(look_at(lab), "With your recorded mash");
    type(lab, "\nsmine\n");
    ASSERT_CONTAINS(shell_ok("shufflelab run -p mine"), "MIXED (tested)");
    ASSERT_CONTAINS(shell_ok("shufflelab run -t 1k -p mine"), "your own mash");
    ASSERT_CONTAINS(shell_ok("shufflelab presets"), _i ? "s(mash)" : "10 cards: ");
    type(lab, "Damy\n");
    ASSERT_CONTAINS(sequence_print(&lab->work.settings.sequence).text, "mash(neatness=");
    lab_free(lab);
}

TEST(the_search_starts_from_the_moves_on_the_screen)
{
    Lab *lab = open_lab("mash(neatness=0.4) x8", 40, 100);
    type(lab, "b");
    ASSERT_CONTAINS(look_at(lab), "With the moves on your screen: mash(neatness=0.4), cut");
    lab_free(lab);
}

TEST(the_search_from_the_opening_screen_tries_mashes_too)
{
    Lab *lab = open_lab(DEFAULT_SEQUENCE, 40, 100);
    type(lab, "b");
    ASSERT_CONTAINS(look_at(lab), "With a typical mash: riffle, mash, cut");
    lab_free(lab);
}

static int neatness_in(const Result *result)
{
    return step_args(result->settings.sequence.steps, result->settings.cards).values[0];
}

TEST(new_recordings_reach_the_run_its_pins_and_its_undoing)
{
    Lab *lab = open_lab("", 12, 100);
    type(lab, ":mash\n");
    settle(lab);
    type(lab, "p+h");
    paste(lab, recordings_text("mash(0.3)", 12, 10));
    type(lab, "\x1b"
              "7");
    settle(lab);
    const int own = neatness_in(lab->result);
    ck_assert_int_lt(own, 50);
    ck_assert_int_eq(neatness_in(lab->pins.pins[0].result), own);
    type(lab, "u");
    settle(lab);
    ck_assert_int_eq(neatness_in(lab->result), own);
    lab_free(lab);
}

TEST(the_step_editor_starts_from_the_figures_in_use)
{
    Lab *lab = open_lab("mash", 40, 100);
    type(lab, "\n");
    ASSERT_CONTAINS(look_at(lab), "58%");
    type(lab, "\t\t\t\t\t\t\t"
              "3\n");
    ck_assert_str_eq(sequence_print(&lab->work.settings.sequence).text, "mash x3");
    type(lab, "\n0.6\n");
    ck_assert_str_eq(sequence_print(&lab->work.settings.sequence).text,
                     "mash(neatness=0.6, error=16, offset=4, split=58%, wobble=12) x3");
    lab_free(lab);
}

TEST(one_key_repairs_a_routine)
{
    test_skip_if_sanitized();
    Lab *lab = open_lab("pile(2), riffle x2", 10, 1000);
    type(lab, "R");
    settle(lab);
    ASSERT_CONTAINS(look_at(lab), "adds nothing");
    type(lab, "R");
    /* Six riffles leave ten cards 0.056 from fair, by Bayer and Diaconis's formula. */
    ck_assert_str_eq(sequence_print(&lab->work.settings.sequence).text, "pile(2), riffle x7");
    lab_free(lab);
}
