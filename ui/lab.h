/* The state of the laboratory, and the functions that change it. Neither this nor the actions,
 * views and dialogs use the terminal. */
#pragma once

#include "base/files/path.h"
#include "io/export/export.h"
#include "io/launch.h"
#include "run/advice/mixing.h"
#include "run/search/rules.h"
#include "ui/state/audits.h"
#include "ui/state/history.h"
#include "ui/state/pins.h"
#include "ui/views/view.h"
#include "ui/widgets/dialog.h"

/* Choices of pace and display. No result depends on them. */
typedef struct {
    bool paused, full_speed;
    ScaleId scale;
    int rows; /* how often the rows of the map have been switched */
    bool mouse;
    bool bare_maps; /* no key chart is drawn over them */
} Switches;

struct Lab {
    Work work;
    History history;
    Work unkept;      /* the latest edit; it is no longer `edited` once it has been kept */
    bool keep_failed; /* and has been reported */
    bool hinting;     /* nothing has been edited yet */
    Arena *arena;
    Rules rules; /* of the search */
    Pins pins;
    KeptAudit *audits;
    KeptAudit *reading;       /* the one that task_audit is at work on, or NULL */
    const AuditJob *launched; /* the live audit that the laboratory was opened for, or NULL */

    Tasks *tasks;
    const Result *result; /* NULL until there is one for the work as it stands */
    Path export_path;     /* to be written when the run ends, or empty */
    Export export;

    Switches switches;
    int width, height;
    Look look;
    const View *view;
    ViewState view_state;
    Dialog *dialog; /* the topmost */
    Error message;  /* in the bottom line until the next key */
    bool message_is_bad;
    bool quit;
};

/* Whatever `launch` points at must outlive the laboratory. */
Lab *lab_create(const Launch *launch, const View *view, Look look, Error *error);
void lab_free(Lab *lab);

/* Makes an edit that can be undone, and restarts the run. An error leaves all as it was. */
bool lab_change(Lab *lab, const Work *work, Error *error);

/* The same for work that is not an edit, such as a preset. It is kept as a sitting only if
 * it is marked as `edited`. */
bool lab_open(Lab *lab, const Work *work, Error *error);

/* Starts the job of one of lab->audits, and stops any audit that was still reading. */
void lab_start_audit(Lab *lab, KeptAudit *audit);

/* Shows one of lab->audits instead of the run. */
void lab_show_audit(Lab *lab, const KeptAudit *audit, const char *name);

/* Whether the audit on the screen is still reading. */
bool lab_is_live(const Lab *lab);

/* Sets lab->result to the latest result of the work on the screen. */
void lab_take_result(Lab *lab);

/* Selects the step nearest to a row. */
void lab_select(Lab *lab, int row);

/* Call this when the recordings have changed. It measures each plain mash again. */
void lab_follow_recordings(Lab *lab);

/* Undoes for -1 and redoes for 1. */
void lab_undo_redo(Lab *lab, int direction);

/* Opens a dialog of `size` bytes and returns it. It begins as `kind`, and the rest is zeros. */
void *lab_push_dialog(Lab *lab, size_t size, const Dialog *kind);
void lab_remove_closed_dialogs(Lab *lab);

void lab_show(Lab *lab, const View *view);
bool lab_view_is_ready(const Lab *lab);

/* Whether the view is a map of positions with a key chart over it. */
bool lab_shows_key_chart(const Lab *lab);

/* Whether the run is over, with moves by hand that do not mix the deck. */
bool lab_needs_repair(const Lab *lab);

/* The change to one step that would then mix it; NULL while none is known. */
const Repair *lab_repair(const Lab *lab);

/* Keeps the latest edit as a sitting, unless that is done. Returns false, with a warning on the
 * screen, if it cannot; a later call tries again. */
bool lab_keep_work(Lab *lab);

/* What the rows of the Positions map are: cards, names or groups. */
MatrixKind lab_rows(const Lab *lab);
/* The matrix that the view shows, or that goes best with it. */
MatrixKind lab_matrix(const Lab *lab);

/* These show a message until the next key. A notice does not replace a warning. */
void lab_notify(Lab *lab, const char *format, ...) PRINTF_LIKE(2);
void lab_warn(Lab *lab, const Error *error);
