/* The search for the quickest sequence: its progress, its frontier, and its rules. */
#include <math.h>
#include <string.h>

#include "io/store/my_mash.h"
#include "io/store/recording_store.h"
#include "report/tables/tables.h"
#include "report/words/format.h"
#include "report/words/routine_words.h"
#include "report/words/situation_words.h"
#include "report/words/verdict_words.h"
#include "ui/dialogs/dialogs.h"
#include "ui/tasks/search.h"
#include "ui/widgets/draw.h"
#include "ui/widgets/form.h"
#include "ui/widgets/picker.h"

enum { SEARCH_WIDTH = 78, WORD_LINES = 11, LEAST_WITHIN = 120 /* loose hands take their time */ };

#define WITH_CHOSEN_MOVES N_("With the moves you chose: %s.")

typedef struct {
    Dialog dialog;
    Rules rules;       /* the user's, with defaults for the rest */
    const char *intro; /* a format that says where the moves come from, and lists them */
    Picker list;
    bool stopping;
} SearchDialog;

/* NULL until the search has ended. */
static const Search *found(const Lab *lab)
{
    return tasks_state(lab->tasks, &task_search).output;
}

static bool is_searching(const Lab *lab)
{
    return tasks_state(lab->tasks, &task_search).busy && !found(lab);
}

static void update(Lab *lab, Dialog *dialog)
{
    dialog->keys = is_searching(lab)
                       ? N_("<b>Esc</b> stop  <b>e</b> change the moves and time")
                       : N_("<b>Enter</b> load  <b>up/down</b> choose  <b>e</b> change the "
                            "moves and time  <b>x</b> export  <b>Esc</b> back");
}

static Settings settings_to_search(const Lab *lab)
{
    Settings settings = lab->work.settings;
    settings.coverage = COVERS_MOVES | COVERS_DECKS;
    settings.sequence.length = 0;
    settings.trials = CLAMP(settings.trials, SEARCH_TRIALS, 10 * (uint64_t)SEARCH_TRIALS);
    return settings;
}

static void choose_moves(const Lab *lab, SearchDialog *box, bool my_mash)
{
    const Settings *settings = &lab->work.settings;
    Rules *rules = &box->rules;
    *rules = lab->rules;
    box->intro = _(WITH_CHOSEN_MOVES);
    if (rules->moves_chosen && !my_mash)
        return;
    rules->moves_chosen = false;
    /* The sequence that the laboratory opens with says nothing of what the user can do. */
    const bool opening = strcmp(sequence_print(&settings->sequence).text, DEFAULT_SEQUENCE) == 0;
    rules_take_moves(rules, my_mash ? &(Sequence){0} : &settings->sequence, opening);
    box->intro = rules_use_own_mash(rules) && recording_store_nearest(settings->cards)
                     ? _("With your recorded mash: %s.")
                 : rules_use_own_mash(rules) ? _("With a typical mash: %s.")
                                             : _("With the moves on your screen: %s.");
    if (!rules->reach && rules_use_own_mash(rules))
        rules->reach = recording_store_reach(settings->cards);
}

static bool is_answered(const Lab *lab, const SearchInput *input)
{
    const Search *search = found(lab);
    return search && input->settings.seed == search->settings.seed &&
           !settings_differ(&input->settings, &search->settings) &&
           memcmp(input->settings.mash.whole.values, search->settings.mash.whole.values,
                  sizeof(Value[MAX_PARAMS])) == 0 &&
           strcmp(sequence_print(&input->rules.moves).text, search->moves.text) == 0;
}

static bool start(Lab *lab, SearchDialog *box, const Rules *rules, bool afresh, Error *error)
{
    Choices choices;
    SearchInput input = {settings_to_search(lab), *rules};
    if (!(rules->within > 0))
        input.rules.within = fmax(rules_within(rules, input.settings.cards), LEAST_WITHIN);
    if (!my_mash_expand_rules(&input.rules, &input.settings, error) ||
        !rules_choices(&input.rules, &input.settings, &choices, error))
        return false;
    box->list.selected = MAX_FRONTIER;
    box->stopping = false;
    if (afresh || !is_answered(lab, &input))
        tasks_start(lab->tasks, &task_search, &input);
    return true;
}

static void add_question(Writer *sheet, const Lab *lab, const SearchDialog *box)
{
    const Settings *settings = &lab->work.settings;
    const Rules *rules = &box->rules;
    GROWING(list);
    rule_at(RULE_MOVES)->print(rules, &list);
    if (rules->reach > 0 && rules->reach < settings->cards)
        writer_add(&list, P_("; up to %d card at once", "; up to %d cards at once", rules->reach),
                   rules->reach);
    if (rules->begin_with.length > 0)
        writer_add(&list, _("; first %s"), sequence_print(&rules->begin_with).text);
    if (rules->end_with.length > 0)
        writer_add(&list, _("; last %s"), sequence_print(&rules->end_with).text);
    writer_add(sheet, box->intro, list.text);
    writer_add(sheet,
               _(" <faint>%s of %d cards, to within %g of fair. The times are estimates.</faint>"),
               describe_goal(settings, settings->goal).text, settings->cards, settings->tolerance);
    writer_add(sheet, " %s", describe_situation_briefly(settings).text);
}

