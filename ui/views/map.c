/* The Positions and Neighbours views, and their inspector. */
#include <math.h>

#include "report/screen/heatmap.h"
#include "report/words/format.h"
#include "ui/lab.h"
#include "ui/screen/key_chart.h"
#include "ui/widgets/draw.h"

enum { MOST_NAME_COLUMNS = 24, CURSOR_INK = 201 };

/* Moves the cursor back onto the map, since the deck may have shrunk. */
static Inspector on_the_map(const Lab *lab, Inspector cursor)
{
    const Settings *settings = &lab->work.settings;
    const int rows = lab->result && matrix_is_named(lab_matrix(lab))
                         ? matrix_of(&lab->result->tally, lab_matrix(lab)).rows
                         : settings->cards;
    return (Inspector){cursor.on, CLAMP(cursor.row, 0, rows - 1),
                       CLAMP(cursor.column, 0, settings->cards - settings->observed.unseen - 1)};
}

static int name_columns(const Matrix *matrix, Rect inside)
{
    if (!matrix_is_named(matrix->kind) || matrix->rows > inside.height)
        return 0;
    int widest = 0;
    Label storage;
    for (int name = 0; name < matrix->rows; name++)
        widest = MAX(widest, text_width(matrix_row_name(matrix, name, &storage)));
    return MIN(MIN(widest, MOST_NAME_COLUMNS) + 1, inside.width / 2);
}

static bool has_mean_strip(const Matrix *matrix, const Heatmap *map, Rect inside)
{
    return matrix->kind == MATRIX_POSITIONS && !shape_is_completed(&matrix->tally->shape) &&
           map->rect.height < inside.height;
}

static Heatmap place_map(const Lab *lab, const Matrix *matrix, Rect inside, int names)
{
    Rect room = {inside.x + names, inside.y, inside.width - names, inside.height};
    Heatmap map = heatmap_fit(matrix, room, lab->look);
    map.rect.x += (room.width - map.rect.width) / 2;
    map.rect.y += MAX(room.height - map.rect.height - 2, 0) / 2;
    return map;
}

/* The mean card at each position, coloured on the same scale as the counts. */
static void draw_mean_strip(const Lab *lab, Canvas *canvas, const Heatmap *map, int y)
{
    const Tally *tally = &lab->result->tally;
    const double cards = tally->shape.cards;
    for (int x = 0; x < map->rect.width; x++) {
        const Span columns = axis_cells(map->across, x);
        Block block = {0};
        for (int at = columns.first; at < columns.end; at++) {
            block.count += tally_mean_card(tally, at);
            block.expected += (cards + 1) / 2;
        }
        double variance = block.expected * (cards - 1) / 6 / (double)tally->trials;
        block.z = (block.count - block.expected) / sqrt(variance);
        const int shade = scale_shade(lab->switches.scale, block);
        Glyph cell = scale_glyph(lab->switches.scale, shade, canvas->look);
        if (map->per_line == 2) /* the upper half stays clear, to part it from the map */
            cell = (Glyph){U'▄', PEN(cell.pen.paper, 0)};
        canvas_put(canvas, map->rect.x + x, y, cell.character, cell.pen);
    }
}

static void draw_names(Canvas *canvas, const Heatmap *map, const Matrix *matrix, int columns)
{
    for (int name = 0; name < matrix->rows; name++) {
        Label storage;
        const char *text = matrix_row_name(matrix, name, &storage);
        const int width = MIN(text_width(text), columns - 1);
        const Rect cell = heatmap_cell(map, name, 0);
        canvas_text(canvas, map->rect.x - 1 - width, cell.y + (cell.height - 1) / 2, width, text,
                    PEN_PLAIN);
    }
}

static void draw_cursor(Inspector cursor, Canvas *canvas, const Heatmap *map, Rect frame)
{
    const Rect place = heatmap_cell(map, cursor.row, cursor.column);
    const Span down = axis_pixels(map->down, cursor.row);
    const int x = place.x;
    const int y = place.y;
    const Cell *cell = canvas_at(canvas, x, y);
    canvas_put(canvas, frame.x + frame.width - 1, y, '<', PEN(INK_DEFAULT, PEN_BOLD));
    canvas_put(canvas, x, frame.y + frame.height - 1, '^', PEN(INK_DEFAULT, PEN_BOLD));
    if (!cell || map->per_line == 1 || down.end - down.first > 1) {
        canvas_fill(canvas, (Rect){x, y, place.width, 1}, 'X', PEN(INK_DEFAULT, PEN_REVERSE));
        return;
    }
    const bool lower = down.first % 2 != 0;
    const bool other_is_ink = cell->character == (lower ? U'▀' : U'▄');
    const Pen pen = {canvas->look.colours > 8 ? CURSOR_INK : INK_MAGENTA,
                     other_is_ink ? cell->pen.ink : cell->pen.paper, 0};
    canvas_put(canvas, x, y, lower ? U'▄' : U'▀', pen);
}

