/* The deck editor: the deck as a list, in which the user ticks the cards of each group. */
#include <string.h>

#include "report/screen/sheet.h"
#include "ui/dialogs/dialogs.h"
#include "ui/state/game_edits.h"
#include "ui/widgets/draw.h"
#include "ui/widgets/form.h"
#include "ui/widgets/picker.h"

enum { EDITOR_WIDTH = 76, HEAD_LINES = 4, START_WIDTH = 26 };

typedef struct {
    Dialog dialog;
    Picker list;
    Label group; /* whose cards are being ticked; the game has it once it has a card */
} DeckEditor;

static void add_head(Writer *sheet, const Lab *lab, const DeckEditor *editor)
{
    const Settings *settings = &lab->work.settings;
    const int group = game_edit_find_group(lab, editor->group.text);
    const int cards = group < 0 ? 0 : settings->game->group[group].cards;
    const int hand = settings_hand(settings);
    const char *start = game_edit_start(lab);
    const Label order = text_shorten(strcmp(start, "list") ? start : _("as listed"), START_WIDTH);
    const Label rows[][3] = {
        {label_of(_("Group")),
         label_of(P_("<b>%s</b>, %d card", "<b>%s</b>, %d cards", cards),
                  text_shorten(editor->group.text, 16).text, cards),
         label_of(_("<b>g</b> new  <b>left/right</b> other  <b>d</b> delete"))},
        {label_of(_("Start")), text_pad(order.text, -START_WIDTH),
         label_of(_("<b>o</b> woven, on top, at the bottom"))},
        {label_of(_("Hand")), label_of(P_("%d card", "%d cards", hand), hand),
         label_of(_("<b>h</b> change"))}};
    for (int i = 0; i < COUNT_OF(rows); i++)
        writer_add(sheet, "%s\t" LEFT "%s\t" LEFT "%s\n", rows[i][0].text, rows[i][1].text,
                   rows[i][2].text);
}

static void add_names(Writer *sheet, const Lab *lab, const DeckEditor *editor)
{
    const DeckList *list = lab->work.settings.list;
    const Game *game = lab->work.settings.game;
    const int ticked = game_edit_find_group(lab, editor->group.text);
    for (int name = 0; name < list->names; name++) {
        writer_add(sheet, "%s" PLAIN " %2d %s\t" LEFT FAINT,
                   game_edit_is_member(lab, ticked, name) ? GOOD "[x]" : "[ ]", list->copies[name],
                   list->name[name]);
        for (int group = 0; game && group < game->groups; group++)
            if (game_edit_is_member(lab, group, name))
                writer_add(sheet, "%s  ", game->group[group].name);
        writer_add(sheet, "\n");
    }
}

static void draw(const Lab *lab, const Dialog *dialog, Canvas *canvas)
{
    const DeckEditor *editor = (const DeckEditor *)dialog;
    const Settings *settings = &lab->work.settings;
    const int rows = settings->list ? settings->list->names : 0;
    const Rect frame =
        dialog_frame(canvas, EDITOR_WIDTH, HEAD_LINES + MAX(rows, 3) + 2,
                     label_of(P_("Your deck of %d card", "Your deck of %d cards", settings->cards),
                              settings->cards)
                         .text);
    Rect inside = rect_inset(frame, 2, 1);
    GROWING(sheet);
    add_head(&sheet, lab, editor);
    sheet_draw(canvas, rect_take_top(&inside, MIN(HEAD_LINES, inside.height - 1)), sheet.text, 0);
    writer_clear(&sheet);
    if (!settings->list) {
        sheet_draw(canvas, inside,
                   label_of(_("Paste your deck list here, or press <b>l</b> to load it. Without "
                              "one, <b>g</b> makes a group of so many cards, such as 24 lands."))
                       .text,
                   0);
        return;
    }
    add_names(&sheet, lab, editor);
    picker_draw((Picker){rows, editor->list.selected}, canvas, inside, sheet.text, 0);
}

