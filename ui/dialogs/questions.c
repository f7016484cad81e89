/* The player's questions: a list of them with their answers, and a form that writes one. */
#include <string.h>

#include "base/text/number.h"
#include "report/screen/sheet.h"
#include "report/words/format.h"
#include "stats/bias/question_test.h"
#include "ui/dialogs/dialogs.h"
#include "ui/state/game_edits.h"
#include "ui/widgets/draw.h"
#include "ui/widgets/form.h"
#include "ui/widgets/picker.h"

enum { LIST_WIDTH = 78 };
enum { WHAT, LEAST, MOST, LAST, FIRST, ROW, FIELDS };
enum { ROW_NO, ROW_ANYWHERE, ROW_IN_PLACES, ROW_CHOICES };

typedef struct {
    Dialog dialog;
    Picker list;  /* with a last row for a new question */
    int extended; /* the item of the GameSpec that the form adds a condition to, or -1 */
    Join join;
} QuestionList;

static int questions_in(const Lab *lab)
{
    return lab->work.settings.game ? lab->work.settings.game->questions : 0;
}

static const char *subject_at(const Lab *lab, int index)
{
    const Settings *settings = &lab->work.settings;
    const int groups = settings->game ? settings->game->groups : 0;
    static Label negated;
    if (index < 2 * groups) { /* the user's own first */
        const char *group = settings->game->group[groups - 1 - index / 2].name;
        negated = label_of("not %s", group);
        return index % 2 ? negated.text : group;
    }
    index -= 2 * groups;
    if (!settings->list || index > settings->list->names)
        return NULL;
    return index < settings->list->names ? settings->list->name[index] : "any";
}

static const char *row_choice_at(const Lab *lab, int index)
{
    static const char *const choices[ROW_CHOICES] = {N_("no"), N_("yes, anywhere in the deck"),
                                                     N_("yes, in those places")};
    (void)lab;
    return index < ROW_CHOICES ? _(choices[index]) : NULL;
}

/* An empty field gives -1. */
static bool read_numbers(const Lab *lab, Form *form, int numbers[FIELDS], Error *error)
{
    for (int i = LEAST; i < ROW; i++) {
        numbers[i] = -1;
        if (*form_text(form, i) && !number_read_int(form_text(form, i), i >= LAST,
                                                    lab->work.settings.cards, &numbers[i], error)) {
            form->focus = i;
            return false;
        }
    }
    for (numbers[ROW] = 0; numbers[ROW] < ROW_CHOICES; numbers[ROW]++)
        if (text_starts_with(row_choice_at(lab, numbers[ROW]), form_text(form, ROW)))
            return true;
    form->focus = ROW;
    return FAIL(error, _("Choose with Left and Right."));
}

static bool submit(Lab *lab, Form *form, Error *error)
{
    const QuestionList *questions = (QuestionList *)form->dialog.below;
    const char *what = form_text(form, WHAT);
    int numbers[FIELDS];
    if (!read_numbers(lab, form, numbers, error))
        return false;
    GROWING(text);
    if (questions->extended >= 0)
        writer_add(&text, "%s%s", lab->work.settings.game_spec.items[questions->extended].text,
                   join_word(questions->join));
    writer_add(&text, "%d", MAX(numbers[LEAST], 0));
    if (numbers[MOST] != MAX(numbers[LEAST], 0))
        writer_add(&text, numbers[MOST] < 0 ? "+" : "-%d", numbers[MOST]);
    const bool ends_like_places = text_contains(what, " in ") && is_digit(what[strlen(what) - 1]);
    writer_add(&text, ends_like_places ? " of \"%s\"%s" : " of %s%s", what,
               numbers[ROW] ? " in a row" : "");
    /* A question about the opening hand names no places, so that it follows the hand's size. */
    const int hand = settings_hand(&lab->work.settings);
    const int last = numbers[LAST] < 0 ? hand : numbers[LAST];
    if (numbers[ROW] != ROW_ANYWHERE && numbers[FIRST] > 1)
        writer_add(&text, " in %d-%d", numbers[FIRST], last);
    else if (numbers[ROW] ? numbers[ROW] == ROW_IN_PLACES : last != hand)
        writer_add(&text, " in %d", last);
    if (!game_edit_item(lab, questions->extended, SPEC_ASK, text.text, error))
        return false;
    lab_show(lab, &view_hands);
    return true;
}

