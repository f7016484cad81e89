#include "shuffle/entropy.h"

#include <math.h>

double log2_factorial(int n)
{
    int sign = 0;
    return lgamma_r(n + 1.0, &sign) / M_LN2; /* plain lgamma writes to a global */
}

double log2_choose(int n, int k)
{
    return log2_factorial(n) - log2_factorial(k) - log2_factorial(n - k);
}

Entropy entropy_of_coins(int coins, double chance)
{
    if (chance <= 0 || chance >= 1)
        return (Entropy){0};
    double other = 1 - chance;
    double odds = log2(chance / other);
    return (Entropy){coins * -(chance * log2(chance) + other * log2(other)),
                     coins * chance * other * odds * odds};
}
