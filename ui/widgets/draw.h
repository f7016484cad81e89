/* Frames, messages, progress bars and scrolling, for views, panels and dialogs. */
#pragma once

#include "report/screen/sheet.h"
#include "ui/event.h"

/* Draws a frame, clears its inside, and returns the inside. The title may be NULL. */
Rect draw_frame(Canvas *canvas, Rect rect, const char *title);

/* Draws words on line `y` of a frame, at its left and its right. Either may be NULL, and the right
 * gives way if both do not fit. */
void draw_frame_words(Canvas *canvas, Rect frame, int y, const char *left, const char *right);

void draw_progress(Canvas *canvas, Rect rect, double share);

/* Draws a sheet, and ends it in an ellipsis if it has more lines than `rect`. */
void draw_words(Canvas *canvas, Rect rect, const char *sheet);

/* Draws a message, in red if it is `bad`. One that is too long loses its middle, since the cause of
 * an error comes last, after what may be a long path. */
void draw_message(Canvas *canvas, Rect rect, const char *message, bool bad);

/* Draws a short sheet in the middle of a rectangle. */
void draw_notice(Canvas *canvas, Rect rect, const char *sheet);

/* Draws a dialog's frame, of at most that size, in the middle of the screen, and returns it. */
Rect dialog_frame(Canvas *canvas, int width, int height, const char *title);

/* The first of `count` rows to show, so that row `selected` is among the `room` that fit. */
int first_row_shown(int selected, int count, int room);

/* How many lines are scrolled off the top. It may exceed the content, and is clamped when drawn. */
typedef int Scroll;

/* Moves by `lines` for an arrow or the wheel and by `page` for a page; false if it did not move. */
bool scroll_by(Scroll *scroll, Event event, int lines, int page);

/* The handler of a view that only scrolls. */
bool scroll_view(Lab *lab, Event event);

/* Says on the frame whether content of that height has more to show. Returns the clamped scroll. */
int draw_scroll_mark(Canvas *canvas, Rect frame, Scroll scroll, int height);
/* Draws a sheet inside a frame, with that mark. */
void draw_scrolled(Canvas *canvas, Rect frame, const char *sheet, Scroll scroll);
