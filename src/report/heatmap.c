#include "report/heatmap.h"

#include <string.h>

static Axis axis_of(int cells, int pooled, int pixels)
{
    int blocks = DIVIDE_UP(cells, pooled);
    return (Axis){cells, pooled, blocks, MAX(pixels / blocks, 1)};
}

Heatmap heatmap_fit(const Matrix *matrix, Rect room, Look look)
{
    const int cards = matrix->tally->shape.cards;
    const int columns = shape_seen(&matrix->tally->shape);
    const bool square = !matrix_is_named(matrix->kind) && columns == cards;
    const int rows = square ? cards : matrix->rows;
    Heatmap map = {.per_line = look.colours > 0 && look.unicode ? 2 : 1};
    if (!square && rows <= room.height) /* a line for each name */
        map.per_line = 1;
    const int height = room.height * map.per_line;

    int pooled_across = DIVIDE_UP(columns, room.width);
    int pooled_down = DIVIDE_UP(rows, height);
    if (square && map.per_line == 2)
        pooled_across = pooled_down = MAX(pooled_across, pooled_down);
    map.across = axis_of(columns, pooled_across, room.width);
    map.down = axis_of(rows, pooled_down, height);
    if (square) { /* a character is twice as tall as it is wide */
        int tall = map.down.blocks * map.down.pixels * 2 / map.per_line;
        map.across.pixels = CLAMP(tall / map.across.blocks, 1, map.across.pixels);
        int wide = map.across.blocks * map.across.pixels * map.per_line / 2;
        map.down.pixels = CLAMP(wide / map.down.blocks, 1, map.down.pixels);
    } else {
        map.down.pixels = MIN(map.down.pixels, 5);
    }
    map.rect = (Rect){room.x, room.y, map.across.blocks * map.across.pixels,
                      DIVIDE_UP(map.down.blocks * map.down.pixels, map.per_line)};
    return map;
}

static Block heatmap_block(const Heatmap *map, const Matrix *matrix, int row, int column)
{
    row -= row % map->down.pooled;
    column -= column % map->across.pooled;
    return matrix_block(matrix, row, column, MIN(map->down.pooled, map->down.cells - row),
                        MIN(map->across.pooled, map->across.cells - column));
}

static int level_at(const Heatmap *map, const Matrix *matrix, ScaleId scale, int pixel, int column)
{
    int row = pixel / map->down.pixels * map->down.pooled;
    if (row >= map->down.cells)
        return SCALE_BLANK;
    return scale_level(scale, heatmap_block(map, matrix, row, column));
}

static Glyph split_glyph(ScaleId scale, int upper, int lower, Look look)
{
    if (upper == lower)
        return scale_glyph(scale, upper, look);
    int16_t above = scale_colour(scale, upper, look);
    int16_t below = scale_colour(scale, lower, look);
    if (upper == SCALE_BLANK) /* only paper can be the terminal's own background */
        return (Glyph){U'▄', {below, above, 0}};
    return (Glyph){U'▀', {above, below, 0}};
}

void heatmap_draw(Canvas *canvas, const Heatmap *map, const Matrix *matrix, ScaleId scale)
{
    for (int line = 0; line < map->rect.height; line++) {
        for (int column = 0; column < map->across.cells; column += map->across.pooled) {
            int upper = level_at(map, matrix, scale, line * map->per_line, column);
            int lower =
                map->per_line == 2 ? level_at(map, matrix, scale, 2 * line + 1, column) : upper;
            Glyph cell = split_glyph(scale, upper, lower, canvas->look);
            Rect span = {heatmap_x(map, column), map->rect.y + line, map->across.pixels, 1};
            canvas_fill(canvas, span, cell.character, cell.pen);
            canvas_set_spot(canvas, span, SPOT_CELL,
                            line * map->per_line / map->down.pixels * map->down.pooled, column);
        }
    }
}

int heatmap_x(const Heatmap *map, int column)
{
    return map->rect.x + column / map->across.pooled * map->across.pixels;
}

int heatmap_y(const Heatmap *map, int row)
{
    return map->rect.y + row / map->down.pooled * map->down.pixels / map->per_line;
}

