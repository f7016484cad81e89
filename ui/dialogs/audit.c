/* Auditing a log: a form, then progress, and a choice of field if the file has several. */
#include <string.h>

#include "base/macros.h"
#include "base/number.h"
#include "ui/dialogs/dialogs.h"
#include "ui/dialogs/form.h"
#include "ui/dialogs/picker.h"
#include "ui/tasks/audit.h"
#include "ui/widgets.h"

enum { FIELD_FILE, FIELD_HOLDS, FIELD_DECK, FIELD_FIELD, FIELD_START, FIELD_PATTERN, FIELD_TALLY };
enum { BOX_WIDTH = 60 };

#define YOUR_LIST "my deck list"

static const struct {
    const char *name;
    const AuditSource *source;
    LogOptions options;
} kinds[] = {
    {"decks, or their top cards", &source_logs, {0}},
    {"hands, sorted for display", &source_logs, {.unordered = true}},
    {"each deck shuffled from the last", &source_logs, {.chained = true}},
    {"orders, each with its count", &source_logs, {.counted = true}},
    {"a tally: count, games", &source_tallies, {0}},
    {"a position matrix", &source_matrices, {0}},
};

typedef struct {
    Dialog dialog;
    AuditOrder order;
    LogFields fields; /* to choose from, once the audit has been refused */
    Picker list;
    bool stopping;
} Auditor;

static void draw(const Lab *lab, const Dialog *dialog, Canvas *canvas)
{
    const Auditor *auditor = (const Auditor *)dialog;
    Rect inside =
        rect_inset(dialog_frame(canvas, BOX_WIDTH, 4 + auditor->fields.count, "Audit"), 2, 1);
    GROWING(sheet);
    if (auditor->fields.count == 0) {
        sheet_draw(canvas, rect_take_top(&inside, 1),
                   auditor->stopping ? "Stopping..." : "Reading...", 0);
        draw_progress(canvas, rect_take_top(&inside, 1),
                      tasks_state(lab->tasks, &task_audit).progress);
        return;
    }
    sheet_draw(canvas, rect_take_top(&inside, 2), "Which field holds the shuffled deck?", 0);
    for (int i = 0; i < auditor->fields.count; i++)
        writer_add(&sheet, "%s\t\n", auditor->fields.names[i].text);
    picker_draw(auditor->list, canvas, inside, sheet.text, 0);
}

static void start(Lab *lab, Auditor *auditor)
{
    auditor->fields.count = 0;
    auditor->dialog.keys = KEY_HINT("Esc", "stop, and judge what has been read");
    tasks_start(lab->tasks, &task_audit, &auditor->order);
}

static void handle(Lab *lab, Dialog *dialog, Event event)
{
    Auditor *auditor = (Auditor *)dialog;
    if (event.key == PRESS_ESCAPE) {
        dialog->closed = auditor->stopping || auditor->fields.count > 0;
        auditor->stopping = true;
        tasks_stop(lab->tasks, &task_audit);
    } else if (auditor->fields.count > 0 && picker_handle(&auditor->list, event)) {
        auditor->order.field = auditor->fields.names[auditor->list.selected];
        line_edit_set(&((Form *)dialog->below)->fields[FIELD_FIELD].edit, auditor->order.field.text,
                      false);
        start(lab, auditor);
    }
}

static void show(Lab *lab, const Auditor *auditor, AuditAnswer *answer)
{
    GROWING(told);
    for (int i = 0; i < answer->remarks.notes.count; i++)
        writer_add(&told, "%s%s", i ? "; " : "", answer->remarks.notes.lines[i].message);
    const bool placed = result_covers(answer->audit->result, COVERS_PLACES);
    lab_keep_audit(lab, answer->audit);
    lab_show_audit(lab, answer->audit->result,
                   auditor->order.source->read ? path_name(auditor->order.path.text)
                                               : "your games");
    answer->audit = NULL;
    lab_show(lab, placed ? &view_positions : &view_hands);
    lab_say(lab, "%s%su goes back to your own sequence.", told.text, told.length ? ". " : "");
}

static void tend(Lab *lab, Dialog *dialog)
{
    Auditor *auditor = (Auditor *)dialog;
    Form *form = (Form *)dialog->below;
    AuditAnswer *answer = tasks_state(lab->tasks, &task_audit).answer;
    if (!answer || auditor->fields.count > 0)
        return;
    if (answer->audit->result) {
        show(lab, auditor, answer);
        dialog->closed = form->dialog.closed = true;
    } else if (answer->remarks.fields.count > 0 && !*auditor->order.field.text &&
               strstr(answer->error.message, "--field")) {
        auditor->fields = answer->remarks.fields;
        auditor->list = (Picker){auditor->fields.count, 0};
        dialog->keys =
            KEY_HINT("Enter", "audit it") KEY_HINT("up/down", "choose") KEY_HINT("Esc", "back");
    } else {
        form->remark = answer->error;
        form->remark_is_bad = dialog->closed = true;
    }
}

static void release(Lab *lab, Dialog *dialog)
{
    (void)dialog;
    tasks_drop(lab->tasks, &task_audit);
}

