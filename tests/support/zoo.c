#include "tests/support/zoo.h"

#include <stdlib.h>
#include <string.h>

uint64_t zoo_state;

/* The high bits of Knuth's 64-bit linear congruential generator. */
static int random_below(int bound)
{
    zoo_state = zoo_state * 6364136223846793005U + 1442695040888963407U;
    return (int)((zoo_state >> 32) * (uint64_t)bound >> 32);
}

static void swap(int *deck, int a, int b)
{
    const int card = deck[a];
    deck[a] = deck[b];
    deck[b] = card;
}

void zoo_correct(int *deck, int cards)
{
    for (int i = cards - 1; i > 0; i--)
        swap(deck, i, random_below(i + 1));
}

void zoo_off_by_one(int *deck, int cards)
{
    for (int i = cards - 1; i > 0; i--)
        swap(deck, i, random_below(i));
}

void zoo_naive_swap(int *deck, int cards)
{
    for (int i = 0; i < cards; i++)
        swap(deck, i, random_below(cards));
}

void zoo_naive_swap_from_the_end(int *deck, int cards)
{
    for (int i = cards - 1; i >= 0; i--)
        swap(deck, i, random_below(cards));
}

/* Timsort of a short list, as in JavaScript and Python, with a coin for "is less than". */
void zoo_coin_flip_sort(int *deck, int cards)
{
    const int falling = random_below(2);
    int run = 2;
    while (run < cards && random_below(2) == falling)
        run++;
    for (int left = 0, right = run - 1; falling && left < right; left++, right--)
        swap(deck, left, right);
    for (int next = run; next < cards; next++) {
        int left = 0;
        for (int right = next; left < right;) {
            const int middle = left + (right - left) / 2;
            if (random_below(2))
                right = middle;
            else
                left = middle + 1;
        }
        for (int i = next; i > left; i--)
            swap(deck, i, i - 1);
    }
}

void zoo_too_few_swaps(int *deck, int cards)
{
    for (int i = 0; i < cards / 2; i++) {
        const int first = random_below(cards);
        swap(deck, first, random_below(cards));
    }
}

void zoo_only_a_cut(int *deck, int cards)
{
    for (int turns = random_below(cards); turns > 0; turns--)
        for (int i = 1; i < cards; i++)
            swap(deck, i - 1, i);
}

void zoo_correct_with_a_20_bit_seed(int *deck, int cards)
{
    const uint64_t seed = (uint64_t)random_below(1 << 20);
    const uint64_t outer = zoo_state;
    zoo_state = seed * 0x9e3779b97f4a7c15U;
    zoo_correct(deck, cards);
    zoo_state = outer;
}

void zoo_modulo(int *deck, int cards)
{
    for (int i = cards - 1; i > 0; i--)
        swap(deck, i, random_below(256) % (i + 1));
}

void zoo_modulo_upwards(int *deck, int cards)
{
    for (int i = 0; i < cards - 1; i++)
        swap(deck, i, i + random_below(256) % (cards - i));
}

void zoo_rounded(int *deck, int cards)
{
    for (int i = cards - 1; i > 0; i--)
        swap(deck, i, (int)(random_below(1 << 30) / (double)(1 << 30) * i + 0.5));
}

void zoo_short_range(int *deck, int cards)
{
    for (int i = 0; i < cards; i++)
        swap(deck, i, random_below(cards - 1));
}

void zoo_not_reset(int *deck, int cards)
{
    static int kept[ZOO_CARDS];
    if (kept[0] == kept[1])
        memcpy(kept, deck, sizeof *deck * (size_t)cards);
    zoo_naive_swap(kept, cards);
    memcpy(deck, kept, sizeof *deck * (size_t)cards);
}

void zoo_seeded_by_a_counter(int *deck, int cards)
{
    static uint64_t counter;
    zoo_state = counter++;
    zoo_correct(deck, cards);
}

void zoo_sticky_top(int *deck, int cards)
{
    static int top;
    zoo_correct(deck, cards);
    for (int i = 0, again = random_below(2); again && i < cards; i++)
        if (deck[i] == top)
            swap(deck, 0, i);
    top = deck[0];
}

void zoo_only_even(int *deck, int cards)
{
    int swaps = 0;
    for (int i = cards - 1; i > 0; i--) {
        const int other = random_below(i + 1);
        swaps += other != i;
        swap(deck, i, other);
    }
    swap(deck, 0, swaps % 2);
}

