#include "ui/actions.h"

#include "ui/dialogs/question.h"
#include "ui/edits.h"
#include "ui/screen.h"
#include "ui/view.h"

static void select_previous(Lab *lab)
{
    lab_select(lab, lab->work.row - 1);
}

static void select_next(Lab *lab)
{
    lab_select(lab, lab->work.row + 1);
}

static void undo(Lab *lab)
{
    if (!lab_undo(lab))
        lab_say(lab, "There is nothing to undo.");
}

static void redo(Lab *lab)
{
    if (!lab_redo(lab))
        lab_say(lab, "There is nothing to redo.");
}

static void toggle_pause(Lab *lab)
{
    const bool finished = lab->result && !lab->result->partial && lab->view != VIEW_MIXING;
    if (finished && !lab->paused)
        lab_say(lab, "The run is over; r starts another, and t asks for more trials.");
    else
        lab->paused = !lab->paused;
    lab_tell_job(lab);
}

static void reseed(Lab *lab)
{
    Work work = lab->work;
    Error error;
    work.settings.seed = rng_fresh_seed();
    work.settings.seed_chosen = false;
    if (!lab_open(lab, &work, &error))
        lab_warn(lab, &error);
}

static void toggle_speed(Lab *lab)
{
    lab->full_speed = !lab->full_speed;
    lab_tell_job(lab);
    lab_say(lab,
            lab->full_speed ? "Runs go at full speed." : "Runs start slowly, so you can watch.");
}

static void next_view(Lab *lab)
{
    lab_show(lab, (ViewId)(((int)lab->view + 1) % views_on_offer(lab)));
}

static void previous_view(Lab *lab)
{
    lab_show(lab, (ViewId)(((int)lab->view + views_on_offer(lab) - 1) % views_on_offer(lab)));
}

static void scroll_down(Lab *lab)
{
    lab->scroll += MAX(lab->height / 2, 1);
}

static void scroll_up(Lab *lab)
{
    lab->scroll -= MAX(lab->height / 2, 1);
}

static void next_scale(Lab *lab)
{
    lab->scale = (ScaleId)((lab->scale + 1) % SCALE_COUNT);
    lab_say(lab, "Colours show %s: %s.", scale_at(lab->scale)->key, scale_at(lab->scale)->caption);
}

static void toggle_inspector(Lab *lab)
{
    if (view_at(lab->view)->draw != view_draw_map)
        lab_show(lab, VIEW_POSITIONS);
    lab->inspecting = !lab->inspecting;
}

static void toggle_names(Lab *lab)
{
    if (lab->work.settings.deck)
        lab->by_card = !lab->by_card;
    else
        lab_say(lab, "The cards have no names; press l to load a deck list.");
}

static void toggle_mouse(Lab *lab)
{
    lab->mouse = !lab->mouse;
    lab_say(lab,
            lab->mouse ? "The mouse is on." : "The mouse is off, so the terminal can select text.");
}

static void pin(Lab *lab)
{
    Error error = {"there is no result to pin yet"};
    Result *copy = lab->result ? result_copy(lab->result, &error) : NULL;
    if (!copy) {
        lab_warn(lab, &error);
        return;
    }
    if (lab->pin_count == MAX_PINS)
        memmove(lab->pins, lab->pins + 1, sizeof *lab->pins * (size_t)--lab->pin_count);
    summary_of_result(&lab->pins[lab->pin_count++], copy);
    result_free(lab->last_pin);
    lab->last_pin = copy;
    lab_show(lab, VIEW_PINS);
    lab_say(lab, "Pinned at %s trials. Now change the sequence, and compare.",
            number_grouped(copy->tally.trials).text);
}

static void clear_pins(Lab *lab)
{
    result_free(lab->last_pin);
    lab->last_pin = NULL;
    lab->pin_count = 0;
    if (lab->view == VIEW_PINS)
        lab_show(lab, VIEW_POSITIONS);
}

static void back(Lab *lab)
{
    lab->inspecting = false;
}

static void answer_quit(Lab *lab, Dialog *asker, bool yes)
{
    (void)asker;
    lab->quit = yes;
}

static void quit(Lab *lab)
{
    lab->quit = !*lab->export_path.text;
    if (!lab->quit)
        question_open(lab, "An export is waiting for the run to end. Quit without it?",
                      KEY_HINT("y", "quit") KEY_HINT("n", "stay"), false, answer_quit);
}

typedef struct {
    uint32_t keys[2];
    const char *label; /* the keys, for the help; NULL if the entry above covers them */
    const char *help;
    void (*run)(Lab *lab);
    const char *hint; /* for the bottom line, or NULL */
    int priority;     /* of the hint: the lowest are the last to go */
} Action;

#define HINT(key, what, priority) BOLD key PLAIN " " what, priority
#define NO_HINT NULL, 0

