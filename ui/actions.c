#include "ui/actions.h"

#include "ui/dialogs/dialogs.h"
#include "ui/screen/tabs.h"
#include "ui/state/edits.h"
#include "ui/widgets/confirm.h"
#include "ui/widgets/draw.h"

static void select_step(Lab *lab, int by)
{
    lab_select(lab, lab->work.row + by);
}

static void toggle_pause(Lab *lab)
{
    const bool finished = lab->result && !lab->result->partial && lab->view != &view_mixing;
    if (finished && !lab->switches.paused)
        lab_notify(lab, "The run is over; r starts another, and t asks for more trials.");
    else
        lab->switches.paused = !lab->switches.paused;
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
    lab->switches.full_speed = !lab->switches.full_speed;

    lab_notify(lab, lab->switches.full_speed ? "Runs go at full speed."
                                             : "Runs start slowly, so you can watch.");
}

static void turn_view(Lab *lab, int by)
{
    lab_show(lab, tab_at((tab_of(lab->view) + tabs_on_offer(lab) + by) % tabs_on_offer(lab)));
}

static void next_scale(Lab *lab)
{
    lab->switches.scale = (ScaleId)((lab->switches.scale + 1) % SCALE_COUNT);
    lab_notify(lab, "Colours show %s: %s.", scale_at(lab->switches.scale)->key,
               scale_at(lab->switches.scale)->caption);
}

/* A map takes this key itself, so here there is none on show. */
static void inspect(Lab *lab)
{
    lab_show(lab, &view_positions);
    view_positions.handle(lab, lab->view_state, (Event){.key = 'i'});
}

static void toggle_names(Lab *lab)
{
    const MatrixKind before = lab_rows(lab);
    lab->switches.rows++;
    if (lab_rows(lab) == before)
        lab_notify(lab,
                   "The cards have no names; press l to load a deck list, or g to make groups.");
}

static void toggle_mouse(Lab *lab)
{
    lab->switches.mouse = !lab->switches.mouse;
    lab_notify(lab, lab->switches.mouse ? "The mouse is on."
                                        : "The mouse is off, so the terminal can select text.");
}

static void toggle_key_chart(Lab *lab)
{
    lab->switches.bare_maps = !lab->switches.bare_maps;
    lab_notify(lab, lab->switches.bare_maps
                        ? "Maps are bare; v brings the evidence back."
                        : "A map that looks fair but is not has the evidence over it.");
}

static void help(Lab *lab);
static void menu(Lab *lab);

static void answer_quit(Lab *lab, Dialog *asker, bool yes)
{
    (void)asker;
    lab->quit = yes;
}

static void quit(Lab *lab)
{
    lab->quit = !*lab->export_path.text;
    if (!lab->quit)
        confirm_open(lab, "An export is waiting for the run to end. Quit without it?",
                     KEY_HINT("y", "quit") KEY_HINT("n", "stay"), false, answer_quit);
}

typedef struct {
    uint32_t keys[2];
    const char *label; /* the first key */
    const char *help;
    void (*run)(Lab *lab); /* an action has this, or `move`, or is left to the views */
    void (*move)(Lab *lab, int by);
    int by;
    const char *suggestion; /* for the bottom line, or NULL */
    int priority;           /* of the hint: the lowest are the last to go */
} Action;

#define HINT(key, what, rank) .suggestion = BOLD key PLAIN " " what, .priority = (rank)
#define MOVE(function, step) .move = (function), .by = (step)

