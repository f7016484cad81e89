/* The labels of ordinary playing cards, and the orders in which programs usually make a deck. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    int suit; /* 0 to 3: spades, hearts, diamonds, clubs; -1 for a joker */
    int rank; /* 1 for an ace to 13 for a king */
} PlayingCard;

/* Reads labels such as "AS", "10♥", "c7" and "Queen of Hearts". Up to four that are none of these
 * count as jokers. Returns false for any other deck. */
bool playing_cards_read(const char *const *labels, int count, PlayingCard *cards);

/* Any order of the suits, with the ace low or high and the ranks up or down, suit by suit or rank
 * by rank; and a new deck's, in which two suits go up and two down. */
enum { USUAL_ORDERS = 24 * 9 };

/* Lists the indexes of the cards in one of the usual orders. Jokers come last. */
void playing_cards_sort(const PlayingCard *cards, int count, int order, uint8_t *sorted);
