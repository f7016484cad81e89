/* The dialog in which a player records their own mashes: its state, and its picture. */
#pragma once

#include "shuffle/recording.h"
#include "ui/widgets/dialog.h"
#include "ui/widgets/line_edit.h"

enum { TIMED_MASHES = 10 };

typedef struct {
    Dialog dialog;
    Recordings kept;
    LineEdit line;       /* being typed */
    int row;             /* the kept line that it corrects, or their count for a new one */
    double timing_since; /* on clock_now, or 0 */
} Recorder;

void recorder_draw(const Lab *lab, const Dialog *dialog, Canvas *canvas);
