/* Loading a deck list. */
#include <stdlib.h>

#include "base/memory.h"
#include "io/deck_file.h"
#include "ui/dialogs/dialogs.h"
#include "ui/dialogs/form.h"

static bool use_deck(Lab *lab, const char *path, DeckReading *reading, Error *error)
{
    if (!deck_file_load(path, NULL, lab->pool, reading, error))
        return false;
    Work work = lab->work;
    settings_use_list(&work.settings, reading->list);
    if (!lab_change(lab, &work, error))
        return false;
    GROWING(sheet);
    deck_reading_tell(&sheet, reading);
    for (int i = 0; i < reading->notes.count; i++)
        writer_add(&sheet, "; %s", reading->notes.lines[i].message);
    lab_say(lab, "%s. Press 6 for the odds in a hand of %d; the comma key changes its size.",
            sheet.text, settings_hand(&work.settings));
    return true;
}

static bool submit(Lab *lab, Form *form, Error *error)
{
    const char *typed = form_text(form, 0);
    if (!*typed) {
        Work work = lab->work;
        work.settings.list = NULL;
        return lab->work.settings.list ? lab_change(lab, &work, error)
                                       : FAIL(error, "type the name of a file; Tab completes it");
    }
    Path path;
    if (!path_expand(&path, strcmp(typed, "-") == 0 ? "./-" : typed, error) ||
        !path_check_plain(path.text, error))
        return false;
    DeckReading *reading = NEW(DeckReading);
    const bool used = use_deck(lab, path.text, reading, error);
    free(reading);
    return used;
}

void open_deck_prompt(Lab *lab)
{
    Form *form = form_open(lab, "Load a deck list", submit);
    form_add(form, "file", "",
             lab->work.settings.list
                 ? "Tab completes the name. Leave it empty to put the present list away."
                 : "A text file with lines like '4 Name', as deck builders export it; a .ydk; or a "
                   "spreadsheet saved as CSV. Tab completes the name.");
    form->completes_paths = true;
}
