/* The menu of moves. Typing narrows it. */
#include "io/store/recording_store.h"
#include "report/words/format.h"
#include "ui/dialogs/dialogs.h"
#include "ui/state/edits.h"
#include "ui/widgets/draw.h"
#include "ui/widgets/line_edit.h"
#include "ui/widgets/picker.h"

enum { MENU_WIDTH = 76, DETAIL_LINES = 3 };

typedef struct {
    Dialog dialog;
    LineEdit filter;
    Picker list;
    const Move *moves[MOVE_COUNT + 1];
    bool recorded; /* so my-mash is on offer */
} MoveMenu;

/* Lower is a better match; -1 is none. */
static int match_of(const Move *move, const char *typed)
{
    if (text_starts_with(move->name, typed) ||
        (move->alias && text_starts_with(move->alias, typed)))
        return 0;
    if (text_contains(move->name, typed))
        return 1;
    return text_contains(move->summary, typed) || text_contains(move->detail, typed) ? 2 : -1;
}

static void filter_moves(MoveMenu *menu)
{
    Label typed = label_of("%s", menu->filter.text);
    text_fold(typed.text);
    const char *word = text_trim(typed.text);
    menu->list.count = menu->list.selected = 0;
    for (int match = 0; match <= 2; match++)
        for (int i = -menu->recorded; i < MOVE_COUNT; i++) {
            const Move *move = i < 0 ? &move_my_mash : move_at(i);
            if (match_of(move, word) == match)
                menu->moves[menu->list.count++] = move;
        }
}

static Label seconds_of(const Move *move, const Settings *settings)
{
    if (move->software || move->divide || move == &move_my_mash)
        return (Label){""};
    const Step step = step_of(move);
    const Args args = step_args(&step, settings->cards);
    return format_seconds(move_seconds(move, &args, &settings->times));
}

static void draw(const Lab *lab, const Dialog *dialog, Canvas *canvas)
{
    const MoveMenu *menu = (const MoveMenu *)dialog;
    const Settings *settings = &lab->work.settings;
    const Rect frame = dialog_frame(canvas, MENU_WIDTH,
                                    MOVE_COUNT + menu->recorded + DETAIL_LINES + 4, "Add a move");
    Rect inside = rect_inset(frame, 2, 1);
    line_edit_draw_filter(&menu->filter, canvas, rect_take_top(&inside, inside.height > 1));
    Rect detail = rect_take_bottom(&inside, inside.height > 8 ? DETAIL_LINES + 1 : 0);
    rect_take_top(&detail, 1);

    GROWING(sheet);
    for (int i = 0; i < menu->list.count; i++) {
        const Move *move = menu->moves[i];
        writer_add(&sheet, BOLD "%-13s" PLAIN "\t" LEFT "%-48s\t" FAINT "%s\n", move->name,
                   move->summary, seconds_of(move, settings).text);
    }
    picker_draw(menu->list, canvas, inside, sheet.text, 0);
    if (menu->list.count > 0)
        draw_words(canvas, detail, menu->moves[menu->list.selected]->detail);
    else
        draw_notice(canvas, inside, "No move matches that.");
}

static void handle(Lab *lab, Dialog *dialog, Event event)
{
    MoveMenu *menu = (MoveMenu *)dialog;
    if (line_edit_handle(&menu->filter, event, &lab->message)) {
        filter_moves(menu);
        return;
    }
    const bool picked = picker_handle(&menu->list, event);
    if (picked)
        edit_add(lab, menu->moves[menu->list.selected]);
    dialog->closed = picked || event.key == PRESS_ESCAPE;
}

void open_move_menu(Lab *lab)
{
    static const Dialog kind = {.draw = draw,
                                .handle = handle,
                                .keys = KEY_HINT("Enter", "add") KEY_HINT("up/down", "choose")
                                    KEY_HINT("Esc", "cancel")};
    MoveMenu *menu = dialog_open(&lab->dialog, sizeof *menu, &kind);
    menu->recorded = recording_store_nearest(lab->work.settings.cards) > 0;
    filter_moves(menu);
}
