/* The menu that adds a move to the sequence. */
#include "io/store/recording_store.h"
#include "report/words/format.h"
#include "ui/dialogs/dialogs.h"
#include "ui/state/edits.h"
#include "ui/widgets/menu.h"

/* Once there are recordings, the two mashes that a plain one may stand for follow the table. */
enum { OTHER_MASHES = 2 };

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
    edit_add(lab, move_of(index));
}

void open_move_menu(Lab *lab)
{
    static const MenuKind kind = {N_("Add a move"),
                                  N_("<b>Enter</b> add  <b>up/down</b> choose  <b>Esc</b> cancel"),
                                  N_("No move matches that."), add_move};
    const Settings *settings = &lab->work.settings;
    MenuEntry entries[MOVE_COUNT + OTHER_MASHES];
    const bool recorded = recording_store_nearest(settings->cards) > 0;
    int count = 0;
    for (int i = 0; i < MOVE_COUNT + recorded * OTHER_MASHES; i++) {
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
