/* The state of the laboratory, and the few ways in which it changes. Nothing here, or in the
 * actions, views and dialogs that build on it, knows the terminal. */
#pragma once

#include "base/path.h"
#include "io/export.h"
#include "run/launch.h"
#include "ui/job.h"

typedef enum {
    VIEW_POSITIONS,
    VIEW_NEIGHBOURS,
    VIEW_ORDER,
    VIEW_MIXING,
    VIEW_DECK,
    VIEW_HANDS,
    VIEW_PINS,
    VIEW_COUNT
} ViewId;

enum { MAX_PINS = 4, MAX_HISTORY = 128 };

/* What undo restores. */
typedef struct {
    Settings settings;
    Label name;
    int row;      /* the selected step */
    bool audited; /* the audit is on show, not a run */
    bool edited;  /* it is the user's own work, which `last` must keep */
} Work;

typedef struct Dialog Dialog;

typedef struct {
    Work work;
    Work *history[MAX_HISTORY]; /* oldest first; those from `undone` on are to redo */
    int undone, remembered;
    bool unsaved; /* there is an edit that `last` has yet to keep */
    Launch *launch;

    Job *job;
    bool paused, full_speed;
    Result *result; /* each is NULL until there is one for the settings as they stand */
    Trace *trace;
    Curve *curve;
    Rules rules;
    Search *search;
    bool searching;
    double search_progress;
    Path export_path; /* to be written when the run ends, or empty */
    Export export;

    Summary pins[MAX_PINS];
    int pin_count;
    Result *last_pin;

    int width, height;
    Look look;
    ViewId view;
    int scroll;
    ScaleId scale;
    bool by_card; /* although there is a deck list */
    bool inspecting;
    int cell_row, cell_column;
    bool mouse;
    bool hinting;
    Dialog *dialog; /* the topmost */
    Error message;  /* in the bottom line until the next key */
    bool message_is_bad;

    bool quit;
} Lab;

/* The launch must outlast the laboratory. */
Lab *lab_create(Launch *launch, Look look, Error *error);
void lab_free(Lab *lab);

/* Makes an edit that can be undone, and restarts the run. An error leaves all as it was. */
bool lab_change(Lab *lab, const Work *work, Error *error);

/* The same for work that is no edit, like a preset, and must not replace what `last` holds. */
bool lab_open(Lab *lab, const Work *work, Error *error);

/* Selects the step nearest to a row. */
void lab_select(Lab *lab, int row);

/* These return false if there is nothing to undo or redo. */
bool lab_undo(Lab *lab);
bool lab_redo(Lab *lab);

/* Call it after changing the view, the pause or the speed. */
void lab_tell_job(Lab *lab);

void lab_show(Lab *lab, ViewId view);

/* Takes in the job's news. Returns whether there was any. */
bool lab_collect(Lab *lab);

/* Keeps any unsaved edit as the preset `last`. Returns false, with a message, if it cannot. */
bool lab_keep_work(Lab *lab);

/* Exports the result now if the run is whole or `wait` is false; else once it is whole. */
bool lab_export(Lab *lab, const Path *path, Export export, bool wait, Error *error);

/* The matrix that the view shows, or that goes best with it. */
MatrixKind lab_matrix(const Lab *lab);

/* News does not replace a warning about the same key. */
void lab_say(Lab *lab, const char *format, ...) PRINTF_LIKE(2);
void lab_warn(Lab *lab, const Error *error);
