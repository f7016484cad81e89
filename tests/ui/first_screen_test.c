/* What a newcomer sees, and how they find the rest. */
#include "tests/support/shell.h"
#include "tests/ui/driver.h"

TEST(the_key_chart_can_be_hidden_and_the_repair_made)
{
    Lab *lab = open_lab("riffle x3, cut, riffle x3, cut", 40, 100000);
    settle(lab);
    while (!lab_repair(lab))
        await_news(lab);
    ASSERT_CONTAINS(look_at(lab), "too often");
    type(lab, "v");
    ck_assert(!strstr(look_at(lab), "too often"));
    type(lab, "R");
    ASSERT_CONTAINS(look_at(lab), "riffle x7");
    lab_free(lab);
}

static const struct {
    const char *sequence;
    bool covered;
} maps[] = {{"riffle x3", false}, {"fisher-yates", false}, {"cut", true}, {"mash x5, cut", true}};

TEST_EACH(evidence_covers_only_a_map_that_misleads, COUNT_OF(maps))
{
    Lab *lab = open_lab(maps[_i].sequence, 40, 20000);
    settle(lab);
    ck_assert_int_eq(strstr(look_at(lab), "hides this") != NULL, maps[_i].covered);
    lab_free(lab);
}

TEST(the_menu_of_actions_narrows_and_acts)
{
    Lab *lab = open_lab("riffle", 40, 100);
    type(lab, "/list deck");
    ASSERT_CONTAINS(look_at(lab), "load or paste a deck list");
    ck_assert(!strstr(look_at(lab), "undo"));
    type(lab, "\x15zzz\n");
    ASSERT_CONTAINS(look_at(lab), "No action matches");
    type(lab, "\x15once more\n/neighbours\n/number of cards\n9\n");
    ASSERT_CONTAINS(look_at(lab), "riffle x2");
    ck_assert(lab->view == &view_neighbours && lab->work.settings.cards == 9 && !lab->dialog);
    lab_free(lab);
}

TEST(a_map_in_24_bits_is_smooth_and_fills_its_panel)
{
    Lab *lab = open_lab("mash x3", 99, 20000);
    lab->look.colours = TRUE_COLOURS;
    lab->width = 140;
    lab->height = 45;
    settle(lab);
    look_at(lab);
    Colour seen[SCALE_SHADES + 1];
    int shades = 0;
    int cells = 0;
    for (const Cell *cell = shown.cells; cell < canvas_at(&shown, 139, 44); cell++) {
        if (cell->spot.kind != SPOT_CELL)
            continue;
        int first = 0;
        for (seen[shades] = cell->pen.paper; seen[first] != cell->pen.paper;)
            first++;
        shades += first == shades;
        cells++;
    }
    ck_assert_int_ge(shades, 32);
    ck_assert_int_eq(cells, 80 * 40);
    lab_free(lab);
}

TEST(the_curve_names_its_moves_and_is_what_its_view_exports)
{
    Lab *lab = open_lab("riffle, overhand", 10, 1000);
    type(lab, "4");
    settle(lab);
    ASSERT_CONTAINS(look_at(lab), " 1 riffle ");
    ASSERT_CONTAINS(look_at(lab), " 2 overhand ");
    type(lab, "ea.csv\n");
    ASSERT_CONTAINS(shell_file("a.csv"), "\n\"riffle, overhand\",10,2,6,1000,unfair,");
    lab_free(lab);
}

TEST(the_deck_view_exports_its_bands)
{
    Lab *lab = open_lab("cut(1), faro", 4, 10);
    type(lab, "5");
    settle(lab);
    type(lab, "ea.csv\nea.svg\n");
    ck_assert_str_eq(shell_file("a.csv"),
                     "move,1,2,3,4\nstart,1,2,3,4\ncut,2,3,4,1\nfaro,2,4,3,1\n");
    ASSERT_CONTAINS(shell_file("a.svg"), "One deck after each move");
    lab_free(lab);
}

TEST(the_menu_of_moves_takes_other_names_and_refuses_a_wash)
{
    Lab *lab = open_lab("riffle", 13, 100);
    type(lab, "aヒンズー\na切\nawash\n");
    ASSERT_CONTAINS(look_at(lab), "no measured model of a wash");
    ck_assert_str_eq(sequence_print(&lab->work.settings.sequence).text, "riffle, hindu, cut");
    lab_free(lab);
}

TEST_EACH(a_handout_is_made_by_its_key_or_under_export, 2)
{
    test_skip_if_sanitized();
    Lab *lab = open_lab("quarters(riffle) x2", 8, 1000);
    type(lab, _i ? "Ha.svg\n"
                 : "ea.svg\x0e\x15"
                   "a handout\n");
    while (*lab->export_path.text)
        await_news(lab);
    ASSERT_CONTAINS(shell_file("a.svg"), "Put the first on the third");
    ASSERT_CONTAINS(shell_file("a.svg"), "After a mulligan");
    lab_free(lab);
}
