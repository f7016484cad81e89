/* The table of views. A new view is one file in views/ and one line in view.c. */
#pragma once

#include "ui/widgets.h"

typedef struct {
    const char *name;
    const char *help;
    bool has_map;      /* and so a legend */
    bool fills_margin; /* where the others put the numbers of their rows */
    bool needs_order;  /* more than positions */
    bool needs_moves;  /* which an audit has none of */
    /* The frame has been drawn, and there is a result. */
    void (*draw)(Lab *lab, Canvas *canvas, Rect frame);
} View;

const View *view_at(ViewId id);

/* The last is there only while something is pinned. */
int views_on_offer(const Lab *lab);

void view_draw(Lab *lab, Canvas *canvas, Rect frame);

void view_draw_map(Lab *lab, Canvas *canvas, Rect frame);
void view_draw_order(Lab *lab, Canvas *canvas, Rect frame);
void view_draw_mixing(Lab *lab, Canvas *canvas, Rect frame);
void view_draw_deck(Lab *lab, Canvas *canvas, Rect frame);
void view_draw_hands(Lab *lab, Canvas *canvas, Rect frame);
void view_draw_pins(Lab *lab, Canvas *canvas, Rect frame);

/* The inspector of the two map views. */
bool map_is_on_show(const Lab *lab);
void map_move_cursor(Lab *lab, int rows, int columns);
void map_click(Lab *lab, Rect frame, int x, int y);
void map_describe_cell(const Lab *lab, Writer *writer);
