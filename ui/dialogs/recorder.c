/* The keys of the dialog for recording mashes. Each line is saved as soon as it is entered. */
#include "ui/dialogs/recorder.h"

#include "base/clock.h"
#include "base/macros.h"
#include "base/memory.h"
#include "base/text/number.h"
#include "io/store/recording_file.h"
#include "io/store/recording_store.h"
#include "report/words/format.h"
#include "ui/dialogs/dialogs.h"
#include "ui/lab.h"
#include "ui/tasks/advice.h"
#include "ui/widgets/confirm.h"
#include "ui/widgets/form.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { LEAST_TIMED_SECONDS = 3, MOST_TIMED_SECONDS = 600 };

/* What is kept in the open row. */
static const char *kept_line(const Recorder *recorder)
{
    return recorder->row < recorder->kept.count ? recorder->kept.lines[recorder->row].sides : "";
}

static void open_row(Recorder *recorder, int row)
{
    recorder->row = CLAMP(row, 0, recorder->kept.count);
    line_edit_set(&recorder->line, kept_line(recorder), false);
}

static bool has_unkept_line(const Recorder *recorder)
{
    return strcmp(recorder->line.text, kept_line(recorder)) != 0;
}

static void advise(Lab *lab, const Recorder *recorder)
{
    tasks_drop(lab->tasks, &task_advice);
    if (recorder->kept.count < LEAST_RECORDINGS)
        return;
    AdviceInput *input = NEW(AdviceInput);
    input->settings = lab->work.settings;
    input->recordings = recorder->kept;
    tasks_start(lab->tasks, &task_advice, input);
    free(input);
}

/* Shows what is kept for a size. A line that is being typed stays. */
static bool show_size(Lab *lab, Recorder *recorder, int cards, Error *error)
{
    Recordings *kept = NEW(Recordings);
    const bool loaded = recording_store_load(cards, kept, error);
    if (loaded) {
        if (!has_unkept_line(recorder))
            *recorder->line.text = '\0';
        recorder->kept = *kept;
        recorder->row = kept->count;
        recorder->line.cursor = strlen(recorder->line.text);
        advise(lab, recorder);
    }
    free(kept);
    return loaded;
}

static bool keep_line(Lab *lab, Recorder *recorder, Error *error)
{
    const Recordings *kept = &recorder->kept;
    const int typed = (int)strlen(recorder->line.text);
    const bool first_is_half =
        kept->count == 0 && recorded_with_half(typed, lab->work.settings.cards);
    const int cards = first_is_half ? typed : kept->cards;
    if (!has_unkept_line(recorder)) {
        open_row(recorder, kept->count);
        return true;
    }
    Recording line = {""};
    text_copy(line.sides, sizeof line.sides, recorder->line.text);
    if (!recording_store_replace(cards,
                                 recorder->row < kept->count ? &kept->lines[recorder->row] : NULL,
                                 typed ? &line : NULL, error))
        return false;
    if (first_is_half)
        lab_notify(lab, _("That is half of the deck, so these are recordings of %d cards."), cards);
    open_row(recorder, kept->count);
    lab_follow_recordings(lab);
    return show_size(lab, recorder, cards, error);
}

/* Takes the two letters of the cards, and the plainest keys of editing. */
static void edit_line(Recorder *recorder, uint32_t key)
{
    Error unused;
    key = (uint32_t)to_upper((int)key);
    const bool is_card = key == SIDE_TOP || key == SIDE_BOTTOM;
    const bool moves =
        key == PRESS_LEFT || key == PRESS_RIGHT || key == PRESS_HOME || key == PRESS_END;
    const bool erases = key == PRESS_BACKSPACE || key == PRESS_DELETE || key == CONTROL('u');
    if ((is_card && strlen(recorder->line.text) < MAX_CARDS) || moves || erases)
        line_edit_handle(&recorder->line, (Event){.key = key}, &unused);
}

/* A paste of only u and t goes into the open line. Any other is read as a file of recordings. */
static bool paste(Lab *lab, Recorder *recorder, const char *text, Error *error)
{
    if (!text[strspn(text, "utUT ")]) {
        for (; *text; text++)
            edit_line(recorder, (uint32_t)*text);
        return true;
    }
    Recordings *both = memory_new(2, sizeof *both);
    Notes notes = {0};
    int added = 0;
    const Source source = source_of_text(text, _("the paste"));
    const bool kept = recording_file_read(source, both, &notes, error) &&
                      (both->count > 0 || FAIL(error, _("The paste holds no recording."))) &&
                      recording_store_keep(both, both + 1, &added, error) &&
                      show_size(lab, recorder, both->cards, error);
    lab_follow_recordings(lab);
    if (kept)
        lab_notify(lab,
                   P_("Kept %d new recording of %d cards. %s",
                      "Kept %d new recordings of %d cards. %s", added),
                   added, both->cards, notes.lines[0].message);
    source_close(source);
    free(both);
    return kept;
}

