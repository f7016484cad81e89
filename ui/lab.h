/* The state of the laboratory, and the few ways in which it changes. Nothing here, or in the
 * actions, views and dialogs that build on it, knows the terminal. */
#pragma once

#include "base/files/path.h"
#include "io/export/export.h"
#include "run/advice/mixing.h"
#include "run/launch.h"
#include "run/search/rules.h"
#include "ui/state/audits.h"
#include "ui/state/history.h"
#include "ui/state/pins.h"
#include "ui/views/view.h"
#include "ui/widgets/dialog.h"

/* How things are run and shown, which no result depends on. */
typedef struct {
    bool paused, full_speed;
    ScaleId scale;
    int rows; /* how often the rows of the map have been switched */
    bool mouse;
    bool bare_maps; /* no evidence is laid over them */
} Switches;

struct Lab {
    Work work;
    History history;
    bool unsaved; /* there is an edit that `last` has yet to keep */
    bool hinting; /* nothing has been edited yet */
    Arena *arena;
    Rules rules; /* of the search */
    Pins pins;
    KeptAudit *audits; /* the latest */

    Tasks *tasks;
    const Result *result; /* NULL until there is one for the work as it stands */
    Path export_path;     /* to be written when the run ends, or empty */
    Export export;

    Switches switches;
    int width, height;
    Look look;
    const View *view;
    void *view_state;
    Dialog *dialog; /* the topmost */
    Error message;  /* in the bottom line until the next key */
    bool message_is_bad;
    bool quit;
};

/* What the launch points at must outlast the laboratory. */
Lab *lab_create(const Launch *launch, const View *view, Look look, Error *error);
void lab_free(Lab *lab);

/* Makes an edit that can be undone, and restarts the run. An error leaves all as it was. */
bool lab_change(Lab *lab, const Work *work, Error *error);

/* The same for work that is no edit, like a preset, and must not replace what `last` holds. */
bool lab_open(Lab *lab, const Work *work, Error *error);

/* Takes over an audit, until the laboratory ends. */
void lab_keep_audit(Lab *lab, KeptAudit *audit);

/* Shows one that lasts as long in place of the run. */
void lab_show_audit(Lab *lab, const Result *audit, const char *name);

/* Gives the work a name, and a description unless that is NULL. It leaves the run alone. */
void lab_rename(Lab *lab, const char *name, const char *description);

/* Selects the step nearest to a row. */
void lab_select(Lab *lab, int row);

/* Undoes for -1 and redoes for 1. */
void lab_undo_redo(Lab *lab, int direction);

void lab_show(Lab *lab, const View *view);
bool lab_view_is_ready(const Lab *lab);

/* Whether the view is a map of positions with evidence to lay over it. */
bool lab_shows_key_chart(const Lab *lab);

/* Whether the run is over, with moves by hand that do not mix the deck. */
bool lab_needs_repair(const Lab *lab);

/* The repeats that would then mix it; NULL while none are known. */
const Repair *lab_repair(const Lab *lab);

/* Keeps any unsaved edit as the preset `last`. Returns false, with a message, if it cannot. */
bool lab_keep_work(Lab *lab);

/* What the rows of the Positions map are: cards, names or groups. */
MatrixKind lab_rows(const Lab *lab);
/* The matrix that the view shows, or that goes best with it. */
MatrixKind lab_matrix(const Lab *lab);

/* News does not replace a warning about the same key. */
void lab_notify(Lab *lab, const char *format, ...) PRINTF_LIKE(2);
void lab_warn(Lab *lab, const Error *error);
