/* Counting ways, and the randomness that it takes to choose among them. */
#pragma once

/* In bits. A move that spends none is a fixed rearrangement. */
typedef struct {
    double bits;
    double variance;
} Entropy;

/* log2 of n!, and of the ways to choose k of n. */
double log2_factorial(int n);
double log2_choose(int n, int k);

/* The randomness in a number of coins that each show heads with this chance. */
Entropy entropy_of_coins(int coins, double chance);
