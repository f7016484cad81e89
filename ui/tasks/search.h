/* The search for the quickest sequence. Its one answer is a Search. */
#pragma once

#include "run/search/search.h"

typedef struct {
    Settings settings;
    Rules rules;
} SearchInput;
