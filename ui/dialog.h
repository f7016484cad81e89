/* Dialogs lie in a stack over the screen, and the topmost gets every key. Each kind is a struct
 * that begins with a Dialog. */
#pragma once

#include "ui/event.h"
#include "ui/widgets.h"

struct Dialog {
    void (*draw)(Lab *lab, Dialog *dialog, Canvas *canvas);
    void (*handle)(Lab *lab, Dialog *dialog, Event event);
    void (*release)(Lab *lab, Dialog *dialog); /* optional */
    const char *keys;                          /* for the bottom line */
    bool closed;                               /* set this to close it */
    Dialog *below;
};

/* Returns `size` zeroed bytes that begin with a copy of `kind`; or NULL, with a message. */
void *dialog_open(Lab *lab, size_t size, const Dialog *kind);

/* Draws a frame in the middle of the screen, and returns it. */
Rect dialog_frame(Canvas *canvas, int width, int height, const char *title);

void dialogs_draw(Lab *lab, Canvas *canvas);
void dialogs_handle(Lab *lab, Event event);
void dialogs_close_all(Lab *lab);

#define KEY_HINT(key, what) BOLD key PLAIN " " what "  "

/* In dialogs/. */
void open_move_menu(Lab *lab);
void open_step_editor(Lab *lab);
void open_sequence_prompt(Lab *lab);
void open_cards_prompt(Lab *lab);
void open_trials_prompt(Lab *lab);
void open_settings(Lab *lab);
void open_deck_prompt(Lab *lab);
void open_save_prompt(Lab *lab);
void open_presets(Lab *lab);
void open_export_prompt(Lab *lab);
void open_search(Lab *lab);
void open_help(Lab *lab);
