#include "ui/actions.h"

#include "ui/dialogs/dialogs.h"
#include "ui/screen/tabs.h"
#include "ui/state/edits.h"
#include "ui/widgets/confirm.h"
#include "ui/widgets/draw.h"
#include "ui/widgets/menu.h"

static void select_step(Lab *lab, int by)
{
    lab_select(lab, lab->work.row + by);
}

static void toggle_pause(Lab *lab)
{
    const bool finished = lab->result && !lab->result->partial && lab->view != &view_mixing;
    if (lab->work.audit && !lab_is_live(lab))
        lab_notify(lab, _("The audit is over."));
    else if (finished && !lab->switches.paused)
        lab_notify(lab, _("The run is over; r starts another, and t asks for more trials."));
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
    lab_notify(lab, lab->switches.full_speed ? _("Runs go at full speed.")
                                             : _("Runs start slowly, so you can watch."));
}

static void turn_view(Lab *lab, int by)
{
    lab_show(lab, tab_at((tab_of(lab->view) + tabs_on_offer(lab) + by) % tabs_on_offer(lab)));
}

static void next_scale(Lab *lab)
{
    lab->switches.scale = (ScaleId)((lab->switches.scale + 1) % SCALE_COUNT);
    lab_notify(lab, _("Colours show %s: %s."), scale_at(lab->switches.scale)->key,
               _(scale_at(lab->switches.scale)->caption));
}

/* A map handles this key itself, so this is reached only from the other views. */
static void inspect(Lab *lab)
{
    lab_show(lab, &view_positions);
    view_positions.handle(lab, (Event){.key = 'i'});
}

static void toggle_names(Lab *lab)
{
    const MatrixKind before = lab_rows(lab);
    lab->switches.rows++;
    if (lab_rows(lab) == before)
        lab_notify(lab,
                   _("The cards have no names; press l to load a deck list, or g to make groups."));
}

static void toggle_mouse(Lab *lab)
{
    lab->switches.mouse = !lab->switches.mouse;
    lab_notify(lab, lab->switches.mouse ? _("The mouse is on.")
                                        : _("The mouse is off, so the terminal can select text."));
}

static void toggle_key_chart(Lab *lab)
{
    lab->switches.bare_maps = !lab->switches.bare_maps;
    lab_notify(lab, lab->switches.bare_maps
                        ? _("Maps are bare; v brings the evidence back.")
                        : _("A map that looks fair but is not has the evidence over it."));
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
        confirm_open(lab, _("An export is waiting for the run to end. Quit without it?"),
                     N_("<b>y</b> quit  <b>n</b> stay"), false, answer_quit);
}

typedef struct {
    uint32_t keys[2];
    const char *label; /* the name of the first key */
    const char *help;
    void (*run)(Lab *lab); /* an action has this or `move`, unless the views handle its key */
    void (*move)(Lab *lab, int by);
    int by;
    const char *hint; /* for the bottom line, or NULL */
    int rank;         /* of the hint: where room is short, the lowest are kept */
} Action;

#define HINT(text, number) .hint = (text), .rank = (number)
#define MOVE(function, step) .move = (function), .by = (step)

