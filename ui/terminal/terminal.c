#include "ui/terminal/terminal.h"

#include <curses.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/text/text.h"
#include "base/text/unicode.h"
#include "report/screen/ansi.h"

#include <term.h> /* last, since it makes macros of words like `columns` */

enum { MOST_COLUMNS = 1000, MOST_LINES = 500 };

/* Older terminfo entries do not have these, and a terminal without them ignores them. */
#define MODE_PASTE "2004"
#define MODE_MOUSE "1000"
#define MODE_MOUSE_IN_DIGITS "1006"

static void set_mode(const Terminal *terminal, const char *mode, bool on)
{
    fprintf(terminal->out, "\033[?%s%c", mode, on ? 'h' : 'l');
    fflush(terminal->out);
}

static void leave_for_good(void *terminal)
{
    terminal_leave(terminal);
}

/* Whether terminfo knows the name. This is asked first, since a newterm() that fails leaks. */
static bool is_described(const char *name, FILE *out)
{
    int fault = 0;
    return name && setupterm(name, fileno(out), &fault) == OK && del_curterm(cur_term) == OK;
}

/* initscr would exit on a TERM that this machine does not know, which is common over ssh. */
static SCREEN *start_curses(FILE *out, FILE *in)
{
    const char *const names[] = {getenv("TERM"), "xterm-256color", "xterm", "vt100"};
    for (int i = 0; i < COUNT_OF(names); i++)
        if (is_described(names[i], out))
            return newterm(names[i], out, in);
    return NULL;
}

static void start_colours(Terminal *terminal)
{
    if (colour_is_unwanted() || !has_colors() || start_color() == ERR ||
        use_default_colors() == ERR || COLORS < 8)
        return;
    const bool direct = COLORS >= TRUE_COLOURS || colour_is_true();
    terminal->look.colours = direct ? TRUE_COLOURS : COLORS >= 256 && COLOR_PAIRS >= 256 ? 256 : 8;
}

bool terminal_open(Terminal *terminal, bool unicode, bool piped, Error *error)
{
    FILE *in = piped ? fopen("/dev/tty", "r") : stdin;
    FILE *out = piped ? fopen("/dev/tty", "w") : stdout;
    *terminal = (Terminal){in, out, .look.unicode = unicode};
    if (!in || !out || !isatty(fileno(in)) || !isatty(fileno(out)))
        return FAIL(
            error,
            piped ? _("the laboratory needs a terminal; leave out --view, or use 'shufflelab run'")
                  : _("the laboratory needs a terminal; for a report, use 'shufflelab run'"));
    terminal->screen = start_curses(out, in);
    if (!terminal->screen || !tigetstr("cup"))
        return FAIL(error,
                    _("this terminal cannot move its cursor; set TERM, or use 'shufflelab run'"));
    raw();
    noecho();
    nonl();
    typeahead(-1);
    curs_set(0);
    set_mode(terminal, MODE_PASTE, true);
    memory_on_failure(leave_for_good, terminal);
    start_colours(terminal);
    terminal->console_font = text_starts_with(termname(), "linux");
    return true;
}

void terminal_close(Terminal *terminal)
{
    memory_on_failure(NULL, NULL);
    if (terminal->screen) {
        terminal_leave(terminal);
        delscreen(terminal->screen);
    }
    if (terminal->in && terminal->in != stdin)
        fclose(terminal->in);
    if (terminal->out && terminal->out != stdout)
        fclose(terminal->out);
    free(terminal->shown.cells);
}

void terminal_leave(Terminal *terminal)
{
    if (isendwin())
        return;
    terminal_use_mouse(terminal, false);
    if (tigetstr("cup"))
        set_mode(terminal, MODE_PASTE, false);
    endwin();
}

void terminal_renew(Terminal *terminal)
{
    struct winsize size;
    if (isendwin()) {
        refresh();
        set_mode(terminal, MODE_PASTE, true);
    }
    if (ioctl(fileno(terminal->out), TIOCGWINSZ, &size) == 0 && size.ws_row && size.ws_col)
        resize_term(size.ws_row, size.ws_col);
    clearok(curscr, true);
    terminal->shown.width = 0;
}

void terminal_size(int *width, int *height)
{
    *width = CLAMP(COLS, 1, MOST_COLUMNS);
    *height = CLAMP(LINES, 1, MOST_LINES);
}

void terminal_use_mouse(Terminal *terminal, bool on)
{
    if (on != terminal->mouse && tigetstr("kmous")) {
        set_mode(terminal, MODE_MOUSE, on);
        set_mode(terminal, MODE_MOUSE_IN_DIGITS, on);
    }
    terminal->mouse = on;
}

static uint32_t substitute(uint32_t character, const uint32_t *from, const uint32_t *to,
                           uint32_t otherwise)
{
    for (; *from; from++, to++)
        if (*from == character)
            return *to;
    return otherwise;
}

static uint32_t showable(const Terminal *terminal, uint32_t character)
{
    if (character < 0x80)
        return character ? character : '?';
    if (!terminal->look.unicode)
        return substitute(character, U"─│┌┐└┘├┤█░", U"-|++++++#.", '?');
    if (terminal->console_font)
        return substitute(character, U"▁▂▃▅▆▇…", U"_▄▄▄██~", character);
    return character;
}

static void show_cell(const Terminal *terminal, const Cell *cell, int x, int y)
{
    const Pen pen = cell->pen;
    const attr_t attributes = (pen.flags & PEN_BOLD ? A_BOLD : 0) |
                              (pen.flags & PEN_DIM ? A_DIM : 0) |
                              (pen.flags & PEN_REVERSE ? A_REVERSE : 0);
    int pair = 0;
    if (pen.ink != INK_DEFAULT || pen.paper != INK_DEFAULT)
        pair = alloc_pair(pen.ink, pen.paper);
    pair = MAX(pair, 0);
    wchar_t text[MAX_MARKS + 2] = {(wchar_t)showable(terminal, cell->character)};
    for (int i = 0; i < MAX_MARKS && terminal->look.unicode; i++)
        text[1 + i] = (wchar_t)cell->marks[i];
    cchar_t packed;
    setcchar(&packed, text, attributes, 0, &pair); /* COLOR_PAIR would keep only 8 bits of it */
    mvadd_wch(y, x, &packed);
}

static void show_directly(Terminal *terminal, const Canvas *canvas)
{
    const size_t count = (size_t)canvas->width * (size_t)canvas->height;
    Canvas next = *canvas;
    next.cells = memory_copy(canvas->cells, count * sizeof(Cell));
    for (Cell *cell = next.cells; !terminal->look.unicode && cell < next.cells + count; cell++)
        *cell = (Cell){.character = showable(terminal, cell->character), .pen = cell->pen};
    refresh();
    curs_set(0); /* or it would be seen to dart about */
    ansi_update(terminal->out, &terminal->shown, &next);
    free(terminal->shown.cells);
    terminal->shown = next;
}

static void show_through_curses(const Terminal *terminal, const Canvas *canvas)
{
    erase();
    for (int y = 0; y < canvas->height; y++) {
        for (int x = 0; x < canvas->width; x++) {
            const Cell *cell = canvas_at(canvas, x, y);
            if (cell->character != 0 || !terminal->look.unicode)
                show_cell(terminal, cell, x, y);
        }
    }
    move(canvas->caret.y, canvas->caret.x);
    refresh();
}

void terminal_show(Terminal *terminal, const Canvas *canvas)
{
    if (terminal->look.colours == TRUE_COLOURS)
        show_directly(terminal, canvas);
    else
        show_through_curses(terminal, canvas);
    curs_set(canvas->caret.shown);
}
