/* What dialogs that pick from a list share. */
#pragma once

#include "ui/dialog.h"

typedef struct {
    int count;
    int selected;
    Rect rect; /* where it was drawn */
    int first; /* the row at the top of that */
} List;

/* Draws a sheet that has one line for each row, after `headings` lines that stay put. */
void list_draw(List *list, Canvas *canvas, Rect rect, const char *sheet, int headings);

/* Moves the selection. Returns whether the event picks the selected row: Enter, or a click on it.
 */
bool list_handle(List *list, Event event);
