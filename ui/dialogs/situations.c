/* Choosing the situation: when the deck is shuffled, and what must be fair. Each choice shows the
 * fewest repeats that it needs. */
#include "report/words/situation_words.h"
#include "ui/dialogs/dialogs.h"
#include "ui/widgets/draw.h"

enum { DIALOG_WIDTH = 78, CELL_WIDTH = 12, WORD_LINES = 5 };

typedef struct {
    Dialog dialog;
    SituationChoice choice;
    SituationTable unanswered; /* shown until the task has posted one */
} SituationDialog;

static const SituationTable *table_of(const Lab *lab, const SituationDialog *box)
{
    const SituationTable *posted = tasks_state(lab->tasks, &task_situations).output;
    return posted ? posted : &box->unanswered;
}

static void start(Lab *lab, SituationDialog *box)
{
    situation_table_init(&box->unanswered, &lab->work.settings, &box->choice, lab->arena);
    tasks_start(lab->tasks, &task_situations, &box->unanswered);
}

static void draw_cell(Canvas *canvas, Rect row, Concern concern, const char *text, Pen pen)
{
    const Rect cell = {row.x + row.width - (int)(CONCERNS - concern) * CELL_WIDTH, row.y,
                       CELL_WIDTH, row.height};
    canvas_fill(canvas, cell, ' ', pen);
    if (cell.height > 0)
        canvas_text(canvas, cell.x + MAX(CELL_WIDTH - text_width(text), 0) / 2, cell.y, CELL_WIDTH,
                    text, pen);
}

static void add_explanation(Writer *sheet, const Lab *lab, const SituationDialog *box)
{
    const SituationChoice *choice = &box->choice;
    const SituationAnswer *answer = &box->unanswered.answers[choice->moment][choice->concern];
    Settings settings = lab->work.settings;
    settings.game = answer->game;
    if (!answer->possible)
        writer_add(sheet, choice->concern == CONCERN_NAMES
                              ? _("This needs your deck list: press Esc, and then <b>l</b>.")
                              : _("This needs a group: press Esc, and then <b>g</b> to make one."));
    else if (choice->moment == MOMENT_NEW && choice->concern == CONCERN_CARDS)
        writer_add(sheet,
                   _("The safe case: somebody knew the whole order, and every card differs."));
    else
        writer_add(sheet, "%s", describe_situation(&settings).text);
    if (answer->possible && choice->moment != MOMENT_NEW)
        writer_add(sheet, _("\n<faint>After a search, count every card whose place you remember."));
}

static void draw(const Lab *lab, const Dialog *dialog, Canvas *canvas)
{
    const SituationDialog *box = (const SituationDialog *)dialog;
    const SituationTable *table = table_of(lab, box);
    const Settings *settings = &lab->work.settings;
    Sequence once = {0};
    sequence_add(&once, sequence_row(&settings->sequence, table->row), 1);
    const Rect frame = dialog_frame(canvas, DIALOG_WIDTH, MOMENTS + WORD_LINES + 7,
                                    _("How much shuffling does the moment need?"));
    draw_frame_words(canvas, frame, frame.y + frame.height - 1, NULL,
                     table->done ? NULL : _("working them out..."));
    Rect inside = rect_inset(frame, 2, 1);
    draw_words(canvas, rect_take_top(&inside, inside.height > MOMENTS + 4 ? 2 : 0),
               label_of(settings->goal == GOAL_ORDER
                            ? _("The fewest repeats of <b>%s</b> that mix the deck.")
                            : _("The fewest repeats of <b>%s</b> that mix the opening hand."),
                        text_shorten(sequence_print_briefly(&once).text, 30).text)
                   .text);
    const Rect asking = rect_take_top(&inside, 1);
    const int left = MAX(asking.width - CONCERNS * CELL_WIDTH, 0);
    draw_words(canvas, (Rect){asking.x + left + 1, asking.y, asking.width - left, asking.height},
               label_of(_("<b>What must be fair?</b>")).text);
    const Rect headings = rect_take_top(&inside, 1);
    draw_words(canvas, headings, label_of(_("<b>When?</b>")).text);
    for (Concern concern = 0; concern < CONCERNS; concern++)
        draw_cell(canvas, headings, concern, describe_concern(&box->choice, settings, concern).text,
                  PEN_PLAIN);
    for (Moment moment = 0; moment < MOMENTS; moment++) {
        const Rect row = rect_take_top(&inside, 1);
        draw_words(canvas, row, describe_moment(&box->choice, moment).text);
        for (Concern concern = 0; concern < CONCERNS; concern++) {
            const Label repeats = describe_situation_repeats(&table->answers[moment][concern]);
            const bool chosen = moment == box->choice.moment && concern == box->choice.concern;
            draw_cell(canvas, row, concern, label_of(chosen ? "> %s <" : "%s", repeats.text).text,
                      PEN(INK_DEFAULT, chosen ? PEN_REVERSE : 0));
        }
    }
    rect_take_top(&inside, 1);
    GROWING(sheet);
    add_explanation(&sheet, lab, box);
    draw_words(canvas, inside, sheet.text);
}

