/* The keys that edit the sequence in place. Each tells the user if it cannot be done. */
#pragma once

#include "ui/lab.h"

void edit_add(Lab *lab, const Move *move);
void edit_count(Lab *lab, int by);
void edit_delete(Lab *lab);
void edit_clear(Lab *lab);
void edit_move(Lab *lab, int by);

/* Puts steps in the place of the selected row. */
bool edit_replace_row(Lab *lab, const Step *steps, int length, Error *error);

/* NULL, with a message, if there are no steps. */
const Step *edit_selected(Lab *lab);

/* Applies the change that the Mixing view advises, or opens that view to find one. */
void edit_repair(Lab *lab);