void zoo_coin_merge_sort(int *deck, int cards)
{
    if (cards < 2)
        return;
    const int half = cards / 2;
    zoo_coin_merge_sort(deck, half);
    zoo_coin_merge_sort(deck + half, cards - half);
    int merged[ZOO_CARDS];
    for (int i = 0, left = 0, right = half; i < cards; i++)
        merged[i] =
            right == cards || (left < half && random_below(2)) ? deck[left++] : deck[right++];
    memcpy(deck, merged, sizeof *deck * (size_t)cards);
}

void zoo_coin_insertion_sort(int *deck, int cards)
{
    for (int next = 1; next < cards; next++)
        for (int i = next; i > 0 && random_below(2); i--)
            swap(deck, i, i - 1);
}

static int compare_ints(const void *a, const void *b)
{
    return *(const int *)a - *(const int *)b;
}

/* As sorting pairs of a key and a card does. */
void zoo_sorted_by_a_byte(int *deck, int cards)
{
    for (int i = 0; i < cards; i++)
        deck[i] += ZOO_CARDS * random_below(256);
    qsort(deck, (size_t)cards, sizeof *deck, compare_ints);
    for (int i = 0; i < cards; i++)
        deck[i] %= ZOO_CARDS;
}

void zoo_dealt_by_a_die(int *deck, int cards)
{
    int piles[6][ZOO_CARDS];
    int sizes[6] = {0};
    for (int i = 0; i < cards; i++) {
        const int pile = random_below(6);
        piles[pile][sizes[pile]++] = deck[i];
    }
    for (int pile = 0; pile < 6; deck += sizes[pile++])
        memcpy(deck, piles[pile], sizeof *deck * (size_t)sizes[pile]);
}

void zoo_last_card_missed(int *deck, int cards)
{
    for (int i = 0; i < cards - 1; i++)
        swap(deck, i, i + random_below(cards - 1 - i));
}

void zoo_first_card_missed(int *deck, int cards)
{
    for (int i = cards - 1; i > 0; i--)
        swap(deck, i, 1 + random_below(i));
}

void zoo_stops_early(int *deck, int cards)
{
    for (int i = cards - 1; i > 1; i--)
        swap(deck, i, random_below(i + 1));
}

void zoo_stops_early_upwards(int *deck, int cards)
{
    for (int i = 0; i < cards - 2; i++)
        swap(deck, i, i + random_below(cards - i));
}

static int any_but(int place, int cards)
{
    int other = place;
    while (other == place)
        other = random_below(cards);
    return other;
}

void zoo_distinct_swaps(int *deck, int cards)
{
    for (int i = 0; i < 101; i++) {
        const int first = random_below(cards);
        swap(deck, first, any_but(first, cards));
    }
}

void zoo_each_with_another(int *deck, int cards)
{
    for (int i = 0; i < cards; i++)
        swap(deck, i, any_but(i, cards));
}

/* NOLINTNEXTLINE(readability-non-const-parameter): that is the bug */
void zoo_shuffles_a_copy(int *deck, int cards)
{
    int copy[ZOO_CARDS];
    zoo_correct(memcpy(copy, deck, sizeof *deck * (size_t)cards), cards);
}

/* Its range counts down, with a step that goes up. */
void zoo_never_loops(int *deck, int cards)
{
    for (int i = cards - 1; i < 0; i++)
        swap(deck, i, random_below(i + 1));
}

/* A correct loop, with IBM's generator. */
void zoo_randu(int *deck, int cards)
{
    for (int i = cards - 1; i > 0; i--) {
        zoo_state = (zoo_state | 1) * 65539 % (1U << 31);
        swap(deck, i, (int)(zoo_state % (uint64_t)(i + 1)));
    }
}

int zoo_lands_in(const int *deck, int cards, int hand)
{
    int lands = 0;
    for (int i = 0; i < hand; i++)
        lands += 5 * deck[i] < 2 * cards;
    return lands;
}

void zoo_smoothed(int *deck, int cards)
{
    int other[ZOO_CARDS];
    zoo_correct(deck, cards);
    memcpy(other, deck, sizeof *deck * (size_t)cards);
    zoo_correct(other, cards);
    if (abs(5 * zoo_lands_in(other, cards, 7) - 14) < abs(5 * zoo_lands_in(deck, cards, 7) - 14))
        memcpy(deck, other, sizeof *deck * (size_t)cards);
}
