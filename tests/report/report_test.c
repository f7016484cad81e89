#include <stdlib.h>

#include "report/screen/heatmap.h"
#include "report/screen/sheet.h"
#include "report/words/format.h"
#include "report/words/verdict_words.h"
#include "tests/support/trials.h"

TEST(numbers_are_shortened_and_never_misleading)
{
    const struct {
        Label got;
        const char *wanted;
    } cases[] = {
        {format_count(999999), "1M"},
        {format_count(1234567), "1.23M"},
        {format_figure(NAN), "-"},
        {format_figure(1540.24), "1540.2"},
        {format_percent(0.99999), "99.9990%"},
        {format_percent(0.00042), "0.042%"},
        {format_percent(1e-9), "1.0e-07%"},
        {format_p(log(0.36)), "0.36"},
        {format_p(log(2e-9)), "2e-9"},
        {format_p(-1e6 * M_LN10), "<1e-99"},
        {format_seconds(22.5), "22.5 s"},
        {format_seconds(250), "4 min 10 s"},
        {format_roughly(1201), "1,300"},
        {format_signed(-0.01), "0.0"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        ck_assert_str_eq(cases[i].got.text, cases[i].wanted);
}

TEST(a_table_lines_up_wide_names_and_drops_a_number_sooner_than_cut_it)
{
    const char *sheet = "青銅の鎧\t" BOLD "5\t123456\nA very long card name\t100\t1\n";
    Canvas canvas = canvas_of(20, 2, (Look){256, true});
    ck_assert_int_eq(sheet_draw(&canvas, (Rect){0, 0, 20, 2}, sheet, 0), 2);
    ck_assert_uint_eq(canvas_at(&canvas, 6, 0)->character, U'鎧');
    ck_assert_uint_eq(canvas_at(&canvas, 19, 0)->character, '5');
    ck_assert_uint_eq(canvas_at(&canvas, 14, 1)->character, U'…');
    ck_assert_uint_eq(canvas_at(&canvas, 17, 1)->character, '1');
    free(canvas.cells);
}

TEST(fair_is_the_middle_colour_and_five_percent_shows)
{
    ck_assert_int_eq(shade_level(scale_shade(SCALE_FREQUENCY, (Block){100, 100, 0})), SCALE_FAIR);
    ck_assert_int_eq(shade_level(scale_shade(SCALE_FREQUENCY, (Block){105, 100, 0})),
                     SCALE_FAIR + 1);
    ck_assert_int_eq(shade_level(scale_shade(SCALE_FREQUENCY, (Block){95, 100, 0})),
                     SCALE_FAIR - 1);
    ck_assert_int_eq(shade_level(scale_shade(SCALE_SIGNIFICANCE, (Block){1, 1, -2.9})), SCALE_FAIR);
    ck_assert_int_eq(shade_level(scale_shade(SCALE_SIGNIFICANCE, (Block){1, 1, 13})),
                     SCALE_FAIR + 3);
}

TEST(a_map_is_pooled_and_never_cropped)
{
    Result *result = run_sequence("riffle", 99, 10);
    const Matrix matrix = matrix_of(&result->tally, MATRIX_POSITIONS);
    for (int size = 1; size < 220; size += 3) {
        const Rect room = {0, 0, size, 1 + size / 3};
        const Heatmap map = heatmap_fit(&matrix, room, (Look){size % 2 ? 256 : 0, true});
        double count = 0;
        for (Span rows = {0}; rows.end < 99;) {
            rows = axis_cells(map.down, axis_pixels(map.down, rows.end).first);
            for (Span columns = {0}; columns.end < 99;) {
                columns = axis_cells(map.across, axis_pixels(map.across, columns.end).first);
                count += matrix_block(&matrix, rows.first, columns.first, rows.end - rows.first,
                                      columns.end - columns.first)
                             .count;
            }
        }
        ck_assert_double_eq(count, 990);
        const Rect last = heatmap_cell(&map, 98, 98);
        ck_assert(rect_contains(room, last.x, last.y));
        ck_assert_int_ge(6 * map.rect.width, 5 * MIN(room.width, 2 * room.height));
    }
    result_free(result);
}

static const struct {
    const char *sequence;
    uint64_t trials;
    const char *reason;
} reasons[] = {
    {"riffle x3, cut, riffle x3, cut", 50000,
     "A cut flattens the map, but the old order breaks into only 18."},
    {"riffle x10", 1, "A formula proves"},
    {"mash(0.7) x12", 200000, "tests are no proof."},
    {"fisher-yates", 1, "Every order is equally likely."},
    {"faro", 1, "12 repeats restore the deck."},
    {"mash(0.9) x7", 100, "the moves spend 134 bits"},
    {"mash(0.7) x8", 50000,
     "on the line: too near the tolerance of 0.05 to call. More shuffling will"},
    {"mash(0.7) x12", 100, "trials to tell."},
    {"mash(0.7) x6", 150, "There is a bias: "},
    {"riffle x3, overhand(1)", 1000, "survives backwards"},
    {"sattolo", 5000, "0.00 cards end where they began; fair is 1.00."},
};

TEST_EACH(each_verdict_gives_its_reason, COUNT_OF(reasons))
{
    test_skip_if_sanitized();
    char text[512];
    Writer writer = WRITER(text);
    Result *result = run_sequence(reasons[_i].sequence, 40, reasons[_i].trials);
    describe_reason(&writer, result, GOAL_ORDER);
    ASSERT_CONTAINS(text, reasons[_i].reason);
    result_free(result);
}
