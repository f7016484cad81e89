/* A dialog of text fields. Open it, add the fields, and Enter calls `submit`. If that fails, the
 * form stays open with its text, and shows the error. */
#pragma once

#include "run/setting_table.h"
#include "ui/lab.h"
#include "ui/widgets/line_edit.h"

enum { MAX_FIELDS = SETTING_COUNT };

typedef struct {
    const char *label;
    Label help;
    /* Optional: what Left and Right put in the field in turn; NULL past the last. */
    const char *(*choice)(const Lab *lab, int index);
    LineEdit edit;
} Field;

typedef struct Form Form;

/* The form closes if this succeeds without opening a question. On failure it may point form->focus
 * at the field that is at fault. */
typedef bool FormSubmit(Lab *lab, Form *form, Error *error);

struct Form {
    Dialog dialog;
    Label title;
    FormSubmit *submit;
    /* Optional: takes a paste of several lines, in place of the field. */
    bool (*take_paste)(Lab *lab, const char *text, Error *error);
    bool completes_paths; /* in its first field */
    bool may_replace;     /* the user has just agreed to replace a file */
    int count;
    int focus;
    Field fields[MAX_FIELDS];
    Error remark; /* shown in place of the help until the next key */
    bool remark_is_bad;
};

Form *form_open(Lab *lab, const char *title, FormSubmit *submit);

/* Adds a field. Typing replaces `text`, and any other key keeps it. `label` is not copied. */
void form_add(Form *form, const char *label, const char *text, const char *help);

/* A field's text without the spaces around it. It lasts until the field is next changed. */
const char *form_text(Form *form, int field);

/* Which of a field's choices it holds, or -1 if something else was typed. */
int form_choice(const Lab *lab, const Form *form, int field);

/* Submits the form through another function, as when a question has been answered. */
void form_submit(Lab *lab, Form *form, FormSubmit *submit);

/* For `submit`: asks whether to replace a file that exists, and returns true if it did ask. A yes
 * submits the form again, and then this returns false. */
bool form_asks_to_replace(Lab *lab, const Form *form, const Path *file, const char *name);
