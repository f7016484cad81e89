#include "report/screen/canvas.h"

#include <string.h>

#include "base/memory.h"
#include "base/text/unicode.h"

Canvas canvas_of(int width, int height, Look look)
{
    const Canvas canvas = {width, height, look,
                           .cells = memory_new((size_t)(width * height), sizeof(Cell))};
    for (int i = 0; i < width * height; i++)
        canvas.cells[i] = (Cell){.character = ' ', .pen = PEN_PLAIN};
    return canvas;
}

Cell *canvas_at(const Canvas *canvas, int x, int y)
{
    if (!rect_contains((Rect){0, 0, canvas->width, canvas->height}, x, y))
        return NULL;
    return &canvas->cells[y * canvas->width + x];
}

/* Covering half of a wide character blanks its other half. */
static void set_cell(Canvas *canvas, int x, int y, uint32_t character, Pen pen)
{
    Cell *at = canvas_at(canvas, x, y);
    if (!at)
        return;
    if (at->character == 0 && x > 0 && character != 0)
        at[-1] = (Cell){.character = ' ', .pen = at[-1].pen};
    if (x + 1 < canvas->width && at[1].character == 0)
        at[1].character = ' ';
    *at = (Cell){.character = character, .pen = pen, .spot = at->spot};
}

void canvas_put(Canvas *canvas, int x, int y, uint32_t character, Pen pen)
{
    if (canvas->look.colours == 0)
        pen.ink = pen.paper = INK_DEFAULT;
    if (!canvas->look.unicode && (character == U'█' || character == U'░'))
        character = character == U'█' ? '#' : '.';
    bool wide = unicode_width(character) == 2;
    if (wide && (x < 0 || x + 1 >= canvas->width)) {
        character = ' ';
        wide = false;
    }
    set_cell(canvas, x, y, unicode_is_text(character) ? character : '?', pen);
    if (wide)
        set_cell(canvas, x + 1, y, 0, pen);
}

void canvas_fill(Canvas *canvas, Rect rect, uint32_t character, Pen pen)
{
    for (int y = rect.y; y < rect.y + rect.height; y++)
        for (int x = rect.x; x < rect.x + rect.width; x++)
            canvas_put(canvas, x, y, character, pen);
}

void canvas_add_flags(Canvas *canvas, Rect rect, unsigned flags)
{
    for (int y = rect.y; y < rect.y + rect.height; y++) {
        for (int x = rect.x; x < rect.x + rect.width; x++) {
            Cell *cell = canvas_at(canvas, x, y);
            if (cell)
                cell->pen = PEN(INK_DEFAULT, (uint8_t)((cell->pen.flags & PEN_BOLD) | flags));
        }
    }
}

void canvas_set_spot(Canvas *canvas, Rect rect, int kind, int row, int column)
{
    for (int y = MAX(rect.y, 0); y < MIN(rect.y + rect.height, canvas->height); y++)
        for (int x = MAX(rect.x, 0); x < MIN(rect.x + rect.width, canvas->width); x++)
            canvas->cells[y * canvas->width + x].spot =
                (Spot){(int16_t)kind, (int16_t)row, (int16_t)column};
}

static void apply_mark(Pen *pen, uint32_t mark)
{
    static const struct {
        const char *mark;
        Pen pen;
    } marks[] = {
        {PLAIN, {INK_DEFAULT, INK_DEFAULT, 0}},
        {BOLD, {INK_DEFAULT, INK_DEFAULT, PEN_BOLD}},
        {FAINT, {INK_DEFAULT, INK_DEFAULT, PEN_DIM}},
        {GOOD, {INK_GREEN, INK_DEFAULT, PEN_BOLD}},
        {BAD, {INK_RED, INK_DEFAULT, PEN_BOLD}},
        {UNSURE, {INK_MAGENTA, INK_DEFAULT, PEN_BOLD}},
    };
    for (int i = 0; i < COUNT_OF(marks); i++)
        if (mark == (uint32_t)marks[i].mark[0])
            *pen = marks[i].pen;
}

int span_width(const char *text, size_t length)
{
    int width = 0;
    for (const char *end = text + length; text < end;)
        width += unicode_width(utf8_next(&text));
    return width;
}

int canvas_span(Canvas *canvas, int x, int y, int room, const char *text, size_t length, Pen *pen)
{
    const bool cut = span_width(text, length) > room;
    int used = 0;
    int marks = 0;
    Cell *last = NULL;
    for (const char *end = text + length; text < end;) {
        uint32_t character = utf8_next(&text);
        int width = unicode_width(character);
        if (used + width > room - cut)
            break;
        if (character < ' ') {
            apply_mark(pen, character);
        } else if (width > 0) {
            canvas_put(canvas, x + used, y, character, *pen);
            last = canvas_at(canvas, x + used, y);
            used += width;
            marks = 0;
        } else if (last && marks < MAX_MARKS) {
            last->marks[marks++] = character;
        }
    }
    if (cut && room > 0)
        canvas_put(canvas, x + used++, y, ellipsis_of(canvas->look), *pen);
    return used;
}

int canvas_text(Canvas *canvas, int x, int y, int room, const char *text, Pen pen)
{
    return canvas_span(canvas, x, y, room, text, strlen(text), &pen);
}

Rect rect_take_top(Rect *rect, int rows)
{
    Rect taken = {rect->x, rect->y, rect->width, CLAMP(rows, 0, rect->height)};
    rect->y += taken.height;
    rect->height -= taken.height;
    return taken;
}

Rect rect_take_bottom(Rect *rect, int rows)
{
    rows = CLAMP(rows, 0, rect->height);
    rect->height -= rows;
    return (Rect){rect->x, rect->y + rect->height, rect->width, rows};
}
