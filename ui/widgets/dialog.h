/* Dialogs lie in a stack over the screen, and the topmost gets every event. Each kind is a struct
 * that begins with a Dialog. */
#pragma once

#include "ui/event.h"
#include "ui/tasks/task.h"

typedef struct Dialog Dialog;

struct Dialog {
    void (*draw)(const Lab *lab, const Dialog *dialog, Canvas *canvas);
    void (*handle)(Lab *lab, Dialog *dialog, Event event);
    void (*release)(Lab *lab, Dialog *dialog); /* optional: called as it closes */
    void (*update)(Lab *lab, Dialog *dialog);  /* optional: follows the tasks while it is on top */
    const TaskKind *task;                      /* optional: dropped as it closes */
    const char *keys;                          /* for the bottom line: N_("<b>y</b> yes  ...") */
    bool closed;                               /* set this to close it */
    Dialog *below;
};
