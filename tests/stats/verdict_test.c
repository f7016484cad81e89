/* The rules that turn evidence into a verdict, each tried on both sides of its edge. */
#include "tests/support/trials.h"

TEST(moves_must_spend_enough_bits_with_three_deviations_to_spare)
{
    const Bounds bounds = {.entropy = {.bits = 100, .variance = 16}};
    ck_assert(bounds_spend_enough(&bounds, 87.9));
    ck_assert(!bounds_spend_enough(&bounds, 88.1));
}
