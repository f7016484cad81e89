#include "ui/widgets/dialog.h"

#include <stdlib.h>

#include "base/memory.h"

void *dialog_open(Dialog **stack, size_t size, const Dialog *kind)
{
    Dialog *dialog = memory_new(1, size);
    *dialog = *kind;
    dialog->below = *stack;
    return *stack = dialog;
}

const char *dialog_keys(const Lab *lab, const Dialog *dialog)
{
    return _(dialog->keys_now ? dialog->keys_now(lab) : dialog->keys);
}

void dialogs_draw(const Lab *lab, const Dialog *top, Canvas *canvas)
{
    if (!top)
        return;
    dialogs_draw(lab, top->below, canvas);
    canvas_set_spot(canvas, (Rect){0, 0, canvas->width, canvas->height}, SPOT_NOTHING, 0, 0);
    canvas->caret.shown = false;
    top->draw(lab, top, canvas);
}

void dialogs_remove_closed(Lab *lab, Dialog **stack)
{
    while (*stack) {
        Dialog *dialog = *stack;
        if (!dialog->closed) {
            stack = &dialog->below;
            continue;
        }
        *stack = dialog->below;
        if (dialog->release)
            dialog->release(lab, dialog);
        free(dialog);
    }
}
