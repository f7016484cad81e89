/* A view. A new one is a file in views/, its name below, and a row in tabs.c. */
#pragma once

#include "io/export/export.h"
#include "report/screen/canvas.h"
#include "stats/count/matrix.h"
#include "ui/event.h"
#include "ui/tasks/task.h"

typedef struct View View;

struct View {
    const char *name;
    const char *help;
    Coverage needs;
    const TaskKind *task; /* that it draws from, besides the run; or NULL */
    MatrixKind matrix;    /* that it shows, or that goes best with it */
    const Topic *topic;   /* that is exported from it; NULL for the matrix */
    bool has_map;         /* and so a legend */
    bool fills_margin;    /* where the others put the numbers of their rows */

    /* Its own state starts as zeros each time that it is opened, unless from its twin. */
    size_t state_size;
    const View *twin;

    /* The frame has been drawn, and there is a result that covers its needs. */
    void (*draw)(const Lab *lab, const void *state, Canvas *canvas, Rect frame);

    /* These are optional. The first returns whether it took the event. The second says what
     * the arrow keys point at, while the view has them. */
    bool (*handle)(const Lab *lab, void *state, Event event);
    void (*point)(const Lab *lab, const void *state, Writer *line);
};

extern const View view_positions, view_neighbours, view_order, view_mixing, view_trace, view_hands,
    view_pins;