/* clang-format off */
static const Action actions[] = {
    {{'a'}, "a", "add a move below the selected step", .run = open_move_menu, HINT("a", "add", 4)},
    {{PRESS_ENTER}, "Enter", "edit the step", .run = open_step_editor, HINT("Enter", "edit", 8)},
    {{'+', '='}, "+", "repeat the step once more", MOVE(edit_count, 1), HINT("+/-", "times", 6)},
    {{'-'}, "-", "repeat the step once less", MOVE(edit_count, -1)},
    {{PRESS_UP, 'k'}, "up", "select the step above; also k", MOVE(select_step, -1)},
    {{PRESS_DOWN, 'j'}, "down", "select the step below; also j", MOVE(select_step, 1)},
    {{'d', PRESS_DELETE}, "d", "delete the step", .run = edit_delete, HINT("d", "delete", 12)},
    {{'D'}, "D", "delete all the steps", .run = edit_clear},
    {{'K'}, "K", "move the step up", MOVE(edit_move, -1)},
    {{'J'}, "J", "move the step down", MOVE(edit_move, 1)},
    {{'u'}, "u", "undo", MOVE(lab_undo_redo, -1), HINT("u", "undo", 13)},
    {{CONTROL('r')}, "Ctrl-R", "redo", MOVE(lab_undo_redo, 1)},
    {{':'}, ":", "type the whole sequence", .run = open_sequence_prompt},
    {{PRESS_TAB}, "Tab", "next view", MOVE(turn_view, 1), HINT("Tab", "view", 5)},
    {{PRESS_BACK_TAB}, "Shift-Tab", "previous view", MOVE(turn_view, -1)},
    {{'b'}, "b", "search for the best sequence: the quickest fair one", .run = open_search,
     HINT("b", "best", 7)},
    {{'h'}, "h", "record your own mash, to calibrate to your hands", .run = open_recorder,
     HINT("h", "my hands", 14)},
    {{'R'}, "R", "repair the routine: make the advised change", .run = edit_repair},
    {{'n'}, "n", "set the number of cards", .run = open_cards_prompt, HINT("n", "cards", 16)},
    {{'t'}, "t", "set the number of trials", .run = open_trials_prompt},
    {{'l'}, "l", "load or paste a deck list", .run = open_deck_prompt, HINT("l", "deck list", 14)},
    {{'g'}, "g", "your deck: groups, commander, hand, starting order", .run = open_deck_editor},
    {{'A'}, "A", "ask a question about your game, like 2 to 4 lands in 7", .run = open_questions},
    {{'L'}, "L", "audit a log or a count of games: is that shuffler fair?", .run = open_audit},
    {{','}, ",", "settings: seed, tolerance, goal, hand, your own times", .run = open_settings,
     HINT(",", "settings", 15)},
    {{'s'}, "s", "save a preset", .run = open_save_prompt, HINT("s", "save", 9)},
    {{'o'}, "o", "open, rename or delete a preset", .run = open_presets, HINT("o", "open", 11)},
    {{'e'}, "e", "export the view as a picture (PNG, SVG), CSV or JSON", .run = open_export_prompt,
     HINT("e", "export", 10)},
    {{'p'}, "p", "pin this result, to compare it with others", .run = open_pinning},
    {{'M'}, "M", "pins: load, name or delete one", .run = open_pins},
    {{'P'}, "P", "delete all the pins", .run = open_unpinning},
    {{'v'}, "v", "hide or show the evidence over a flat map", .run = toggle_key_chart},
    {{'c'}, "c", "change the colour scale", .run = next_scale},
    {{'i'}, "i", "inspect cells with the arrows; Esc ends it", .run = inspect},
    {{'N'}, "N", "map by name, by group or by card", .run = toggle_names},
    {{0}, "PgDn PgUp", .help = "scroll the view; also right and left"},
    {{' '}, "Space", "pause, or go on", .run = toggle_pause},
    {{'r'}, "r", "run again with a new seed", .run = reseed},
    {{'f'}, "f", "full speed, or a pace that can be watched", .run = toggle_speed},
    {{'m'}, "m", "turn the mouse off, or on", .run = toggle_mouse},
    {{0}, "Esc", .help = "back"},
    {{'/'}, "/", "menu of all actions", .run = menu, HINT("/", "all actions", 3)},
    {{'?'}, "?", "help: the keys, the views and the figures", .run = help, HINT("?", "help", 1)},
    {{'q'}, "q", "quit, as Ctrl-C does; edits are kept as the preset 'last'", .run = quit,
     HINT("q", "quit", 2)},
};
/* clang-format on */

static void help(Lab *lab)
{
    GROWING(keys);
    for (const Action *action = actions; action < actions + COUNT_OF(actions); action++)
        writer_add(&keys, BOLD "%s" PLAIN "\t" WRAP "%s\n", action->label, action->help);
    open_help(lab, keys.text);
}

static void act(Lab *lab, Event event)
{
    const uint32_t key = event.key;
    if (key == PASTE)
        lab_notify(lab, "Pasted text goes into a prompt: press : first for a sequence.");
    else if (event_clicks(event, SPOT_TAB))
        lab_show(lab, tab_at(event.spot.row));
    else if (event_clicks(event, SPOT_STEP))
        lab_select(lab, event.spot.row);
    else if (key > MOUSE_CLICK && event.spot.kind != SPOT_VIEW && event.spot.kind != SPOT_CELL)
        select_step(lab, event_rows_moved(key, 0));
    else if (key >= '1' && key < '1' + (uint32_t)tabs_on_offer(lab))
        lab_show(lab, tab_at((int)key - '1'));
    for (const Action *action = actions; action < actions + COUNT_OF(actions); action++)
        if (key != 0 && (key == action->keys[0] || key == action->keys[1]))
            action->run ? action->run(lab) : action->move(lab, action->by);
}

static void press(Lab *lab, Event event)
{
    if (!lab->view->handle || !lab->view->handle(lab, lab->view_state, event))
        act(lab, event);
}

static void menu(Lab *lab)
{
    MenuEntry entries[COUNT_OF(actions) + MAX_TABS];
    int count = 0;
    for (const Action *action = actions; action < actions + COUNT_OF(actions); action++)
        if (action->keys[0] && action->run != menu)
            entries[count++] = (MenuEntry){action->keys[0], label_of("%s", action->label),
                                           label_of("%s", action->help)};
    for (int i = 0; i < tabs_on_offer(lab); i++)
        entries[count++] = (MenuEntry){(uint32_t)('1' + i), label_of("%d", i + 1),
                                       label_of("%s view: %s", tab_at(i)->name, tab_at(i)->help)};
    open_action_menu(lab, entries, count, press);
}

void actions_handle(Lab *lab, Event event)
{
    *lab->message.message = '\0';
    if (event.key == PASTE && !event.text) {
        lab_warn(lab, &(Error){"The paste is larger than the limit of 1 MiB, and was left out."});
    } else if (lab->dialog) {
        lab->dialog->handle(lab, lab->dialog, event);
        dialogs_remove_closed(lab, &lab->dialog);
    } else {
        event.key = unicode_fold(event.key);
        press(lab, event);
    }
}

static int add_hints(Writer *sheet, int last_priority)
{
    for (const Action *action = actions; action < actions + COUNT_OF(actions); action++)
        if (action->suggestion && action->priority <= last_priority)
            writer_add(sheet, "%s%s", sheet->length ? "  " : "", action->suggestion);
    return text_width(sheet->text);
}

void actions_add_hints(Writer *sheet, int columns)
{
    for (int last = COUNT_OF(actions); add_hints(sheet, last) > columns && last > 1; last--)
        writer_clear(sheet);
}