static void draw(const Lab *lab, Canvas *canvas, Rect frame)
{
    const Rect inside = rect_inset(frame, 1, 1);
    const Matrix matrix = matrix_of(&lab->result->tally, lab_matrix(lab));
    const Inspector cursor = on_the_map(lab, lab->view_state.cursor);
    const bool overlaid = !cursor.on && lab_shows_key_chart(lab); /* which would cut names short */
    const int names = overlaid ? 0 : name_columns(&matrix, inside);
    const Heatmap map = place_map(lab, &matrix, inside, names);
    const bool strip = has_mean_strip(&matrix, &map, inside);
    const int below = map.rect.y + map.rect.height;
    heatmap_draw(canvas, &map, &matrix, lab->switches.scale);
    if (strip)
        draw_mean_strip(lab, canvas, &map, below);
    heatmap_number_columns(canvas, &map, below + strip);

    const int digits = text_width(label_of("%d", matrix.rows).text);
    const bool outside = map.rect.x - inside.x < digits && digits <= frame.x;
    if (names > 0)
        draw_names(canvas, &map, &matrix, names);
    else
        heatmap_number_rows(canvas, &map,
                            outside ? frame.x : map.rect.x - (map.rect.x - inside.x > digits));

    draw_frame_words(canvas, frame, frame.y,
                     heatmap_caption(&map, matrix.kind, inside.width - 2).text,
                     strip ? label_of(_("<faint>strip below: mean card</faint>")).text : NULL);
    const int width = text_width(_("mean"));
    if (strip && map.rect.x - inside.x > width)
        canvas_text(canvas, map.rect.x - 1 - width, below, width, _("mean"), PEN_FAINT);
    if (cursor.on)
        draw_cursor(cursor, canvas, &map, frame);
    else if (overlaid)
        key_chart_overlay(canvas, inside, lab->result, lab->switches.scale);
}

static bool handle(Lab *lab, Event event)
{
    Inspector *cursor = &lab->view_state.cursor;
    const uint32_t key = event_with_vi_arrows(event.key);
    if (key == MOUSE_CLICK && event.spot.kind != SPOT_TAB)
        *cursor = (Inspector){event.spot.kind == SPOT_CELL, event.spot.row, event.spot.column};
    if (key == 'i' || key == PRESS_ESCAPE) {
        cursor->on = key == 'i' && !cursor->on;
        return true;
    }
    if (!cursor->on || key >= MOUSE_CLICK)
        return false;
    const int page = MAX(lab->work.settings.cards / 10, 2);
    const int rows = event_rows_moved(key, page);
    const int columns = (key == PRESS_RIGHT) - (key == PRESS_LEFT) +
                        page * ((key == PRESS_END) - (key == PRESS_HOME));
    *cursor = on_the_map(lab, *cursor);
    *cursor = on_the_map(lab, (Inspector){true, cursor->row + rows, cursor->column + columns});
    return rows != 0 || columns != 0;
}

static void point(const Lab *lab, Writer *line)
{
    const Inspector cursor = on_the_map(lab, lab->view_state.cursor);
    if (!cursor.on)
        return;
    const Matrix matrix = matrix_of(&lab->result->tally, lab_matrix(lab));
    const Block cell = matrix_block(&matrix, cursor.row, cursor.column, 1, 1);
    Label storage;
    writer_add(line,
               matrix.kind == MATRIX_NEIGHBOURS ? _("<b>card %s then card %d:</b> ")
               : matrix_is_named(matrix.kind)   ? _("<b>%s at position %d:</b> ")
                                                : _("<b>card %s at position %d:</b> "),
               text_shorten(matrix_row_name(&matrix, cursor.row, &storage), 18).text,
               cursor.column + 1);
    if (cell.expected == 0)
        writer_add(line, _("a card cannot follow itself"));
    else
        writer_add(line, P_("%s time, %.3fx fair, z %s", "%s times, %.3fx fair, z %s", cell.count),
                   number_grouped((uint64_t)cell.count).text, cell.count / cell.expected,
                   format_signed(cell.z).text);
}

const View view_positions = {
    .name = N_("Positions"),
    .help = N_("Where each card ends. Bands and corners are bias. One even colour is good, but a "
               "single cut can fake it."),
    .needs = COVERS_PLACES,
    .matrix = MATRIX_NAMES,
    .has_map = true,
    .draw = draw,
    .handle = handle,
    .point = point,
};

const View view_neighbours = {
    .name = N_("Neighbours"),
    .help = N_(
        "Which card follows which. Bright diagonals are runs of the old order; no cut hides them."),
    .needs = COVERS_ORDER,
    .matrix = MATRIX_NEIGHBOURS,
    .has_map = true,
    .draw = draw,
    .handle = handle,
    .point = point,
};
