#include "io/log/labels.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"

/* A whole number in its plain spelling, or an empty label if the word is not one. */
static Label plain_number(const char *word)
{
    if (word[strspn(word, "0123456789.+-eE")])
        return (Label){""};
    char *end = NULL;
    double value = strtod(word, &end);
    bool whole = fabs(value) < 1e15 && value == floor(value) && end != word && !*end;
    /* "1e2" may be a label; numpy's floats look like 1.000e+02. */
    bool plain = !strpbrk(word, "eE") || strpbrk(word, ".+");
    return whole && plain ? label_of("%.0f", value + 0.0) : (Label){""};
}

/* A word of up to 7 bytes is its own hash, so most words need no comparing. */
enum { SHORT_WORD = sizeof(uint64_t) - 1 };

static uint64_t hash_of(const char *word, size_t length)
{
    uint64_t hash = 0;
    if (length <= SHORT_WORD) {
        memcpy(&hash, word, length);
        return hash;
    }
    for (size_t i = 0; i < length; i++)
        hash = (hash ^ (unsigned char)word[i]) * 0x100000001b3;
    ((unsigned char *)&hash)[SHORT_WORD] = 1; /* a short word has 0 there */
    return hash;
}

/* The hash of a short word in one load, which a record has room for. */
static uint64_t hash_in_record(const char *word, size_t length)
{
    static const unsigned char masks[2 * SHORT_WORD + 1] = {255, 255, 255, 255, 255, 255, 255};
    uint64_t bytes = 0;
    uint64_t mask = 0;
    memcpy(&bytes, word, sizeof bytes);
    memcpy(&mask, masks + SHORT_WORD - length, sizeof mask);
    return bytes & mask;
}

static size_t first_slot(const Labels *labels, uint64_t hash)
{
    return (hash * 0x9e3779b97f4a7c15 >> 32) * labels->slot_count >> 32;
}

/* The slot that holds the word, or the empty one where it would go. */
static size_t slot_of(const Labels *labels, const char *word, size_t length, uint64_t hash)
{
    size_t slot = first_slot(labels, hash);
    while (labels->slots[slot].text &&
           (labels->slots[slot].hash != hash ||
            (length > SHORT_WORD && strcmp(labels->slots[slot].text, word) != 0)))
        slot = slot + 1 < labels->slot_count ? slot + 1 : 0;
    return slot;
}

static int look_up(const Labels *labels, const char *word)
{
    const size_t length = strlen(word);
    const size_t slot = slot_of(labels, word, length, hash_of(word, length));
    return labels->slots[slot].text ? labels->slots[slot].card : -1;
}

