#include "report/screen/heatmap.h"

#include <string.h>

Span axis_cells(Axis axis, int pixel)
{
    const int first = pixel * axis.cells / axis.pixels;
    return (Span){first, MAX((pixel + 1) * axis.cells / axis.pixels, first + 1)};
}

Span axis_pixels(Axis axis, int cell)
{
    const int end = DIVIDE_UP((cell + 1) * axis.pixels, axis.cells);
    return (Span){MIN(DIVIDE_UP(cell * axis.pixels, axis.cells), end - 1), end};
}

/* Cells of equal size look best, so up to a sixth of the room is left unused to get them. */
static Axis axis_of(int cells, int room)
{
    const int even = cells <= room ? room - room % cells : DIVIDE_UP(cells, DIVIDE_UP(cells, room));
    return (Axis){cells, 6 * even >= 5 * room ? even : room};
}

Heatmap heatmap_fit(const Matrix *matrix, Rect room, Look look)
{
    const int cards = matrix->tally->shape.cards;
    const int columns = shape_seen(&matrix->tally->shape);
    const bool square = !matrix_is_named(matrix->kind) && columns == cards;
    const int rows = square ? cards : matrix->rows;
    Heatmap map = {.per_line = look.colours > 0 && look.unicode ? 2 : 1};
    if (square) { /* a character is twice as tall as it is wide */
        map.across = axis_of(cards, MIN(room.width, 2 * room.height));
        map.down = axis_of(cards, DIVIDE_UP(map.across.pixels * map.per_line, 2));
    } else if (rows <= room.height) { /* whole lines for each name */
        map.per_line = 1;
        map.across = axis_of(columns, room.width);
        map.down = (Axis){rows, rows * MIN(room.height / rows, 5)};
    } else {
        map.across = axis_of(columns, room.width);
        map.down = axis_of(rows, room.height * map.per_line);
    }
    map.rect = (Rect){room.x, room.y, map.across.pixels, DIVIDE_UP(map.down.pixels, map.per_line)};
    return map;
}

int heatmap_shade(const Heatmap *map, const Matrix *matrix, ScaleId scale, int pixel, Span columns)
{
    if (pixel >= map->down.pixels)
        return SCALE_BLANK;
    const Span rows = axis_cells(map->down, pixel);
    return scale_shade(scale, matrix_block(matrix, rows.first, columns.first, rows.end - rows.first,
                                           columns.end - columns.first));
}

static Glyph split_glyph(ScaleId scale, int upper, int lower, Look look)
{
    const Colour above = scale_colour(scale, upper, look);
    const Colour below = scale_colour(scale, lower, look);
    if (above == below)
        return scale_glyph(scale, upper, look);
    if (upper == SCALE_BLANK) /* only paper can be the terminal's own background */
        return (Glyph){U'▄', {below, above, 0}};
    return (Glyph){U'▀', {above, below, 0}};
}

void heatmap_draw(Canvas *canvas, const Heatmap *map, const Matrix *matrix, ScaleId scale)
{
    for (int line = 0; line < map->rect.height; line++) {
        const int pixel = line * map->per_line;
        for (int x = 0; x < map->rect.width; x++) {
            const Span columns = axis_cells(map->across, x);
            const int upper = heatmap_shade(map, matrix, scale, pixel, columns);
            const int lower =
                map->per_line == 2 ? heatmap_shade(map, matrix, scale, pixel + 1, columns) : upper;
            const Glyph cell = split_glyph(scale, upper, lower, canvas->look);
            const Rect place = {map->rect.x + x, map->rect.y + line, 1, 1};
            canvas_fill(canvas, place, cell.character, cell.pen);
            canvas_set_spot(canvas, place, SPOT_CELL, axis_cells(map->down, pixel).first,
                            columns.first);
        }
    }
}

Rect heatmap_cell(const Heatmap *map, int row, int column)
{
    const Span across = axis_pixels(map->across, column);
    const Span down = axis_pixels(map->down, row);
    return (Rect){map->rect.x + across.first, map->rect.y + down.first / map->per_line,
                  across.end - across.first, MAX((down.end - down.first) / map->per_line, 1)};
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
        const Rect cell = heatmap_cell(map, number - 1, 0);
        bool crowds_last = heatmap_cell(map, cells - 1, 0).y - cell.y < 2;
        if (number != 1 && number != cells && (number % step != 0 || crowds_last))
            continue;
        Label label = number == 1000 && x < 4 ? (Label){"1k"} : label_of("%d", number);
        int width = (int)strlen(label.text);
        int y = cell.y + (cell.height - 1) / 2;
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
        const Rect cell = heatmap_cell(map, 0, number - 1);
        int x = cell.x + MIN((cell.width - 1) / 2, cell.width - width);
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
    for (int x = 0; x < each * SCALE_LEVELS; x++) {
        const Glyph cell =
            scale_glyph(scale, shade_in_legend((x + 0.5) / each / SCALE_LEVELS), canvas->look);
        canvas_put(canvas, left + x, rect.y, cell.character, cell.pen);
    }
    Rect placed[SCALE_LEVELS];
    for (int i = 0, count = 0; i < SCALE_LEVELS; i++) {
        int level = by_importance[i];
        const char *text = _(scale_at(scale)->labels[level]);
        int width = text_width(text);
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

Label heatmap_caption(const Heatmap *map, MatrixKind kind, int columns)
{
    static const char *const captions[MATRIX_KINDS][2] = {
        [MATRIX_POSITIONS] = {N_("card down, position across"), N_("card by position")},
        [MATRIX_NEIGHBOURS] = {N_("card down, next card across"), N_("card by next card")},
        [MATRIX_NAMES] = {N_("name down, position across"), N_("name by position")},
        [MATRIX_GROUPS] = {N_("group down, position across"), N_("group by position")}};
    const Label pooling = heatmap_pooling(map);
    if (!*pooling.text)
        return label_of("%s", _(captions[kind][0]));
    const bool brief = text_width(_(captions[kind][0])) + 2 + text_width(pooling.text) > columns;
    return label_of(_("%s, %s"), _(captions[kind][brief]), pooling.text);
}

Label heatmap_pooling(const Heatmap *map)
{
    const int down = DIVIDE_UP(map->down.cells, map->down.pixels);
    const int across = DIVIDE_UP(map->across.cells, map->across.pixels);
    return down == 1 && across == 1 ? (Label){""} : label_of(_("%dx%d blocks"), down, across);
}
