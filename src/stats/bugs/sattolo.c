/* Sattolo's algorithm, written by mistake. */
#include "stats/bug.h"

static void sattolo_chances(int cards, double *chances)
{
    for (int card = 0; card < cards; card++)
        for (int position = 0; position < cards; position++)
            chances[card * cards + position] = card == position ? 0 : 1.0 / (cards - 1);
}

const Bug bug_sattolo = {&move_sattolo,
                         "Fisher-Yates off by one, in which no card may stay where it is",
                         "Let card i swap with itself too: pick j from 0 to i if the loop counts "
                         "down, or from i to the last if it counts up, both ends included.",
                         sattolo_chances};