/* Takes the repeats too, if they are known. */
static bool choose(Lab *lab, const SituationDialog *box, Error *error)
{
    const SituationTable *table = table_of(lab, box);
    const int repeats = table->answers[box->choice.moment][box->choice.concern].repeats;
    Work work = lab->work;
    Sequence *sequence = &work.settings.sequence;
    int dropped = 0;
    if (repeats > 0 && repeats <= MOST_SITUATION_REPEATS)
        sequence->steps[sequence_row(sequence, table->row) - sequence->steps].count = repeats;
    if (!situation_choice_apply(&box->choice, &work.settings, lab->arena, &dropped, error) ||
        !lab_change(lab, &work, error))
        return false;
    if (dropped > 0)
        lab_notify(lab,
                   P_("%d question was about other cards, and is left out; u goes back.",
                      "%d questions were about other cards, and are left out; u goes back.",
                      dropped),
                   dropped);
    return true;
}

static void handle(Lab *lab, Dialog *dialog, Event event)
{
    SituationDialog *box = (SituationDialog *)dialog;
    SituationChoice *choice = &box->choice;
    const Settings *settings = &lab->work.settings;
    const uint32_t key = event_with_vi_arrows(event.key);
    const int more = (key == '+' || key == '=') - (key == '-');
    const int moment = (int)choice->moment + event_rows_moved(key, MOMENTS);
    const int concern = (int)choice->concern + (key == PRESS_RIGHT) - (key == PRESS_LEFT);
    Error error;
    choice->moment = (Moment)CLAMP(moment, 0, MOMENTS - 1);
    choice->concern = (Concern)CLAMP(concern, 0, CONCERNS - 1);
    dialog->closed = key == PRESS_ESCAPE || key == 'q';
    if (more && choice->moment != MOMENT_NEW) {
        choice->known[moment] = CLAMP(choice->known[moment] + more, 1, settings->cards - 1);
        start(lab, box);
    } else if (key == 'g' && choice->group >= 0) {
        choice->group = (choice->group + 1) % settings->game->groups;
        start(lab, box);
    } else if (key == PRESS_ENTER && !(dialog->closed = choose(lab, box, &error))) {
        lab_warn(lab, &error);
    }
}

void open_situations(Lab *lab)
{
    static const Dialog kind = {.draw = draw,
                                .handle = handle,
                                .task = &task_situations,
                                .keys = N_("<b>Enter</b> use it  <b>arrows</b> choose  <b>+/-</b> "
                                           "cards seen  <b>g</b> next group  <b>Esc</b> back")};
    if (lab->work.settings.sequence.length == 0) {
        lab_notify(lab, _("There is no move to repeat yet; press a to add one."));
        return;
    }
    SituationDialog *box = lab_push_dialog(lab, sizeof *box, &kind);
    box->choice = situation_choice_of(&lab->work.settings);
    start(lab, box);
}
