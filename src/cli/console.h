/* A command's standard streams: results on the output, notes and a progress bar on the error
 * stream. It also catches Ctrl-C. */
#pragma once

#include "base/progress.h"
#include "base/text/text.h"
#include "io/notes.h"
#include "report/screen/sheet.h"

typedef struct {
    bool terminal; /* the standard output is a terminal */
    bool to_file;  /* or is a plain file */
    bool unicode;  /* the locale is UTF-8 */
    Look look;
    int width;
    Writer sheet; /* add to it, then call console_print */

    bool shows_progress;
    double started, last_drawn; /* seconds; `last_drawn` is 0 while no bar is on the screen */
    double share;               /* of the work that is done */
} Console;

void console_init(Console *console);
void console_release(Console *console);

/* Prints the sheet and empties it. */
void console_print(Console *console);

/* Prints the canvas and releases it. */
void console_print_canvas(const Console *console, Canvas canvas);

/* Fails if the standard output could not be written. */
bool console_flush(Error *error);

/* One line on the standard error. */
void console_note(const char *format, ...) PRINTF_LIKE(1);
void console_notes(const Notes *notes);

/* Starts long work. Until console_end_work(), Ctrl-C cancels it and a bar shows its progress. */
Progress console_begin_work(Console *console);
void console_end_work(Console *console);

/* The signal that has interrupted the work, or 0. */
int console_interrupted(void);
