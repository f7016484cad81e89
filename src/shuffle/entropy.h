/* Entropy: how much randomness a move uses. Too little cannot reach every order of a deck. */
#pragma once

/* The mean and the variance of -log2 of the chance of an outcome. */
typedef struct {
    double bits;
    double variance;
} Entropy;

/* log2 of n!, and of the ways to choose k of n. */
double log2_factorial(int n);
double log2_choose(int n, int k);

/* The randomness in a number of coins that each show heads with this chance. */
Entropy entropy_of_coins(int coins, double chance);