/* The least round step between numbers that leaves `apart` of `length` between them. */
static int tick_step(int cells, int length, int apart)
{
    static const int steps[] = {1, 2, 5, 10, 20, 50, 100, 200, 500};
    for (int i = 0; i < COUNT_OF(steps); i++)
        if (steps[i] * length >= apart * cells)
            return steps[i];
    return MAX_CARDS;
}

void heatmap_number_rows(Canvas *canvas, const Heatmap *map, int x)
{
    const int cells = map->down.cells;
    const int step = tick_step(cells, map->rect.height, 3);
    for (int number = 1; number <= cells; number++) {
        bool crowds_last = heatmap_y(map, cells - 1) - heatmap_y(map, number - 1) < 2;
        if (number != 1 && number != cells && (number % step != 0 || crowds_last))
            continue;
        Label label = number == 1000 && x < 4 ? (Label){"1k"} : label_of("%d", number);
        int width = (int)strlen(label.text);
        int y = heatmap_y(map, number - 1) + (map->down.pixels / map->per_line - 1) / 2;
        if (width <= x && (number == 1 || y > map->rect.y))
            canvas_text(canvas, x - width, y, width, label.text, PEN_FAINT);
    }
}

void heatmap_number_columns(Canvas *canvas, const Heatmap *map, int y)
{
    const int cells = map->across.cells;
    const int step = tick_step(cells, map->rect.width, 7);
    int taken = map->rect.x + map->rect.width + 1; /* from the right, so the last is never lost */
    for (int number = cells; number >= 1; number--) {
        if (number != 1 && number != cells && number % step != 0)
            continue;
        Label label = label_of("%d", number);
        int width = (int)strlen(label.text);
        int x = heatmap_x(map, number - 1) +
                MIN((map->across.pixels - 1) / 2, map->across.pixels - width);
        if (x + width < taken && x >= map->rect.x + (number == 1 ? 0 : 2)) {
            canvas_text(canvas, x, y, width, label.text, PEN_FAINT);
            taken = x;
        }
    }
}

void heatmap_draw_legend(Canvas *canvas, Rect rect, ScaleId scale)
{
    static const int by_importance[SCALE_LEVELS] = {5, 0, 10, 7, 3, 4, 6, 2, 8, 1, 9};
    const int each = rect.width / SCALE_LEVELS;
    if (each == 0 || rect.height < 2)
        return;
    const int left = rect.x + (rect.width - each * SCALE_LEVELS) / 2;
    Rect placed[SCALE_LEVELS];
    for (int i = 0, count = 0; i < SCALE_LEVELS; i++) {
        int level = by_importance[i];
        Glyph cell = scale_glyph(scale, level, canvas->look);
        canvas_fill(canvas, (Rect){left + level * each, rect.y, each, 1}, cell.character, cell.pen);

        const char *text = scale_at(scale)->labels[level];
        int width = (int)strlen(text);
        int x = left + level * each + (each - width) / 2;
        x = CLAMP(x, left, left + each * SCALE_LEVELS - width);
        bool free = true;
        for (int j = 0; j < count; j++)
            free &= x > placed[j].x + placed[j].width || x + width < placed[j].x;
        if (free) {
            placed[count++] = (Rect){.x = x, .width = width};
            canvas_text(canvas, x, rect.y + 1, width, text, PEN_PLAIN);
        }
    }
}

const char *heatmap_row_title(MatrixKind kind)
{
    return kind == MATRIX_NAMES ? "name" : kind == MATRIX_GROUPS ? "group" : "card";
}

const char *heatmap_column_title(MatrixKind kind)
{
    return kind == MATRIX_NEIGHBOURS ? "next card" : "position";
}

Label heatmap_caption(const Heatmap *map, MatrixKind kind)
{
    Label pooling = heatmap_pooling(map);
    return label_of("%s down, %s across%s%s", heatmap_row_title(kind), heatmap_column_title(kind),
                    *pooling.text ? ", " : "", pooling.text);
}

Label heatmap_pooling(const Heatmap *map)
{
    if (map->down.pooled == 1 && map->across.pooled == 1)
        return (Label){""};
    return label_of("%dx%d blocks", map->down.pooled, map->across.pooled);
}
