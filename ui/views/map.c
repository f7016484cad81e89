/* The Positions and Neighbours views, and their inspector. */
#include <math.h>

#include "report/format.h"
#include "report/heatmap.h"
#include "ui/view.h"

enum { MOST_NAME_COLUMNS = 24, CURSOR_INK = 201 };

static int name_columns(const Matrix *matrix, Rect inside)
{
    if (matrix->kind != MATRIX_NAMES || matrix->rows > inside.height)
        return 0;
    int widest = 0;
    for (int name = 0; name < matrix->rows; name++)
        widest = MAX(widest, text_width(matrix->tally->shape.deck->name[name]));
    return MIN(MIN(widest, MOST_NAME_COLUMNS) + 1, inside.width / 2);
}

static bool has_mean_strip(const Matrix *matrix, const Heatmap *map, Rect inside)
{
    return matrix->kind == MATRIX_POSITIONS && map->rect.height < inside.height;
}

static Heatmap place_map(const Lab *lab, const Matrix *matrix, Rect inside)
{
    const int names = name_columns(matrix, inside);
    Rect room = {inside.x + names, inside.y, inside.width - names, inside.height};
    Heatmap map = heatmap_fit(matrix, room, lab->look);
    map.rect.x += (room.width - map.rect.width) / 2;
    map.rect.y += MAX(room.height - map.rect.height - 2, 0) / 2;
    return map;
}

/* A mean card is set against fair in the same colours as a count. */
static void draw_mean_strip(const Lab *lab, Canvas *canvas, const Heatmap *map, int y)
{
    const Tally *tally = &lab->result->tally;
    const double cards = tally->shape.cards;
    for (int first = 0; first < map->across.cells; first += map->across.pooled) {
        Block block = {0};
        for (int at = first; at < MIN(first + map->across.pooled, map->across.cells); at++) {
            block.count += tally_mean_card(tally, at);
            block.expected += (cards + 1) / 2;
        }
        double variance = block.expected * (cards - 1) / 6 / (double)tally->trials;
        block.z = (block.count - block.expected) / sqrt(variance);
        const int level = scale_level(lab->scale, block);
        Cell cell = scale_cell(lab->scale, level, canvas->look);
        if (map->per_line == 2) /* the upper half stays clear, to part it from the map */
            cell = (Cell){U'▄', 0, PEN(cell.pen.paper, 0)};
        canvas_fill(canvas, (Rect){heatmap_x(map, first), y, map->across.pixels, 1}, cell.character,
                    cell.pen);
    }
}

static void draw_names(Canvas *canvas, const Heatmap *map, const Matrix *matrix, int columns)
{
    for (int name = 0; name < matrix->rows; name++) {
        const char *text = matrix->tally->shape.deck->name[name];
        const int width = MIN(text_width(text), columns - 1);
        canvas_text(canvas, map->rect.x - 1 - width,
                    heatmap_y(map, name) + (map->down.pixels - 1) / 2, width, text, PEN_PLAIN);
    }
}

static void draw_cursor(const Lab *lab, Canvas *canvas, const Heatmap *map, Rect frame)
{
    const int x = heatmap_x(map, lab->cell_column);
    const int y = heatmap_y(map, lab->cell_row);
    const Cell *cell = canvas_at(canvas, x, y);
    canvas_put(canvas, frame.x + frame.width - 1, y, '<', PEN(INK_DEFAULT, PEN_BOLD));
    canvas_put(canvas, x, frame.y + frame.height - 1, '^', PEN(INK_DEFAULT, PEN_BOLD));
    if (!cell || map->per_line == 1 || map->down.pixels > 1) {
        canvas_fill(canvas, (Rect){x, y, map->across.pixels, 1}, 'X',
                    PEN(INK_DEFAULT, PEN_REVERSE));
        return;
    }
    const bool lower = lab->cell_row / map->down.pooled % 2 != 0;
    const bool other_is_ink = cell->character == (lower ? U'▀' : U'▄');
    const Pen pen = {canvas->look.colours > 8 ? CURSOR_INK : INK_MAGENTA,
                     (int16_t)(other_is_ink ? cell->pen.ink : cell->pen.paper), 0};
    canvas_put(canvas, x, y, lower ? U'▄' : U'▀', pen);
}

