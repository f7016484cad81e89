/* A view is what the left of the screen shows, under one of the tabs. To add one, write a file in
 * views/, declare it below, and give it a row in screen/tabs.c. */
#pragma once

#include "io/export/export.h"
#include "ui/event.h"
#include "ui/tasks/task.h"

/* The cursor that inspects a map. */
typedef struct {
    bool on;
    int row, column;
} Inspector;

/* Where the user is in a view. It is zeroed when another opens, unless both have the cursor. */
typedef struct {
    int scroll;
    Inspector cursor;
    int pins_back; /* from the last pin to the one whose map is shown */
} ViewState;

typedef struct {
    const char *name, *help; /* marked with N_() */
    Coverage needs;          /* what a result must cover for the view to be drawn */
    const TaskKind *task;    /* whose output it draws, besides the run's; or NULL */
    MatrixKind matrix;       /* the matrix that it shows, or that is exported from it */
    const Topic *topic;      /* what is exported from it; NULL for the matrix */
    bool has_map;            /* the side panel then shows the legend */
    bool fills_margin;       /* it also takes the columns where a map has the numbers of its rows */

    /* Called once the frame is drawn, and only with a result that covers `needs`. */
    void (*draw)(const Lab *lab, Canvas *canvas, Rect frame);
    /* Optional. Returns whether the view took the event. */
    bool (*handle)(Lab *lab, Event event);
    /* Optional. While the arrow keys move a cursor in the view, describes what it points at. */
    void (*point)(const Lab *lab, Writer *line);
} View;

extern const View view_positions, view_neighbours, view_order, view_mixing, view_trace, view_hands,
    view_pins;
