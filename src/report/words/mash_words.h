/* What a player's recordings come to, in words. */
#pragma once

#include "run/advice/mash_advice.h"

/* How to record a mash: a paragraph. */
extern const char recording_method[];

/* The count, and what the hands do. It ends in a line end. */
void describe_advice(Writer *writer, const Advice *advice);
/* Where the model does not fit, a line each. */
void describe_warnings(Writer *writer, const Advice *advice);
void table_fit(Writer *writer, const Advice *advice);