/* Returns the stored copy, or NULL if there is no room; the labels themselves always fit. */
static const char *remember(Labels *labels, const char *word, int card)
{
    size_t size = strlen(word) + 1;
    if (labels->filled >= labels->slot_count / 2 || size > LABEL_BYTES - labels->used)
        return NULL;
    const uint64_t hash = hash_of(word, size - 1);
    const size_t slot = slot_of(labels, word, size - 1, hash);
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

/* For labels that differ only in a closing number, so that "c2" comes before "c10". */
static int compare_suffixes(const void *a, const void *b)
{
    size_t left = strlen(*(const char *const *)a);
    size_t right = strlen(*(const char *const *)b);
    return left == right ? compare_bytes(a, b) : (left > right) - (left < right);
}

static bool share_stem(const char **words, int count)
{
    const size_t stem = strcspn(words[0], "0123456789");
    for (int i = 0; i < count; i++)
        if (strncmp(words[i], words[0], stem) != 0 ||
            words[i][stem + strspn(words[i] + stem, "0123456789")])
            return false;
    return true;
}

static void sort_words(const char **words, int count, bool numeric)
{
    if (numeric)
        qsort(words, (size_t)count, sizeof *words, compare_numbers);
    else
        qsort(words, (size_t)count, sizeof *words,
              share_stem(words, count) ? compare_suffixes : compare_bytes);
}

/* What programs print where there is no card. In every line, it would pass for one. */
static bool check_word(const char *word, Error *error)
{
    static const char *const holes[] = {"undefined", "null", "NaN",
                                        "nan",       "None", "<1 empty item>"};
    if (strncmp(word, "...", 3) == 0)
        return FAIL(error,
                    "the deck is cut short at %s; print all of it, as with "
                    "deck.join(' ') or ' '.join(map(str, deck))",
                    text_quote(word).text);
    for (int i = 0; i < COUNT_OF(holes); i++)
        if (strcmp(word, holes[i]) == 0)
            return FAIL(error, "%s is not a card; does the shuffle reach past the end of the deck?",
                        text_quote(word).text);
    return true;
}

bool labels_is_number(const char *word)
{
    return *plain_number(word).text != '\0';
}

bool labels_take(Labels *labels, const Record *record, int first, bool sort, Error *error)
{
    const int count = record->count - first;
    if (count < MIN_CARDS || count > MAX_CARDS)
        return FAIL(error, "has %d card%s; a deck has %d to %d, parted by spaces or commas", count,
                    text_plural(count), MIN_CARDS, MAX_CARDS);
    memset(labels, 0, offsetof(Labels, text));
    labels->slot_count = (size_t)MIN(SLOTS_A_CARD * count, LABEL_SLOTS);
    const char *words[MAX_CARDS];
    labels->numeric = true;
    for (int i = 0; i < count; i++) {
        words[i] = record_word(record, first + i);
        if (!check_word(words[i], error))
            return false;
        labels->numeric &= labels_is_number(words[i]);
    }
    if (sort)
        sort_words(words, count, labels->numeric);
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

/* For a record that is known to be no deck. */
static bool fail_on_first_fault(Labels *labels, const Record *record, int first, Error *error)
{
    bool seen[MAX_CARDS] = {false};
    for (int i = first; i < record->count; i++) {
        const char *word = record_word(record, i);
        const int card = labels_find(labels, word);
        if (card < 0)
            return FAIL(error, "unknown card %s; the deck has %d cards, %s to %s",
                        text_quote(word).text, labels->count, text_quote(labels->label[0]).text,
                        text_quote(labels->label[labels->count - 1]).text);
        if (seen[card])
            return FAIL(error, "card %s is repeated; a deck holds each card once",
                        text_quote(word).text);
        seen[card] = true;
    }
    const bool *missing = memchr(seen, false, (size_t)labels->count);
    return FAIL(error, "card %s is missing; the line has %d of the %d cards",
                text_quote(labels->label[missing - seen]).text, MAX(record->count - first, 0),
                labels->count);
}

/* As labels_find, with a shortcut for a short word that is in its first slot. */
static int find_in_record(Labels *labels, const char *word, size_t length)
{
    if (length <= SHORT_WORD) {
        const uint64_t hash = hash_in_record(word, length);
        const size_t slot = first_slot(labels, hash);
        if (labels->slots[slot].hash == hash)
            return labels->slots[slot].card;
    }
    return labels_find(labels, word);
}

static bool find_cards(Labels *labels, const Record *record, int first, uint16_t *order)
{
    for (int i = first; i < record->count; i++) {
        const int card =
            find_in_record(labels, record_word(record, i), record_word_length(record, i));
        if (card < 0)
            return false;
        order[i - first] = (uint16_t)card;
    }
    return true;
}

/* A pass of its own, so that no look-up waits for the mark of the card before. */
static bool has_every_card(const uint16_t *order, int cards)
{
    bool seen[MAX_CARDS];
    memset(seen, false, (size_t)cards);
    for (int i = 0; i < cards; i++)
        seen[order[i]] = true;
    return !memchr(seen, false, (size_t)cards);
}

bool labels_read_deck(Labels *labels, const Record *record, int first, uint16_t *order,
                      Error *error)
{
    return (record->count - first == labels->count && find_cards(labels, record, first, order) &&
            has_every_card(order, labels->count)) ||
           fail_on_first_fault(labels, record, first, error);
}
