#include "io/log/rejoin.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/memory.h"
#include "base/text/text.h"

enum { MOST_PARTS = 4 };

typedef struct {
    Records records;
    Records *parted;
    const DeckList *list;
    int count;
    const char *names[MAX_CARDS]; /* those with a comma */
    Record record;
} Joiner;

/* A quick test, which spares most words the slow search of the list. */
static bool begins_a_name(const Joiner *joiner, const char *word)
{
    const size_t length = strlen(word);
    for (int i = 0; i < joiner->count; i++)
        if (strncasecmp(joiner->names[i], word, length) == 0 && joiner->names[i][length] == ',')
            return deck_list_find(joiner->list, word) < 0;
    return false;
}

/* Writes the card that begins at this word, and returns how many words it took. */
static int take_card(const Joiner *joiner, const Record *record, int first, Writer *card)
{
    const char *word = record_word(record, first);
    const int most = begins_a_name(joiner, word) ? MIN(MOST_PARTS, record->count - first) : 1;
    writer_add(card, "%s", word);
    for (int parts = 2; parts <= most; parts++) {
        writer_add(card, ", %s", record_word(record, first + parts - 1));
        if (deck_list_find(joiner->list, card->text) >= 0)
            return parts;
    }
    card->text[card->length = strlen(word)] = '\0';
    return 1;
}

static bool next(Records *records, const Record **record, Error *error)
{
    Joiner *joiner = (Joiner *)records;
    const Record *parted = NULL;
    const bool read = joiner->parted->next(joiner->parted, &parted, error);
    records->skipped = joiner->parted->skipped;
    *record = NULL;
    if (!read || !parted)
        return read;
    Record *joined = &joiner->record;
    joined->count = 0;
    joined->line = parted->line;
    joined->times = parted->times;
    joined->is_start = parted->is_start;
    GROWING(card);
    for (int word = 0; word < parted->count; writer_clear(&card)) {
        word += take_card(joiner, parted, word, &card);
        if (!record_add(joined, card.text, card.length, error))
            return lines_fail_at(records->name, parted->line, error);
    }
    *record = joined;
    return true;
}

static void release(Records *records)
{
    records_free(((Joiner *)records)->parted);
}

Records *records_rejoined(Records *parted, const DeckList *list)
{
    Joiner *joiner = NEW(Joiner);
    for (int name = 0; list && name < list->names; name++)
        if (strchr(list->name[name], ','))
            joiner->names[joiner->count++] = list->name[name];
    if (joiner->count == 0) {
        free(joiner);
        return parted;
    }
    joiner->records = (Records){next, release, parted->lines, parted->name, 0, parted->fields};
    joiner->parted = parted;
    joiner->list = list;
    return &joiner->records;
}
