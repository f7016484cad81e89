#include "report/screen/ansi.h"

#include <stdlib.h>
#include <string.h>

#include "base/text/text.h"
#include "base/text/unicode.h"

bool colour_is_unwanted(void)
{
    const char *unwanted = getenv("NO_COLOR");
    return unwanted && *unwanted;
}

bool colour_is_true(void)
{
    const char *kind = getenv("COLORTERM");
    const char *term = getenv("TERM");
    const char *tmux = getenv("TMUX"); /* which may call itself "screen" too */
    const bool in_screen =
        getenv("STY") || (term && text_starts_with(term, "screen") && !(tmux && *tmux));
    return !in_screen && kind && (strcmp(kind, "truecolor") == 0 || strcmp(kind, "24bit") == 0);
}

static void print_colour(FILE *stream, int layer, Colour colour)
{
    if (colour >= TRUE_COLOURS)
        fprintf(stream, ";%d8;2;%d;%d;%d", layer, colour >> 16 & 255, colour >> 8 & 255,
                colour & 255);
    else if (colour >= 8)
        fprintf(stream, ";%d8;5;%d", layer, colour);
    else if (colour != INK_DEFAULT)
        fprintf(stream, ";%d%d", layer, colour);
}

void ansi_change_pen(FILE *stream, Pen *pen, Pen next)
{
    if (pens_equal(*pen, next))
        return;
    fprintf(stream, "\033[0%s%s%s", next.flags & PEN_BOLD ? ";1" : "",
            next.flags & PEN_DIM ? ";2" : "", next.flags & PEN_REVERSE ? ";7" : "");
    print_colour(stream, 3, next.ink);
    print_colour(stream, 4, next.paper);
    fputc('m', stream);
    *pen = next;
}

void ansi_print_text(FILE *stream, const Cell *cell)
{
    char bytes[UTF8_MAX];
    if (cell->character)
        fwrite(bytes, 1, utf8_put(cell->character, bytes), stream);
    for (int i = 0; i < MAX_MARKS && cell->marks[i]; i++)
        fwrite(bytes, 1, utf8_put(cell->marks[i], bytes), stream);
}

static bool look_alike(const Cell *a, const Cell *b)
{
    return a->character == b->character && pens_equal(a->pen, b->pen) &&
           memcmp(a->marks, b->marks, sizeof a->marks) == 0;
}

void ansi_update(FILE *stream, const Canvas *before, const Canvas *after)
{
    const bool blank = before->width != after->width || before->height != after->height;
    Pen pen = PEN_PLAIN;
    for (int y = 0; y < after->height; y++) {
        bool in_place = false;
        for (int x = 0; x < after->width; x++) {
            const Cell *cell = canvas_at(after, x, y);
            /* Past a wide character too, since terminals differ on which are wide. */
            if (!cell->character || (!blank && look_alike(cell, canvas_at(before, x, y)))) {
                in_place = false;
                continue;
            }
            if (!in_place)
                fprintf(stream, "\033[%d;%dH", y + 1, x + 1);
            ansi_change_pen(stream, &pen, cell->pen);
            ansi_print_text(stream, cell);
            in_place = true;
        }
    }
    ansi_change_pen(stream, &pen, PEN_PLAIN);
    fprintf(stream, "\033[%d;%dH", after->caret.y + 1, after->caret.x + 1);
    fflush(stream);
}
