/* Loads a deck list into the laboratory. Where the list is unclear, a dialog shows the doubtful
 * lines for the user to tick. */
#include <string.h>

#include "io/deck/deck_file.h"
#include "ui/dialogs/dialogs.h"
#include "ui/widgets/draw.h"
#include "ui/widgets/form.h"
#include "ui/widgets/picker.h"

enum { DOUBTS_WIDTH = 76, HEAD_LINES = 4, WIDEST_LINE = 30 };

typedef struct {
    Dialog dialog;
    Dialog *prompt; /* that waits below, or NULL */
    DeckReading *reading;
    Picker rows;
    DeckLine *lines[]; /* the doubtful ones */
} DoubtsDialog;

static bool use_deck(Lab *lab, DeckReading *reading, Error *error)
{
    Work work = lab->work;
    if (!deck_reading_build(reading, lab->arena, error))
        return false;
    settings_use_list(&work.settings, reading->list);
    if (!lab_change(lab, &work, error))
        return false;
    GROWING(summary);
    describe_deck_reading(&summary, reading);
    for (int i = 0; i < reading->notes.count; i++)
        writer_add(&summary, "; %s", reading->notes.lines[i].message);
    lab_notify(lab,
               _("%s. Press g for the list and its groups, or 6 for the odds in a hand of %d."),
               summary.text, settings_hand(&work.settings));
    return true;
}

static void draw_doubts(const Lab *lab, const Dialog *dialog, Canvas *canvas)
{
    (void)lab;
    const DoubtsDialog *doubts = (const DoubtsDialog *)dialog;
    const DeckReading *reading = doubts->reading;
    int cards = 0;
    for (int i = 0; i < reading->count; i++)
        cards += MIN(deck_line_cards(&reading->lines[i], reading->lines[i].taken), MAX_CARDS + 1);
    const Rect frame = dialog_frame(canvas, DOUBTS_WIDTH, HEAD_LINES + doubts->rows.count + 2,
                                    _("Which of these are in your deck?"));
    Rect inside = rect_inset(frame, 2, 1);
    const DeckLine *selected = doubts->lines[doubts->rows.selected];
    GROWING(sheet);
    writer_add(&sheet,
               P_("As ticked, the deck has <b>%d card</b>.\n",
                  "As ticked, the deck has <b>%d cards</b>.\n", cards),
               cards);
    writer_add(&sheet, _("Line %d: %s."), selected->number,
               _(deck_line_doubt(reading, selected)->doubt));
    draw_words(canvas, rect_take_top(&inside, MIN(HEAD_LINES, inside.height - 1)), sheet.text);
    writer_clear(&sheet);
    for (int row = 0; row < doubts->rows.count; row++) {
        const DeckLine *line = doubts->lines[row];
        Label text = text_shorten(line->text, WIDEST_LINE);
        text_clean(text.text);
        writer_add(&sheet, "%s" PLAIN " %s\t" LEFT, line->taken == TAKEN_OUT ? "[ ]" : GOOD "[x]",
                   text_trim(text.text));
        describe_deck_line(&sheet, reading, line);
        writer_add(&sheet, "\n");
    }
    picker_draw(doubts->rows, canvas, inside, sheet.text, 0);
}

/* Turns the selected line, and makes the others of its deck and rule follow. */
static void turn_all_alike(DoubtsDialog *doubts, DeckLine *selected)
{
    deck_line_turn(doubts->reading, selected);
    const DeckRule *rule = deck_line_doubt(doubts->reading, selected);
    for (int row = 0; row < doubts->rows.count; row++) {
        DeckLine *line = doubts->lines[row];
        if (line->deck == selected->deck && line->taken != selected->taken &&
            deck_line_doubt(doubts->reading, line) == rule)
            deck_line_turn(doubts->reading, line);
    }
}

static void handle_doubts(Lab *lab, Dialog *dialog, Event event)
{
    DoubtsDialog *doubts = (DoubtsDialog *)dialog;
    Error error;
    event.key = event_with_vi_arrows(event.key);
    picker_handle(&doubts->rows, event);
    DeckLine *selected = doubts->lines[doubts->rows.selected];
    if (event.key == ' ' || event_clicks(event, SPOT_ROW))
        deck_line_turn(doubts->reading, selected);
    else if (event.key == 'a')
        turn_all_alike(doubts, selected);
    else if (event.key == PRESS_ENTER && !use_deck(lab, doubts->reading, &error))
        lab_warn(lab, &error);
    else
        dialog->closed = event.key == PRESS_ENTER || event.key == PRESS_ESCAPE;
    if (doubts->prompt && event.key == PRESS_ENTER)
        doubts->prompt->closed = dialog->closed;
}

static void release_doubts(Lab *lab, Dialog *dialog)
{
    (void)lab;
    deck_reading_free(((DoubtsDialog *)dialog)->reading);
}

static void open_deck_doubts(Lab *lab, DeckReading *reading, Dialog *prompt)
{
    static const Dialog kind = {
        .draw = draw_doubts,
        .handle = handle_doubts,
        .release = release_doubts,
        .keys =
            N_("<b>Space</b> tick  <b>a</b> all like it  <b>Enter</b> load  <b>Esc</b> cancel")};
    DoubtsDialog *doubts =
        lab_push_dialog(lab, sizeof *doubts + (size_t)reading->count * sizeof(DeckLine *), &kind);
    doubts->reading = reading;
    doubts->prompt = prompt;
    for (DeckLine *line = reading->lines; line < reading->lines + reading->count; line++)
        if (deck_line_doubt(reading, line))
            doubts->lines[doubts->rows.count++] = line;
}

static bool read_deck(Lab *lab, Source source, Dialog *prompt, Error *error)
{
    DeckReading *reading = source.stream ? deck_file_read(source, error) : NULL;
    source_close(source);
    if (reading && !deck_settle(reading, 0, error)) {
        open_deck_doubts(lab, reading, prompt);
        return true;
    }
    const bool used = reading && use_deck(lab, reading, error);
    deck_reading_free(reading);
    return used;
}

bool paste_deck_list(Lab *lab, const char *text, Error *error)
{
    return read_deck(lab, source_of_text(text, _("the paste")), NULL, error);
}

void load_deck_list(Lab *lab, const char *path)
{
    Error error;
    if (!read_deck(lab, source_open(path, NULL, &error), NULL, &error))
        lab_warn(lab, &error);
}

static bool submit(Lab *lab, Form *form, Error *error)
{
    const char *typed = form_text(form, 0);
    if (!*typed) {
        Work work = lab->work;
        work.settings.list = NULL;
        return lab->work.settings.list
                   ? lab_change(lab, &work, error)
                   : FAIL(error, _("type the name of a file; Tab completes it"));
    }
    Path path;
    if (!path_expand(&path, strcmp(typed, "-") == 0 ? "./-" : typed, error) ||
        !path_check_plain(path.text, error))
        return false;
    return read_deck(lab, source_open(path.text, NULL, error), &form->dialog, error);
}

void open_deck_prompt(Lab *lab)
{
    Form *form = form_open(lab, _("Load a deck list"), submit);
    form_add(
        form, _("file"), "",
        lab->work.settings.list
            ? _("Paste a list, or type a file's name. Leave it empty to put the present list away.")
            : _("Paste your list here, with lines like '4 Name'. Or type the name of a file, as "
                "deck "
                "builders and spreadsheets save it; Tab completes it."));
    form->take_paste = paste_deck_list;
    form->completes_paths = true;
}
