#include "ui/widgets.h"

#include <math.h>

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

void draw_notice(Canvas *canvas, Rect rect, const char *sheet)
{
    rect = rect_inset(rect, MAX(rect.width - MIN(text_width(sheet), 44), 2) / 2, 0);
    rect_take_top(&rect, (rect.height - sheet_height(sheet, rect.width)) / 2);
    sheet_draw(canvas, rect, sheet, 0);
}

void draw_scroll_mark(Canvas *canvas, Rect frame, int scroll, int height)
{
    const bool more = scroll + frame.height - 2 < height;
    if (more || scroll > 0)
        draw_frame_words(canvas, frame, frame.y + frame.height - 1, NULL,
                         more ? BOLD "PgDn" PLAIN " more" : BOLD "PgUp" PLAIN " back");
}

void draw_scrolled(Canvas *canvas, Rect frame, const char *sheet, int *scroll)
{
    const Rect inside = rect_inset(frame, 2, 1);
    const int height = sheet_height(sheet, inside.width);
    *scroll = CLAMP(*scroll, 0, height - inside.height);
    sheet_draw(canvas, inside, sheet, *scroll);
    draw_scroll_mark(canvas, frame, *scroll, height);
}

uint32_t bar_character(Look look, double fill)
{
    const long eighths = lround(CLAMP(fill, 0, 1) * 8);
    return look.unicode ? U" ▁▂▃▄▅▆▇█"[eighths] : U" ___#####"[eighths];
}
