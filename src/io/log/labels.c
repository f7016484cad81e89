#include "io/log/labels.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"

/* A whole number in its plain spelling, or an empty label if the word is not one. */
static Label plain_number(const char *word)
{
    char *end = NULL;
    double value = word[strspn(word, "0123456789.+-e")] ? NAN : strtod(word, &end);
    bool whole = fabs(value) < 1e15 && value == floor(value) && end != word && !*end;
    /* "1e2" may be a label; numpy's floats look like 1.000e+02. */
    bool plain = !strchr(word, 'e') || strchr(word, '.');
    return whole && plain ? label_of("%.0f", value + 0.0) : (Label){""};
}

/* A word of up to 7 bytes is its own hash, so most words need no comparing. */
static uint64_t hash_of(const char *word, bool *exact)
{
    uint64_t hash = 0;
    int length = 0;
    for (; word[length]; length++)
        hash = (hash << 8 | (unsigned char)word[length]) + (hash >> 56) * 0x9e3779b1;
    *exact = length < 8;
    return *exact ? hash : hash | UINT64_C(1) << 63;
}

/* The slot that holds the word, or the empty one where it would go. */
static size_t slot_of(const Labels *labels, const char *word, uint64_t *hash)
{
    bool exact = false;
    *hash = hash_of(word, &exact);
    size_t slot = (*hash * 0x9e3779b97f4a7c15 >> 40) % LABEL_SLOTS;
    while (labels->slots[slot].text && (labels->slots[slot].hash != *hash ||
                                        (!exact && strcmp(labels->slots[slot].text, word) != 0)))
        slot = (slot + 1) % LABEL_SLOTS;
    return slot;
}

static int look_up(const Labels *labels, const char *word)
{
    uint64_t hash = 0;
    size_t slot = slot_of(labels, word, &hash);
    return labels->slots[slot].text ? labels->slots[slot].card : -1;
}

/* Returns the stored copy, or NULL if there is no room; the labels themselves always fit. */
static const char *remember(Labels *labels, const char *word, int card)
{
    size_t size = strlen(word) + 1;
    if (labels->filled >= LABEL_SLOTS / 2 || size > LABEL_BYTES - labels->used)
        return NULL;
    uint64_t hash = 0;
    size_t slot = slot_of(labels, word, &hash);
    labels->slots[slot].hash = hash;
    labels->slots[slot].text = memcpy(labels->text + labels->used, word, size);
    labels->slots[slot].card = card;
    labels->used += size;
    labels->filled++;
    return labels->slots[slot].text;
}

int labels_find(Labels *labels, const char *word)
{
    int card = look_up(labels, word);
    if (card < 0) {
        card = look_up(labels, plain_number(word).text);
        if (card >= 0)
            remember(labels, word, card);
    }
    return card;
}

static int compare_numbers(const void *a, const void *b)
{
    double left = strtod(*(const char *const *)a, NULL);
    double right = strtod(*(const char *const *)b, NULL);
    return (left > right) - (left < right);
}

static int compare_bytes(const void *a, const void *b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

bool labels_take(Labels *labels, const Record *record, int first, bool sort, Error *error)
{
    const int count = record->count - first;
    if (count < MIN_CARDS || count > MAX_CARDS)
        return FAIL(error, "has %d card%s; a deck has %d to %d, parted by spaces or commas", count,
                    text_plural(count), MIN_CARDS, MAX_CARDS);
    memset(labels, 0, sizeof *labels);
    const char *words[MAX_CARDS];
    labels->numeric = true;
    for (int i = 0; i < count; i++) {
        words[i] = record_word(record, first + i);
        if (strncmp(words[i], "...", 3) == 0)
            return FAIL(error,
                        "the deck is cut short at %s; print all of it, as with "
                        "deck.join(' ') or ' '.join(map(str, deck))",
                        text_quote(words[i]).text);
        labels->numeric &= *plain_number(words[i]).text != '\0';
    }
    if (sort)
        qsort(words, (size_t)count, sizeof *words,
              labels->numeric ? compare_numbers : compare_bytes);
    for (int card = 0; card < count; card++) {
        Label number = plain_number(words[card]);
        const char *label = *number.text ? number.text : words[card];
        if (look_up(labels, label) >= 0)
            return FAIL(error, "card %s appears twice; each card needs a label of its own",
                        text_quote(label).text);
        labels->label[card] = remember(labels, label, card);
    }
    labels->count = count;
    return true;
}

bool labels_read_deck(Labels *labels, const Record *record, int first, uint16_t *order,
                      Error *error)
{
    bool seen[MAX_CARDS];
    memset(seen, 0, (size_t)labels->count);
    for (int i = first; i < record->count; i++) {
        const char *word = record_word(record, i);
        int card = labels_find(labels, word);
        if (card < 0)
            return FAIL(error, "unknown card %s; the deck has %d cards, %s to %s",
                        text_quote(word).text, labels->count, text_quote(labels->label[0]).text,
                        text_quote(labels->label[labels->count - 1]).text);
        if (seen[card])
            return FAIL(error, "card %s is repeated; a deck holds each card once",
                        text_quote(word).text);
        seen[card] = true;
        order[i - first] = (uint16_t)card;
    }
    if (record->count - first == labels->count)
        return true;
    const bool *missing = memchr(seen, false, (size_t)labels->count);
    return FAIL(error, "card %s is missing; the line has %d of the %d cards",
                text_quote(labels->label[missing - seen]).text, MAX(record->count - first, 0),
                labels->count);
}
