#include "io/log/survey.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/macros.h"
#include "base/memory.h"
#include "io/log/kind.h"

typedef struct {
    Survey *survey;
    Opening *opening;
    LogDeck *deck;
    const LogOptions *options;
    const char *name;
    Notes *notes;
    int width, alike; /* most records have so many words; so many have */
    Kind kind;
} Surveyor;

static void measure(Surveyor *surveyor)
{
    surveyor->width = opening_width(surveyor->opening, &surveyor->alike);
    surveyor->kind = kind_of_cards(surveyor->opening, surveyor->width);
}

static bool is_foreign(Surveyor *surveyor, const char *word)
{
    Labels *labels = &surveyor->deck->labels;
    return labels->cards && !labels->vacant ? labels_find(labels, word) < 0
                                            : kind_is_foreign(&surveyor->kind, word);
}

const Record *survey_trim(const Survey *survey, const Record *record, Record *scratch)
{
    if (survey->left_out == 0 || record->count != survey->width || record->is_start)
        return record;
    Error unused;
    scratch->count = 0;
    scratch->line = record->line;
    scratch->times = record->times;
    for (int i = 0, next = 0; i < record->count; i++) {
        if (next < survey->left_out && i == survey->columns[next])
            next++;
        else
            record_add(scratch, record_word(record, i), strlen(record_word(record, i)), &unused);
    }
    return scratch;
}

/* In a few short lines, a joker may well stay in one place by luck. */
static void leave_out_words(Surveyor *surveyor)
{
    Survey *survey = surveyor->survey;
    Opening *opening = surveyor->opening;
    const int width = survey->width = surveyor->width;
    const Record *model = opening->records + opening->count - 1;
    if (pow(width, surveyor->alike - 1) < 50 || opening->records[0].is_start)
        return;
    while (model->count != width)
        model--;
    for (int column = 0; column < width && survey->left_out < MIN(MAX_LEFT_OUT_WORDS, width - 2);
         column++) {
        const char *word = record_word(model, column);
        if (!column_is_constant(opening, width, column) || !is_foreign(surveyor, word) ||
            labels_is_hole(word))
            continue;
        survey->columns[survey->left_out++] = column;
        NOTE(surveyor->notes, "%s: left out %s, which is word %d of every line and no card",
             surveyor->name, text_quote(word).text, column + 1);
    }
    Record *scratch = NEW(Record);
    for (Record *record = opening->records; record < opening->records + opening->count; record++)
        if (survey_trim(survey, record, scratch) != record)
            *record = *scratch;
    free(scratch);
    measure(surveyor);
}

/* A log may give a list's cards by name, or by their numbers in it. */
static bool uses_names(const Opening *opening, const DeckList *list)
{
    const Record *record = &opening->records[opening->count / 2];
    int known = 0;
    for (int i = 0; list && i < record->count; i++)
        known += deck_list_find(list, record_word(record, i)) >= 0;
    return 2 * known >= record->count && known > 0;
}

/* A column beside hands is no part of them if it counts the rows, or holds no cards. */
static bool is_beside_hands(Surveyor *surveyor, int column)
{
    const Opening *opening = surveyor->opening;
    bool foreign = true;
    bool counts = opening->count > 4;
    for (int i = opening->count > 2; i < opening->count; i++) {
        const Record *record = &opening->records[i];
        if (record->is_start)
            continue;
        if (column >= record->count - 1)
            return false;
        foreign &= is_foreign(surveyor, record_word(record, column));
        counts &= i < 2 || (column < record[-1].count &&
                            strtod(record_word(record, column), NULL) ==
                                strtod(record_word(record - 1, column), NULL) + 1);
    }
    return foreign || counts;
}

static int columns_before_hands(Surveyor *surveyor)
{
    int columns = 0;
    while (columns < MAX_ROW_NAMES && is_beside_hands(surveyor, columns))
        columns++;
    return columns;
}

/* Words that might name the rows have no say in whether the cards are numbers. But a 0 among them
 * counts, since in a sorted hand it always comes first. */
static void take_size(Surveyor *surveyor, int cards)
{
    const Opening *opening = surveyor->opening;
    const int first = columns_before_hands(surveyor);
    bool numbers = true;
    bool has_zero = false;
    for (const Record *record = opening->records + (opening->count > 2);
         record < opening->records + opening->count; record++) {
        for (int i = first; i < record->count; i++) {
            const bool is_number = labels_is_number(record_word(record, i));
            const double value = strtod(record_word(record, i), NULL);
            has_zero |= is_number && value == 0;
            numbers &= i < MIN(MAX_ROW_NAMES, record->count / 2) ||
                       (is_number && value >= 0 && value <= cards);
        }
    }
    labels_take_size(&surveyor->deck->labels, cards, numbers, has_zero ? 0 : 1);
}

/* One word among numbers may be a joker, or a column that is no card at all. */
static void note_odd_label(const Labels *labels, Notes *notes)
{
    const char *odd = NULL;
    int words = 0;
    for (int name = 0; name < labels->count; name++) {
        if (!labels_is_number(labels->label[name])) {
            odd = labels->label[name];
            words++;
        }
    }
    if (words == 1 && labels->count > 3)
        NOTE(notes, "took %s for a card, although the others are numbers", text_quote(odd).text);
}

/* Copies are believed when two lines agree on them, or when there are too many for a slip. */
static bool check_copies(Surveyor *surveyor, Error *error)
{
    Labels *labels = &surveyor->deck->labels;
    const Opening *opening = surveyor->opening;
    int name = 0;
    while (name < labels->count && labels->copies[name] == 1)
        name++;
    return name == labels->count ||
           opening_count_decks(opening, labels, opening_row_names(opening, labels)) > 1 ||
           (opening->count == 1 && labels->cards - labels->count > 1) ||
           FAIL(error, "card %s appears twice; if the deck has copies, list them with --deck",
                text_quote(labels->label[name]).text);
}

