#include "ui/widgets/confirm.h"

#include <string.h>

#include "ui/widgets/draw.h"

enum { QUESTION_WIDTH = 56 };

typedef struct {
    Dialog dialog;
    bool yes_is_safe;
    Reply *answer;
    char text[];
} Confirmation;

static void draw(const Lab *lab, const Dialog *dialog, Canvas *canvas)
{
    (void)lab;
    const Confirmation *asked = (const Confirmation *)dialog;
    GROWING(sheet);
    writer_add(&sheet, "%s\n\n", asked->text);
    writer_add_markup(&sheet, _(dialog->keys));
    const int height = sheet_height(sheet.text, MIN(QUESTION_WIDTH, canvas->width) - 4);
    const Rect frame = dialog_frame(canvas, QUESTION_WIDTH, height + 2, _("Question"));
    draw_words(canvas, rect_inset(frame, 2, 1), sheet.text);
}

static void handle(Lab *lab, Dialog *dialog, Event event)
{
    const Confirmation *asked = (Confirmation *)dialog;
    const int key = to_lower((int)unicode_fold(event.key));
    const bool yes = key == 'y' || (key == PRESS_ENTER && asked->yes_is_safe);
    dialog->closed = yes || key == 'n' || key == PRESS_ESCAPE;
    if (yes || key == 'n')
        asked->answer(lab, dialog->below, yes);
}

void confirm_open(Lab *lab, const char *text, const char *keys, bool yes_is_safe, Reply *answer)
{
    const Dialog kind = {.draw = draw, .handle = handle, .keys = keys};
    Confirmation *asked = lab_push_dialog(lab, sizeof *asked + strlen(text) + 1, &kind);
    memcpy(asked->text, text, strlen(text) + 1);
    asked->yes_is_safe = yes_is_safe;
    asked->answer = answer;
}