/* clang-format off */
static const Action actions[] = {
    {{'a'}, "a", N_("add a move below the selected step"), .run = open_move_menu,
     HINT(N_("<b>a</b> add"), 6)},
    {{PRESS_ENTER}, "Enter", N_("edit the step"), .run = open_step_editor,
     HINT(N_("<b>Enter</b> edit"), 12)},
    {{'+', '='}, "+", N_("repeat the step once more"), MOVE(edit_count, 1),
     HINT(N_("<b>+/-</b> times"), 10)},
    {{'-'}, "-", N_("repeat the step once less"), MOVE(edit_count, -1)},
    {{PRESS_UP, 'k'}, "Up", N_("select the step above; also k"), MOVE(select_step, -1)},
    {{PRESS_DOWN, 'j'}, "Down", N_("select the step below; also j"), MOVE(select_step, 1)},
    {{'d', PRESS_DELETE}, "d", N_("delete the step"), .run = edit_delete,
     HINT(N_("<b>d</b> delete"), 17)},
    {{'D'}, "D", N_("delete all the steps"), .run = edit_clear},
    {{'K'}, "K", N_("move the step up"), MOVE(edit_move, -1)},
    {{'J'}, "J", N_("move the step down"), MOVE(edit_move, 1)},
    {{'u'}, "u", N_("undo"), MOVE(lab_undo_redo, -1), HINT(N_("<b>u</b> undo"), 16)},
    {{CONTROL('r')}, "Ctrl-R", N_("redo"), MOVE(lab_undo_redo, 1)},
    {{':'}, ":", N_("type the whole sequence"), .run = open_sequence_prompt},
    {{PRESS_TAB}, "Tab", N_("next view"), MOVE(turn_view, 1), HINT(N_("<b>Tab</b> view"), 9)},
    {{PRESS_BACK_TAB}, "Shift-Tab", N_("previous view"), MOVE(turn_view, -1)},
    {{'b'}, "b", N_("search for the best sequence: the quickest fair one"), .run = open_search,
     HINT(N_("<b>b</b> best"), 8)},
    {{'h'}, "h", N_("record your own mash, to calibrate to your hands"), .run = open_recorder,
     HINT(N_("<b>h</b> my hands"), 4)},
    {{'w'}, "w", N_("when: fewer shuffles after a mulligan, a search or a tutor"),
     .run = open_situations},
    {{'R'}, "R", N_("repair the routine: make the advised change"), .run = edit_repair},
    {{'n'}, "n", N_("set the number of cards"), .run = open_cards_prompt,
     HINT(N_("<b>n</b> cards"), 19)},
    {{'t'}, "t", N_("set the number of trials"), .run = open_trials_prompt},
    {{'l'}, "l", N_("load or paste a deck list"), .run = open_deck_prompt,
     HINT(N_("<b>l</b> deck list"), 3)},
    {{'g'}, "g", N_("your deck: groups, commander, hand, starting order"), .run = open_deck_editor},
    {{'A'}, "A", N_("ask a question about your game, like 2 to 4 lands in 7"),
     .run = open_questions, HINT(N_("<b>A</b> ask"), 5)},
    {{'L'}, "L", N_("audit a log or a count of games: is that shuffler fair?"), .run = open_audit},
    {{','}, ",", N_("settings: seed, tolerance, goal, hand, your own times"), .run = open_settings,
     HINT(N_("<b>,</b> settings"), 18)},
    {{'s'}, "s", N_("save a preset"), .run = open_save_prompt, HINT(N_("<b>s</b> save"), 13)},
    {{'o'}, "o", N_("open, rename or delete a preset"), .run = open_presets,
     HINT(N_("<b>o</b> open"), 11)},
    {{'e'}, "e", N_("export the view as a picture (PNG, SVG), CSV or JSON"),
     .run = open_export_prompt, HINT(N_("<b>e</b> export"), 14)},
    {{'H'}, "H", N_("handout: the routine as one picture, to print"), .run = open_handout_export},
    {{'p'}, "p", N_("pin this result, to compare it with others"), .run = open_pinning},
    {{'M'}, "M", N_("pins: load, name or delete one"), .run = open_pins},
    {{'P'}, "P", N_("delete all the pins"), .run = open_unpinning},
    {{'F'}, "F", N_("all the figures, and what each means"), .run = open_figures},
    {{'v'}, "v", N_("hide or show the evidence over a flat map"), .run = toggle_key_chart},
    {{'c'}, "c", N_("change the colour scale"), .run = next_scale},
    {{'i'}, "i", N_("inspect cells with the arrows; Esc ends it"), .run = inspect},
    {{'N'}, "N", N_("map by name, by group or by card"), .run = toggle_names},
    {{0}, "PgDn PgUp", N_("scroll the view; also right and left"), .run = NULL},
    {{' '}, "Space", N_("pause, or go on"), .run = toggle_pause},
    {{'r'}, "r", N_("run again with a new seed"), .run = reseed},
    {{'f'}, "f", N_("full speed, or a pace that can be watched"), .run = toggle_speed},
    {{'m'}, "m", N_("turn the mouse off, or on"), .run = toggle_mouse},
    {{0}, "Esc", N_("back"), .run = NULL},
    {{'/'}, "/", N_("menu of all actions"), .run = menu, HINT(N_("<b>/</b> more"), 7)},
    {{'?'}, "?", N_("help: what you can do here, the keys and the views"), .run = help,
     HINT(N_("<b>?</b> help"), 1)},
    {{'q'}, "q", N_("quit, as Ctrl-C does; edits are kept as the preset 'last'"), .run = quit,
     HINT(N_("<b>q</b> quit"), 2)},
};
/* clang-format on */