static void draw_frontier(const Search *search, const SearchDialog *box, Canvas *canvas,
                          Rect inside)
{
    GROWING(sheet);
    describe_best(&sheet, search);
    draw_words(canvas, rect_take_top(&inside, MIN(5, inside.height / 3)), sheet.text);
    writer_clear(&sheet);
    table_summaries(&sheet, search->frontier, search->length, search->settings.goal, DETAIL_BRIEF);
    picker_draw((Picker){search->length, box->list.selected}, canvas, inside, sheet.text, 1);
}

static void draw(const Lab *lab, const Dialog *dialog, Canvas *canvas)
{
    const SearchDialog *box = (const SearchDialog *)dialog;
    const int rows = found(lab) ? found(lab)->length : 0;
    Rect inside = rect_inset(
        dialog_frame(canvas, SEARCH_WIDTH, WORD_LINES + rows, _("Find the best sequence")), 2, 1);
    GROWING(sheet);
    add_question(&sheet, lab, box);
    draw_words(canvas, rect_take_top(&inside, inside.height > 5 ? 3 : 0), sheet.text);

    if (found(lab)) {
        draw_frontier(found(lab), box, canvas, inside);
    } else if (is_searching(lab)) {
        sheet_draw(canvas, rect_take_top(&inside, 1),
                   box->stopping ? _("Stopping...") : _("Searching..."), 0);
        draw_progress(canvas, rect_take_top(&inside, 1),
                      tasks_state(lab->tasks, &task_search).progress);
        if (search_is_long(&lab->work.settings))
            draw_words(canvas, inside, label_of(FAINT "%s", _(LONG_SEARCH)).text);
    }
}

static bool submit_rules(Lab *lab, Form *form, Error *error)
{
    SearchDialog *box = (SearchDialog *)form->dialog.below;
    Rules rules = box->rules;
    for (RuleId id = 0; id < RULE_COUNT; id++) {
        if (!rule_at(id)->read(&rules, form_text(form, (int)id), error)) {
            form->focus = (int)id;
            return false;
        }
    }
    rules.moves_chosen =
        box->rules.moves_chosen ||
        strcmp(sequence_print(&rules.moves).text, sequence_print(&box->rules.moves).text) != 0;
    if (!start(lab, box, &rules, true, error))
        return false;
    lab->rules = box->rules = rules;
    box->intro = rules.moves_chosen ? _(WITH_CHOSEN_MOVES) : box->intro;
    return true;
}

static void open_rules(Lab *lab, const SearchDialog *box)
{
    Form *form = form_open(lab, _("What the search may try"), submit_rules);
    for (RuleId id = 0; id < RULE_COUNT; id++) {
        GROWING(text);
        rule_at(id)->print(&box->rules, &text);
        form_add(form, rule_at(id)->key, text.text, _(rule_at(id)->help));
    }
}

/* Takes the search's trials too, since with fewer the run might give another verdict. */
static bool load(Lab *lab, const Summary *choice, Error *error)
{
    Work work = lab->work;
    work.settings.trials = MAX(work.settings.trials, found(lab)->settings.trials);
    work.settings.times = found(lab)->settings.times;
    return sequence_parse(&work.settings.sequence, choice->sequence.text, error) &&
           lab_change(lab, &work, error);
}

static void handle(Lab *lab, Dialog *dialog, Event event)
{
    SearchDialog *box = (SearchDialog *)dialog;
    Error error;
    event.key = event_with_vi_arrows(event.key);
    box->list.count = found(lab) ? found(lab)->length : 0;
    if (event.key == 'e') {
        open_rules(lab, box);
    } else if (event.key == 'x' && found(lab)) {
        open_frontier_export(lab);
    } else if (event.key == PRESS_ESCAPE && is_searching(lab) && !box->stopping) {
        box->stopping = true;
        tasks_stop(lab->tasks, &task_search);
    } else if (event.key == PRESS_ESCAPE || event.key == 'q') {
        dialog->closed = true;
    } else if (picker_handle(&box->list, event)) {
        dialog->closed = load(lab, &found(lab)->frontier[box->list.selected], &error);
        if (!dialog->closed)
            lab_warn(lab, &error);
    }
}

static void release(Lab *lab, Dialog *dialog)
{
    (void)dialog;
    if (!found(lab) || found(lab)->partial) /* a whole answer is kept, to try another row of it */
        tasks_drop(lab->tasks, &task_search);
}

static void open_dialog(Lab *lab, bool my_mash)
{
    static const Dialog kind = {
        .draw = draw, .handle = handle, .release = release, .update = update};
    SearchDialog *box = lab_push_dialog(lab, sizeof *box, &kind);
    Error error;
    choose_moves(lab, box, my_mash);
    if (!start(lab, box, &box->rules, false, &error)) {
        tasks_drop(lab->tasks, &task_search);
        lab_warn(lab, &error);
    }
    update(lab, &box->dialog);
}

void open_search(Lab *lab)
{
    open_dialog(lab, false);
}

void open_search_of_my_mash(Lab *lab)
{
    open_dialog(lab, true);
}
