/* The table of views, and the line at the top that shows them. */
#pragma once

#include "ui/lab.h"

enum { MAX_TABS = 9 }; /* each has a digit */

/* NULL past the last. */
const View *tab_at(int index);

/* How many tabs are shown. The last, Pins, is there only while something is pinned. */
int tabs_on_offer(const Lab *lab);

/* The index of a view in the table. */
int tab_of(const View *view);

void tabs_draw(const Lab *lab, Canvas *canvas);
