/* A step as instructions for the hands. */
#pragma once

#include "shuffle/sequence.h"

/* "Mash 12 times" */
Label describe_step_count(const Step *step);

/* What the hands do, a line for each action. For a group, or a move that divides the deck, it ends
 * where the steps inside begin. */
void describe_step_start(Writer *writer, const Step *step, int cards);
