/* A list in which the arrows or the mouse select a row. */
#pragma once

#include "ui/event.h"

typedef struct {
    int count;
    int selected;
} Picker;

/* Draws a sheet that has one line for each row, after `headings` lines that stay put. */
void picker_draw(Picker picker, Canvas *canvas, Rect rect, const char *sheet, int headings);

/* Moves the selection. Returns true for Enter, or a click on the row that was selected. */
bool picker_handle(Picker *picker, Event event);
