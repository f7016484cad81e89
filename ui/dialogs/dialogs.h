/* The dialogs that keys open. Each function puts one on top of the screen, and returns at once. */
#pragma once

#include "ui/lab.h"

void open_move_menu(Lab *lab);
void open_step_editor(Lab *lab);
void open_sequence_prompt(Lab *lab);
void open_cards_prompt(Lab *lab);
void open_trials_prompt(Lab *lab);
void open_settings(Lab *lab);
void open_deck_prompt(Lab *lab);
/* Takes pasted text as the deck list. */
bool paste_deck_list(Lab *lab, const char *text, Error *error);
/* Takes a file as the deck list. An error goes to the message line. */
void load_deck_list(Lab *lab, const char *path);
void open_deck_editor(Lab *lab);
void open_hand_prompt(Lab *lab);
void open_questions(Lab *lab);
void open_situations(Lab *lab);
void open_save_prompt(Lab *lab);
void open_presets(Lab *lab);
void open_pins(Lab *lab);
void open_pinning(Lab *lab); /* pins the result, and asks only if there is no room */
void open_unpinning(Lab *lab);

/* These export what is in view, and the answers of the search that has just ended. */
void open_export_prompt(Lab *lab);
void open_frontier_export(Lab *lab);
void open_handout_export(Lab *lab);

void open_recorder(Lab *lab);
void open_audit(Lab *lab);
/* Searches with the moves on the screen, unless the user has chosen others. */
void open_search(Lab *lab);
void open_search_of_my_mash(Lab *lab);

/* `keys` is the table of keys, as a sheet. */
void open_help(Lab *lab, const char *keys);
void open_figures(Lab *lab);
