/* Names like "Chandra, Torch of Defiance", put together again where a log's commas parted them. */
#pragma once

#include "io/log/record.h"
#include "shuffle/deck_list.h"

/* Takes over `parted`, and returns that itself if no name of the list, which may be NULL, has a
 * comma. */
Records *records_rejoined(Records *parted, const DeckList *list);
