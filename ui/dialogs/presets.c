/* The list of presets, where one is opened, and the user's own are renamed and deleted. */
#include <stdlib.h>

#include "io/store/preset_store.h"
#include "ui/dialogs/dialogs.h"
#include "ui/widgets/confirm.h"
#include "ui/widgets/draw.h"
#include "ui/widgets/form.h"
#include "ui/widgets/picker.h"

enum { LIST_WIDTH = 76, DETAIL_LINES = 3 };

typedef struct {
    Dialog dialog;
    PresetList presets;
    Picker list;
} Browser;

static const PresetEntry *selected(const Browser *browser)
{
    return &browser->presets.entries[browser->list.selected];
}

/* Reads the folder again, and selects `name` if it is there. */
static void refresh(Browser *browser, const char *name)
{
    const Label wanted = label_of("%s", name);
    free(browser->presets.entries);
    browser->presets = preset_list();
    browser->list.count = browser->presets.count;
    browser->list.selected = CLAMP(browser->list.selected, 0, browser->list.count - 1);
    for (int i = 0; i < browser->presets.count; i++)
        if (strcmp(browser->presets.entries[i].name, wanted.text) == 0)
            browser->list.selected = i;
}

static void draw(const Lab *lab, const Dialog *dialog, Canvas *canvas)
{
    (void)lab;
    static const char *const origins[] = {"last edit", "yours", "built in"};
    const Browser *browser = (const Browser *)dialog;
    const Rect frame =
        dialog_frame(canvas, LIST_WIDTH, browser->list.count + DETAIL_LINES + 3, "Open a preset");
    Rect inside = rect_inset(frame, 2, 1);
    Rect detail = rect_take_bottom(&inside, inside.height > 8 ? DETAIL_LINES + 1 : 0);
    rect_take_top(&detail, 1);
    GROWING(sheet);
    for (int i = 0; i < browser->presets.count; i++) {
        const PresetEntry *entry = &browser->presets.entries[i];
        writer_add(&sheet, BOLD "%s\t" LEFT FAINT "%s" PLAIN "\t%s\t" LEFT "%s\n", entry->name,
                   origins[entry->origin],
                   entry->broken ? "" : label_of("%d cards", entry->cards).text,
                   entry->broken ? BAD "cannot be read"
                                 : text_shorten(entry->sequence.text, LIST_WIDTH).text);
    }
    picker_draw(browser->list, canvas, inside, sheet.text, 0);
    if (browser->list.count > 0)
        sheet_draw(canvas, detail, selected(browser)->description, 0);
}

static bool open_selected(Lab *lab, const Browser *browser, Error *error)
{
    Work work = {.settings = lab->work.settings,
                 .name = preset_short_name(selected(browser)->name)};
    if (!preset_load(selected(browser)->name, &work.settings, lab->arena, error) ||
        !lab_open(lab, &work, error))
        return false;
    lab_notify(lab, "%s", work.settings.description);
    return true;
}

static bool submit_name(Lab *lab, Form *form, Error *error)
{
    Browser *browser = (Browser *)form->dialog.below;
    const char *name = form_text(form, 0);
    if (!preset_rename(selected(browser)->name, name, error))
        return false;
    if (strcmp(lab->work.name.text, selected(browser)->name) == 0)
        lab_rename(lab, name, NULL);
    refresh(browser, name);
    return true;
}

static void answer_delete(Lab *lab, Dialog *asker, bool yes)
{
    Browser *browser = (Browser *)asker;
    Error error;
    if (yes && !preset_delete(selected(browser)->name, &error))
        lab_warn(lab, &error);
    refresh(browser, "");
}

static void change_selected(Lab *lab, const Browser *browser, bool rename)
{
    const PresetEntry *entry = selected(browser);
    if (entry->origin == PRESET_SHIPPED)
        lab_notify(lab, "Only your own presets can be renamed or deleted.");
    else if (rename)
        form_add(form_open(lab, "Rename the preset", submit_name), "name", entry->name,
                 "its new name");
    else
        confirm_open(
            lab, label_of("Delete %s? That cannot be undone.", text_quote(entry->name).text).text,
            KEY_HINT("y", "delete") KEY_HINT("n", "keep it"), false, answer_delete);
}

static void handle(Lab *lab, Dialog *dialog, Event event)
{
    Browser *browser = (Browser *)dialog;
    Error error;
    event.key = event_with_vi_arrows(event.key);
    if (event.key == PRESS_ESCAPE || event.key == 'q') {
        dialog->closed = true;
    } else if (event.key == 'r' || event.key == 'd' || event.key == PRESS_DELETE) {
        change_selected(lab, browser, event.key == 'r');
    } else if (picker_handle(&browser->list, event)) {
        dialog->closed = open_selected(lab, browser, &error);
        if (!dialog->closed)
            lab_warn(lab, &error);
    }
}

static void release(Lab *lab, Dialog *dialog)
{
    (void)lab;
    free(((Browser *)dialog)->presets.entries);
}

void open_presets(Lab *lab)
{
    static const Dialog kind = {.draw = draw,
                                .handle = handle,
                                .release = release,
                                .keys = KEY_HINT("Enter", "open") KEY_HINT("up/down", "choose")
                                    KEY_HINT("r", "rename") KEY_HINT("d", "delete")
                                        KEY_HINT("Esc", "back")};
    lab_keep_work(lab);
    refresh(dialog_open(&lab->dialog, sizeof(Browser), &kind), lab->work.name.text);
}
