#include "report/map_picture.h"

#include <math.h>

#include "base/memory.h"
#include "report/format.h"
#include "report/tables.h"
#include "report/wording.h"

enum {
    MARGIN = 24,
    MAP_SIZE = 640,
    MAX_BLOCKS = 200, /* each way; more would make a file too large to post */
    NAME_COLUMNS = 28,
    NAME_HEIGHT = 14,
    TEXT_COLUMNS = 92,
    MAP_TOP = 140,
    DARK = 0x111111,
    GREY = 0x555555,
};

typedef struct {
    Picture *picture;
    const Matrix *matrix;
    ScaleId scale;
    int left;
    int height;
    int pooled_down, pooled_across;
} Map;

static const Font body = {.size = 13}, title = {.size = 13, .anchor = ANCHOR_MIDDLE},
                  tick = {.size = 11, .anchor = ANCHOR_MIDDLE};

static void add_heading(Picture *picture, const Result *result)
{
    const Settings *settings = &result->settings;
    picture_text(picture, MARGIN, 40, (Font){.size = 20, .bold = true}, DARK,
                 text_shorten(picture->title, 54).text);

    GROWING(line);
    writer_add(&line, "%d cards, %s %ss", settings->cards,
               number_grouped(result->tally.trials).text, result->origin->unit);
    if (result_covers(result, COVERS_MOVES))
        writer_add(&line, ", seed %s", number_exact((double)settings->seed).text);
    writer_add(&line, "%s", result->partial ? " (partial)" : "");
    picture_text(picture, MARGIN, 62, body, GREY, line.text);

    writer_clear(&line);
    for (Goal goal = 0; goal < GOAL_COUNT; goal++) {
        const Distance *distance = &result->findings.distances[goal];
        writer_add(&line, "%s: %s, %s from fair.  ", wording_goal(settings, goal).text,
                   wording_verdict(distance->verdict), table_distance(distance).text);
    }
    picture_text(picture, MARGIN, 88, (Font){.size = 12, .bold = true}, DARK, line.text);

    writer_clear(&line);
    wording_reason(&line, result, settings->goal);
    const char *rest = line.text;
    for (int row = 0; row < 2 && *rest; row++) {
        const char *start = rest;
        GROWING(part);
        writer_add(&part, "%.*s", (int)text_wrap(start, TEXT_COLUMNS, &rest), start);
        picture_text(picture, MARGIN, 107 + 17 * row, body, DARK, part.text);
    }
}

static int level_at(const Map *map, int row, int column)
{
    return scale_level(
        map->scale, matrix_block(map->matrix, row, column, map->pooled_down, map->pooled_across));
}

/* Each run of one colour is one rectangle. */
static void add_cells(const Map *map)
{
    const Matrix *matrix = map->matrix;
    const double wide = (double)MAP_SIZE / matrix->columns;
    const double tall = (double)map->height / matrix->rows;
    for (int row = 0; row < matrix->rows; row += map->pooled_down) {
        for (int start = 0, end = 0; start < matrix->columns; start = end) {
            const int level = level_at(map, row, start);
            while (end < matrix->columns && level_at(map, row, end) == level)
                end = MIN(end + map->pooled_across, matrix->columns);
            if (level != SCALE_BLANK)
                picture_add(map->picture, (Shape){SHAPE_RECT, map->left + start * wide,
                                                  MAP_TOP + row * tall, (end - start) * wide,
                                                  MIN(map->pooled_down, matrix->rows - row) * tall,
                                                  .rgb = scale_at(map->scale)->rgb[level]});
        }
    }
}

static bool is_tick(int index, int cards, int count)
{
    int step = cards <= 20 ? 1 : cards <= 60 ? 5 : cards <= 200 ? 10 : 100;
    if (index >= cards) /* the ends of the deck, in the neighbours */
        return true;
    return index == 0 ||
           ((index + 1) % step == 0 && (count == cards || cards - index > count / 20));
}

static void add_axes(const Map *map)
{
    const Matrix *matrix = map->matrix;
    const int cards = matrix->tally->shape.cards;
    const int bottom = MAP_TOP + map->height;
    for (int row = 0; row < matrix->rows; row++) {
        Label storage;
        if (matrix_is_named(matrix->kind) || is_tick(row, cards, matrix->rows))
            picture_text(map->picture, map->left - 6,
                         MAP_TOP + 4 + (row + 0.5) * map->height / matrix->rows,
                         (Font){.size = 11, .anchor = ANCHOR_END}, DARK,
                         text_shorten(matrix_row_name(matrix, row, &storage), NAME_COLUMNS).text);
    }
    for (int column = 0; column < matrix->columns; column++)
        if (is_tick(column, cards, matrix->columns))
            picture_text(map->picture, map->left + (column + 0.5) * MAP_SIZE / matrix->columns,
                         bottom + 16, tick, DARK, matrix_column_name(matrix, column).text);
    picture_text(map->picture, map->left + MAP_SIZE / 2.0, bottom + 36, title, DARK,
                 matrix->kind == MATRIX_NEIGHBOURS ? "card directly beneath it"
                                                   : "position after the shuffle (1 is the top)");
    if (!matrix_is_named(matrix->kind))
        picture_text(map->picture, MARGIN + 8, MAP_TOP + map->height / 2.0,
                     (Font){.size = 13, .anchor = ANCHOR_MIDDLE, .upwards = true}, DARK,
                     "card, by where it started");
}

static void add_legend(const Map *map, int top)
{
    const Scale *scale = scale_at(map->scale);
    const double each = (double)MAP_SIZE / SCALE_LEVELS;
    for (int level = 0; level < SCALE_LEVELS; level++) {
        const double x = map->left + level * each;
        picture_add(map->picture, (Shape){SHAPE_RECT, x, top, each, 14, .rgb = scale->rgb[level]});
        picture_text(map->picture, x + each / 2, top + 28, tick, DARK, scale->labels[level]);
    }
    GROWING(caption);
    writer_add(&caption, "%s", scale->caption);
    if (map->pooled_across > 1)
        writer_add(&caption, ", in blocks of %dx%d cells", map->pooled_down, map->pooled_across);
    picture_text(map->picture, map->left + MAP_SIZE / 2.0, top + 48, title, GREY, caption.text);
}

Picture map_picture(const Result *result, const Matrix *matrix, ScaleId scale)
{
    const bool names = matrix_is_named(matrix->kind);
    const int pooled = DIVIDE_UP(matrix->columns, MAX_BLOCKS);
    Picture picture = {.title = memory_text(wording_subject(result).text)};
    const Map map = {
        .picture = &picture,
        .matrix = matrix,
        .scale = scale,
        .left = MARGIN + (names ? 7 * NAME_COLUMNS : 48),
        .height = names ? matrix->rows * CLAMP(MAP_SIZE / matrix->rows, NAME_HEIGHT, 32) : MAP_SIZE,
        .pooled_down = names ? 1 : pooled,
        .pooled_across = pooled,
    };
    const int legend_top = MAP_TOP + map.height + 56;
    picture.width = map.left + MAP_SIZE + MARGIN;
    picture.height = legend_top + 48 + MARGIN;
    add_heading(&picture, result);
    add_cells(&map);
    add_axes(&map);
    add_legend(&map, legend_top);
    return picture;
}
