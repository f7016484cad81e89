#include "ui/dialogs/list.h"

#include "ui/layout.h"

void list_draw(List *list, Canvas *canvas, Rect rect, const char *sheet, int headings)
{
    sheet_draw(canvas, rect_take_top(&rect, MIN(headings, rect.height - 1)), sheet, 0);
    list->rect = rect;
    list->selected = CLAMP(list->selected, 0, list->count - 1);
    list->first = layout_first_row(list->selected, list->count, rect.height);
    sheet_draw(canvas, rect, sheet, headings + list->first);
    if (list->count == 0 || rect.height == 0)
        return;
    canvas_add_flags(canvas, (Rect){rect.x, rect.y + list->selected - list->first, rect.width, 1},
                     PEN_REVERSE);
    if (list->first > 0)
        canvas_put(canvas, rect.x + rect.width, rect.y, '^', PEN_FAINT);
    if (list->first + rect.height < list->count)
        canvas_put(canvas, rect.x + rect.width, rect.y + rect.height - 1, 'v', PEN_FAINT);
}

bool list_handle(List *list, Event event)
{
    int row = list->selected + event_travel(event.key, MAX(list->rect.height, 1));
    bool picked = event.key == PRESS_ENTER;
    if (event.key == MOUSE_CLICK && rect_contains(list->rect, event.x, event.y)) {
        row = list->first + event.y - list->rect.y;
        picked = row == list->selected;
    }
    list->selected = CLAMP(row, 0, list->count - 1);
    return picked && list->count > 0;
}
