/* The input of task_search, which looks for the quickest sequence and posts one Search. */
#pragma once

#include "run/search/search.h"

typedef struct {
    Settings settings;
    Rules rules;
} SearchInput;
