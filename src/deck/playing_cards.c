#include "deck/playing_cards.h"

#include <stdlib.h>
#include <string.h>

#include "base/text/text.h"

enum { SUITS = 4, RANKS = 13, SUIT_ORDERS = 24, MOST_JOKERS = 4 };
enum { ACE_HIGH = 1, DOWNWARDS = 2, BY_RANK = 4, NEW_DECK = 8 };

/* Returns the suit or -1, and where its name is in the label. */
static int find_suit(const char *label, const char **name, size_t *length)
{
    static const char *const names[][SUITS] = {{"spades", "hearts", "diamonds", "clubs"},
                                               {"spade", "heart", "diamond", "club"},
                                               {"♠", "♥", "♦", "♣"},
                                               {"♤", "♡", "♢", "♧"},
                                               {"s", "h", "d", "c"}};
    for (int row = 0; row < COUNT_OF(names); row++) {
        for (int suit = 0; suit < SUITS; suit++) {
            *length = strlen(names[row][suit]);
            for (*name = label; **name; ++*name)
                if (text_starts_with(*name, names[row][suit]))
                    return suit;
        }
    }
    return -1;
}

/* Returns 0 if the text does not begin with a rank. */
static int read_rank(const char *text)
{
    static const char *const words[] = {"two", "three", "four",  "five",
                                        "six", "seven", "eight", "nine"};
    static const char letters[] = "a........tjqk";
    while (*text && !is_letter(*text) && !is_digit(*text))
        text++;
    if (is_digit(*text)) {
        const long number = strtol(text, NULL, 10);
        return number == 0 ? 10 : number == RANKS + 1 ? 1 : number <= RANKS ? (int)number : 0;
    }
    for (int i = 0; i < COUNT_OF(words); i++)
        if (text_starts_with(text, words[i]))
            return i + 2;
    const char *letter = *text ? strchr(letters, to_lower(*text)) : NULL;
    return letter ? (int)(letter - letters) + 1 : 0;
}

bool playing_cards_read(const char *const *labels, int count, PlayingCard *cards)
{
    int jokers = 0;
    for (int i = 0; i < count; i++) {
        const char *name = NULL;
        size_t length = 0;
        const int suit = find_suit(labels[i], &name, &length);
        const int rank = suit < 0 ? 0 : read_rank(name == labels[i] ? name + length : labels[i]);
        cards[i] = (PlayingCard){rank ? suit : -1, rank};
        jokers += !rank;
    }
    return jokers <= MOST_JOKERS && 2 * jokers < count;
}

/* Where a suit comes in the permutation with this number. */
static int place_of_suit(int suit, int number)
{
    static const int later_orders[SUITS] = {6, 2, 1, 1};
    char left[] = "0123";
    for (int place = 0;; number %= later_orders[place++]) {
        char *taken = left + number / later_orders[place];
        if (*taken == '0' + suit)
            return place;
        memmove(taken, taken + 1, strlen(taken));
    }
}

static int sort_key(PlayingCard card, int order)
{
    if (card.suit < 0)
        return SUITS * RANKS;
    const int style = order / SUIT_ORDERS;
    const int suit = place_of_suit(card.suit, order % SUIT_ORDERS);
    int rank = (card.rank - 1 + (style & ACE_HIGH ? RANKS - 1 : 0)) % RANKS;
    if (style & DOWNWARDS || (style & NEW_DECK && suit >= SUITS / 2))
        rank = RANKS - 1 - rank;
    return style & BY_RANK ? rank * SUITS + suit : suit * RANKS + rank;
}

void playing_cards_sort(const PlayingCard *cards, int count, int order, uint8_t *sorted)
{
    int keys[UINT8_MAX + 1];
    for (int i = 0; i < count; i++) {
        keys[i] = sort_key(cards[i], order);
        int at = i;
        for (; at > 0 && keys[sorted[at - 1]] > keys[i]; at--)
            sorted[at] = sorted[at - 1];
        sorted[at] = (uint8_t)i;
    }
}
