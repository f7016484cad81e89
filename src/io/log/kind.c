#include "io/log/kind.h"

#include <string.h>

#include "base/macros.h"
#include "base/text/text.h"

enum { SAMPLE = 256, LONGEST_CODE = 4 };

bool column_is_constant(const Opening *opening, int width, int column)
{
    const char *word = NULL;
    for (const Record *record = opening->records + (opening->count > 3); /* past a header */
         record < opening->records + opening->count; record++) {
        if (record->count != width)
            continue;
        if (word && strcmp(word, record_word(record, column)) != 0)
            return false;
        word = record_word(record, column);
    }
    return true;
}

static bool is_in_capitals(const char *word)
{
    return strlen(word) > 1 && !word[strspn(word, "ABCDEFGHIJKLMNOPQRSTUVWXYZ")];
}

static void look_at(Kind *kind, const char **sample, const char *word)
{
    int earlier = 0;
    while (earlier < kind->words && strcmp(sample[earlier], word) != 0)
        earlier++;
    kind->distinct += earlier == kind->words;
    sample[kind->words++] = word;
    kind->numbers += labels_is_number(word);
    kind->capitals += is_in_capitals(word);
    kind->marked += strpbrk(word, ":=") != NULL;
    kind->longest = MAX(kind->longest, text_width(word));
    for (const unsigned char *at = (const unsigned char *)word; *at; at++) {
        kind->alphabet += !kind->uses[*at];
        kind->uses[*at] = true;
    }
}

Kind kind_of_cards(const Opening *opening, int width)
{
    const char *sample[SAMPLE];
    Kind kind = {0};
    for (int column = MIN(MAX_ROW_NAMES, width / 2); column < width && kind.words < SAMPLE;
         column++) {
        if (column_is_constant(opening, width, column))
            continue;
        for (int i = opening->count > 2; i < opening->count && kind.words < SAMPLE;
             i++) /* past a header */
            if (opening->records[i].count == width)
                look_at(&kind, sample, record_word(&opening->records[i], column));
    }
    return kind;
}

bool kind_is_foreign(const Kind *kind, const char *word)
{
    const bool number = labels_is_number(word);
    if (kind->words == 0 || kind->numbers == kind->words)
        return kind->words > 0 && !number;
    if ((number && kind->numbers == 0) || (strpbrk(word, ":=") && kind->marked == 0))
        return true;
    if (kind->longest > LONGEST_CODE)
        return is_in_capitals(word) && kind->capitals == 0;
    bool new_letter = false;
    for (const char *at = word; *at; at++)
        new_letter |= is_letter(*at) && !kind->uses[(unsigned char)*at];
    /* Codes like KH are made of a few letters, over and over. */
    return text_width(word) > kind->longest + 1 ||
           (new_letter && 3 * kind->alphabet < 2 * kind->distinct);
}