void view_draw_map(Lab *lab, Canvas *canvas, Rect frame)
{
    const Rect inside = rect_inset(frame, 1, 1);
    const Matrix matrix = matrix_of(&lab->result->tally, lab_matrix(lab));
    const Heatmap map = place_map(lab, &matrix, inside);
    const bool strip = has_mean_strip(&matrix, &map, inside);
    const int below = map.rect.y + map.rect.height;
    heatmap_draw(canvas, &map, &matrix, lab->scale);
    if (strip)
        draw_mean_strip(lab, canvas, &map, below);
    heatmap_number_columns(canvas, &map, below + strip);

    const int names = name_columns(&matrix, inside);
    const int digits = text_width(label_of("%d", matrix.rows).text);
    const bool outside = map.rect.x - inside.x < digits && digits <= frame.x;
    if (names > 0)
        draw_names(canvas, &map, &matrix, names);
    else
        heatmap_number_rows(canvas, &map,
                            outside ? frame.x : map.rect.x - (map.rect.x - inside.x > digits));

    Label caption = heatmap_caption(&map, matrix.kind);
    if (text_width(caption.text) > inside.width - 2 && *heatmap_pooling(&map).text)
        caption = label_of("%s by %s, %s", heatmap_row_title(matrix.kind),
                           heatmap_column_title(matrix.kind), heatmap_pooling(&map).text);
    draw_frame_words(canvas, frame, frame.y, caption.text,
                     strip ? FAINT "strip below: mean card" : NULL);
    if (strip && map.rect.x - inside.x >= 5)
        canvas_text(canvas, map.rect.x - 5, below, 4, "mean", PEN_FAINT);
    if (lab->inspecting) {
        map_move_cursor(lab, 0, 0);
        draw_cursor(lab, canvas, &map, frame);
    }
}

bool map_is_on_show(const Lab *lab)
{
    const View *view = view_at(lab->view);
    return lab->result && view->draw == view_draw_map &&
           !(view->needs_order && lab->result->settings.positions_only);
}

void map_move_cursor(Lab *lab, int rows, int columns)
{
    const Settings *settings = &lab->work.settings;
    const int height = lab_matrix(lab) == MATRIX_NAMES ? settings->deck->names : settings->cards;
    lab->cell_row = CLAMP(lab->cell_row + rows, 0, height - 1);
    lab->cell_column = CLAMP(lab->cell_column + columns, 0, settings->cards - 1);
}

void map_click(Lab *lab, Rect frame, int x, int y)
{
    const Matrix matrix = matrix_of(&lab->result->tally, lab_matrix(lab));
    const Heatmap map = place_map(lab, &matrix, rect_inset(frame, 1, 1));
    lab->inspecting = rect_contains(map.rect, x, y);
    if (lab->inspecting) {
        lab->cell_row = heatmap_row_at(&map, y);
        lab->cell_column = heatmap_column_at(&map, x);
    }
}

void map_describe_cell(const Lab *lab, Writer *writer)
{
    const Matrix matrix = matrix_of(&lab->result->tally, lab_matrix(lab));
    const int row = MIN(lab->cell_row, matrix.rows - 1);
    const int column = MIN(lab->cell_column, matrix.columns - 1);
    const Block cell = matrix_block(&matrix, row, column, 1, 1);
    Label storage;
    writer_add(writer, BOLD "%s%s %s %d:" PLAIN " ", matrix.kind == MATRIX_NAMES ? "" : "card ",
               text_shorten(matrix_row_name(&matrix, row, &storage), 18).text,
               matrix.kind == MATRIX_NEIGHBOURS ? "then card" : "at position", column + 1);
    if (cell.expected == 0)
        writer_add(writer, "a card cannot follow itself");
    else
        writer_add(writer, "%s times, %.3fx fair, z %s", number_grouped((uint64_t)cell.count).text,
                   cell.count / cell.expected, format_signed(cell.z).text);
}
