/* A request from the command line to open the laboratory. */
#pragma once

#include "run/result.h"

typedef struct {
    bool wanted;
    Settings settings;
    Label name;       /* of the preset, or empty */
    Label notice;     /* to show at first, or empty */
    bool first_visit; /* nothing was asked for, so a hint is in order */
    bool mouse;
    Result *audit; /* shuffles made elsewhere to show, or NULL */
    DeckPool pool; /* owns the deck lists that the above point at */
} Launch;
