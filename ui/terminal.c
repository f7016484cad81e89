#include "ui/terminal.h"

#include <curses.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/text.h"
#include "report/scale.h"

#include <term.h> /* last, since it makes macros of words like `columns` */

enum { ESCAPE_DELAY_MS = 25, MOST_COLUMNS = 1000, MOST_LINES = 500 };

struct Terminal {
    SCREEN *screen;
    FILE *own_in, *own_out; /* NULL when the standard streams serve */
    Look look;
    bool direct_colour; /* a colour's number is its red, green and blue */
    bool console_font;  /* Linux's console has few of the block characters */
    bool mouse;
};

/* Asks ahead, since a newterm that fails leaks. */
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
    terminal->direct_colour = tigetflag("RGB") > 0;
    terminal->look.colours = COLORS >= 256 && COLOR_PAIRS >= 256 ? 256 : 8;
}

static bool start(Terminal *terminal, bool piped, Error *error)
{
    if (piped) {
        terminal->own_in = fopen("/dev/tty", "r");
        terminal->own_out = fopen("/dev/tty", "w");
    }
    FILE *in = piped ? terminal->own_in : stdin;
    FILE *out = piped ? terminal->own_out : stdout;
    if (!in || !out || !isatty(fileno(in)) || !isatty(fileno(out)))
        return FAIL(error, "the laboratory needs a terminal; %s",
                    piped ? "leave out --view, or use 'shufflelab run'"
                          : "for a report, use 'shufflelab run'");
    terminal->screen = start_curses(out, in);
    if (!terminal->screen || !tigetstr("cup"))
        return FAIL(error,
                    "this terminal cannot move its cursor; set TERM, or use 'shufflelab run'");
    cbreak();
    noecho();
    nonl();
    keypad(stdscr, true);
    nodelay(stdscr, true);
    set_escdelay(ESCAPE_DELAY_MS);
    curs_set(0);
    mouseinterval(0);
    start_colours(terminal);
    terminal->console_font = text_starts_with(termname(), "linux");
    return true;
}

Terminal *terminal_open(bool unicode, bool piped, Error *error)
{
    Terminal *terminal = calloc(1, sizeof *terminal);
    if (!terminal) {
        (void)FAIL_MEMORY(error);
        return NULL;
    }
    terminal->look.unicode = unicode;
    if (start(terminal, piped, error))
        return terminal;
    terminal_close(terminal);
    return NULL;
}

void terminal_close(Terminal *terminal)
{
    if (terminal->screen) {
        if (!isendwin())
            endwin();
        delscreen(terminal->screen);
    }
    if (terminal->own_in)
        fclose(terminal->own_in);
    if (terminal->own_out)
        fclose(terminal->own_out);
    free(terminal);
}

void terminal_leave(void)
{
    endwin();
}

void terminal_return(void)
{
    refresh();
}

Look terminal_look(const Terminal *terminal)
{
    return terminal->look;
}

void terminal_size(int *width, int *height)
{
    *width = CLAMP(COLS, 1, MOST_COLUMNS);
    *height = CLAMP(LINES, 1, MOST_LINES);
}

int terminal_descriptor(const Terminal *terminal)
{
    return fileno(terminal->own_in ? terminal->own_in : stdin);
}

