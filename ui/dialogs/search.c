/* The search for the quickest sequence: its progress, its frontier, and its rules. */
#include "ui/tasks/search.h"
#include "io/store/recording_store.h"
#include "report/tables/tables.h"
#include "report/words/format.h"
#include "report/words/routine_words.h"
#include "report/words/verdict_words.h"
#include "ui/dialogs/dialogs.h"
#include "ui/widgets/draw.h"
#include "ui/widgets/form.h"
#include "ui/widgets/picker.h"
#include <math.h>
#include <string.h>

enum { SEARCH_WIDTH = 78, WORD_LINES = 11, LEAST_WITHIN = 120 /* loose hands take their time */ };

typedef struct {
    Dialog dialog;
    Rules rules;       /* the user's, with all that they left open filled in */
    const char *whose; /* the moves are */
    Picker list;
    bool stopping;
} Finder;

/* NULL until the search has ended. */
static const Search *found(const Lab *lab)
{
    return tasks_state(lab->tasks, &task_search).output;
}

static bool is_searching(const Lab *lab)
{
    return tasks_state(lab->tasks, &task_search).busy && !found(lab);
}

static const char *keys_now(const Lab *lab)
{
    return is_searching(lab) ? KEY_HINT("Esc", "stop") KEY_HINT("e", "change the moves and time")
                             : KEY_HINT("Enter", "load") KEY_HINT("up/down", "choose")
                                   KEY_HINT("e", "change the moves and time")
                                       KEY_HINT("x", "export") KEY_HINT("Esc", "back");
}

static Settings settings_to_search(const Lab *lab)
{
    Settings settings = lab->work.settings;
    settings.coverage = COVERS_MOVES | COVERS_DECKS;
    settings.sequence.length = 0;
    settings.trials =
        CLAMP(settings.trials, SEARCH_TRIALS, 10 * (uint64_t)SEARCH_TRIALS); /* to be soon over */
    return settings;
}

static void choose_moves(const Lab *lab, Finder *finder, bool my_mash)
{
    const Settings *settings = &lab->work.settings;
    const int recorded = recording_store_nearest(settings->cards);
    Rules *rules = &finder->rules;
    *rules = lab->rules;
    finder->whose = "the moves you chose";
    if (rules->moves_chosen && !my_mash)
        return;
    rules->moves_chosen = false;
    const bool seen = rules_take_moves(rules, my_mash ? &(Sequence){0} : &settings->sequence,
                                       recorded ? &move_my_mash : &move_mash);
    finder->whose = seen       ? "the moves on your screen"
                    : recorded ? "your recorded mash"
                               : "a neat mash";
    if (!seen && !rules->reach)
        rules->reach = recording_store_reach(settings->cards);
}

static bool is_answered(const Lab *lab, const SearchInput *input)
{
    const Search *search = found(lab);
    return search && input->settings.seed == search->settings.seed &&
           !settings_differ(&input->settings, &search->settings) &&
           strcmp(sequence_print(&input->rules.moves).text, search->moves.text) == 0;
}

static bool start(Lab *lab, Finder *finder, const Rules *rules, bool afresh, Error *error)
{
    Choices choices;
    SearchInput input = {settings_to_search(lab), *rules};
    if (!(rules->within > 0))
        input.rules.within = fmax(rules_within(rules, input.settings.cards), LEAST_WITHIN);
    if (!my_mash_expand_rules(&input.rules, &input.settings, error) ||
        !rules_choices(&input.rules, &input.settings, &choices, error))
        return false;
    finder->list.selected = MAX_FRONTIER;
    finder->stopping = false;
    if (afresh || !is_answered(lab, &input))
        tasks_start(lab->tasks, &task_search, &input);
    return true;
}

static void add_question(Writer *sheet, const Lab *lab, const Finder *finder)
{
    const Settings *settings = &lab->work.settings;
    const Rules *rules = &finder->rules;
    writer_add(sheet, "With %s: ", finder->whose);
    rule_at(RULE_MOVES)->print(rules, sheet);
    if (rules->reach > 0 && rules->reach < settings->cards)
        writer_add(sheet, "; up to %d cards at once", rules->reach);
    if (rules->begin_with.length > 0)
        writer_add(sheet, "; first %s", sequence_print(&rules->begin_with).text);
    if (rules->end_with.length > 0)
        writer_add(sheet, "; last %s", sequence_print(&rules->end_with).text);
    writer_add(sheet, ". " FAINT "%s of %d cards, to within %g of fair. The times are estimates.\n",
               describe_goal(settings, settings->goal).text, settings->cards, settings->tolerance);
}

