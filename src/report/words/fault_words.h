/* What is wrong with a shuffle, as a clause with no capital and no full stop. Both return the name
 * of the view that shows it, or NULL. */
#pragma once

#include "base/text/text.h"
#include "run/result.h"

const char *fault_of_witness(Writer *writer, const Result *result, const Witness *witness);

/* For a witness that is a statistic. With no distance, it speaks of the mean. */
const char *fault_of_statistic(Writer *writer, const Result *result, const Witness *witness);
