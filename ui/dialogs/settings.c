/* The settings, all in one form or one at a time. */
#include "ui/dialogs/dialogs.h"
#include "ui/widgets/form.h"

static void add_setting(Form *form, const Settings *settings, SettingId id)
{
    GROWING(text);
    setting_print(id, settings, &text);
    form_add(form, setting_at(id)->key, text.text, _(setting_at(id)->help));
}

static SettingId setting_of(const Field *field)
{
    SettingId id = 0;
    while (id < SETTING_COUNT - 1 && setting_at(id)->key != field->label)
        id++;
    return id;
}

/* An empty field restores the default of a setting that may be left out. */
static bool read_field(Settings *settings, SettingId id, const char *text, Error *error)
{
    if (id == SETTING_MOVE_TIME)
        settings->times = move_times_default();
    if (id == SETTING_SEED)
        settings->seed_chosen = false;
    if (id == SETTING_HAND)
        settings->hand = 0;
    if (id == SETTING_THREADS)
        settings->threads = 0;
    GROWING(cleared);
    setting_print(id, settings, &cleared);
    return (!*text && cleared.length == 0) || setting_read(id, settings, text, error);
}

static bool submit(Lab *lab, Form *form, Error *error)
{
    Work work = lab->work;
    for (int i = 0; i < form->count; i++) {
        if (!read_field(&work.settings, setting_of(&form->fields[i]), form_text(form, i), error)) {
            form->focus = i;
            return false;
        }
    }
    const bool loses_deck = lab->work.settings.list && !work.settings.list;
    if (!lab_change(lab, &work, error))
        return false;
    if (loses_deck)
        lab_notify(lab, _("The deck list has another size, so it was put away; u brings it back."));
    return true;
}

void open_cards_prompt(Lab *lab)
{
    add_setting(form_open(lab, _("Cards"), submit), &lab->work.settings, SETTING_CARDS);
}

void open_trials_prompt(Lab *lab)
{
    add_setting(form_open(lab, _("Trials"), submit), &lab->work.settings, SETTING_TRIALS);
}

void open_hand_prompt(Lab *lab)
{
    add_setting(form_open(lab, _("Opening hand"), submit), &lab->work.settings, SETTING_HAND);
}

void open_settings(Lab *lab)
{
    Form *form = form_open(lab, _("Settings"), submit);
    /* The description is left out, since saving asks for it. */
    for (SettingId id = SETTING_CARDS; id < SETTING_COUNT; id++)
        add_setting(form, &lab->work.settings, id);
}
