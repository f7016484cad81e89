#include "ui/widgets/menu.h"

#include <assert.h>
#include <string.h>

#include "ui/widgets/draw.h"
#include "ui/widgets/line_edit.h"
#include "ui/widgets/picker.h"

enum { MAX_ENTRIES = 80, MENU_WIDTH = 76, MOST_LINES = 30, DETAIL_LINES = 4 };

/* The best comes first. */
enum { NAME_STARTS, NAME_CONTAINS, SUMMARY_STARTS, HAS_EVERY_WORD, NO_MATCH };

typedef struct {
    Dialog dialog;
    const MenuKind *kind;
    LineEdit filter;
    Picker list;
    const MenuEntry *shown[MAX_ENTRIES];
    int count, name_width;
    MenuEntry entries[];
} Menu;

static int match_of(const Menu *menu, const MenuEntry *entry)
{
    Label folded = label_of("%s", menu->filter.text);
    text_fold(folded.text);
    char *typed = text_trim(folded.text);
    if (text_starts_with(entry->name.text, typed) ||
        (menu->kind->is_called && menu->kind->is_called(entry->value, typed)))
        return NAME_STARTS;
    if (text_contains(entry->name.text, typed))
        return NAME_CONTAINS;
    if (text_starts_with(entry->summary.text, typed))
        return SUMMARY_STARTS;
    for (const char *word; (word = strtok_r(typed, " ", &typed));)
        if (!text_contains(entry->name.text, word) && !text_contains(entry->summary.text, word) &&
            !(entry->detail && text_contains(entry->detail, word)))
            return NO_MATCH;
    return HAS_EVERY_WORD;
}

static void narrow(Menu *menu)
{
    menu->list = (Picker){0};
    for (int match = 0; match < NO_MATCH; match++)
        for (int i = 0; i < menu->count; i++)
            if (match_of(menu, &menu->entries[i]) == match)
                menu->shown[menu->list.count++] = &menu->entries[i];
}

static void draw(const Lab *lab, const Dialog *dialog, Canvas *canvas)
{
    (void)lab;
    const Menu *menu = (const Menu *)dialog;
    const int detail_lines = menu->entries[0].detail ? DETAIL_LINES : 0;
    const int height = MIN(menu->count + detail_lines + 3, MOST_LINES);
    Rect inside = rect_inset(dialog_frame(canvas, MENU_WIDTH, height, _(menu->kind->title)), 2, 1);
    const Rect top = rect_take_top(&inside, inside.height > 1);
    const int used = canvas_text(canvas, top.x, top.y, top.height ? top.width / 2 : 0,
                                 _("Type to filter: "), PEN_FAINT);
    line_edit_draw(&menu->filter, canvas, (Rect){top.x + used, top.y, top.width - used, top.height},
                   true);
    Rect detail = rect_take_bottom(&inside, inside.height > 8 ? detail_lines : 0);
    rect_take_top(&detail, 1);

    GROWING(sheet);
    for (int i = 0; i < menu->list.count; i++) {
        const MenuEntry *entry = menu->shown[i];
        writer_add(&sheet, FILL "<b>%s</b>  %s\t" FAINT "%s\n",
                   text_pad(entry->name.text, -menu->name_width).text, entry->summary.text,
                   entry->note.text);
    }
    picker_draw(menu->list, canvas, inside, sheet.text, 0);
    if (menu->list.count == 0)
        draw_notice(canvas, inside, _(menu->kind->no_match));
    else if (detail_lines > 0)
        draw_words(canvas, detail, menu->shown[menu->list.selected]->detail);
}

static void handle(Lab *lab, Dialog *dialog, Event event)
{
    Menu *menu = (Menu *)dialog;
    if (line_edit_handle(&menu->filter, event, &lab->message)) {
        lab->message_is_bad = true;
        narrow(menu);
        return;
    }
    const bool picked = picker_handle(&menu->list, event);
    dialog->closed = picked || event.key == PRESS_ESCAPE;
    if (picked)
        menu->kind->pick(lab, menu->shown[menu->list.selected]->value);
}

void menu_open(Lab *lab, const MenuKind *kind, const MenuEntry *entries, int count)
{
    assert(count <= MAX_ENTRIES);
    Menu *menu = lab_push_dialog(lab, sizeof *menu + (size_t)count * sizeof *entries,
                                 &(Dialog){.draw = draw, .handle = handle, .keys = kind->keys});
    menu->kind = kind;
    menu->count = count;
    for (int i = 0; i < count; i++) {
        menu->entries[i] = entries[i];
        menu->name_width = MAX(menu->name_width, text_width(entries[i].name.text));
    }
    narrow(menu);
}