static bool submit_group(Lab *lab, Form *form, Error *error)
{
    DeckEditor *editor = (DeckEditor *)form->dialog.below;
    const char *name = form_text(form, 0);
    if (!*name || strchr(name, '=') || strlen(name) > MAX_GROUP_BYTES)
        return FAIL(error, _("give it a name of up to %d bytes, without '='"), MAX_GROUP_BYTES);
    if (form->count > 1 && !game_edit_item(lab, -1, SPEC_GROUP,
                                           label_of("%s=%s", name, form_text(form, 1)).text, error))
        return false;
    editor->group = label_of("%s", name);
    return true;
}

static void open_group(Lab *lab, const DeckEditor *editor)
{
    Form *form = form_open(lab, _("New group"), submit_group);
    form_add(form, _("name"),
             game_edit_find_group(lab, editor->group.text) < 0 ? editor->group.text : "",
             _("Such as lands, or combo. Groups may overlap."));
    if (!lab->work.settings.list)
        form_add(form, _("cards"), "",
                 _("How many. They are the next from the top of the unshuffled deck."));
}

static void turn_group(const Lab *lab, DeckEditor *editor, int by)
{
    const Game *game = lab->work.settings.game;
    if (!game || game->groups == 0)
        return;
    const int next = MAX(game_edit_find_group(lab, editor->group.text), by < 0 ? 0 : -1) + by;
    editor->group = label_of("%s", game->group[(next + game->groups) % game->groups].name);
}

static bool take_list_key(Lab *lab, DeckEditor *editor, Event event, Error *error)
{
    const DeckList *list = lab->work.settings.list;
    editor->list.count = list->names;
    const bool picked = picker_handle(&editor->list, event) || event_clicks(event, SPOT_ROW);
    const int name = editor->list.selected;
    if (event.key == 'x') {
        if (!game_edit_leave_out(lab, name, error))
            return false;
        lab_notify(lab, _("Left out one %s; u brings it back."), list->name[name]);
    }
    editor->list.selected += event.key == ' ';
    return !(picked || event.key == ' ') || game_edit_tick(lab, editor->group.text, name, error);
}

static bool take(Lab *lab, DeckEditor *editor, Event event, Error *error)
{
    static const struct {
        uint32_t key;
        void (*open)(Lab *lab);
    } others[] = {{'l', open_deck_prompt}, {'h', open_hand_prompt}, {'A', open_questions}};
    for (int i = 0; i < COUNT_OF(others); i++)
        if (event.key == others[i].key)
            others[i].open(lab);
    editor->dialog.closed = event.key == PRESS_ESCAPE || event.key == 'q';
    if (event.key == 'g')
        open_group(lab, editor);
    else if (event.key == 'u')
        lab_undo_redo(lab, -1);
    else if (event.key == PRESS_LEFT || event.key == PRESS_RIGHT)
        turn_group(lab, editor, event.key == PRESS_LEFT ? -1 : 1);
    else if (event.key == 'd')
        return game_edit_delete_group(lab, editor->group.text, error);
    else if (event.key == 'o')
        return game_edit_next_start(lab, editor->group.text, error);
    else if (event.key == PASTE)
        return paste_deck_list(lab, event.text, error);
    return !lab->work.settings.list || take_list_key(lab, editor, event, error);
}

static void handle(Lab *lab, Dialog *dialog, Event event)
{
    Error error;
    event.key = event_with_vi_arrows(event.key);
    if (!take(lab, (DeckEditor *)dialog, event, &error))
        lab_warn(lab, &error);
}

void open_deck_editor(Lab *lab)
{
    static const Dialog kind = {.draw = draw,
                                .handle = handle,
                                .keys = N_("<b>Space</b> tick  <b>x</b> leave out  <b>A</b> ask  "
                                           "<b>l</b> load  <b>u</b> undo  <b>Esc</b> back")};
    DeckEditor *editor = lab_push_dialog(lab, sizeof *editor, &kind);
    editor->group = label_of(_("lands"));
    if (game_edit_find_group(lab, editor->group.text) < 0)
        turn_group(lab, editor, -1);
}