static bool toggle_timer(Lab *lab, Recorder *recorder, Error *error)
{
    const double seconds = clock_now() - recorder->timing_since;
    recorder->timing_since = recorder->timing_since > 0 ? 0 : clock_now();
    if (recorder->timing_since > 0)
        return true;
    if (seconds < LEAST_TIMED_SECONDS || seconds > MOST_TIMED_SECONDS)
        return FAIL(error, _("%d mashes do not take %s, so that time was not kept."), TIMED_MASHES,
                    format_seconds(seconds).text);
    const double each = round(seconds / TIMED_MASHES * 10) / 10;
    if (!recording_store_keep_time(recorder->kept.cards, each, error))
        return false;
    recorder->kept.seconds = each;
    lab_notify(lab, _("Your mash takes %s. That time is kept."), format_seconds(each).text);
    lab_follow_recordings(lab);
    return true;
}

static bool submit_size(Lab *lab, Form *form, Error *error)
{
    int cards = 0;
    return number_read_int(form_text(form, 0), LEAST_RUNS, MAX_CARDS, &cards, error) &&
           show_size(lab, (Recorder *)form->dialog.below, cards, error);
}

static void answer_drop(Lab *lab, Dialog *asker, bool yes)
{
    (void)lab;
    Recorder *recorder = (Recorder *)asker;
    if (yes)
        open_row(recorder, recorder->kept.count);
}

/* Handles the keys that move to another line or close the dialog. */
static bool leave_line(Lab *lab, Recorder *recorder, Event event, Error *error)
{
    const int travel = event_rows_moved(event.key, 5);
    const bool clicked = event_clicks(event, SPOT_ROW) && event.spot.row != recorder->row;
    if (!travel && !clicked && event.key != PRESS_ESCAPE && event.key != 'b')
        return true;
    if (has_unkept_line(recorder)) {
        confirm_open(lab, _("This line is not kept yet. Drop what you typed?"),
                     N_("<b>y</b> drop it  <b>n</b> go on typing"), false, answer_drop);
    } else if (travel || clicked) {
        open_row(recorder, clicked ? event.spot.row : recorder->row + travel);
    } else if (event.key == 'b' && recorder->kept.count < LEAST_RECORDINGS) {
        return FAIL(error, _("The search needs %d recordings first."), LEAST_RECORDINGS);
    } else {
        recorder->dialog.closed = true;
        if (event.key == 'b')
            open_search_of_my_mash(lab);
    }
    return true;
}

static bool take(Lab *lab, Recorder *recorder, Event event, Error *error)
{
    if (event.key == PASTE)
        return paste(lab, recorder, event.text, error);
    if (event.key == PRESS_ENTER)
        return keep_line(lab, recorder, error);
    /* Within a line, a space only groups the cards. */
    if (event.key == ' ' && (recorder->timing_since > 0 || !has_unkept_line(recorder)))
        return toggle_timer(lab, recorder, error);
    if (event.key == 'n')
        form_add(form_open(lab, _("Cards in a recording"), submit_size), _("cards"),
                 label_of("%d", recorder->kept.cards).text,
                 _("How many cards you mash at once. Each size has its own recordings."));
    edit_line(recorder, event.key);
    return leave_line(lab, recorder, event, error);
}

static void handle(Lab *lab, Dialog *dialog, Event event)
{
    Error error;
    event.key = unicode_fold(event.key);
    if (!take(lab, (Recorder *)dialog, event, &error))
        lab_warn(lab, &error);
}

void open_recorder(Lab *lab)
{
    static const Dialog kind = {
        .draw = recorder_draw,
        .handle = handle,
        .task = &task_advice,
        .keys = N_("<b>u t</b> type  <b>Enter</b> keep  <b>up</b> correct  <b>Space</b> time ten  "
                   "<b>b</b> best routine  <b>Esc</b> back")};
    Recorder *recorder = lab_push_dialog(lab, sizeof *recorder, &kind);
    const int cards = lab->work.settings.cards;
    const int nearest = recording_store_nearest(cards);
    Error error;
    if (!show_size(lab, recorder, recorded_with_half(nearest, cards) ? nearest : cards, &error)) {
        lab_warn(lab, &error);
        recorder->dialog.closed = true;
    }
}
