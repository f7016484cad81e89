#include "ui/dialogs/question.h"

enum { QUESTION_WIDTH = 56 };

typedef struct {
    Dialog dialog;
    char text[512];
    bool yes_is_safe;
    Answer *answer;
} Question;

static void draw(Lab *lab, Dialog *dialog, Canvas *canvas)
{
    const Question *question = (Question *)dialog;
    GROWING(sheet);
    writer_add(&sheet, "%s\n\n%s", question->text, dialog->keys);
    const int height = sheet_height(sheet.text, MIN(QUESTION_WIDTH, canvas->width) - 4);
    const Rect frame = dialog_frame(canvas, QUESTION_WIDTH, height + 2, "Question");
    sheet_draw(canvas, rect_inset(frame, 2, 1), sheet.text, 0);
}

static void handle(Lab *lab, Dialog *dialog, Event event)
{
    const Question *question = (Question *)dialog;
    const int key = to_lower((int)unicode_fold(event.key));
    const bool yes = key == 'y' || (key == PRESS_ENTER && question->yes_is_safe);
    dialog->closed = yes || key == 'n' || key == PRESS_ESCAPE;
    if (yes || key == 'n')
        question->answer(lab, dialog->below, yes);
}

void question_open(Lab *lab, const char *text, const char *keys, bool yes_is_safe, Answer *answer)
{
    const Dialog kind = {.draw = draw, .handle = handle, .keys = keys};
    Question *question = dialog_open(lab, sizeof *question, &kind);
    if (!question)
        return;
    text_copy(question->text, sizeof question->text, text);
    question->yes_is_safe = yes_is_safe;
    question->answer = answer;
}

void question_ask_to_replace(Lab *lab, const char *name, Answer *answer)
{
    question_open(lab, label_of("%s exists. Replace it?", text_quote(name).text).text,
                  KEY_HINT("y", "replace") KEY_HINT("n", "keep it"), false, answer);
}
