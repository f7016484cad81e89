/* The menu that adds a move to the sequence. */
#include "io/store/recording_store.h"
#include "report/words/format.h"
#include "ui/dialogs/dialogs.h"
#include "ui/state/edits.h"
#include "ui/widgets/menu.h"

/* Once there are recordings, the two mashes that a plain one may stand for follow the table. */
enum { OTHER_MASHES = 2, WASH = -1 };

static const Move *move_of(int index)
{
    return index < MOVE_COUNT    ? move_at(index)
           : index == MOVE_COUNT ? &move_my_mash
                                 : &move_typical_mash;
}

static Label seconds_of(const Move *move, const Settings *settings)
{
    if (move->software || move->divide || move == &move_my_mash)
        return (Label){""};
    const Step step = step_by_name(move);
    return format_seconds(step_seconds(&step, settings->cards, &settings->times));
}

static void add_move(Lab *lab, int index)
{
    Error error;
    const Move *move = index == WASH ? move_find("wash", &error) : move_of(index);
    if (move)
        edit_add(lab, move);
    else
        lab_warn(lab, &error);
}

static bool is_called(int index, const char *start)
{
    return index != WASH && move_is_called(move_of(index), start);
}

void open_move_menu(Lab *lab)
{
    static const MenuKind kind = {N_("Add a move"),
                                  N_("<b>Enter</b> add  <b>up/down</b> choose  <b>Esc</b> cancel"),
                                  N_("No move matches that."), add_move, is_called};
    const Settings *settings = &lab->work.settings;
    MenuEntry entries[MOVE_COUNT + OTHER_MASHES + 1];
    const bool recorded = recording_store_nearest(settings->cards) > 0;
    int count = 0;
    for (int i = 0; i < MOVE_COUNT + recorded * OTHER_MASHES; i++) {
        const Move *move = move_of(i);
        entries[count++] = (MenuEntry){describe_move_name(move), label_of("%s", _(move->summary)),
                                       seconds_of(move, settings), _(move->detail), i};
    }
    entries[count++] = (MenuEntry){
        label_of("wash"), label_of(_("stir the cards on the table: no measured model")),
        .detail = _("Nobody has measured how a wash moves the cards, so it cannot be added."),
        .value = WASH};
    menu_open(lab, &kind, entries, count);
}