static void draw_frontier(const Search *search, const Finder *finder, Canvas *canvas, Rect inside)
{
    GROWING(sheet);
    describe_best(&sheet, search);
    draw_words(canvas, rect_take_top(&inside, MIN(5, inside.height / 3)), sheet.text);
    writer_clear(&sheet);
    table_summaries(&sheet, search->frontier, search->length, search->settings.goal, DETAIL_BRIEF);
    picker_draw((Picker){search->length, finder->list.selected}, canvas, inside, sheet.text, 1);
}

static void draw(const Lab *lab, const Dialog *dialog, Canvas *canvas)
{
    const Finder *finder = (const Finder *)dialog;
    const int rows = found(lab) ? found(lab)->length : 0;
    Rect inside = rect_inset(
        dialog_frame(canvas, SEARCH_WIDTH, WORD_LINES + rows, "Find the best sequence"), 2, 1);
    GROWING(sheet);
    add_question(&sheet, lab, finder);
    draw_words(canvas, rect_take_top(&inside, inside.height > 5 ? 3 : 0), sheet.text);

    if (found(lab)) {
        draw_frontier(found(lab), finder, canvas, inside);
    } else if (is_searching(lab)) {
        sheet_draw(canvas, rect_take_top(&inside, 1),
                   finder->stopping ? "Stopping..." : "Searching...", 0);
        draw_progress(canvas, rect_take_top(&inside, 1),
                      tasks_state(lab->tasks, &task_search).progress);
        if (search_is_long(&lab->work.settings))
            sheet_draw(canvas, inside, FAINT LONG_SEARCH, 0);
    }
}

static bool submit_rules(Lab *lab, Form *form, Error *error)
{
    Finder *finder = (Finder *)form->dialog.below;
    Rules rules = finder->rules;
    for (RuleId id = 0; id < RULE_COUNT; id++) {
        if (!rule_at(id)->read(&rules, form_text(form, (int)id), error)) {
            form->focus = (int)id;
            return false;
        }
    }
    rules.moves_chosen =
        finder->rules.moves_chosen ||
        strcmp(sequence_print(&rules.moves).text, sequence_print(&finder->rules.moves).text) != 0;
    if (!start(lab, finder, &rules, true, error))
        return false;
    lab->rules = finder->rules = rules;
    finder->whose = rules.moves_chosen ? "the moves you chose" : finder->whose;
    return true;
}

static void open_rules(Lab *lab, const Finder *finder)
{
    Form *form = form_open(lab, "What the search may try", submit_rules);
    for (RuleId id = 0; id < RULE_COUNT; id++) {
        GROWING(text);
        rule_at(id)->print(&finder->rules, &text);
        form_add(form, rule_at(id)->key, text.text, rule_at(id)->help);
    }
}

/* With the search's trials, or its verdict might not stand. */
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
    Finder *finder = (Finder *)dialog;
    Error error;
    event.key = event_with_vi_arrows(event.key);
    finder->list.count = found(lab) ? found(lab)->length : 0;
    if (event.key == 'e') {
        open_rules(lab, finder);
    } else if (event.key == 'x' && found(lab)) {
        open_frontier_export(lab);
    } else if (event.key == PRESS_ESCAPE && is_searching(lab) && !finder->stopping) {
        finder->stopping = true;
        tasks_stop(lab->tasks, &task_search);
    } else if (event.key == PRESS_ESCAPE || event.key == 'q') {
        dialog->closed = true;
    } else if (picker_handle(&finder->list, event)) {
        dialog->closed = load(lab, &found(lab)->frontier[finder->list.selected], &error);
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

static void open_finder(Lab *lab, bool my_mash)
{
    static const Dialog kind = {
        .draw = draw, .handle = handle, .release = release, .keys_now = keys_now};
    Finder *finder = dialog_open(&lab->dialog, sizeof *finder, &kind);
    Error error;
    choose_moves(lab, finder, my_mash);
    if (!start(lab, finder, &finder->rules, false, &error)) {
        tasks_drop(lab->tasks, &task_search);
        lab_warn(lab, &error);
    }
}

void open_search(Lab *lab)
{
    open_finder(lab, false);
}

void open_search_of_my_mash(Lab *lab)
{
    open_finder(lab, true);
}
