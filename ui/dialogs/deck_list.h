/* Loads a deck list into the laboratory. Where the list is unclear, a dialog shows the doubtful
 * lines for the user to tick. */
#pragma once

#include "ui/lab.h"

/* An error goes to the message line. */
void load_deck_list(Lab *lab, const char *path);
