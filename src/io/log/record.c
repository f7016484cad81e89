#include "io/log/record.h"

#include <string.h>

#include "base/memory.h"
#include "base/simd.h"
#include "base/text/text.h"
#include "io/log/word.h"

void record_begin_like(Record *record, const Record *other)
{
    memcpy(record, other, offsetof(Record, count));
    record->count = 0;
    record->start[0] = 0;
}

Record *record_copy(const Record *record)
{
    return memory_copy(record, offsetof(Record, text) + record->start[record->count] + LINE_SLACK);
}

bool record_equals(const Record *a, const Record *b)
{
    for (int i = 0; i < a->count && a->count == b->count; i++)
        if (strcmp(record_word(a, i), record_word(b, i)) != 0)
            return false;
    return a->count == b->count;
}

bool record_add(Record *record, const char *word, size_t length, Error *error)
{
    const uint32_t start = record->start[record->count];
    if (length == 0)
        return FAIL(error, _("card %d has no label"), record->count + 1);
    if (record->count == RECORD_WORDS)
        return FAIL(error, _("has more than the limit of %d cards; put one deck on each line"),
                    MAX_CARDS);
    if (start + length >= RECORD_BYTES)
        return FAIL(error, _("has more than the limit of 64 KiB of labels in a deck"));
    memcpy(record->text + start, word, length);
    record->text[start + length] = '\0';
    record->start[++record->count] = start + (uint32_t)length + 1;
    return true;
}

/* Copies a vector of text with a NUL for all but the digits. Returns a bit for each digit. */
SIMD_INLINE uint64_t copy_digits(char *to, const char *from)
{
    const I8s text = *(const I8s *)from;
    const I8s digits = (text >= '0') & (text <= '9');
    *(I8s *)to = text & digits;
    const U64s own_bits = (U64s)digits & 0x8040201008040201;
    const uint64_t add_bytes = 0x0101010101010101;
    return own_bits[0] * add_bytes >> 56 | own_bits[1] * add_bytes >> 56 << 8;
}

/* The words stay where they were in the line, so all that is left is to find where each begins:
 * at a digit that follows none. That is one shift for 64 characters. */
bool record_take_numbers(Record *record, const char *text, size_t length)
{
    int count = 0;
    uint64_t before = 0;
    for (size_t block = 0; block < length; block += 64) {
        const int size = (int)MIN(length - block, 64);
        uint64_t digits = 0;
        for (int at = 0; at < size; at += SIMD_BYTES)
            digits |= copy_digits(record->text + block + at, text + block + at) << at;
        uint64_t starts = digits & ~(digits << 1 | before >> 63) & bits_low(size);
        if (count + bits_count(starts) > RECORD_WORDS) {
            record->start[0] = 0;
            return false;
        }
        for (; starts; starts &= starts - 1)
            record->start[count++] = (uint32_t)block + (uint32_t)__builtin_ctzll(starts);
        before = digits;
    }
    record->text[length] = '\0';
    record->start[count] = count > 0 ? (uint32_t)length + 1 : 0;
    record->count = count;
    return true;
}

/* A time, a log level, or a row's number like "7.". */
static bool is_prefix(const char *word)
{
    return word_is_logging(word) || (text_ends_with(word, ".") && word_is_number(word));
}

/* Where commas part the cards, spaces are inside them: "10 of Hearts, Ace of Clubs". But spaces
 * before a run of codes only part it from a prefix: "game 7 AS,KD,2C". */
void record_join_spaced(Record *record, const bool *spaced)
{
    int first = 1;
    int last = record->count - 1;
    while (spaced[first] && first < last)
        first++;
    while (spaced[last] && last > first)
        last--;
    bool codes = last > first;
    for (int i = first - 1; i <= last; i++)
        codes &= word_is_code(record_word(record, i)) && (i < first || !spaced[i]);
    int kept = 1;
    for (int i = 1; i < record->count; i++) {
        const char *before = record_word(record, i - 1);
        if (spaced[i] && !codes && !(i < first && is_prefix(before)) &&
            !(word_is_number(before) && word_is_number(record_word(record, i))))
            record->text[record->start[i] - 1] = ' ';
        else
            record->start[kept++] = record->start[i];
    }
    record->start[kept] = record->start[record->count];
    record->count = kept;
}