static void help(Lab *lab)
{
    GROWING(keys);
    for (const Action *action = actions; action < actions + COUNT_OF(actions); action++)
        writer_add(&keys, "<b>%s</b>\t" WRAP "%s\n", action->label, _(action->help));
    open_help(lab, keys.text);
}

static void act(Lab *lab, Event event)
{
    const uint32_t key = event.key;
    if (key == PASTE)
        lab_notify(
            lab,
            _("Pasted text goes into a prompt: press l for a deck list, or : for a sequence."));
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
    if (!lab->view->handle || !lab->view->handle(lab, event))
        act(lab, event);
}

static void press_picked(Lab *lab, int key)
{
    press(lab, (Event){.key = (uint32_t)key});
}

static void menu(Lab *lab)
{
    static const MenuKind kind = {N_("All actions"),
                                  N_("<b>Enter</b> do it  <b>up/down</b> choose  <b>Esc</b> back"),
                                  N_("No action matches that."), press_picked, NULL};
    MenuEntry entries[COUNT_OF(actions) + MAX_TABS];
    int count = 0;
    for (const Action *action = actions; action < actions + COUNT_OF(actions); action++)
        if (action->keys[0] && action->run != menu)
            entries[count++] =
                (MenuEntry){label_of("%s", action->label), label_of("%s", _(action->help)),
                            .value = (int)action->keys[0]};
    for (int i = 0; i < tabs_on_offer(lab); i++)
        entries[count++] = (MenuEntry){
            label_of("%d", i + 1),
            label_of(_("%s view: %s"), _(tab_at(i)->name), _(tab_at(i)->help)), .value = '1' + i};
    menu_open(lab, &kind, entries, count);
}

void actions_handle(Lab *lab, Event event)
{
    *lab->message.message = '\0';
    if (event.key == PASTE && !event.text) {
        error_set(&lab->message,
                  _("The paste is larger than the limit of 1 MiB, and was left out."));
        lab->message_is_bad = true;
    } else if (lab->dialog) {
        lab->dialog->handle(lab, lab->dialog, event);
    } else {
        event.key = unicode_fold(event.key);
        press(lab, event);
    }
    lab_remove_closed_dialogs(lab);
}

static int add_hints(Writer *sheet, int last_rank, bool first_screen)
{
    if (first_screen)
        writer_add(sheet, _("<b>o</b> pick a game"));
    for (const Action *action = actions; action < actions + COUNT_OF(actions); action++) {
        if (!action->hint || action->rank > last_rank ||
            (first_screen && action->run == open_presets))
            continue;
        writer_add(sheet, "%s", sheet->length ? "  " : "");
        writer_add_markup(sheet, _(action->hint));
    }
    return text_width(sheet->text);
}

void actions_add_hints(Writer *sheet, int columns, bool first_screen)
{
    for (int last = COUNT_OF(actions); add_hints(sheet, last, first_screen) > columns && last > 1;
         last--)
        writer_clear(sheet);
}
