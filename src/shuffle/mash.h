/* The mash's model, for those who fit it to real hands. */
#pragma once

#include "shuffle/move.h"

enum { MASH_NEATNESS, MASH_ERROR, MASH_OFFSET, MASH_SPLIT, MASH_WOBBLE };
enum { MASH_MOST_ERROR = 128, MASH_MOST_OFFSET = 32, MASH_MOST_WOBBLE = 64 };

/* The chance of d in a bell on -spread..spread: the heads of twice so many coins, less `spread`. */
double bell_chance(int d, int spread);