/* The groups and questions on the screen are about the deck on the screen, and go with it alone. */
static bool read_deck(const Lab *lab, const char *typed, AuditOrder *order, Error *error)
{
    const Settings *own = &lab->work.settings;
    Settings *settings = &order->settings;
    const bool listed = own->list && strcmp(typed, YOUR_LIST) == 0;
    if (!listed && *typed &&
        !number_read_int(typed, MIN_CARDS, MAX_CARDS, &order->options.cards, error))
        return false;
    *settings = *own;
    settings->game = NULL;
    settings->list = listed ? own->list : NULL;
    settings->hand = settings->revealed = 0;
    const bool same_deck = listed || (!own->list && order->options.cards == own->cards);
    for (int i = settings->wishes.count - 1; i >= 0; i--) {
        const WishKind kind = settings->wishes.items[i].kind;
        if (!same_deck || kind == WISH_START ||
            (kind == WISH_ASK && order->source != &source_logs && order->source != &source_seen))
            wishes_remove(&settings->wishes, i);
    }
    settings->hand = same_deck && !order->source->has_places ? own->hand : 0;
    return true;
}

static bool read_input(Form *form, AuditOrder *order, Error *error)
{
    const char *file = form_text(form, FIELD_FILE);
    int kind = 0;
    while (kind < COUNT_OF(kinds) && strcmp(kinds[kind].name, form_text(form, FIELD_HOLDS)) != 0)
        kind++;
    if (kind == COUNT_OF(kinds))
        return FAIL(error, "choose what the file holds with Left and Right");
    order->source = kinds[kind].source;
    order->options = kinds[kind].options;
    order->argument = label_of("%s", form_text(form, FIELD_TALLY));
    if (!*file)
        return FAIL(error, "type the name of a file; Tab completes it");
    if (!path_expand(&order->path, strcmp(file, "-") == 0 ? "./-" : file, error))
        return false;
    if (strchr(file, '/') && !file[strspn(file, "0123456789,/ ")] &&
        !path_exists(order->path.text)) {
        *order = (AuditOrder){.source = &source_seen, .argument = label_of("%s", file)};
        return true;
    }
    order->field = label_of("%s", form_text(form, FIELD_FIELD));
    order->start_field = label_of("%s", form_text(form, FIELD_START));
    text_copy(order->pattern, sizeof order->pattern, form_text(form, FIELD_PATTERN));
    return path_check_plain(order->path.text, error);
}

static bool submit(Lab *lab, Form *form, Error *error)
{
    static const Dialog kind = {.draw = draw, .handle = handle, .release = release, .tend = tend};
    AuditOrder order = {0};
    if (!read_input(form, &order, error))
        return false;
    const char *deck = form_text(form, FIELD_DECK);
    const Label size = label_of("%d", lab->work.settings.cards);
    if (!read_deck(lab, *deck || order.source->has_places ? deck : size.text, &order, error)) {
        form->focus = FIELD_DECK;
        return false;
    }
    const Wishes *wishes = &order.settings.wishes;
    if (order.source == &source_seen &&
        (wishes_find(wishes, WISH_ASK, 0) < 0 || wishes_find(wishes, WISH_ASK, 1) >= 0))
        return FAIL(error, "first ask just the one question that you counted, with the key A");
    Auditor *auditor = dialog_open(&lab->dialog, sizeof *auditor, &kind);
    auditor->order = order;
    start(lab, auditor);
    return true;
}

static const char *kind_choice(const Lab *lab, int index)
{
    (void)lab;
    return index < COUNT_OF(kinds) ? kinds[index].name : NULL;
}

void open_audit(Lab *lab)
{
    const Settings *settings = &lab->work.settings;
    const bool listed = settings->list && !lab->work.audit;
    const bool grouped = settings->game && settings->game->groups > 0;
    Form *form = form_open(lab, "Audit shuffles made elsewhere", submit);
    form_add(
        form, "file", "",
        "A log with one deck or hand a line, as text, CSV or JSON; Tab completes its name. With no "
        "file, type how often your question came true, as in 34/200.");
    form_add(form, "it holds", kinds[0].name, "Left and Right choose.");
    form_add(
        form, "whole deck", listed ? YOUR_LIST : "",
        "If the lines are only the top cards: the size of the deck, as -n gives it. Hands with "
        "copies need your deck list; load it first, with the key l.");
    form_add(form, "field", "",
             "The JSON key, CSV column or NAME= that holds the deck. You are asked if there are "
             "several.");
    form_add(form, "start field", "",
             "The field with the order before shuffling, if each deck has its own.");
    form_add(form, "pattern", "",
             "For cards that are written in an odd way: a regular expression that matches one.");
    form_add(form, "tally of",
             grouped
                 ? label_of("%s in %d", settings->game->group[0].name, settings_hand(settings)).text
                 : "",
             "For a tally: what was counted, as in 'lands in 7'. The key g makes groups.");
    form->fields[FIELD_HOLDS].choice = kind_choice;
    form->completes_paths = true;
}
