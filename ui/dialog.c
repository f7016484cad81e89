#include "ui/dialog.h"

#include <stdlib.h>

#include "ui/layout.h"

enum { LEAST_SHOWING = 8 }; /* fewer columns of the screen beside a dialog are only clutter */

void *dialog_open(Lab *lab, size_t size, const Dialog *kind)
{
    Dialog *dialog = calloc(1, size);
    if (!dialog) {
        lab_warn(lab, &(Error){"out of memory"});
        return NULL;
    }
    *dialog = *kind;
    dialog->below = lab->dialog;
    lab->dialog = dialog;
    return dialog;
}

Rect dialog_frame(Canvas *canvas, int width, int height, const char *title)
{
    const Rect frame = layout_centre(canvas->width, canvas->height, width, height);
    const int margin = frame.x < LEAST_SHOWING ? LEAST_SHOWING : 1;
    canvas_fill(canvas, rect_inset(frame, -margin, 0), ' ', PEN_PLAIN);
    draw_frame(canvas, frame, label_of(BOLD "%s", title).text);
    return frame;
}

static void draw_from(Lab *lab, Dialog *dialog, Canvas *canvas)
{
    if (!dialog)
        return;
    draw_from(lab, dialog->below, canvas);
    dialog->draw(lab, dialog, canvas);
}

void dialogs_draw(Lab *lab, Canvas *canvas)
{
    draw_from(lab, lab->dialog, canvas);
}

static void remove_closed(Lab *lab)
{
    for (Dialog **link = &lab->dialog; *link;) {
        Dialog *dialog = *link;
        if (!dialog->closed) {
            link = &dialog->below;
            continue;
        }
        *link = dialog->below;
        if (dialog->release)
            dialog->release(lab, dialog);
        free(dialog);
    }
}

void dialogs_handle(Lab *lab, Event event)
{
    lab->dialog->handle(lab, lab->dialog, event);
    remove_closed(lab);
}

void dialogs_close_all(Lab *lab)
{
    for (Dialog *dialog = lab->dialog; dialog; dialog = dialog->below)
        dialog->closed = true;
    remove_closed(lab);
}
