/* A matrix with its verdict, its axes and its legend. */
#include "report/pictures/page.h"
#include "report/pictures/panels.h"
#include "report/pictures/pictures.h"
#include "report/words/verdict_words.h"

enum { MAP_SIZE = 640, NUMBERS_WIDTH = 48, NAME_COLUMNS = 48, NAME_HEIGHT = 14, TICK_SIZE = 11 };

static const Font title = {.size = 13, .anchor = ANCHOR_MIDDLE},
                  tick = {.size = TICK_SIZE, .anchor = ANCHOR_MIDDLE};

static Label row_name(const Matrix *matrix, int row)
{
    Label storage;
    return text_shorten(matrix_row_name(matrix, row, &storage), NAME_COLUMNS);
}

static bool is_tick(int index, int cards, int count)
{
    int step = cards <= 20 ? 1 : cards <= 60 ? 5 : cards <= 200 ? 10 : 100;
    if (index >= cards) /* the ends of the deck, in the neighbours */
        return true;
    return index == 0 ||
           ((index + 1) % step == 0 && (count <= cards || cards - index > count / 20));
}

static void add_axes(Picture *page, Rect rect, const Matrix *matrix)
{
    const int cards = matrix->tally->shape.cards;
    const int bottom = rect.y + rect.height;
    for (int row = 0; row < matrix->rows; row++)
        if (matrix_is_named(matrix->kind) || is_tick(row, cards, matrix->rows))
            picture_text(page, rect.x - 6, rect.y + 4 + (row + 0.5) * rect.height / matrix->rows,
                         (Font){.size = TICK_SIZE, .anchor = ANCHOR_END}, RGB_DARK,
                         row_name(matrix, row).text);
    for (int column = 0; column < matrix->columns; column++)
        if (is_tick(column, MIN(cards, matrix->columns), matrix->columns))
            picture_text(page, rect.x + (column + 0.5) * rect.width / matrix->columns, bottom + 16,
                         tick, RGB_DARK, matrix_column_name(matrix, column).text);
    picture_text(page, rect.x + rect.width / 2.0, bottom + 36, title, RGB_DARK,
                 matrix->kind == MATRIX_NEIGHBOURS
                     ? _("card directly beneath it")
                     : _("position after the shuffle (1 is the top)"));
    if (!matrix_is_named(matrix->kind))
        picture_text(page, PAGE_MARGIN + 8, rect.y + rect.height / 2.0,
                     (Font){.size = 13, .anchor = ANCHOR_MIDDLE, .upwards = true}, RGB_DARK,
                     _("card, by where it started"));
    page->height = bottom + 56;
}

static void add_legend(Picture *page, const Heatmap *map, ScaleId id)
{
    const Scale *scale = scale_at(id);
    const Rect rect = map->rect;
    const int steps = SCALE_LEVELS * LEVEL_SHADES;
    for (int step = 0; step < steps; step++)
        picture_rect(page, rect.x + (double)rect.width * step / steps, page->height,
                     (double)rect.width / steps, 14,
                     scale_rgb(id, shade_in_legend((step + 0.5) / steps)));
    for (int level = 0; level < SCALE_LEVELS; level++)
        picture_text(page, rect.x + (level + 0.5) * rect.width / SCALE_LEVELS, page->height + 28,
                     tick, RGB_DARK, _(scale->labels[level]));
    const Label pooling = heatmap_pooling(map);
    page->height += 48;
    picture_text(page, rect.x + rect.width / 2.0, page->height, title, RGB_GREY,
                 *pooling.text ? label_of(_("%s, in %s"), _(scale->caption), pooling.text).text
                               : _(scale->caption));
}

Picture picture_of_map(const Result *result, const Matrix *matrix, ScaleId scale, bool bare)
{
    const bool names = matrix_is_named(matrix->kind);
    int left = NUMBERS_WIDTH;
    for (int row = 0; names && row < matrix->rows; row++)
        left = MAX(left, page_text_width(row_name(matrix, row).text, TICK_SIZE) + 6);
    Picture page = page_start(left + MAP_SIZE + 2 * PAGE_MARGIN, describe_subject(result).text);
    page_describe(&page, result);
    GROWING(words);
    describe_questions(&words, result);
    describe_reason(&words, result, result->settings.goal);
    writer_add(&words, " ");
    describe_bet(&words, result);
    page_paragraph(&page, "%s", words.text);

    const Rect rect = {PAGE_MARGIN + left, page.height + 12, MAP_SIZE,
                       names ? matrix->rows * CLAMP(MAP_SIZE / matrix->rows, NAME_HEIGHT, 160)
                             : MAP_SIZE};
    const Heatmap map = panel_map(&page, rect, matrix, scale);
    const int side = MIN(MAP_SIZE * 5 / 8, rect.height);
    if (!bare && matrix->kind != MATRIX_NEIGHBOURS)
        panel_key_chart(&page,
                        (Rect){rect.x + (MAP_SIZE - side) / 2,
                               rect.y + (MIN(rect.height, MAP_SIZE) - side) / 2, side, side},
                        result, scale);
    add_axes(&page, rect, matrix);
    add_legend(&page, &map, scale);
    page_end(&page);
    return page;
}
