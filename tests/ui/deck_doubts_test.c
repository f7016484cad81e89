/* The laboratory asks about a deck list that is unclear. */
#include "tests/support/shell.h"
#include "tests/ui/driver.h"

TEST(doubtful_lines_are_ticked_before_a_list_is_used)
{
    Lab *lab = open_lab("cut", 52, 100);
    type(lab, "l");
    paste(lab, "20 Opt\n\n20 Hill\n\n5 Dam\n3 Wall\n");
    ASSERT_CONTAINS(look_at(lab), "the deck has 48 cards");
    ck_assert_int_eq(lab->work.settings.cards, 52);
    type(lab, "j ");
    ASSERT_CONTAINS(look_at(lab), "the deck has 45 cards");
    type(lab, "ka\n");
    ck_assert_int_eq(lab->work.settings.cards, 40);
    ASSERT_CONTAINS(look_at(lab), "left out 8 set-aside cards");
    ck_assert_ptr_null(lab->dialog);
    lab_free(lab);
}

TEST(the_second_of_two_decks_can_be_chosen_from_a_file)
{
    shell_ok("printf 'Deck\\n4 Opt\\n5 Hill\\nDeck\\n3 Elf\\n4 Isle\\n' > two");
    Lab *lab = open_lab("cut", 52, 100);
    type(lab, "ltwo\n\x1b");
    ck_assert_ptr_null(lab->work.settings.list);
    type(lab, "\najja\n");
    ck_assert_int_eq(lab->work.settings.cards, 7);
    ck_assert_ptr_null(lab->dialog);
    lab_free(lab);
}
