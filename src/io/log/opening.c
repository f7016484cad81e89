#include "io/log/opening.h"

#include <stdlib.h>

static bool is_deck(Labels *labels, const Record *record, int first)
{
    uint16_t order[MAX_CARDS];
    Error unused;
    return record->count - first == labels->cards &&
           labels_read(labels, record, first, labels->cards, order, &unused);
}

int opening_width(const Opening *opening, int *records)
{
    int width = 0;
    *records = 0;
    for (int i = 0; i < opening->count; i++) {
        int alike = 0;
        for (int j = 0; j < opening->count; j++)
            alike += opening->records[j].count == opening->records[i].count;
        width = alike >= *records ? opening->records[i].count : width;
        *records = MAX(*records, alike);
    }
    return width;
}

static double value_at(const Record *record, int column)
{
    return strtod(record_word(record, column), NULL);
}

/* A column that could hold cards is more likely a fault in the decks, unless it numbers the rows.
 */
static bool names_rows(const Opening *opening, Labels *labels, int first, int column)
{
    enum { ROWS_TO_TRUST_GAPS = 5 };
    const Record *before = NULL;
    int rows = 0;
    bool any_card = false;
    bool rises = true;
    bool counts = true;
    for (const Record *record = opening->records; record < opening->records + opening->count;
         record++) {
        if (!is_deck(labels, record, first))
            continue;
        const double step = before ? value_at(record, column) - value_at(before, column) : 1;
        const char *word = record_word(record, column);
        any_card |= labels_find(labels, word) >= 0 || (first > 1 && labels_is_number(word));
        rises &= step > 0;
        counts &= step == 1;
        before = record;
        rows++;
    }
    return rows > 1 && (!any_card || counts || (rises && rows >= ROWS_TO_TRUST_GAPS));
}

int opening_count_decks(const Opening *opening, Labels *labels, int first)
{
    for (int column = 0; column < first; column++)
        if (!names_rows(opening, labels, first, column))
            return 0;
    int decks = 0;
    for (int i = 0; i < opening->count; i++)
        decks += is_deck(labels, &opening->records[i], first);
    return decks;
}

static int count_numbers(const Record *record, int first)
{
    int numbers = 0;
    for (int i = first; i < record->count; i++)
        numbers += labels_is_number(record_word(record, i));
    return numbers;
}

/* How well a record shows the cards. What counts most is that others agree with it; then that it
 * is all numbers, as a title is not; then its length. */
static int score_as_model(const Record *record, int first, int decks)
{
    if (first > 0 && decks < 2)
        return -1;
    const bool numeric =
        record->count - first >= MIN_CARDS && count_numbers(record, first) == record->count - first;
    return (2 * MAX(decks, 1) + numeric) * (RECORD_WORDS + 1) + record->count - first;
}

bool opening_find_labels(const Opening *opening, Labels *labels, const Record **model, Error *error)
{
    int best_first = 0;
    int best_score = -1;
    *model = opening->records;
    for (int first = 0; first <= MAX_ROW_NAMES; first++) {
        for (int i = 0; i < opening->count; i++) {
            const Record *record = &opening->records[i];
            const bool taken = labels_take(labels, record, first, false, error);
            const int decks = taken ? opening_count_decks(opening, labels, first) : 0;
            const bool doubted =
                taken && labels->count < labels->cards && decks < 2; /* copies may be a slip */
            const int score = score_as_model(record, first, decks) - doubted;
            if (score > best_score) {
                *model = record;
                best_first = first;
                best_score = score;
            }
            if (2 * decks > opening->count) /* no other record can do better */
                break;
        }
    }
    return labels_take(labels, *model, best_first, true, error);
}

int opening_row_names(const Opening *opening, Labels *labels)
{
    int best = 0;
    for (int first = 1; first <= MAX_ROW_NAMES; first++)
        if (opening_count_decks(opening, labels, first) >
            opening_count_decks(opening, labels, best))
            best = first;
    return best;
}

/* A title, or the headings of columns: a line that just counts up, or has few of the cards. */
static bool is_heading(Labels *labels, const Record *record, int first)
{
    if (is_deck(labels, record, first))
        return false;
    if (record->count >= labels->cards && record_counts_up(record, first))
        return true;
    if (record->count == first + labels->cards && count_numbers(record, first) == labels->cards)
        return false;
    int known = 0;
    for (int i = 0; i < record->count; i++)
        known += labels_find(labels, record_word(record, i)) >= 0;
    return 2 * known <= record->count;
}

int opening_headings(const Opening *opening, Labels *labels, int first)
{
    const bool any_deck = opening_count_decks(opening, labels, first) > 0;
    int at = 0;
    while (any_deck && is_heading(labels, &opening->records[at], first))
        at++;
    return at;
}
