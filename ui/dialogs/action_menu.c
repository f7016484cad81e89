/* The menu of all actions. Typing narrows it. */
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "report/screen/sheet.h"
#include "ui/dialogs/dialogs.h"
#include "ui/widgets/draw.h"
#include "ui/widgets/line_edit.h"
#include "ui/widgets/picker.h"

enum { MENU_WIDTH = 76, MOST_LINES = 30 };

typedef struct {
    Dialog dialog;
    LineEdit filter;
    Picker list;
    int count;
    MenuEntry *entries;
    int *shown;
    void (*press)(Lab *, Event);
} ActionMenu;

/* Each typed word must be somewhere in it. */
static bool matches(const MenuEntry *entry, const char *typed)
{
    Label words = label_of("%s", typed);
    char *rest = NULL;
    text_fold(words.text);
    for (const char *word = strtok_r(words.text, " ", &rest); word;
         word = strtok_r(NULL, " ", &rest))
        if (!text_contains(entry->help.text, word) && strcmp(entry->key_name.text, word) != 0)
            return false;
    return true;
}

/* Those that begin with what was typed come first. */
static void narrow(ActionMenu *menu)
{
    menu->list = (Picker){0};
    for (int begins = 1; begins >= 0; begins--)
        for (int i = 0; i < menu->count; i++)
            if (matches(&menu->entries[i], menu->filter.text) &&
                text_starts_with(menu->entries[i].help.text, menu->filter.text) == begins)
                menu->shown[menu->list.count++] = i;
}

static void draw(const Lab *lab, const Dialog *dialog, Canvas *canvas)
{
    (void)lab;
    const ActionMenu *menu = (const ActionMenu *)dialog;
    Rect inside = rect_inset(dialog_frame(canvas, MENU_WIDTH, MOST_LINES, "All actions"), 2, 1);
    line_edit_draw_filter(&menu->filter, canvas, rect_take_top(&inside, inside.height > 1));
    GROWING(sheet);
    for (int i = 0; i < menu->list.count; i++) {
        const MenuEntry *entry = &menu->entries[menu->shown[i]];
        writer_add(&sheet, BOLD "%-9s" PLAIN "\t" LEFT "%s\n", entry->key_name.text,
                   entry->help.text);
    }
    picker_draw(menu->list, canvas, inside, sheet.text, 0);
    if (menu->list.count == 0)
        draw_notice(canvas, inside, "No action matches that.");
}

static void handle(Lab *lab, Dialog *dialog, Event event)
{
    ActionMenu *menu = (ActionMenu *)dialog;
    if (line_edit_handle(&menu->filter, event, &lab->message)) {
        narrow(menu);
        return;
    }
    const bool picked = picker_handle(&menu->list, event);
    dialog->closed = picked || event.key == PRESS_ESCAPE;
    if (picked)
        menu->press(lab, (Event){.key = menu->entries[menu->shown[menu->list.selected]].key});
}

static void release(Lab *lab, Dialog *dialog)
{
    (void)lab;
    free(((ActionMenu *)dialog)->entries);
    free(((ActionMenu *)dialog)->shown);
}

void open_action_menu(Lab *lab, const MenuEntry *entries, int count, void (*press)(Lab *, Event))
{
    static const Dialog kind = {.draw = draw,
                                .handle = handle,
                                .release = release,
                                .keys = KEY_HINT("Enter", "do it") KEY_HINT("up/down", "choose")
                                    KEY_HINT("Esc", "back")};
    ActionMenu *menu = dialog_open(&lab->dialog, sizeof *menu, &kind);
    menu->count = count;
    menu->entries = memory_copy(entries, (size_t)count * sizeof *entries);
    menu->shown = memory_new((size_t)count, sizeof *menu->shown);
    menu->press = press;
    narrow(menu);
}
