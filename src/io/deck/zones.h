/* Which sections of a list are in the deck, by where the list puts its main deck. */
#pragma once

#include "io/deck/outline.h"

/* Gives section_set_aside to the headings of those that are not. */
void zones_find(Outline *outline);
