/* The input of task_advice, which posts an Advice at once, and again as it settles each goal. */
#pragma once

#include "run/advice/mash_advice.h"

typedef struct {
    Settings settings;
    Recordings recordings;
} AdviceInput;
