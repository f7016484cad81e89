/* Work that was never saved is found again under `o`. */
#include "tests/support/shell.h"
#include "tests/ui/driver.h"

static Lab *lab_with_a_pasted_list(void)
{
    Lab *lab = open_lab("cut", 40, 100);
    type(lab, "l");
    paste(lab, "4 Spark\n9 Crystal\n");
    type(lab, "\x1b");
    ck_assert_int_eq(lab->work.settings.cards, 13);
    return lab;
}

TEST(a_pasted_list_survives_the_edits_of_the_next_sitting)
{
    Lab *lab = lab_with_a_pasted_list();
    ck_assert(lab_keep_work(lab));
    lab_free(lab);
    shell_ok("touch -t 202403051415 .local/state/shufflelab/last.ini");

    lab = open_lab("cut", 40, 100);
    type(lab, "+o");
    ASSERT_CONTAINS(look_at(lab), "2024-03-05 14:15 13 cards");
    type(lab, "j\n");
    ck_assert_str_eq(lab->work.settings.list->name[0], "Spark");
    lab_free(lab);
}

TEST(the_last_sitting_is_what_was_on_the_screen_after_an_undo)
{
    Lab *lab = open_lab("cut", 60, 100);
    type(lab, "n40\nu");
    ck_assert(lab_keep_work(lab));
    ASSERT_CONTAINS(shell_file(".local/state/shufflelab/last.ini"), "cards = 60");
    lab_free(lab);
}

TEST(a_pasted_list_survives_edits_to_a_preset_opened_after_it)
{
    Lab *lab = lab_with_a_pasted_list();
    type(lab, "oj\n+");
    ck_assert(lab_keep_work(lab));
    ASSERT_CONTAINS(shell_file(".local/state/shufflelab/sittings/sitting-1.ini"), "4 Spark");
    lab_free(lab);
}
