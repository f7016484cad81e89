/* What an audit tells a programmer. Each function that takes a writer adds whole lines, or nothing
 * if it has nothing to say. */
#pragma once

#include "run/result.h"

/* The bug's name and its cure, and whether each deck depends on the one before. */
void describe_bug(Writer *writer, const Result *result);
/* Where to look, for a bias that has no name. */
void describe_suspects(Writer *writer, const Result *result);
void describe_repeated_orders(Writer *writer, const Result *result);

/* A sentence such as "card 0 comes first 21.7% of the time; fair is 9.6%". Empty if no one place
 * shows the bias. */
Label describe_plainest_sign(const Result *result);

/* The size of the seed that repeated orders point to, or NAN if they point to none. */
double result_seed_bits(const Result *result);
