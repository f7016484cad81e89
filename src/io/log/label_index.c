#include "io/log/label_index.h"

#include <string.h>

#include "base/macros.h"

/* A word of up to 7 bytes is its own hash, so most words need no comparing. */
enum { SHORT_WORD = sizeof(uint64_t) - 1, SLOTS_A_CARD = 32 };

uint64_t spelling_hash(const char *word, size_t length)
{
    uint64_t hash = 0;
    if (length <= SHORT_WORD) {
        memcpy(&hash, word, length);
        return hash;
    }
    for (size_t i = 0; i < length; i++)
        hash = (hash ^ (unsigned char)word[i]) * 0x100000001b3;
    return hash;
}

/* The hash of a short word from one load, which a record has room for. Taking 1 from every byte
 * first borrows at the NUL. A long word keeps all 8 bytes, and so equals no short one. */
static uint64_t short_hash(const char *word)
{
    uint64_t bytes = 0;
    memcpy(&bytes, word, sizeof bytes);
    const uint64_t ends = (bytes - 0x0101010101010101) & ~bytes & 0x8080808080808080;
    return bytes & (ends ^ (ends - 1));
}

static size_t first_slot(const Spellings *spellings, uint64_t hash)
{
    return hash * 0x9e3779b97f4a7c15 >> (64 - spellings->slot_bits);
}

/* The slot that holds the word, or the empty one where it would go. */
static size_t slot_of(const Spellings *spellings, const char *word)
{
    size_t slot = first_slot(spellings, spelling_hash(word, strlen(word)));
    while (spellings->slots[slot].text &&
           strcmp(spellings->text + spellings->slots[slot].text, word) != 0)
        slot = (slot + 1) % ((size_t)1 << spellings->slot_bits);
    return slot;
}

void spellings_clear(Spellings *spellings, int cards)
{
    spellings->slot_bits = 1;
    while (1 << spellings->slot_bits < MIN(SLOTS_A_CARD * cards, SPELLING_SLOTS))
        spellings->slot_bits++;
    memset(spellings->slots, 0, sizeof *spellings->slots << spellings->slot_bits);
    spellings->filled = 0;
    spellings->used = 1;
}

const char *spellings_add(Spellings *spellings, const char *word, int card)
{
    const size_t size = strlen(word) + 1;
    if (2 * spellings->filled >> spellings->slot_bits || size > SPELLING_BYTES - spellings->used)
        return NULL;
    const size_t slot = slot_of(spellings, word);
    char *copy = memcpy(spellings->text + spellings->used, word, size);
    spellings->slots[slot].word = size - 1 <= SHORT_WORD ? spelling_hash(word, size - 1) : 0;
    spellings->slots[slot].text = (uint32_t)spellings->used;
    spellings->slots[slot].card = card;
    spellings->used += size;
    spellings->filled++;
    return copy;
}

int spellings_find(const Spellings *spellings, const char *word)
{
    const size_t slot = slot_of(spellings, word);
    return spellings->slots[slot].text ? spellings->slots[slot].card : -1;
}

bool spellings_find_all(const Spellings *spellings, const Record *record, int first,
                        uint16_t *cards)
{
    for (ptrdiff_t i = first, end = record->count; i < end; i++) {
        const char *word = record_word(record, (int)i);
        const uint64_t hash = short_hash(word);
        const size_t slot = first_slot(spellings, hash);
        int card = spellings->slots[slot].card;
        if (__builtin_expect(spellings->slots[slot].word != hash, false) &&
            (card = spellings_find(spellings, word)) < 0)
            return false;
        *cards++ = (uint16_t)card;
    }
    return true;
}
