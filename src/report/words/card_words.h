/* What to call a card in a sentence. */
#pragma once

#include "stats/count/tally.h"

/* "Sol Ring", "the 3rd Forest", "the 2nd of the lands", or failing all that "card 58". */
Label describe_card(const TallyShape *shape, int card);
