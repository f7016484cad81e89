#include "io/notes.h"

#include "base/text/text.h"

void notes_add(Notes *notes, const char *format, ...)
{
    if (notes->count == MAX_NOTES) {
        notes->left_out = MAX(notes->left_out, 1) + 1;
        error_set(&notes->lines[MAX_NOTES - 1],
                  P_("and %d more note", "and %d more notes", notes->left_out), notes->left_out);
        return;
    }
    GROWING(note);
    WRITER_ADD_ARGUMENTS(&note, format);
    notes->left_out = 0;
    error_set(&notes->lines[notes->count++], "%s", note.text);
}

void notes_append(Notes *notes, const Notes *more)
{
    for (int i = 0; i < more->count - (more->left_out > 0); i++)
        notes_add(notes, "%s", more->lines[i].message);
    for (int i = 0; i < more->left_out; i++)
        notes_add(notes, "%s", more->lines[MAX_NOTES - 1].message);
}
