/* The list of sittings and presets, where one is opened, renamed or deleted. */
#include <stdlib.h>

#include "io/store/preset_store.h"
#include "ui/dialogs/dialogs.h"
#include "ui/widgets/confirm.h"
#include "ui/widgets/draw.h"
#include "ui/widgets/form.h"
#include "ui/widgets/picker.h"

enum { LIST_WIDTH = 78, DETAIL_LINES = 3 };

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
        if (strcmp(browser->presets.entries[i].file.name, wanted.text) == 0)
            browser->list.selected = i;
}

/* A sitting is known by the time of its last edit. */
static Label describe_file(const StoredFile *file)
{
    struct tm time;
    Label date = {""};
    if (!file->exists || file->store == STORE_PRESETS)
        return label_of("%s", file->exists ? _("yours") : _("built in"));
    if (localtime_r(&file->changed, &time))
        strftime(date.text, sizeof date.text, "%Y-%m-%d %H:%M", &time);
    return date;
}

static void draw(const Lab *lab, const Dialog *dialog, Canvas *canvas)
{
    (void)lab;
    const Browser *browser = (const Browser *)dialog;
    const Rect frame = dialog_frame(canvas, LIST_WIDTH, browser->list.count + DETAIL_LINES + 3,
                                    _("Open a preset"));
    Rect inside = rect_inset(frame, 2, 1);
    Rect detail = rect_take_bottom(&inside, inside.height > 8 ? DETAIL_LINES + 1 : 0);
    rect_take_top(&detail, 1);
    GROWING(sheet);
    for (int i = 0; i < browser->presets.count; i++) {
        const PresetEntry *entry = &browser->presets.entries[i];
        writer_add(&sheet, BOLD "%s\t" LEFT FAINT "%s" PLAIN "\t%s\t" LEFT "%s\n", entry->file.name,
                   describe_file(&entry->file).text,
                   entry->broken ? "" : label_of(_("%d cards"), entry->cards).text,
                   entry->broken ? label_of(BAD "%s", _("cannot be read")).text
                                 : text_shorten(entry->sequence.text, LIST_WIDTH).text);
    }
    picker_draw(browser->list, canvas, inside, sheet.text, 0);
    if (browser->list.count > 0)
        draw_words(canvas, detail, preset_description(selected(browser)));
}

static bool has_deck(const Settings *settings)
{
    return settings->list || game_spec_text(&settings->game_spec, SPEC_GROUP) ||
           game_spec_text(&settings->game_spec, SPEC_ASK);
}

/* A built-in preset takes over the user's times. It takes the deck list, groups and questions too,
 * if it has none and is for as many cards. Returns whether it took those. */
static bool take_over(Settings *opened, const Settings *before)
{
    opened->times = before->times;
    if (!has_deck(before) || has_deck(opened) || opened->cards != before->cards)
        return false;
    opened->list = before->list;
    opened->game_spec = before->game_spec;
    game_spec_remove_kind(&opened->game_spec, SPEC_START);
    game_spec_remove_kind(&opened->game_spec, SPEC_KNOWN);
    game_spec_remove_kind(&opened->game_spec, SPEC_ALIKE);
    return true;
}

static bool open_selected(Lab *lab, const Browser *browser, Error *error)
{
    const StoredFile *file = &selected(browser)->file;
    Work work = {.settings = lab->work.settings, .name = label_of("%s", file->name)};
    const bool had_deck = has_deck(&work.settings);
    if (!preset_load_stored(file, &work.settings, lab->arena, error))
        return false;
    work.edited = !file->exists && take_over(&work.settings, &lab->work.settings);
    if (!lab_open(lab, &work, error))
        return false;
    lab_notify(lab, "%s",
               had_deck && !work.edited && (!file->exists || !has_deck(&work.settings))
                   ? _("Your deck list, groups and questions are put aside; u brings them back.")
                   : preset_description(selected(browser)));
    return true;
}

static bool submit_name(Lab *lab, Form *form, Error *error)
{
    Browser *browser = (Browser *)form->dialog.below;
    const char *name = form_text(form, 0);
    StoredFile file = selected(browser)->file;
    if (!preset_rename(&file, name, error))
        return false;
    if (strcmp(lab->work.name.text, selected(browser)->file.name) == 0)
        lab->work.name = label_of("%s", name);
    refresh(browser, name);
    return true;
}

static void answer_delete(Lab *lab, Dialog *asker, bool yes)
{
    Browser *browser = (Browser *)asker;
    Error error;
    if (yes && !store_delete(&selected(browser)->file, &error))
        lab_warn(lab, &error);
    refresh(browser, "");
}

static void change_selected(Lab *lab, const Browser *browser, bool rename)
{
    const StoredFile *file = &selected(browser)->file;
    if (!file->exists)
        lab_notify(lab, _("Only your own presets can be renamed or deleted."));
    else if (rename)
        form_add(form_open(lab, _("Rename the preset"), submit_name), _("name"), file->name,
                 _("its new name"));
    else
        confirm_open(
            lab, label_of(_("Delete %s? That cannot be undone."), text_quote(file->name).text).text,
            N_("<b>y</b> delete  <b>n</b> keep it"), false, answer_delete);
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
                                .keys = N_("<b>Enter</b> open  <b>up/down</b> choose  <b>r</b> "
                                           "rename  <b>d</b> delete  <b>Esc</b> back")};
    lab_keep_work(lab);
    refresh(lab_push_dialog(lab, sizeof(Browser), &kind), lab->work.name.text);
}
