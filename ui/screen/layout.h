/* Where each part of the screen goes. A part for which there is no room is empty. */
#pragma once

#include "report/screen/canvas.h"

typedef struct {
    Rect title;
    Rect view;  /* with its frame; a margin for the rows' numbers lies to its left */
    Rect side;  /* with its frame */
    Rect strip; /* the sequence and the verdict in a line each, when there is no side */
    Rect footer;

    /* Inside the side: */
    Rect steps;
    Rect readouts; /* the verdict and the figures; the line above is a divider */
    Rect legend;
} Layout;

Layout layout_of(int width, int height, int steps, bool legend);

/* A box of at most that size in the middle of the screen, above the footer. */
Rect layout_centre(int width, int height, int box_width, int box_height);

/* The first of `count` rows to show, so that row `selected` is among the `room` that fit. */
int layout_first_row(int selected, int count, int room);
