/* Pinning, and the list where a pin is loaded, named, deleted, or given up for a new one. */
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
    Error error = {"there is no result to pin yet"};
    if (!lab->result || !pins_add(&lab->pins, lab->result, &error))
        lab_warn(lab, &error);
    else
        lab_notify(lab,
                   lab->work.audit
                       ? _("Pinned at %s, until you quit. Now change something, and compare.")
                       : _("Pinned at %s. Now change something, and compare."),
                   describe_trials(lab->result->origin, (double)lab->result->tally.trials).text);
    if (lab->pins.count > 0)
        lab_show(lab, &view_pins);
}

static bool delete_pin(Lab *lab, int index)
{
    Error error;
    const bool deleted = pins_delete(&lab->pins, lab->tasks, index, &error);
    if (!deleted)
        lab_warn(lab, &error);
    if (lab->pins.count == 0 && lab->view == &view_pins)
        lab_show(lab, &view_positions);
    return deleted;
}

static void load_pin(Lab *lab, const Pin *pin)
{
    Error error;
    if (pin->audit)
        lab_show_audit(lab, pin->audit, pin->name.text);
    else if (!lab_open(lab, &(Work){pin->settings, pin->name, .row = 0}, &error))
        lab_warn(lab, &error);
    lab_notify(lab, "Loaded the pin %s; u goes back.", text_quote(pin->name.text).text);
}

static void draw(const Lab *lab, const Dialog *dialog, Canvas *canvas)
{
    const PinList *pins = (const PinList *)dialog;
    const Rect frame =
        dialog_frame(canvas, LIST_WIDTH, lab->pins.count + 4,
                     pins->replacing ? "Four pins are the most. Which one should go?" : "Pins");
    GROWING(sheet);
    for (const Pin *pin = lab->pins.pins; pin < lab->pins.pins + lab->pins.count; pin++) {
        const SequenceText sequence = sequence_print(&pin->settings.sequence);
        writer_add(&sheet, BOLD "%s" PLAIN "\t%d cards\t" LEFT "%s\n",
                   text_shorten(pin->name.text, 24).text, pin->settings.cards,
                   pin->audit ? describe_origin(pin->audit->origin)
                              : text_shorten(describe_sequence(&sequence), LIST_WIDTH).text);
    }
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
        load_pin(lab, pin);
    else if (picked && lab->result && delete_pin(lab, pins->list.selected))
        add_pin(lab);
    else if (event.key == 'r' && !pins->replacing)
        form_add(form_open(lab, "Name the pin", submit_name), "name", pin->name.text,
                 "its new name");
    else if ((event.key == 'd' || event.key == PRESS_DELETE) && !pins->replacing)
        confirm_open(lab, label_of("Delete the pin %s?", text_quote(pin->name.text).text).text,
                     KEY_HINT("y", "delete") KEY_HINT("n", "keep it"), false, answer_delete);
}

static void open_list(Lab *lab, bool replacing, const char *keys)
{
    PinList *pins = dialog_open(&lab->dialog, sizeof *pins,
                                &(Dialog){.draw = draw, .handle = handle, .keys = keys});
    pins->list.count = lab->pins.count;
    pins->replacing = replacing;
}

void open_pins(Lab *lab)
{
    if (lab->pins.count == 0)
        lab_notify(lab, "There are no pins; p pins this result.");
    else
        open_list(lab, false,
                  KEY_HINT("Enter", "load") KEY_HINT("up/down", "choose") KEY_HINT("r", "rename")
                      KEY_HINT("d", "delete") KEY_HINT("Esc", "back"));
}

void open_pinning(Lab *lab)
{
    if (lab->pins.count < MAX_PINS)
        add_pin(lab);
    else
        open_list(lab, true,
                  KEY_HINT("Enter", "replace it") KEY_HINT("up/down", "choose")
                      KEY_HINT("Esc", "keep them all"));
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
        confirm_open(lab, "Delete all the pins?",
                     KEY_HINT("y", "delete") KEY_HINT("n", "keep them"), false, answer_clear);
}
