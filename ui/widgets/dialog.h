/* Dialogs lie in a stack over the screen, and the topmost gets every event. Each kind is a struct
 * that begins with a Dialog. */
#pragma once

#include "ui/event.h"

typedef struct Dialog Dialog;

struct Dialog {
    void (*draw)(const Lab *lab, const Dialog *dialog, Canvas *canvas);
    void (*handle)(Lab *lab, Dialog *dialog, Event event);
    void (*release)(Lab *lab, Dialog *dialog); /* optional */
    void (*update)(Lab *lab, Dialog *dialog);  /* optional: after any news of the tasks */
    const char *keys;                          /* for the bottom line: N_("<b>y</b> yes  ...") */
    const char *(*keys_now)(const Lab *lab);   /* optional: in place of them */
    bool closed;                               /* set this to close it */
    Dialog *below;
};

/* Returns `size` zeroed bytes that begin with a copy of `kind`. */
void *dialog_open(Dialog **stack, size_t size, const Dialog *kind);

const char *dialog_keys(const Lab *lab, const Dialog *dialog);
void dialogs_draw(const Lab *lab, const Dialog *top, Canvas *canvas);
void dialogs_remove_closed(Lab *lab, Dialog **stack);

#define KEY_HINT(key, what) BOLD key PLAIN " " what "  "
