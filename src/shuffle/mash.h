/* The model of a mash: its parameters, and their values for typical hands. */
#pragma once

#include "shuffle/move.h"

enum { MASH_NEATNESS, MASH_ERROR, MASH_OFFSET, MASH_SPLIT, MASH_WOBBLE, MASH_TOP, MASH_BOTTOM };
enum { MASH_MOST_ERROR = 128, MASH_MOST_OFFSET = 32, MASH_MOST_WOBBLE = 64 };

/* The parameters of typical hands, in hundredths: of a chance, or of the cards that are mashed. */
enum {
    TYPICAL_NEATNESS = 70,
    TYPICAL_ERROR = 40,
    TYPICAL_OFFSET = 10,
    TYPICAL_SPLIT = 58,
    TYPICAL_WOBBLE = 30
};

/* Sets the parameters of a typical mash of so many cards. */
void mash_typical(int cards, Value values[MAX_PARAMS]);

/* The chance that the top card (MASH_TOP) or the bottom card (MASH_BOTTOM) stays in place through
 * the weave alone, before the parameters `top` and `bottom` add to it. */
double mash_stay_chance(const Args *args, int end);

/* The chance of d in a bell on -spread..spread: the heads of twice so many coins, less `spread`. */
double bell_chance(int d, int spread);
