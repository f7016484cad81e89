#include "io/log/label_index.h"

#include <string.h>

#include "base/macros.h"

/* A word of up to 7 bytes is its own hash, so most words need no comparing. */
enum { SHORT_WORD = sizeof(uint64_t) - 1, SLOTS_A_CARD = 32 };

static uint64_t label_hash(const char *word, size_t length)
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

static size_t first_slot(const LabelIndex *label_index, uint64_t hash)
{
    return hash * 0x9e3779b97f4a7c15 >> (64 - label_index->slot_bits);
}

/* The slot that holds the word, or the empty one where it would go. */
static size_t slot_of(const LabelIndex *label_index, const char *word)
{
    size_t slot = first_slot(label_index, label_hash(word, strlen(word)));
    while (label_index->slots[slot].text &&
           strcmp(label_index->text + label_index->slots[slot].text, word) != 0)
        slot = (slot + 1) % ((size_t)1 << label_index->slot_bits);
    return slot;
}

void label_index_clear(LabelIndex *label_index, int cards)
{
    label_index->slot_bits = 1;
    while (1 << label_index->slot_bits < MIN(SLOTS_A_CARD * cards, LABEL_INDEX_SLOTS))
        label_index->slot_bits++;
    memset(label_index->slots, 0, sizeof *label_index->slots << label_index->slot_bits);
    label_index->filled = 0;
    label_index->used = 1;
}

const char *label_index_add(LabelIndex *label_index, const char *word, int card)
{
    const size_t size = strlen(word) + 1;
    if (2 * label_index->filled >> label_index->slot_bits ||
        size > LABEL_INDEX_BYTES - label_index->used)
        return NULL;
    const size_t slot = slot_of(label_index, word);
    char *copy = memcpy(label_index->text + label_index->used, word, size);
    label_index->slots[slot].word = size - 1 <= SHORT_WORD ? label_hash(word, size - 1) : 0;
    label_index->slots[slot].text = (uint32_t)label_index->used;
    label_index->slots[slot].card = card;
    label_index->used += size;
    label_index->filled++;
    return copy;
}

int label_index_find(const LabelIndex *label_index, const char *word)
{
    const size_t slot = slot_of(label_index, word);
    return label_index->slots[slot].text ? label_index->slots[slot].card : -1;
}

bool label_index_find_all(const LabelIndex *label_index, const Record *record, uint16_t *cards)
{
    for (ptrdiff_t i = 0, end = record->count; i < end; i++) {
        const char *word = record_word(record, (int)i);
        const uint64_t hash = short_hash(word);
        const size_t slot = first_slot(label_index, hash);
        int card = label_index->slots[slot].card;
        if (__builtin_expect(label_index->slots[slot].word != hash, false) &&
            (card = label_index_find(label_index, word)) < 0)
            return false;
        *cards++ = (uint16_t)card;
    }
    return true;
}
