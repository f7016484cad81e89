#include "io/log/spellings.h"

#include <string.h>

#include "base/macros.h"

/* A word of up to 7 bytes is its own hash, so most words need no comparing. */
enum { SHORT_WORD = sizeof(uint64_t) - 1, SLOTS_A_CARD = 16 };

uint64_t spelling_hash(const char *word, size_t length)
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

/* The same, with a short word in one load, which a record has room for. */
static uint64_t hash_in_record(const char *word, size_t length)
{
    static const unsigned char masks[2 * SHORT_WORD + 1] = {255, 255, 255, 255, 255, 255, 255};
    if (length > SHORT_WORD)
        return spelling_hash(word, length);
    uint64_t bytes = 0;
    uint64_t mask = 0;
    memcpy(&bytes, word, sizeof bytes);
    memcpy(&mask, masks + SHORT_WORD - length, sizeof mask);
    return bytes & mask;
}

/* The slot that holds the word, or the empty one where it would go. */
ALWAYS_INLINE size_t slot_of(const Spellings *spellings, const char *word, size_t length,
                             uint64_t hash)
{
    size_t slot = (hash * 0x9e3779b97f4a7c15 >> 32) * spellings->slot_count >> 32;
    while (spellings->slots[slot].text &&
           (spellings->slots[slot].hash != hash ||
            (length > SHORT_WORD && strcmp(spellings->slots[slot].text, word) != 0)))
        slot = slot + 1 < spellings->slot_count ? slot + 1 : 0;
    return slot;
}

void spellings_clear(Spellings *spellings, int cards)
{
    spellings->slot_count = (size_t)MIN(SLOTS_A_CARD * cards, SPELLING_SLOTS);
    memset(spellings->slots, 0, sizeof *spellings->slots * spellings->slot_count);
    spellings->filled = spellings->used = 0;
}

const char *spellings_add(Spellings *spellings, const char *word, int card)
{
    const size_t size = strlen(word) + 1;
    if (spellings->filled >= spellings->slot_count / 2 || size > SPELLING_BYTES - spellings->used)
        return NULL;
    const uint64_t hash = spelling_hash(word, size - 1);
    const size_t slot = slot_of(spellings, word, size - 1, hash);
    spellings->slots[slot].hash = hash;
    spellings->slots[slot].text = memcpy(spellings->text + spellings->used, word, size);
    spellings->slots[slot].card = card;
    spellings->used += size;
    spellings->filled++;
    return spellings->slots[slot].text;
}

int spellings_find(const Spellings *spellings, const char *word)
{
    const size_t length = strlen(word);
    const size_t slot = slot_of(spellings, word, length, spelling_hash(word, length));
    return spellings->slots[slot].text ? spellings->slots[slot].card : -1;
}

bool spellings_find_all(const Spellings *spellings, const Record *record, int first,
                        uint16_t *cards)
{
    for (int i = first; i < record->count; i++) {
        const char *word = record_word(record, i);
        const size_t length = record_word_length(record, i);
        const size_t slot = slot_of(spellings, word, length, hash_in_record(word, length));
        if (!spellings->slots[slot].text)
            return false;
        cards[i - first] = (uint16_t)spellings->slots[slot].card;
    }
    return true;
}
