/* The laboratory without a terminal: keys go in, and a canvas comes out. */
#pragma once

#include "ui/lab.h"

enum { LOOK_COUNT = 6 };

extern const Look looks[LOOK_COUNT];
extern Arena arena;
extern Canvas shown; /* as it was last looked at */

/* At 80x24 and full speed, in test_folder(). */
Lab *open_lab(const char *sequence, int cards, uint64_t trials);
void press(Lab *lab, Event event);
void type(Lab *lab, const char *keys);
void paste(Lab *lab, const char *text);
/* Waits until no work is left. */
void settle(Lab *lab);
/* The screen as text, which lasts until the next call. */
const char *look_at(Lab *lab);

/* Waits for a task to report, and takes that in. */
void await_news(Lab *lab);
