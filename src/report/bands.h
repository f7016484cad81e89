/* The colours of the Deck view, in which a deck is a band with a cell for each card. They are
 * numbers among xterm's 256. */
#pragma once

#include "report/screen/canvas.h"
#include "run/trace.h"

/* By where the card started: purple at the top, through green, to red at the bottom. */
Colour band_colour_of_card(int card, int cards);
/* Grey for -1, which is no group. */
Colour band_colour_of_group(int group);
/* The same colour as 0xrrggbb. */
uint32_t band_rgb(Colour colour);

/* "at the start", or a move's number and name. */
Label band_caption(const Trace *trace, int move);
