/* From a pasted list to the answer to a question, with no syntax. */
#include "tests/support/shell.h"
#include "tests/support/trials.h"
#include "tests/ui/driver.h"

TEST(a_pasted_list_is_grouped_woven_and_asked_about)
{
    Lab *lab = open_lab("mash x3, cut", 40, 1000);
    type(lab, "l");
    paste(lab, "1 Ezuri\n12 Forest\n12 Island\n36 Opt\n");
    type(lab, "g   kkk kx");
    ASSERT_CONTAINS(look_at(lab), "Your deck of 60 cards");
    type(lab, "oh7\n");
    ASSERT_CONTAINS(look_at(lab), "lands, 24 cards");
    ASSERT_CONTAINS(look_at(lab), "woven lands");
    type(lab, "A\t2\t4\nk\n\t4\t\t11\n\x1b\x1b");
    settle(lab);
    ASSERT_CONTAINS(look_at(lab), "2-4 of lands and 4+ of lands in 11");
    ASSERT_CONTAINS(look_at(lab), "fair  61.7%");
    type(lab, "1v");
    ASSERT_CONTAINS(look_at(lab), "the rest");
    type(lab, "smine\nn40\n");
    ASSERT_CONTAINS(look_at(lab), "3 of your groups and questions did not fit");
    ASSERT_CONTAINS(shell_ok("shufflelab run -p mine"), "61.7%");
    lab_free(lab);
}

TEST(choosing_a_game_keeps_the_deck_list_or_says_how_to_get_it_back)
{
    Lab *lab = open_lab("cut", 40, 100);
    type(lab, "l");
    paste(lab, "24 Forest\n36 Opt\n");
    const DeckList *list = lab->work.settings.list;
    lab->work.settings.times.seconds[move_index(&move_mash)] = 4;
    type(lab, "ojjjj\n");
    ck_assert_double_eq(settings_seconds(&lab->work.settings), 13 * 4 + 1.5);
    ck_assert(lab_keep_work(lab));
    ASSERT_CONTAINS(shell_file(".local/state/shufflelab/last.ini"), "mash x13");
    ck_assert_str_eq(lab->work.name.text, "magic-60");
    ck_assert(list && lab->work.settings.list == list);
    ck_assert_int_eq(lab->work.settings.hand, 7);
    type(lab, "ok\n");
    ASSERT_CONTAINS(look_at(lab), "u brings them back");
    type(lab, "u");
    ck_assert(lab->work.settings.list == list);
    lab_free(lab);
}

TEST(the_form_writes_rows_droughts_alternatives_and_conditions)
{
    Lab *lab = open_lab("cut", 40, 100);
    type(lab, "l");
    paste(lab, "24 Forest\n36 Opt\n");
    type(lab, "AForest\t5\t\t\t\ty\nko");
    type(lab, "not Forest\t7\t\t15\t\tyes, in\ng");
    type(lab, "Opt\n");
    ck_assert_str_eq(lab->work.settings.game->question->text,
                     "5+ of Forest in a row or 7+ of not Forest in a row in 15 given 1+ of Opt");
    lab_free(lab);
}
