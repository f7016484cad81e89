/* The JSON that the commands print. Keys may be added, never renamed or removed. A figure that is
 * withheld or was not measured is null. */
#pragma once

#include "base/files/file.h"
#include "io/deck/deck_file.h"
#include "io/store/preset_store.h"
#include "run/advice/mixing.h"
#include "run/search/search.h"

bool json_print_result(FILE *stream, const Result *result, Error *error);

/* Each of these takes the type in its comment as `data`. */
FileContent json_print_curve;      /* a Curve */
FileContent json_print_search;     /* a Search */
FileContent json_print_comparison; /* a Comparison */
FileContent json_print_advice;     /* an Advice */
FileContent json_print_deck;       /* a DeckReading */
FileContent json_print_moves;      /* a Settings */
FileContent json_print_presets;    /* a PresetList */
