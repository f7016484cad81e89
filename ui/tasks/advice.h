/* The advice for some recordings. It answers with an Advice, and again for each goal. */
#pragma once

#include "run/advice/mash_advice.h"

typedef struct {
    Settings settings;
    Recordings recordings;
} AdviceInput;