void terminal_use_mouse(Terminal *terminal, bool on)
{
    if (on != terminal->mouse)
        mousemask(on ? BUTTON1_PRESSED | BUTTON4_PRESSED | BUTTON5_PRESSED : 0, NULL);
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

static int colour_number(const Terminal *terminal, int colour)
{
    return terminal->direct_colour && colour >= 8 ? (int)colour_rgb(colour) : colour;
}

static void show_cell(const Terminal *terminal, const Cell *cell, int x, int y)
{
    const Pen pen = cell->pen;
    const attr_t attributes = (pen.flags & PEN_BOLD ? A_BOLD : 0) |
                              (pen.flags & PEN_DIM ? A_DIM : 0) |
                              (pen.flags & PEN_REVERSE ? A_REVERSE : 0);
    int pair = 0;
    if (pen.ink != INK_DEFAULT || pen.paper != INK_DEFAULT)
        pair = alloc_pair(colour_number(terminal, pen.ink), colour_number(terminal, pen.paper));
    pair = MAX(pair, 0);
    const wchar_t text[] = {(wchar_t)showable(terminal, cell->character),
                            terminal->look.unicode ? (wchar_t)cell->accent : 0, 0};
    cchar_t packed;
    setcchar(&packed, text, attributes, 0, &pair); /* COLOR_PAIR would keep only 8 bits of it */
    mvadd_wch(y, x, &packed);
}

void terminal_show(const Terminal *terminal, const Canvas *canvas)
{
    erase();
    for (int y = 0; y < canvas->height; y++) {
        for (int x = 0; x < canvas->width; x++) {
            const Cell *cell = canvas_at(canvas, x, y);
            if (cell->character != 0 || !terminal->look.unicode)
                show_cell(terminal, cell, x, y);
        }
    }
    refresh();
}

static Event mouse_event(void)
{
    MEVENT mouse;
    if (getmouse(&mouse) != OK)
        return (Event){0};
    const uint32_t key = mouse.bstate & BUTTON1_PRESSED   ? MOUSE_CLICK
                         : mouse.bstate & BUTTON4_PRESSED ? MOUSE_WHEEL_UP
                         : mouse.bstate & BUTTON5_PRESSED ? MOUSE_WHEEL_DOWN
                                                          : 0;
    return (Event){key, mouse.x, mouse.y};
}

/* Curses passes on, byte by byte, a key that TERM does not describe. Left at that, the D which
 * ends Ctrl-Left would clear the sequence. Returns the plain key of that name, or 0 for none. */
static uint32_t key_after_escape(void)
{
    static const uint32_t lettered[] = {PRESS_UP,   PRESS_DOWN, PRESS_RIGHT,   PRESS_LEFT,
                                        PRESS_HOME, PRESS_END,  PRESS_BACK_TAB};
    static const uint32_t numbered[] = {
        0, PRESS_HOME, 0, PRESS_DELETE, PRESS_END, PRESS_PAGE_UP, PRESS_PAGE_DOWN};
    int byte = getch();
    if (byte != '[' && byte != 'O') {
        if (byte != ERR)
            ungetch(byte);
        return PRESS_ESCAPE;
    }
    int number = 0;
    for (byte = getch(); is_digit(byte); byte = getch())
        number = MIN(10 * number + byte - '0', COUNT_OF(numbered));
    while (byte >= ' ' && byte < '@') /* the modifiers */
        byte = getch();
    if (byte == '~')
        return number < COUNT_OF(numbered) ? numbered[number] : 0;
    return substitute((uint32_t)byte, U"ABCDHFZ", lettered, 0);
}

bool terminal_read(Event *event)
{
    static const uint32_t codes[] = {KEY_UP,    KEY_DOWN,  KEY_LEFT, KEY_RIGHT,     KEY_PPAGE,
                                     KEY_NPAGE, KEY_HOME,  KEY_END,  KEY_BACKSPACE, KEY_DC,
                                     KEY_BTAB,  KEY_ENTER, 0};
    static const uint32_t keys[] = {PRESS_UP,        PRESS_DOWN,      PRESS_LEFT,     PRESS_RIGHT,
                                    PRESS_PAGE_UP,   PRESS_PAGE_DOWN, PRESS_HOME,     PRESS_END,
                                    PRESS_BACKSPACE, PRESS_DELETE,    PRESS_BACK_TAB, PRESS_ENTER};
    wint_t code = 0;
    const int kind = get_wch(&code);
    if (kind == ERR)
        return false;
    if (kind == KEY_CODE_YES)
        *event =
            code == KEY_MOUSE ? mouse_event() : (Event){.key = substitute(code, codes, keys, 0)};
    else if (code == PRESS_ESCAPE)
        *event = (Event){.key = key_after_escape()};
    else if (code == '\b' || code == 0x7f)
        *event = (Event){.key = PRESS_BACKSPACE};
    else
        *event = (Event){.key = code == '\r' ? PRESS_ENTER : MIN(code, UNICODE_INVALID)};
    if (event->key == CONTROL('l'))
        clearok(curscr, true);
    return true;
}