static void open_form(Lab *lab, QuestionList *questions, int extended, Join join)
{
    static const char *const titles[JOIN_KINDS] = {N_("...and at the same time"), N_("...or else"),
                                                   N_("...in just the games where I get")};
    questions->join = join;
    questions->extended = extended;
    Form *form =
        form_open(lab, extended < 0 ? _("How often do I get...") : _(titles[join]), submit);
    form_add(form, _("these cards"), subject_at(lab, 0),
             _("Left and Right go through your groups and cards, or type a name. 'any' is any one "
               "name."));
    form->fields[WHAT].choice = subject_at;
    form_add(form, _("at least"), "1", _("The fewest that will do."));
    form_add(form, _("at most"), "", _("Leave it empty if more do no harm."));
    form_add(
        form, _("in the top"), label_of("%d", settings_hand(&lab->work.settings)).text,
        _("The cards that you will have seen: your hand, and one for each draw. A hand of 7 and "
          "three draws is 10."));
    form_add(form, _("from card"), "1",
             _("To leave out the top of the deck: 8 is the first draw after a hand of 7."));
    form_add(
        form, _("in a row"), row_choice_at(lab, ROW_NO),
        _("Press Right to ask about a clump. For a drought, choose 'not' and the group above."));
    form->fields[ROW].choice = row_choice_at;
}

static void draw(const Lab *lab, const Dialog *dialog, Canvas *canvas)
{
    const int count = questions_in(lab);
    if (lab->dialog != dialog) /* its edges would stick out from under the form */
        return;
    const Rect frame = dialog_frame(canvas, LIST_WIDTH, count + 4, _("Your questions"));
    GROWING(sheet);
    writer_add(&sheet, FILL FAINT "\t%s\t%s\n", count ? _("here") : "", count ? _("fair") : "");
    for (int i = 0; i < count; i++) {
        const Question *question = &lab->work.settings.game->question[i];
        const bool known = lab->result && i < question_test_count(&lab->result->tally);
        const QuestionTest answer =
            known ? question_test_at(&lab->result->tally, i) : (QuestionTest){0};
        writer_add(&sheet, "%s\t%s\t%s\n", question->text,
                   known ? format_percent(answer.held / answer.trials).text : "",
                   format_percent(question->fair).text);
    }
    writer_add(&sheet, "%s\t\t\n", _("Ask a new question..."));
    picker_draw((Picker){count + 1, ((const QuestionList *)dialog)->list.selected}, canvas,
                rect_inset(frame, 2, 1), sheet.text, 1);
}

static void handle(Lab *lab, Dialog *dialog, Event event)
{
    QuestionList *questions = (QuestionList *)dialog;
    Error error;
    event.key = event_with_vi_arrows(event.key);
    questions->list.count = questions_in(lab) + 1;
    const bool picked = picker_handle(&questions->list, event);
    const int item =
        game_spec_find(&lab->work.settings.game_spec, SPEC_ASK, questions->list.selected);
    if (picked || event.key == 'a' || event.key == 'A')
        open_form(lab, questions, picked ? item : -1, JOIN_AND);
    else if ((event.key == 'o' || event.key == 'g') && item >= 0)
        open_form(lab, questions, item, event.key == 'o' ? JOIN_OR : JOIN_GIVEN);
    else if ((event.key == 'd' || event.key == PRESS_DELETE) && item >= 0 &&
             !game_edit_item(lab, item, SPEC_ASK, NULL, &error))
        lab_warn(lab, &error);
    dialog->closed = event.key == PRESS_ESCAPE || event.key == 'q';
}

void open_questions(Lab *lab)
{
    static const Dialog kind = {.draw = draw,
                                .handle = handle,
                                .keys = N_("<b>a</b> new  <b>Enter</b> and...  <b>o</b> or...  "
                                           "<b>g</b> given...  <b>d</b> delete  <b>Esc</b> back")};
    if (!subject_at(lab, 0)) {
        lab_notify(
            lab, _("A question is about cards: press l for your deck list, or g to make a group."));
        return;
    }
    QuestionList *questions = lab_push_dialog(lab, sizeof *questions, &kind);
    if (questions_in(lab) == 0)
        open_form(lab, questions, -1, JOIN_AND);
}
