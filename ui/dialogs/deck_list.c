/* Loading a deck list. */
#include <stdlib.h>

#include "base/memory.h"
#include "io/deck/deck_file.h"
#include "ui/dialogs/dialogs.h"
#include "ui/widgets/form.h"

static bool use_deck(Lab *lab, DeckReading *reading, Error *error)
{
    Work work = lab->work;
    settings_use_list(&work.settings, reading->list);
    if (!lab_change(lab, &work, error))
        return false;
    GROWING(sheet);
    deck_reading_doubt_leader(reading);
    describe_deck_reading(&sheet, reading);
    for (int i = 0; i < reading->notes.count; i++)
        writer_add(&sheet, "; %s", reading->notes.lines[i].message);
    lab_notify(lab, "%s. Press g for the list and its groups, or 6 for the odds in a hand of %d.",
               sheet.text, settings_hand(&work.settings));
    return true;
}

static bool read_deck(Lab *lab, Source source, Error *error)
{
    DeckReading *reading = NEW(DeckReading);
    const bool used = source.stream && deck_file_read(source, lab->arena, reading, error) &&
                      use_deck(lab, reading, error);
    free(reading);
    source_close(source);
    return used;
}

bool paste_deck_list(Lab *lab, const char *text, Error *error)
{
    return read_deck(lab, source_of_text(text, "the paste"), error);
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
    return read_deck(lab, source_open(path.text, NULL, error), error);
}

void open_deck_prompt(Lab *lab)
{
    Form *form = form_open(lab, "Load a deck list", submit);
    form_add(
        form, "file", "",
        lab->work.settings.list
            ? "Paste a list, or type a file's name. Leave it empty to put the present list away."
            : "Paste your list here, with lines like '4 Name'. Or type the name of a file, as deck "
              "builders and spreadsheets save it; Tab completes it.");
    form->take_paste = paste_deck_list;
    form->completes_paths = true;
}
