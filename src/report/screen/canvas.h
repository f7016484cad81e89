/* A grid of coloured characters. Everything that is drawn, in the laboratory or in a report, goes
 * here first, so drawing needs no terminal and cannot go out of bounds. */
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "base/error.h"
#include "base/text/markup.h"

typedef struct {
    int x, y, width, height;
} Rect;

/* What a terminal can show. */
typedef struct {
    int colours; /* 0, 8, 256 or TRUE_COLOURS */
    bool unicode;
} Look;

static inline uint32_t ellipsis_of(Look look)
{
    return look.unicode ? U'…' : '~';
}

/* One of xterm's 256 colours, or TRUE_COLOURS plus 0xrrggbb. */
typedef int32_t Colour;

enum { TRUE_COLOURS = 1 << 24 };
enum {
    INK_DEFAULT = -1,
    INK_BLACK,
    INK_RED,
    INK_GREEN,
    INK_YELLOW,
    INK_BLUE,
    INK_MAGENTA,
    INK_CYAN,
    INK_WHITE
};
enum { PEN_BOLD = 1, PEN_DIM = 2, PEN_REVERSE = 4 };

typedef struct {
    Colour ink, paper;
    uint8_t flags;
} Pen;

#define PEN(ink, flags) ((Pen){(ink), INK_DEFAULT, (flags)})
#define PEN_PLAIN PEN(INK_DEFAULT, 0)
#define PEN_FAINT PEN(INK_DEFAULT, PEN_DIM)

static inline bool pens_equal(Pen a, Pen b)
{
    return a.ink == b.ink && a.paper == b.paper && a.flags == b.flags;
}

typedef struct {
    uint32_t character;
    Pen pen;
} Glyph;

/* What a click on a cell falls on. The caller defines the kinds, and 0 is nothing. */
typedef struct {
    int16_t kind, row, column;
} Spot;

enum { MAX_MARKS = 4 }; /* as many as curses stacks on a character */

typedef struct {
    uint32_t character;        /* 0 in the right half of a wide character */
    uint32_t marks[MAX_MARKS]; /* combining marks, and then zeros */
    Pen pen;
    Spot spot;
} Cell;

/* Where typed text will go. The terminal's cursor is put there, for input methods to compose at. */
typedef struct {
    bool shown;
    int x, y;
} Caret;

typedef struct {
    int width, height;
    Look look;
    Cell *cells;
    int most_scroll; /* how many lines the topmost scrolling part has out of view */
    Caret caret;
} Canvas;

/* A blank canvas. Release its cells with free(). */
Canvas canvas_of(int width, int height, Look look);

/* NULL outside the canvas. */
Cell *canvas_at(const Canvas *canvas, int x, int y);

void canvas_put(Canvas *canvas, int x, int y, uint32_t character, Pen pen);
void canvas_fill(Canvas *canvas, Rect rect, uint32_t character, Pen pen);
void canvas_add_flags(Canvas *canvas, Rect rect, unsigned flags);
void canvas_set_spot(Canvas *canvas, Rect rect, int kind, int row, int column);

/* Draws a line of text in at most `room` columns, with an ellipsis if it is longer. Returns the
 * columns used. */
int canvas_text(Canvas *canvas, int x, int y, int room, const char *text, Pen pen);

/* The same for `length` bytes. Marks in the text change *pen, so that a style can span lines. */
int canvas_span(Canvas *canvas, int x, int y, int room, const char *text, size_t length, Pen *pen);
int span_width(const char *text, size_t length); /* in columns */

static inline Rect rect_inset(Rect rect, int x, int y)
{
    return (Rect){rect.x + x, rect.y + y, MAX(rect.width - 2 * x, 0), MAX(rect.height - 2 * y, 0)};
}

static inline bool rect_contains(Rect rect, int x, int y)
{
    return x >= rect.x && x < rect.x + rect.width && y >= rect.y && y < rect.y + rect.height;
}

/* Cuts rows off the top or the bottom of a rectangle, as many as it has, and returns them. */
Rect rect_take_top(Rect *rect, int rows);
Rect rect_take_bottom(Rect *rect, int rows);
