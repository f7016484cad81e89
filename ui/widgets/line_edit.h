/* A line of text that the user edits, with the keys of a shell. */
#pragma once

#include "base/limits.h"
#include "base/text/text.h"
#include "report/screen/canvas.h"
#include "ui/event.h"

typedef struct {
    char text[MAX_SEQUENCE_BYTES + 1];
    size_t cursor;
    bool offered; /* only a suggestion: typing replaces it, and any other key keeps it */
} LineEdit;

void line_edit_set(LineEdit *edit, const char *text, bool offered);

/* Returns false for an event that is not for editing. The lines of a paste are joined by commas;
 * one that does not fit changes nothing, and `refusal` says so. */
bool line_edit_handle(LineEdit *edit, Event event, Error *refusal);

/* Completes the text as a path, as far as the files agree. Adds the candidates to `others` if
 * there are several. */
void line_edit_complete_path(LineEdit *edit, Writer *others);

/* A line with the focus gets the caret, and scrolls sideways to keep it in view. */
void line_edit_draw(const LineEdit *edit, Canvas *canvas, Rect rect, bool focused);
