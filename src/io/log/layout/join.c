/* Logs in which one deck takes several records: a card a line, or a list for each player. */
#include <string.h>

#include "io/log/layout/layout.h"

/* Where a deck ends. */
typedef enum { AT_SIZE, AT_BLANK_LINE, AT_NEW_LINE, AT_FIRST_LABEL } DeckEnd;

typedef struct {
    Records records;
    const Opening *opening; /* its source */
    DeckEnd end;
    int size;      /* for AT_SIZE, or 0 for one deck of all the cards */
    Record *ahead; /* the first record of the next deck */
    uint64_t last_line;
    bool any_deck;
    Record deck;
} Joiner;

static bool begins_deck(Joiner *joiner, const Record *record)
{
    const Record *deck = &joiner->deck;
    const uint64_t step = record->line - joiner->last_line;
    joiner->last_line = record->line;
    return deck->count > 0 &&
           (joiner->end == AT_SIZE         ? deck->count == joiner->size
            : joiner->end == AT_BLANK_LINE ? step > 1
            : joiner->end == AT_NEW_LINE   ? step > 0
                                           : !strcmp(record->outside.label, deck->outside.label));
}

static bool add_cards(Record *deck, const Record *part, Error *error)
{
    if (deck->count == 0)
        record_begin_like(deck, part);
    for (int i = 0; i < part->count; i++)
        if (!record_add(deck, record_word(part, i), strlen(record_word(part, i)), error))
            return false;
    return true;
}

/* The first card that comes more often than the list, which may be NULL, allows. Or NULL. */
static const char *find_surplus(const Record *deck, const DeckList *list)
{
    for (int i = 0; i < deck->count; i++) {
        int before = 0;
        for (int j = 0; j < i; j++)
            before += strcmp(record_word(deck, i), record_word(deck, j)) == 0;
        const int name = before && list ? deck_list_find(list, record_word(deck, i)) : -1;
        if (before >= (name < 0 ? 1 : list->copies[name]))
            return record_word(deck, i);
    }
    return NULL;
}

static bool next(Records *records, Record **record, Error *error)
{
    Joiner *joiner = (Joiner *)records;
    Record *deck = &joiner->deck;
    deck->count = 0;
    for (;; joiner->ahead = NULL) {
        if (!joiner->ahead && !records->source->next(records->source, &joiner->ahead, error))
            return false;
        if (!joiner->ahead || begins_deck(joiner, joiner->ahead))
            break;
        if (!add_cards(deck, joiner->ahead, error))
            return records_fail_at(records, joiner->ahead->line, error);
    }
    *record = deck->count ? deck : NULL;
    if (joiner->any_deck && *record && deck->count < joiner->size) {
        error_set(error, _("the last deck has %d of its %d cards"), deck->count, joiner->size);
        return records_fail_at(records, deck->line, error);
    }
    joiner->any_deck = true;
    return true;
}

typedef struct {
    int decks;
    int sound;  /* those with no card too often */
    int copies; /* those with the cards of the first, however often */
} JoinTrial;

/* Cuts the opening into decks in one way. */
static JoinTrial try_end(Joiner *joiner, DeckEnd end, int size, const DeckList *list)
{
    const Opening *opening = joiner->opening;
    JoinTrial trial = {0};
    uint64_t first = 0;
    joiner->end = end;
    joiner->size = size;
    for (int i = 0; i <= opening->count; i++) {
        if (i == opening->count || begins_deck(joiner, opening->at[i])) {
            first = trial.decks++ ? first : record_hash(&joiner->deck);
            trial.sound += !find_surplus(&joiner->deck, list);
            trial.copies += record_hash(&joiner->deck) == first;
            joiner->deck.count = 0;
        }
        if (i < opening->count)
            add_cards(&joiner->deck, opening->at[i], &(Error){0});
    }
    return trial;
}

static bool choose_end_of_cards(Joiner *joiner, Error *error)
{
    LogFile *file = joiner->records.file;
    const DeckList *list = file->options->list;
    const int lines = joiner->opening->count;
    const int cards = log_file_cards(file);
    const int blocks = try_end(joiner, AT_BLANK_LINE, 0, list).decks;
    const JoinTrial decks = try_end(joiner, AT_SIZE, cards, list);
    const bool has_blocks = blocks > 1 && blocks < lines;
    notes_add(&file->notes, _("%s: has one card a line"), file->name);
    if (!cards)
        return decks.sound || FAIL(error,
                                   _("%s: has one card a line, and some come again; give the size "
                                     "of a deck with -n"),
                                   file->name);
    if (lines >= cards ? 3 * decks.sound >= 2 * decks.decks || lines == cards ||
                             (decks.copies > 1 && decks.copies >= decks.decks - 1)
                       : decks.sound && !has_blocks)
        return true;
    joiner->end = has_blocks ? AT_BLANK_LINE : AT_SIZE;
    joiner->size = has_blocks ? 0 : file->options->hand;
    return has_blocks || joiner->size ||
           FAIL(error,
                _("%s: has one card a line, but a card comes twice in a deck of %d. If the lines "
                  "are hands, give their size with --hand, which is 1 for top cards"),
                file->name, cards);
}

/* Hands that are grouped in the file, and never share a card, come from one deal. */
static bool choose_end_of_hands(Joiner *joiner)
{
    const int hands = joiner->opening->count;
    const int pairs = joiner->opening->at[0]->count * joiner->opening->at[1]->count;
    const int cards = log_file_cards(joiner->records.file);
    for (DeckEnd end = AT_BLANK_LINE; end <= AT_FIRST_LABEL; end++) {
        const JoinTrial deals = try_end(joiner, end, 0, NULL);
        const double overlaps_expected = (hands - deals.decks) * pairs / MAX(cards, 1.0);
        if (deals.decks > 1 && deals.sound == deals.decks &&
            (cards ? overlaps_expected >= 8
                   : hands > deals.decks && 2 * deals.copies > deals.decks))
            return true;
    }
    return false;
}

const Opening *layout_join_decks(LogFile *file, Error *error)
{
    const Opening *opening = opening_read(file, error);
    if (!opening || file->options->counted || file->options->start_field || opening->count < 2)
        return opening;
    int singles = 0;
    for (int i = 0; i < opening->count; i++)
        singles += opening->at[i]->count == 1;
    Joiner *joiner = log_file_add_stage(file, sizeof *joiner, next);
    joiner->opening = opening;
    if (2 * singles > opening->count)
        return choose_end_of_cards(joiner, error) ? opening_read(file, error) : NULL;
    if (!choose_end_of_hands(joiner)) {
        file->records = joiner->records.source; /* there is nothing to join */
        return opening;
    }
    notes_add(&file->notes, _("%s: took each group of hands for one deal"), file->name);
    return opening_read(file, error);
}
