#include "io/log/record.h"

#include <stdlib.h>
#include <string.h>

bool record_add(Record *record, const char *word, size_t length, Error *error)
{
    const uint32_t start = record->start[record->count];
    if (length == 0)
        return FAIL(error, "card %d has no label", record->count + 1);
    if (record->count == RECORD_WORDS)
        return FAIL(error, "has more than the limit of %d cards; put one deck on each line",
                    MAX_CARDS);
    if (start + length >= RECORD_BYTES)
        return FAIL(error, "has more than the limit of 64 KiB of labels in a deck");
    memcpy(record->text + start, word, length);
    record->text[start + length] = '\0';
    record->start[++record->count] = start + (uint32_t)length + 1;
    return true;
}

bool record_counts_up(const Record *record, int first)
{
    for (int i = first + 1; i < record->count; i++)
        if (strtod(record_word(record, i), NULL) - strtod(record_word(record, i - 1), NULL) != 1)
            return false;
    return record->count > first + 1;
}

void records_free(Records *records)
{
    if (records && records->release)
        records->release(records);
    free(records);
}
