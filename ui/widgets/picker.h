/* Picking a row from a list. */
#pragma once

#include "ui/event.h"

typedef struct {
    int count;
    int selected;
} Picker;

/* Draws a sheet that has one line for each row, after `headings` lines that stay put. */
void picker_draw(Picker picker, Canvas *canvas, Rect rect, const char *sheet, int headings);

/* Moves the selection. Returns whether the event picks the selected row: Enter, or a click on it.
 */
bool picker_handle(Picker *picker, Event event);
