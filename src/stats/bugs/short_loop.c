/* Fisher-Yates without its last step, which would have swapped the top two cards half of the time.
 * So neither of the two cards that began there can end in the other's place. */
#include "stats/bugs/bug.h"

static void chances_of(int cards, int way, double *chances)
{
    (void)way;
    for (int card = 0; card < cards; card++)
        for (int position = 0; position < cards; position++)
            chances[card * cards + position] = card > 1 || position > 1 ? 1.0 / cards
                                               : card == position       ? 2.0 / cards
                                                                        : 0;
}

const Bug bug_short_loop = {
    .key = "short-loop",
    .name = N_("Fisher-Yates that stops one step early"),
    .cure = N_(
        "Run the loop once more: while i > 0 if it counts down, or while i < n-1 if it counts up."),
    .ways = 1,
    .chances = chances_of,
};
