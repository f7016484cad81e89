/* Names like "Chandra, Torch of Defiance", put together again where a log's commas parted them. */
#pragma once

#include "deck/deck_list.h"
#include "io/log/record.h"

/* Takes over `parted`, and returns that itself if no name of the list, which may be NULL, has a
 * comma. */
Records *records_rejoined(Records *parted, const DeckList *list);
