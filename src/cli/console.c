#include "cli/console.h"

#include <errno.h>
#include <math.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/text/catalog.h"
#include "base/text/unicode.h"
#include "report/screen/ansi.h"
#include "report/words/format.h"

#define PROGRESS_AFTER 0.5 /* seconds */
#define PROGRESS_EVERY 0.1

enum { PLAIN_WIDTH = 88, WIDEST = 100, BAR_WIDTH = 24, PROGRESS_WIDTH = 60 };

static atomic_bool interrupted, working; /* signal flags */
static atomic_int interrupter;

static int colours_of_terminal(void)
{
    const char *term = getenv("TERM");
    if (!term || !*term || colour_is_unwanted() || strcmp(term, "dumb") == 0 ||
        text_starts_with(term, "vt"))
        return 0;
    const char *const basic[] = {"linux", "xterm", "screen", "ansi"};
    for (int i = 0; i < COUNT_OF(basic); i++)
        if (strcmp(term, basic[i]) == 0)
            return 8;
    return colour_is_true() ? TRUE_COLOURS : 256;
}

void console_init(Console *console)
{
    struct winsize size;
    struct stat status;
    *console = (Console){.terminal = isatty(STDOUT_FILENO),
                         .to_file = fstat(STDOUT_FILENO, &status) == 0 && S_ISREG(status.st_mode),
                         .unicode = unicode_start(),
                         .width = PLAIN_WIDTH,
                         .shows_progress = isatty(STDERR_FILENO)};
    if (console->unicode)
        catalog_start();
    if (console->terminal) {
        console->look = (Look){colours_of_terminal(), console->unicode};
        if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0)
            console->width = CLAMP(size.ws_col, 40, WIDEST);
    }
    console->sheet = writer_growing();
}

void console_release(Console *console)
{
    console_end_work(console);
    writer_release(&console->sheet);
}

void console_print_canvas(const Console *console, Canvas canvas)
{
    for (int y = 0; y < canvas.height; y++) {
        const Cell *cell = canvas_at(&canvas, 0, y);
        const Cell *end = cell + canvas.width;
        while (end > cell && end[-1].character == ' ' && end[-1].pen.paper == INK_DEFAULT)
            end--;
        Pen pen = PEN_PLAIN;
        for (; cell < end; cell++) {
            ansi_change_pen(stdout, &pen, console->look.colours > 0 ? cell->pen : PEN_PLAIN);
            ansi_print_text(stdout, cell);
        }
        ansi_change_pen(stdout, &pen, PEN_PLAIN);
        putchar('\n');
    }
    free(canvas.cells);
}

void console_print(Console *console)
{
    const char *sheet = console->sheet.text;
    Canvas canvas = canvas_of(console->width, sheet_height(sheet, console->width), console->look);
    sheet_draw(&canvas, (Rect){0, 0, canvas.width, canvas.height}, sheet, 0);
    console_print_canvas(console, canvas);
    writer_clear(&console->sheet);
}

/* A reader that has seen enough, like `head`, is no fault. */
bool console_flush(Error *error)
{
    return (fflush(stdout) == 0 && !ferror(stdout)) || errno == EPIPE || interrupted ||
           FAIL(error, _("standard output: cannot write it: %s"), strerror(errno));
}

void console_note(const char *format, ...)
{
    GROWING(line);
    WRITER_ADD_ARGUMENTS(&line, format);
    text_clean(line.text);
    fprintf(stderr, "%s\n", line.text);
}

void console_notes(const Notes *notes)
{
    for (int i = 0; i < notes->count; i++)
        console_note("%s", notes->lines[i].message);
}

/* A share of 0 stands for work whose length is not known. The bar never goes back. */
static void draw_progress(void *context, double share)
{
    static const char bar[] = "########################------------------------";
    Console *console = context;
    const double now = clock_now();
    const double spent = now - console->started;
    share = console->share = MAX(share, console->share);
    if (spent < PROGRESS_AFTER || now - console->last_drawn < PROGRESS_EVERY)
        return;
    console->last_drawn = now;
    const Label line =
        share <= 0 ? label_of(_("working, %.0f s so far; Ctrl-C reports what there is"), spent)
                   : label_of(_("[%.*s] %3.0f%%, about %s left"), BAR_WIDTH,
                              bar + BAR_WIDTH - (int)(MIN(share, 1) * BAR_WIDTH), 100 * share,
                              format_seconds(ceil(spent / share - spent)).text);
    fprintf(stderr, "\r%s", text_pad(line.text, -PROGRESS_WIDTH).text);
}

/* A signal that comes just before a read does not interrupt it, so an alarm follows that does. */
static void note_interrupt(int signal_number)
{
    if (!interrupted)
        interrupter = signal_number;
    interrupted = true;
    if (working)
        alarm(1);
}

Progress console_begin_work(Console *console)
{
    /* Without SA_RESTART, so that it also breaks into a read from an idle pipe. */
    struct sigaction action = {.sa_handler = note_interrupt};
    working = true;
    sigaction(SIGALRM, &action, NULL);
    sigaction(SIGINT, &action, NULL);
    sigaction(SIGTERM, &action, NULL);
    console->started = clock_now();
    console->share = 0;
    return (Progress){.cancel = &interrupted,
                      .report = console->shows_progress ? draw_progress : NULL,
                      .context = console};
}

void console_end_work(Console *console)
{
    working = false;
    alarm(0);
    if (console->last_drawn > 0)
        fprintf(stderr, "\r%*s\r", PROGRESS_WIDTH, "");
    console->last_drawn = 0;
}

int console_interrupted(void)
{
    return interrupter;
}
