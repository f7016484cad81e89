#include "io/log/one_card_a_line.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text/text.h"
#include "io/log/kind.h"

typedef struct {
    Records records;
    Records *rest;
    bool ended;
    int cards;
    int replayed;
    Opening opening;
    Record deck;
} OneCardALine;

static void join(const Record *record, Writer *name)
{
    for (int i = 0; i < record->count; i++)
        writer_add(name, "%s%s", i ? " " : "", record_word(record, i));
}

static bool is_listed(const Record *record, const DeckList *list)
{
    GROWING(name);
    join(record, &name);
    return list && deck_list_find(list, name.text) >= 0;
}

/* Such words are whole decks, with nothing between their cards. */
static bool are_anagrams(const char *a, const char *b)
{
    int counts[UINT8_MAX + 1] = {0};
    if (strlen(a) != strlen(b) || strlen(a) < 3)
        return false;
    for (; *a; a++, b++) {
        counts[(unsigned char)*a]++;
        counts[(unsigned char)*b]--;
    }
    return memcmp(counts, (int[UINT8_MAX + 1]){0}, sizeof counts) == 0;
}

bool opening_is_single_cards(const Opening *opening, const DeckList *list)
{
    bool joined = opening->count > 2 || opening->records[0].count == 1;
    if (opening->count < 2 || opening->records[0].is_start)
        return false;
    for (int i = opening->count > 2; i < opening->count; i++) { /* the first may be a title */
        const Record *record = &opening->records[i];
        if (record->count != 1 && !is_listed(record, list))
            return false;
        joined &= !is_listed(record, list) &&
                  are_anagrams(record_word(record, 0),
                               record_word(&opening->records[opening->count - 1], 0));
    }
    return !joined;
}

static bool next_card(OneCardALine *reader, const Record **card, Error *error)
{
    *card = reader->replayed < reader->opening.count ? &reader->opening.records[reader->replayed++]
                                                     : NULL;
    if (!*card && !reader->ended && !reader->rest->next(reader->rest, card, error))
        return false;
    reader->ended |= !*card;
    return true;
}

static bool has_copies(const Record *deck)
{
    for (int i = 0; i < deck->count - 1; i++)
        if (strcmp(record_word(deck, i), record_word(deck, deck->count - 1)) == 0)
            return true;
    return false;
}

static bool next(Records *records, const Record **record, Error *error)
{
    OneCardALine *reader = (OneCardALine *)records;
    Record *deck = &reader->deck;
    const Record *card = NULL;
    for (deck->count = 0; deck->count == 0 || deck->count != reader->cards;) {
        if (!next_card(reader, &card, error))
            return false;
        if (!card)
            break;
        GROWING(name);
        join(card, &name);
        deck->line = deck->count == 0 ? card->line : deck->line;
        if (!record_add(deck, name.text, name.length, error))
            return lines_fail_at(records->name, card->line, error);
        if (!reader->cards && has_copies(deck))
            return FAIL(error,
                        "%s, line %" PRIu64 ": %s comes again; if the file has one card a line, "
                        "give the size of a deck with -n",
                        records->name, card->line, text_quote(name.text).text);
    }
    *record = deck->count ? deck : NULL;
    return deck->count == 0 || deck->count >= reader->cards ||
           FAIL(error, "%s, line %" PRIu64 ": the last deck has %d of its %d cards", records->name,
                deck->line, deck->count, reader->cards);
}

static void release(Records *records)
{
    records_free(((OneCardALine *)records)->rest);
}

Records *records_of_one_card_a_line(const Opening *opening, Records *rest, bool ended, int cards,
                                    const DeckList *list)
{
    OneCardALine *reader = NEW(OneCardALine);
    reader->records = (Records){next, release, rest->lines, rest->name, 0, rest->fields};
    reader->rest = rest;
    reader->ended = ended;
    reader->cards = cards;
    reader->opening = *opening;
    const Record *top = opening->records;
    const Kind kind = kind_of_cards(opening, 1);
    /* Words like 10H are too few here to show all their letters, so only length tells. */
    const bool has_title =
        list && is_listed(top + 1, list)
            ? !is_listed(top, list)
            : top->count > 1 ||
                  (kind.numbers == kind.words && kind_is_foreign(&kind, record_word(top, 0))) ||
                  (kind.longest <= 3 && text_width(record_word(top, 0)) > 3);
    reader->replayed = has_title;
    reader->records.skipped = has_title;
    return &reader->records;
}
