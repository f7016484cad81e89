/* Pinning, and the list where a pin is loaded, named, deleted, or given up for a new one. */
#include "io/store/preset_store.h"
#include "report/screen/sheet.h"
#include "report/words/format.h"
#include "report/words/verdict_words.h"
#include "ui/dialogs/dialogs.h"
#include "ui/widgets/confirm.h"
#include "ui/widgets/draw.h"
#include "ui/widgets/form.h"
#include "ui/widgets/picker.h"

enum { LIST_WIDTH = 72 };

typedef struct {
    Dialog dialog;
    Picker list;
    bool replacing;
} PinList;

static void add_pin(Lab *lab)
{
    Error error;
    error_set(&error, _("there is no result to pin yet"));
    if (!lab->result || !pins_add(&lab->pins, lab->result, &error))
        lab_warn(lab, &error);
    else if (lab->result->partial && !pins_are_measured(&lab->pins))
        lab_notify(lab, _("Pinned; it runs on to its verdict. Now change something, and compare."));
    else
        lab_notify(lab,
                   lab->work.audit
                       ? _("Pinned at %s, until you quit. Now change something, and compare.")
                       : _("Pinned at %s. Now change something, and compare."),
                   describe_trials(lab->result->origin, (double)lab->result->tally.trials).text);
    if (pins_compared(&lab->pins) > 0)
        lab_show(lab, &view_pins);
}

static bool delete_pin(Lab *lab, int index)
{
    Error error;
    const bool deleted = pins_delete(&lab->pins, lab->tasks, index, &error);
    if (!deleted)
        lab_warn(lab, &error);
    if (pins_compared(&lab->pins) == 0 && lab->view == &view_pins)
        lab_show(lab, &view_positions);
    return deleted;
}

static bool is_damaged(const Lab *lab, int index)
{
    return index >= lab->pins.count - lab->pins.damaged;
}

/* A damaged pin is read again, to say what is wrong with it. */
static void load_pin(Lab *lab, int index)
{
    const Pin *pin = &lab->pins.pins[index];
    Work work = {pin->settings, label_of("%s", pin->file.name), .row = 0};
    Error error;
    if (pin->audit)
        lab_show_audit(lab, audits_add(&lab->audits, pin->audit), pin->file.name);
    else if ((is_damaged(lab, index) &&
              !preset_load_stored(&pin->file, &work.settings, lab->arena, &error)) ||
             !lab_open(lab, &work, &error))
        lab_warn(lab, &error);
    lab_notify(lab, _("Loaded the pin %s; u goes back."), text_quote(pin->file.name).text);
}

static void draw(const Lab *lab, const Dialog *dialog, Canvas *canvas)
{
    const PinList *pins = (const PinList *)dialog;
    const Rect frame = dialog_frame(
        canvas, LIST_WIDTH, lab->pins.count + 4,
        pins->replacing ? _("Four pins are the most. Which one should go?") : _("Pins"));
    GROWING(sheet);
    for (int i = 0; i < lab->pins.count; i++) {
        const Pin *pin = &lab->pins.pins[i];
        const SequenceText sequence = sequence_print(&pin->settings.sequence);
        writer_add(&sheet, "%s%s" PLAIN "\t", i < pins_compared(&lab->pins) ? BOLD : FAINT,
                   text_shorten(pin->file.name, 24).text);
        if (is_damaged(lab, i))
            writer_add(&sheet, "\t" LEFT BAD "%s\n", _("cannot be read"));
        else
            writer_add(&sheet, "%s\t" LEFT "%s\n",
                       label_of(_("%d cards"), pin->settings.cards).text,
                       pin->audit ? describe_origin(pin->audit->origin)
                                  : text_shorten(describe_sequence(&sequence), LIST_WIDTH).text);
    }
    if (lab->pins.count - lab->pins.damaged > MAX_PINS)
        draw_frame_words(canvas, frame, frame.y + frame.height - 1,
                         _("The first four are compared. Load another to see it beside them."),
                         NULL);
    picker_draw(pins->list, canvas,
                rect_inset(frame, 2, frame.height > lab->pins.count + 3 ? 2 : 1), sheet.text, 0);
}

static bool submit_name(Lab *lab, Form *form, Error *error)
{
    return pins_rename(&lab->pins, ((PinList *)form->dialog.below)->list.selected,
                       form_text(form, 0), error);
}

static void answer_delete(Lab *lab, Dialog *asker, bool yes)
{
    Picker *list = &((PinList *)asker)->list;
    if (yes && delete_pin(lab, list->selected))
        *list = (Picker){lab->pins.count, MAX(list->selected - 1, 0)};
    asker->closed = lab->pins.count == 0;
}

static void handle(Lab *lab, Dialog *dialog, Event event)
{
    PinList *pins = (PinList *)dialog;
    event.key = event_with_vi_arrows(event.key);
    const bool picked = picker_handle(&pins->list, event);
    const Pin *pin = &lab->pins.pins[pins->list.selected];
    dialog->closed = picked || event.key == PRESS_ESCAPE || event.key == 'q';
    if (picked && !pins->replacing)
        load_pin(lab, pins->list.selected);
    else if (picked && lab->result && delete_pin(lab, pins->list.selected))
        add_pin(lab);
    else if (event.key == 'r' && !pins->replacing)
        form_add(form_open(lab, _("Name the pin"), submit_name), _("name"), pin->file.name,
                 _("its new name"));
    else if ((event.key == 'd' || event.key == PRESS_DELETE) && !pins->replacing)
        confirm_open(lab, label_of(_("Delete the pin %s?"), text_quote(pin->file.name).text).text,
                     N_("<b>y</b> delete  <b>n</b> keep it"), false, answer_delete);
}

static void open_list(Lab *lab, bool replacing, const char *keys)
{
    PinList *pins =
        lab_push_dialog(lab, sizeof *pins, &(Dialog){.draw = draw, .handle = handle, .keys = keys});
    pins->list.count = lab->pins.count;
    pins->replacing = replacing;
}

void open_pins(Lab *lab)
{
    if (lab->pins.count == 0)
        lab_notify(lab, _("There are no pins; p pins this result."));
    else
        open_list(lab, false,
                  N_("<b>Enter</b> load  <b>up/down</b> choose  <b>r</b> rename  <b>d</b> delete  "
                     "<b>Esc</b> back"));
}

void open_pinning(Lab *lab)
{
    if (pins_compared(&lab->pins) < MAX_PINS)
        add_pin(lab);
    else
        open_list(lab, true,
                  N_("<b>Enter</b> replace it  <b>up/down</b> choose  <b>Esc</b> keep them all"));
}

static void answer_clear(Lab *lab, Dialog *asker, bool yes)
{
    (void)asker;
    while (yes && lab->pins.count > 0)
        yes = delete_pin(lab, 0);
}

void open_unpinning(Lab *lab)
{
    if (lab->pins.count > 0)
        confirm_open(lab, _("Delete all the pins?"), N_("<b>y</b> delete  <b>n</b> keep them"),
                     false, answer_clear);
}
