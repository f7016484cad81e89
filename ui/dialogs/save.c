/* The prompt that saves a preset. */
#include "io/store/preset_store.h"
#include "ui/dialogs/dialogs.h"
#include "ui/widgets/form.h"

enum { NAME, DESCRIPTION };

static bool submit(Lab *lab, Form *form, Error *error)
{
    Path reference;
    Path file;
    form->focus = NAME;
    if (!path_expand(&reference, form_text(form, NAME), error) ||
        !preset_file(reference.text, &file, error) || !path_check_plain(file.text, error))
        return false;
    if (form_asks_to_replace(lab, form, &file, reference.text))
        return true;
    Settings settings = lab->work.settings;
    if (!setting_read(SETTING_DESCRIPTION, &settings, form_text(form, DESCRIPTION), error)) {
        form->focus = DESCRIPTION;
        return false;
    }
    if (!preset_save(reference.text, &settings, form->may_replace, error))
        return false;
    lab->work.name = preset_short_name(reference.text);
    text_copy(lab->work.settings.description, sizeof settings.description, settings.description);
    lab_notify(lab, _("Saved %s"), file.text);
    return true;
}

void open_save_prompt(Lab *lab)
{
    if (lab->work.audit) {
        lab_notify(lab, _("An audit has no sequence to save; press e to export its counts."));
        return;
    }
    const char *name = lab->work.name.text;
    Form *form = form_open(lab, _("Save a preset"), submit);
    form_add(
        form, _("name"), strcmp(name, PRESET_LAST) == 0 ? "" : name,
        _("A name puts it among your presets. A path such as ./mine.ini makes a file to share."));
    form_add(form, _("about"), lab->work.settings.description,
             _(setting_at(SETTING_DESCRIPTION)->help));
}
