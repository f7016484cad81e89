#include "report/screen/sheet.h"

#include <string.h>

#include "base/text/text.h"

enum { MAX_COLUMNS = 12, GAP = 2, LEAST_TEXT = 12 };

typedef struct {
    Canvas *canvas;
    Rect rect;
    int line; /* of the rectangle; negative while scrolled out of sight */
} SheetCursor;

typedef struct {
    int count;
    int gap;
    int width[MAX_COLUMNS];
    bool is_text[MAX_COLUMNS];
    bool wraps;
} SheetColumns;

static void draw_span(SheetCursor *cursor, int x, int room, const char *text, size_t length,
                      Pen *pen)
{
    bool visible = cursor->line >= 0 && cursor->line < cursor->rect.height;
    int y = visible ? cursor->rect.y + cursor->line : -1; /* the marks count even so */
    canvas_span(cursor->canvas, cursor->rect.x + x, y, room, text, length, pen);
}

/* Ends on the last line that it drew. */
static void draw_wrapped(SheetCursor *cursor, int x, const char *text)
{
    const char *end = text + strcspn(text, "\n");
    const int room = cursor->rect.width - x;
    Pen pen = PEN_PLAIN;
    for (const char *rest = NULL;; text = rest, cursor->line++) {
        draw_span(cursor, x, room, text, text_wrap(text, room, &rest), &pen);
        if (rest >= end)
            return;
    }
}

static const char *next_line(const char *line)
{
    line += strcspn(line, "\n");
    return line + (*line == '\n');
}

static bool is_table_row(const char *line)
{
    return line[strcspn(line, "\t\n")] == '\t';
}

static bool is_left(const char *cell, int column)
{
    return column == 0 || *cell == *LEFT || *cell == *WRAP;
}

static SheetColumns measure_columns(const char *row)
{
    SheetColumns columns = {.gap = GAP};
    for (; is_table_row(row); row = next_line(row)) {
        const char *cell = row;
        for (int i = 0; i < MAX_COLUMNS; i++) {
            size_t length = strcspn(cell, "\t\n");
            columns.width[i] = MAX(columns.width[i], span_width(cell, length));
            columns.is_text[i] |= is_left(cell, i);
            columns.wraps |= *cell == *WRAP;
            columns.count = MAX(columns.count, i + 1);
            if (cell[length] != '\t')
                break;
            cell += length + 1;
        }
    }
    return columns;
}

static int excess_of(const SheetColumns *columns, int width)
{
    int excess = -columns->gap - width;
    for (int i = 0; i < columns->count; i++)
        excess += columns->width[i] + columns->gap;
    return excess;
}

/* Shortens the widest text first. Returns whether the columns then fit. */
static bool shorten_text(SheetColumns *columns, int width)
{
    int *last = &columns->width[columns->count - 1];
    if (columns->wraps)
        *last = MAX(*last - MAX(excess_of(columns, width), 0), MIN(*last, 2 * LEAST_TEXT));
    const int over = excess_of(columns, width);
    if (over > 0 && over < columns->count) /* closing the gaps is enough */
        columns->gap = GAP - 1;
    for (int excess = excess_of(columns, width); excess > 0; excess--) {
        int widest = 0;
        for (int i = 1; i < columns->count; i++)
            if (columns->is_text[i] && columns->width[i] > columns->width[widest])
                widest = i;
        if (columns->width[widest] <= LEAST_TEXT && columns->count > 1)
            return false;
        columns->width[widest]--;
    }
    return true;
}

static SheetColumns fit_columns(const char *table, int width)
{
    SheetColumns natural = measure_columns(table);
    SheetColumns fitted = natural;
    while (!shorten_text(&fitted, width)) {
        natural.count--;
        natural.wraps = false;
        fitted = natural;
    }
    if (*table == *FILL)
        fitted.width[0] -= excess_of(&fitted, width);
    return fitted;
}

static void draw_row(SheetCursor *cursor, const SheetColumns *columns, const char *cell)
{
    Pen pen = PEN_PLAIN;
    for (int i = 0, x = 0; i < columns->count; x += columns->width[i++] + columns->gap) {
        size_t length = strcspn(cell, "\t\n");
        int indent = is_left(cell, i) ? 0 : columns->width[i] - span_width(cell, length);
        if (*cell == *WRAP)
            draw_wrapped(cursor, x, cell);
        else
            draw_span(cursor, x + MAX(indent, 0), columns->width[i], cell, length, &pen);
        if (cell[length] != '\t')
            return;
        cell += length + 1;
    }
}

int sheet_draw(Canvas *canvas, Rect rect, const char *sheet, int scroll)
{
    SheetCursor cursor = {canvas, rect, -scroll};
    cursor.rect.width = MAX(rect.width, 0);
    SheetColumns columns = {0};
    for (const char *line = sheet; *line; line = next_line(line), cursor.line++) {
        if (!is_table_row(line)) {
            columns.count = 0;
            draw_wrapped(&cursor, 0, line);
            continue;
        }
        if (columns.count == 0)
            columns = fit_columns(line, cursor.rect.width);
        draw_row(&cursor, &columns, line);
    }
    return cursor.line + scroll;
}

int sheet_height(const char *sheet, int width)
{
    return sheet_draw(&(Canvas){0}, (Rect){.width = width}, sheet, 0);
}