/* Long lines that all hold the same cards are no tops of a larger deck. */
static bool are_whole_decks(const Surveyor *surveyor)
{
    const Opening *opening = surveyor->opening;
    const Record *model = NULL;
    Error unused;
    Labels *labels = NEW(Labels);
    const bool whole = surveyor->width > MAX_HAND && opening->count == OPENING_RECORDS &&
                       opening_find_labels(opening, labels, &model, &unused) &&
                       opening_count_decks(opening, labels, opening_row_names(opening, labels)) >=
                           opening->count - 1;
    free(labels);
    return whole;
}

static bool find_deck(Surveyor *surveyor, Error *error)
{
    const LogOptions *options = surveyor->options;
    const Record *model = surveyor->opening->records;
    LogDeck *deck = surveyor->deck;
    const int cards = options->list ? options->list->cards : options->cards;
    deck->sized = cards > 0 || model->is_start;
    if (model->is_start)
        return labels_take(&deck->labels, model, 0, true, error) ||
               lines_fail_at(surveyor->name, model->line, error);
    if (surveyor->width < cards && are_whole_decks(surveyor))
        return FAIL(error,
                    "%s: every line holds the same %d cards, but the deck that you gave has %d",
                    surveyor->name, surveyor->width, cards);
    if (surveyor->width < cards) {
        take_size(surveyor, cards);
        return !options->list || deck->labels.numeric ||
               FAIL(error,
                    "%s: the cards are neither the names in the --deck list nor numbers up to %d",
                    surveyor->name, cards);
    }
    if (!opening_find_labels(surveyor->opening, &deck->labels, &model, error) ||
        !check_copies(surveyor, error))
        return lines_fail_at(surveyor->name, model->line, error);
    note_odd_label(&deck->labels, surveyor->notes);
    return !options->cards || options->cards == deck->labels.cards ||
           FAIL(error, "%s: -n is %d, but its decks have %d cards", surveyor->name, options->cards,
                deck->labels.cards);
}

static bool is_title(Surveyor *surveyor, const Record *record)
{
    const int first = surveyor->survey->first;
    int foreign = 0;
    for (int i = first; i < record->count; i++)
        foreign += is_foreign(surveyor, record_word(record, i));
    return 2 * foreign > record->count - first || record->count <= first ||
           (!surveyor->options->unordered && record->count - first > 4 &&
            record_counts_up(record, first) && !record_counts_up(record + 1, first));
}

static void survey_hands(Surveyor *surveyor)
{
    Survey *survey = surveyor->survey;
    const Opening *opening = surveyor->opening;
    survey->first = columns_before_hands(surveyor);
    while (survey->top < opening->count - 1 && !opening->records[0].is_start &&
           is_title(surveyor, &opening->records[survey->top]))
        survey->top++;
    int shortest = surveyor->deck->labels.cards;
    int longest = 0;
    for (const Record *record = opening->records + survey->top;
         record < opening->records + opening->count; record++) {
        shortest = MIN(shortest, record->count - survey->first);
        longest = record->is_start ? longest : MAX(longest, record->count - survey->first);
    }
    if (!surveyor->deck->seen)
        surveyor->deck->seen = MAX(shortest, 1);
    if (longest > shortest)
        NOTE(surveyor->notes, "%s: lines show from %d to %d cards, so %d of each are judged",
             surveyor->name, shortest, longest, surveyor->deck->seen);
}

static void survey_decks(Surveyor *surveyor)
{
    Survey *survey = surveyor->survey;
    const Opening *opening = surveyor->opening;
    Labels *labels = &surveyor->deck->labels;
    survey->first = opening_row_names(opening, labels);
    survey->top =
        opening->records[0].is_start ? 0 : opening_headings(opening, labels, survey->first);
    if (!surveyor->deck->seen)
        surveyor->deck->seen = labels->cards;
    const Record *top = &opening->records[survey->top];
    if (!surveyor->options->chained && !top->is_start && labels->cards >= 8 &&
        survey->top + 1 < opening->count && record_counts_up(top, survey->first) &&
        !record_counts_up(top + 1, survey->first))
        NOTE(surveyor->notes,
             "%s: line %" PRIu64 " is in order and was counted as a deck; if it is a "
             "header, put # before it",
             surveyor->name, top->line);
}

bool survey_opening(Survey *survey, Opening *opening, LogDeck *deck, const LogOptions *options,
                    const char *name, Notes *notes, Error *error)
{
    Surveyor surveyor = {survey, opening, deck, options, name, notes, .width = 0};
    *survey = (Survey){0};
    if (!deck->labels.cards && uses_names(opening, options->list)) {
        labels_take_list(&deck->labels, options->list);
        deck->sized = deck->listed = true;
    }
    measure(&surveyor);
    leave_out_words(&surveyor);
    if (!deck->labels.cards && !find_deck(&surveyor, error))
        return false;
    const bool short_lines =
        (opening->records[0].is_start && opening->count > 1 ? opening->records[1].count
                                                            : surveyor.width) < deck->labels.cards;
    if (deck->seen ? deck->seen < deck->labels.cards : deck->sized && short_lines)
        survey_hands(&surveyor);
    else
        survey_decks(&surveyor);
    if (survey->first)
        NOTE(notes, "%s: took the first %s for the rows' numbers or names", name,
             survey->first == 1 ? "column" : label_of("%d columns", survey->first).text);
    if (survey->top > 0)
        NOTE(notes, "%s: skipped the title or header above line %" PRIu64, name,
             opening->records[survey->top].line);
    return true;
}
