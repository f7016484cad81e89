/* The search for the quickest sequence: its progress, its frontier, and its rules. */
#include <stdlib.h>

#include "report/format.h"
#include "report/tables.h"
#include "report/wording.h"
#include "ui/dialogs/form.h"
#include "ui/dialogs/list.h"

enum { SEARCH_WIDTH = 78, WORD_LINES = 9 };

static const char keys_running[] =
    KEY_HINT("Esc", "stop") KEY_HINT("e", "change the moves and time");
static const char keys_done[] = KEY_HINT("Enter", "load") KEY_HINT("up/down", "choose")
    KEY_HINT("e", "change the moves and time") KEY_HINT("Esc", "back");

typedef struct {
    Dialog dialog;
    List list;
    bool stopping;
} Finder;

static void forget_search(Lab *lab)
{
    free(lab->search);
    lab->search = NULL;
    lab->searching = false;
    lab->search_progress = 0;
}

static Settings settings_to_search(const Lab *lab)
{
    Settings settings = lab->work.settings;
    settings.positions_only = false;
    settings.sequence.length = 0;
    settings.trials =
        CLAMP(settings.trials, SEARCH_TRIALS, 10 * (uint64_t)SEARCH_TRIALS); /* to be soon over */
    return settings;
}

static bool start(Lab *lab, Finder *finder, const Rules *rules, Error *error)
{
    Choices choices;
    const Settings settings = settings_to_search(lab);
    if (!rules_choices(rules, &settings, &choices, error))
        return false;
    forget_search(lab);
    lab->rules = *rules;
    lab->searching = true;
    finder->list = (List){.selected = MAX_FRONTIER};
    finder->stopping = false;
    job_search(lab->job, &settings, rules);
    return true;
}

static void add_question(Writer *sheet, const Lab *lab)
{
    const Settings *settings = &lab->work.settings;
    writer_add(sheet, FAINT "%s of %d cards, to within %g of fair, in up to %s, with ",
               wording_goal(settings, settings->goal).text, settings->cards, settings->tolerance,
               format_seconds(lab->rules.within).text);
    rule_at(RULE_MOVES)->print(&lab->rules, sheet);
    if (lab->rules.begin_with.length > 0)
        writer_add(sheet, "; first %s", sequence_print(&lab->rules.begin_with).text);
    if (lab->rules.end_with.length > 0)
        writer_add(sheet, "; last %s", sequence_print(&lab->rules.end_with).text);
    writer_add(sheet, ". The times are estimates.\n");
}

static void draw_frontier(Lab *lab, Finder *finder, Canvas *canvas, Rect inside)
{
    const Search *search = lab->search;
    GROWING(sheet);
    tell_best(&sheet, search);
    sheet_draw(canvas, rect_take_top(&inside, MIN(3, inside.height / 3)), sheet.text, 0);
    writer_clear(&sheet);
    table_summaries(&sheet, search->frontier, search->length, search->settings.goal, DETAIL_BRIEF);
    finder->list.count = search->length;
    list_draw(&finder->list, canvas, inside, sheet.text, 1);
}

static void draw(Lab *lab, Dialog *dialog, Canvas *canvas)
{
    Finder *finder = (Finder *)dialog;
    const int rows = lab->search ? lab->search->length : 0;
    Rect inside = rect_inset(
        dialog_frame(canvas, SEARCH_WIDTH, WORD_LINES + rows, "Find the best sequence"), 2, 1);
    GROWING(sheet);
    add_question(&sheet, lab);
    sheet_draw(canvas, rect_take_top(&inside, inside.height > 5 ? 3 : 0), sheet.text, 0);
    dialog->keys = lab->searching ? keys_running : keys_done;
    if (lab->search) {
        draw_frontier(lab, finder, canvas, inside);
    } else if (lab->searching) {
        sheet_draw(canvas, rect_take_top(&inside, 1),
                   finder->stopping ? "Stopping..." : "Searching...", 0);
        draw_progress(canvas, rect_take_top(&inside, 1), lab->search_progress);
    }
}

static bool submit_rules(Lab *lab, Form *form, Error *error)
{
    Rules rules = lab->rules;
    for (RuleId id = 0; id < RULE_COUNT; id++) {
        if (!rule_at(id)->read(&rules, form_text(form, (int)id), error)) {
            form->focus = (int)id;
            return false;
        }
    }
    return start(lab, (Finder *)form->dialog.below, &rules, error);
}

static void open_rules(Lab *lab)
{
    Form *form = form_open(lab, "What the search may try", submit_rules);
    for (RuleId id = 0; id < RULE_COUNT; id++) {
        GROWING(text);
        rule_at(id)->print(&lab->rules, &text);
        form_add(form, rule_at(id)->key, text.text, rule_at(id)->help);
    }
}

/* With the search's trials, or its verdict might not stand. */
static bool load(Lab *lab, const Summary *choice, Error *error)
{
    Work work = lab->work;
    work.settings.trials = MAX(work.settings.trials, lab->search->settings.trials);
    return sequence_parse(&work.settings.sequence, choice->sequence.text, error) &&
           lab_change(lab, &work, error);
}

static void handle(Lab *lab, Dialog *dialog, Event event)
{
    Finder *finder = (Finder *)dialog;
    Error error;
    event.key = event_with_vi_arrows(event.key);
    finder->list.count = lab->search ? lab->search->length : 0;
    if (event.key == 'e') {
        open_rules(lab);
    } else if (event.key == PRESS_ESCAPE && lab->searching && !finder->stopping) {
        finder->stopping = true;
        job_stop_search(lab->job);
    } else if (event.key == PRESS_ESCAPE || event.key == 'q') {
        dialog->closed = true;
    } else if (lab->search && list_handle(&finder->list, event)) {
        dialog->closed = load(lab, &lab->search->frontier[finder->list.selected], &error);
        if (!dialog->closed)
            lab_warn(lab, &error);
    }
}

static void release(Lab *lab, Dialog *dialog)
{
    (void)dialog;
    job_drop_search(lab->job);
    if (!lab->search || lab->search->partial) /* a whole answer is kept, to try another row of it */
        forget_search(lab);
}

void open_search(Lab *lab)
{
    static const Dialog kind = {
        .draw = draw, .handle = handle, .release = release, .keys = keys_running};
    Finder *finder = dialog_open(lab, sizeof *finder, &kind);
    Error error;
    const Settings settings = settings_to_search(lab);
    if (!finder)
        return;
    finder->list.selected = MAX_FRONTIER;
    if (lab->search && settings.seed == lab->search->settings.seed &&
        !settings_differ(&settings, &lab->search->settings))
        return;
    forget_search(lab);
    if (!start(lab, finder, &lab->rules, &error))
        lab_warn(lab, &error);
}
