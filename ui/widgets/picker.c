#include "ui/widgets/picker.h"

#include "ui/widgets/draw.h"

enum { PAGE = 10 };

void picker_draw(Picker picker, Canvas *canvas, Rect rect, const char *sheet, int headings)
{
    sheet_draw(canvas, rect_take_top(&rect, MIN(headings, rect.height - 1)), sheet, 0);
    const int selected = CLAMP(picker.selected, 0, picker.count - 1);
    const int first = first_row_shown(selected, picker.count, rect.height);
    sheet_draw(canvas, rect, sheet, headings + first);
    for (int row = first; row < MIN(picker.count, first + rect.height); row++) {
        const Rect line = {rect.x, rect.y + row - first, rect.width, 1};
        canvas_set_spot(canvas, line, SPOT_ROW, row, 0);
        if (row == selected)
            canvas_add_flags(canvas, line, PEN_REVERSE);
    }
    if (first > 0 && rect.height > 0)
        canvas_put(canvas, rect.x + rect.width, rect.y, '^', PEN_FAINT);
    if (first + rect.height < picker.count && rect.height > 0)
        canvas_put(canvas, rect.x + rect.width, rect.y + rect.height - 1, 'v', PEN_FAINT);
}

bool picker_handle(Picker *picker, Event event)
{
    const int before = CLAMP(picker->selected, 0, picker->count - 1);
    const bool clicked = event_clicks(event, SPOT_ROW);
    const int row = clicked ? event.spot.row : before + event_rows_moved(event.key, PAGE);
    picker->selected = CLAMP(row, 0, picker->count - 1);
    return picker->count > 0 && (event.key == PRESS_ENTER || (clicked && row == before));
}