/* clang-format off */
static const Action actions[] = {
    {{'a'}, "a", "add a move below the selected step", open_move_menu, HINT("a", "add", 3)},
    {{PRESS_ENTER}, "Enter", "edit the step", open_step_editor, HINT("Enter", "edit", 7)},
    {{'+', '='}, "+ -", "repeat the step more, or less", edit_more, HINT("+/-", "times", 5)},
    {{'-'}, NULL, NULL, edit_less, NO_HINT},
    {{PRESS_UP, 'k'}, "up down", "select a step; also k and j", select_previous, NO_HINT},
    {{PRESS_DOWN, 'j'}, NULL, NULL, select_next, NO_HINT},
    {{'d', PRESS_DELETE}, "d D", "delete the step; clear them all", edit_delete, HINT("d", "delete", 11)},
    {{'D'}, NULL, NULL, edit_clear, NO_HINT},
    {{'K'}, "K J", "move the step up, or down", edit_move_up, NO_HINT},
    {{'J'}, NULL, NULL, edit_move_down, NO_HINT},
    {{'u'}, "u Ctrl-R", "undo, redo", undo, HINT("u", "undo", 12)},
    {{CONTROL('r')}, NULL, NULL, redo, NO_HINT},
    {{':'}, ":", "type the whole sequence", open_sequence_prompt, NO_HINT},
    {{PRESS_TAB}, "Tab 1-7", "change the view", next_view, HINT("Tab", "view", 4)},
    {{PRESS_BACK_TAB}, NULL, NULL, previous_view, NO_HINT},
    {{'b'}, "b", "find the best sequence: the quickest that is fair enough", open_search, HINT("b", "best", 6)},
    {{'n'}, "n t", "set the number of cards; of trials", open_cards_prompt, HINT("n", "cards", 15)},
    {{'t'}, NULL, NULL, open_trials_prompt, NO_HINT},
    {{'l'}, "l", "load a deck list", open_deck_prompt, HINT("l", "deck list", 13)},
    {{','}, ",", "all settings: tolerance, goal, hand, your own times", open_settings, HINT(",", "settings", 14)},
    {{'s'}, "s o", "save a preset; open, rename or delete one", open_save_prompt, HINT("s", "save", 8)},
    {{'o'}, NULL, NULL, open_presets, HINT("o", "open", 10)},
    {{'e'}, "e", "export the matrix in view, as .csv, .svg or .json", open_export_prompt, HINT("e", "export", 9)},
    {{'p'}, "p P", "pin this result, to compare up to four; clear the pins", pin, NO_HINT},
    {{'P'}, NULL, NULL, clear_pins, NO_HINT},
    {{'c'}, "c", "change the colour scale", next_scale, NO_HINT},
    {{'i'}, "i", "inspect cells with the arrows; Esc ends it", toggle_inspector, NO_HINT},
    {{'N'}, "N", "with a deck list, map by name or by card", toggle_names, NO_HINT},
    {{PRESS_PAGE_DOWN, PRESS_RIGHT}, "PgDn PgUp", "scroll the view; also right and left", scroll_down, NO_HINT},
    {{PRESS_PAGE_UP, PRESS_LEFT}, NULL, NULL, scroll_up, NO_HINT},
    {{' '}, "Space", "pause, or go on", toggle_pause, NO_HINT},
    {{'r'}, "r", "run again with a new seed", reseed, NO_HINT},
    {{'f'}, "f", "full speed, or a pace that can be watched", toggle_speed, NO_HINT},
    {{'m'}, "m", "turn the mouse off, or on", toggle_mouse, NO_HINT},
    {{PRESS_ESCAPE}, "Esc", "back", back, NO_HINT},
    {{'?'}, "?", "this help", open_help, HINT("?", "help", 1)},
    {{'q'}, "q Ctrl-C", "quit; your edits are kept as the preset 'last'", quit, HINT("q", "quit", 2)},
};
/* clang-format on */

static bool steer_inspector(Lab *lab, uint32_t key)
{
    const int page = MAX(lab->work.settings.cards / 10, 2);
    const int rows = event_travel(key, page) + (key == 'j') - (key == 'k');
    const int columns = (key == PRESS_RIGHT) - (key == PRESS_LEFT) +
                        page * ((key == PRESS_END) - (key == PRESS_HOME));
    map_move_cursor(lab, rows, columns);
    return rows != 0 || columns != 0;
}

static void press(Lab *lab, uint32_t key)
{
    if (lab->inspecting && steer_inspector(lab, key))
        return;
    if (key >= '1' && key < '1' + (uint32_t)views_on_offer(lab))
        lab_show(lab, (ViewId)(key - '1'));
    for (const Action *action = actions; action < actions + COUNT_OF(actions); action++)
        if (key != 0 && (key == action->keys[0] || key == action->keys[1]))
            action->run(lab);
}

void actions_handle(Lab *lab, Event event)
{
    *lab->message.message = '\0';
    if (event.key == PASTE && !event.text)
        lab_warn(lab, &(Error){"The paste is larger than the limit of 1 MiB, and was left out."});
    else if (lab->dialog)
        dialogs_handle(lab, event);
    else if (event.key == PASTE)
        lab_say(lab, "Pasted text goes into a prompt: press : first for a sequence.");
    else if (event.key >= MOUSE_CLICK)
        screen_mouse(lab, event);
    else
        press(lab, unicode_fold(event.key));
}

void actions_add_help(Writer *sheet)
{
    for (const Action *action = actions; action < actions + COUNT_OF(actions); action++)
        if (action->label)
            writer_add(sheet, BOLD "%s" PLAIN "\t" WRAP "%s\n", action->label, action->help);
}

static int add_hints(Writer *sheet, int last_priority)
{
    for (const Action *action = actions; action < actions + COUNT_OF(actions); action++)
        if (action->hint && action->priority <= last_priority)
            writer_add(sheet, "%s%s", sheet->length ? "  " : "", action->hint);
    return text_width(sheet->text);
}

void actions_add_hints(Writer *sheet, int columns)
{
    for (int last = COUNT_OF(actions); add_hints(sheet, last) > columns && last > 1; last--)
        writer_clear(sheet);
}
