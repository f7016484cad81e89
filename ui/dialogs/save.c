/* The prompt that saves a preset. */
#include "io/store/preset_store.h"
#include "ui/dialogs/dialogs.h"
#include "ui/widgets/confirm.h"
#include "ui/widgets/form.h"

enum { NAME, DESCRIPTION };

static bool save(Lab *lab, Form *form, bool replace, Error *error)
{
    Path reference;
    Path file;
    Settings settings = lab->work.settings;
    if (!setting_read(SETTING_DESCRIPTION, &settings, form_text(form, DESCRIPTION), error)) {
        form->focus = DESCRIPTION;
        return false;
    }
    if (!path_expand(&reference, form_text(form, NAME), error) ||
        !preset_file(reference.text, &file, error) ||
        !preset_save(reference.text, &settings, replace, error))
        return false;
    lab_rename(lab, preset_short_name(reference.text).text, settings.description);
    lab_notify(lab, _("Saved %s"), file.text);
    return true;
}

static bool save_over(Lab *lab, Form *form, Error *error)
{
    return save(lab, form, true, error);
}

static void answer_replace(Lab *lab, Dialog *asker, bool yes)
{
    if (yes)
        form_submit(lab, (Form *)asker, save_over);
}

static bool submit(Lab *lab, Form *form, Error *error)
{
    Path reference;
    Path file;
    form->focus = NAME;
    if (!path_expand(&reference, form_text(form, NAME), error) ||
        !preset_file(reference.text, &file, error) || !path_check_plain(file.text, error))
        return false;
    if (!path_exists(file.text))
        return save(lab, form, false, error);
    confirm_replacing(lab, reference.text, answer_replace);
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
