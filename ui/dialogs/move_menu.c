/* The menu that adds a move to the sequence. */
#include "io/store/recording_store.h"
#include "report/words/format.h"
#include "ui/dialogs/dialogs.h"
#include "ui/state/edits.h"
#include "ui/widgets/menu.h"

enum { MY_MASH = -1 }; /* before the other moves, once there are recordings */

static const Move *move_of(int index)
{
    return index == MY_MASH ? &move_my_mash : move_at(index);
}

static Label seconds_of(const Move *move, const Settings *settings)
{
    if (move->software || move->divide || move == &move_my_mash)
        return (Label){""};
    const Step step = step_of(move);
    const Args args = step_args(&step, settings->cards);
    return format_seconds(move_seconds(move, &args, &settings->times));
}

static void add_move(Lab *lab, int index)
{
    edit_add(lab, move_of(index));
}

void open_move_menu(Lab *lab)
{
    static const MenuKind kind = {N_("Add a move"),
                                  N_("<b>Enter</b> add  <b>up/down</b> choose  <b>Esc</b> cancel"),
                                  N_("No move matches that."), add_move};
    const Settings *settings = &lab->work.settings;
    MenuEntry entries[MOVE_COUNT + 1];
    int count = 0;
    for (int i = recording_store_nearest(settings->cards) > 0 ? MY_MASH : 0; i < MOVE_COUNT; i++) {
        const Move *move = move_of(i);
        entries[count++] = (MenuEntry){label_of("%s", move->name),
                                       label_of("%s", _(move->summary)),
                                       seconds_of(move, settings),
                                       move->alias,
                                       _(move->detail),
                                       i};
    }
    menu_open(lab, &kind, entries, count);
}
