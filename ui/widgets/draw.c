#include "ui/widgets/draw.h"

#include <math.h>

#include "ui/lab.h"

enum { WHEEL_LINES = 3, LEAST_SHOWING = 8 /* fewer columns beside a dialog are only clutter */ };

Rect draw_frame(Canvas *canvas, Rect rect, const char *title)
{
    const int right = rect.x + rect.width - 1;
    const int bottom = rect.y + rect.height - 1;
    const Rect inside = rect_inset(rect, 1, 1);
    canvas_fill(canvas, rect, U'─', PEN_FAINT);
    canvas_fill(canvas, rect_inset(rect, 0, 1), U'│', PEN_FAINT);
    canvas_fill(canvas, inside, ' ', PEN_PLAIN);
    canvas_put(canvas, rect.x, rect.y, U'┌', PEN_FAINT);
    canvas_put(canvas, right, rect.y, U'┐', PEN_FAINT);
    canvas_put(canvas, rect.x, bottom, U'└', PEN_FAINT);
    canvas_put(canvas, right, bottom, U'┘', PEN_FAINT);
    draw_frame_words(canvas, rect, rect.y, title, NULL);
    return inside;
}

static int draw_padded(Canvas *canvas, int x, int y, int room, const char *text)
{
    if (room < 4)
        return 0;
    int used = canvas_text(canvas, x + 1, y, room - 2, text, PEN_PLAIN);
    canvas_put(canvas, x, y, ' ', PEN_PLAIN);
    canvas_put(canvas, x + 1 + used, y, ' ', PEN_PLAIN);
    return used + 2;
}

void draw_frame_words(Canvas *canvas, Rect frame, int y, const char *left, const char *right)
{
    int room = frame.width - 2;
    if (left && *left)
        room -= draw_padded(canvas, frame.x + 1, y, room, left);
    const int width = right && *right ? text_width(right) + 2 : 0;
    if (width > 0 && width <= room)
        draw_padded(canvas, frame.x + frame.width - 1 - width, y, width, right);
}

void draw_progress(Canvas *canvas, Rect rect, double share)
{
    canvas_fill(canvas, rect, U'░', PEN_FAINT);
    rect.width = (int)lround(CLAMP(share, 0, 1) * rect.width);
    canvas_fill(canvas, rect, U'█', PEN(INK_CYAN, 0));
}

void draw_words(Canvas *canvas, Rect rect, const char *sheet)
{
    if (sheet_draw(canvas, rect, sheet, 0) > rect.height && rect.height > 0)
        canvas_put(canvas, rect.x + rect.width - 1, rect.y + rect.height - 1,
                   ellipsis_of(canvas->look), PEN_PLAIN);
}

void draw_message(Canvas *canvas, Rect rect, const char *message, bool bad)
{
    GROWING(sheet);
    for (int columns = rect.width * rect.height; columns > 0; columns -= 1 + columns / 16) {
        writer_clear(&sheet);
        writer_add(&sheet, "%s", bad ? BAD : "");
        writer_add_ends(&sheet, message, columns);
        if (sheet_height(sheet.text, rect.width) <= rect.height)
            break;
    }
    sheet_draw(canvas, rect, sheet.text, 0);
}

void draw_notice(Canvas *canvas, Rect rect, const char *sheet)
{
    rect = rect_inset(rect, MAX(rect.width - MIN(text_width(sheet), 44), 2) / 2, 0);
    rect_take_top(&rect, (rect.height - sheet_height(sheet, rect.width)) / 2);
    draw_words(canvas, rect, sheet);
}

Rect dialog_frame(Canvas *canvas, int width, int height, const char *title)
{
    const int room = canvas->height - (canvas->height > 4); /* above the footer */
    width = MIN(width, canvas->width);
    height = MIN(height, room);
    const Rect frame = {(canvas->width - width) / 2, (room - height + 1) / 2, width, height};
    const int margin = frame.x < LEAST_SHOWING ? LEAST_SHOWING : 1;
    canvas_fill(canvas, rect_inset(frame, -margin, 0), ' ', PEN_PLAIN);
    draw_frame(canvas, frame, label_of(BOLD "%s", title).text);
    return frame;
}

int first_row_shown(int selected, int count, int room)
{
    return CLAMP(selected - room / 2, 0, count - room);
}

bool scroll_by(Scroll *scroll, Event event, int lines, int page)
{
    const int travel = lines * event_rows_moved(event.key, 0) +
                       page * ((event.key == PRESS_PAGE_DOWN) - (event.key == PRESS_PAGE_UP));
    *scroll = MAX(MIN(*scroll, event.most_scroll) + travel, 0);
    return travel != 0;
}

bool scroll_view(Lab *lab, Event event)
{
    if (event.key == PRESS_LEFT || event.key == PRESS_RIGHT)
        event.key = event.key == PRESS_LEFT ? PRESS_PAGE_UP : PRESS_PAGE_DOWN;
    return scroll_by(&lab->view_state.scroll, event, event.spot.kind == SPOT_VIEW ? WHEEL_LINES : 0,
                     MAX(lab->height / 2, 1));
}

int draw_scroll_mark(Canvas *canvas, Rect frame, Scroll scroll, int height)
{
    canvas->most_scroll = MAX(height - (frame.height - 2), 0);
    if (canvas->most_scroll > 0)
        draw_frame_words(
            canvas, frame, frame.y + frame.height - 1, NULL,
            label_of(scroll < canvas->most_scroll ? _("<b>PgDn</b> more") : _("<b>PgUp</b> back"))
                .text);
    return MIN(scroll, canvas->most_scroll);
}

void draw_scrolled(Canvas *canvas, Rect frame, const char *sheet, Scroll scroll)
{
    const Rect inside = rect_inset(frame, 2, 1);
    sheet_draw(canvas, inside, sheet,
               draw_scroll_mark(canvas, frame, scroll, sheet_height(sheet, inside.width)));
}
