#include "ui/screen/layout.h"

enum {
    NUMBER_MARGIN = 2,
    LEAST_SIDE = 36,
    MOST_SIDE = 64,
    LEAST_VIEW = 24, /* beside the side */
    LEAST_SIDE_HEIGHT = 10,
    READOUT_ROWS = 16,
};

static void divide_side(Layout *layout, int steps, bool legend)
{
    Rect inside = rect_inset(layout->side, 1, 1);
    const int spare = inside.height - READOUT_ROWS;
    layout->steps = rect_take_top(&inside, CLAMP(steps, spare >= 16 ? 6 : 2, MAX(spare / 2, 4)));
    rect_take_top(&inside, 1);
    if (legend && inside.height >= 8)
        layout->legend = rect_take_bottom(&inside, spare >= 8 ? 3 : 2);
    layout->readouts = rect_inset(inside, inside.width > LEAST_SIDE, 0);
}

Layout layout_of(int width, int height, int steps, bool legend)
{
    Layout layout = {0};
    Rect rest = {0, 0, width, height};
    layout.footer = rect_take_bottom(&rest, height >= 3);
    layout.title = rect_take_top(&rest, height >= 4);
    if (width >= LEAST_SIDE + LEAST_VIEW && rest.height >= LEAST_SIDE_HEIGHT) {
        const int side = CLAMP(width * 2 / 5, LEAST_SIDE, MOST_SIDE);
        rest.width -= side;
        layout.side = (Rect){rest.width, rest.y, side, rest.height};
        divide_side(&layout, steps, legend);
    } else {
        layout.strip = rect_take_bottom(&rest, 2);
    }
    if (rest.height >= 3 && rest.width >= NUMBER_MARGIN + 3)
        layout.view = (Rect){NUMBER_MARGIN, rest.y, rest.width - NUMBER_MARGIN, rest.height};
    return layout;
}

Rect layout_centre(int width, int height, int box_width, int box_height)
{
    const int room = height - (height > 4);
    box_width = MIN(box_width, width);
    box_height = MIN(box_height, room);
    return (Rect){(width - box_width) / 2, (room - box_height + 1) / 2, box_width, box_height};
}

int layout_first_row(int selected, int count, int room)
{
    return CLAMP(selected - room / 2, 0, count - room);
}
