/* Dialogs lie in a stack over the screen, and the topmost gets every event. Each kind is a struct
 * that begins with a Dialog. */
#pragma once

#include "ui/event.h"

typedef struct Dialog Dialog;

struct Dialog {
    void (*draw)(const Lab *lab, const Dialog *dialog, Canvas *canvas);
    void (*handle)(Lab *lab, Dialog *dialog, Event event);
    void (*release)(Lab *lab, Dialog *dialog); /* optional: called as it closes */
    void (*update)(Lab *lab, Dialog *dialog);  /* optional: called when a task has reported */
    const char *keys;                          /* for the bottom line: N_("<b>y</b> yes  ...") */
    const char *(*keys_now)(const Lab *lab);   /* optional: replaces `keys` */
    bool closed;                               /* set this to close it */
    Dialog *below;
};

/* Pushes a dialog of `size` bytes and returns it. It begins as `kind`, and the rest is zeros. */
void *dialog_open(Dialog **stack, size_t size, const Dialog *kind);

const char *dialog_keys(const Lab *lab, const Dialog *dialog);
void dialogs_draw(const Lab *lab, const Dialog *top, Canvas *canvas);
void dialogs_remove_closed(Lab *lab, Dialog **stack);
