/* The lines of a log that are no decks: titles, headers and remarks. */
#include <stdlib.h>
#include <string.h>

#include "io/log/layout/survey.h"
#include "io/log/word.h"

/* `is_strict` takes no word for a card just because it looks like one. */
static bool may_be_card(const Survey *survey, const char *word, bool is_strict)
{
    if (survey_knows(survey, word) || word_is_hole(word))
        return true;
    if (survey->packed)
        return word_anagram(word) == survey->packed;
    if (survey_times_a_card(survey, word) >= (survey->whole ? 1 : 2))
        return true;
    const WordKind kind = survey_kind(survey, word);
    if (survey->whole || survey_has_labels(survey) || word_names_decks(word))
        return false;
    if (survey->kind == WORD_NAME)
        return !is_strict && (kind == WORD_NAME || kind == WORD_CODE);
    return kind == survey->kind || (kind == WORD_NUMBER && survey->kind != WORD_NUMBER);
}

/* The share of a record's neighbours that go up by one, as in "1 2 3" or "c1 c2 c3". */
static double share_counting_up(const Record *record)
{
    int steps = 0;
    for (int i = 1; i < record->count; i++) {
        const char *word = record_word(record, i);
        const char *before = record_word(record, i - 1);
        steps += word[word_stem(word)] && strtod(word + word_stem(word), NULL) ==
                                              strtod(before + word_stem(before), NULL) + 1;
    }
    return record->count > 1 ? (double)steps / (record->count - 1) : 0;
}

/* A first line in order heads the columns, or shows the deck before any shuffle. A short one may
 * be a shuffle by luck, and so may any among lines that are nearly in order. */
static bool is_header_in_order(const Survey *survey, const Record *record)
{
    const LogOptions *options = survey->file->options;
    const int cards = survey_count(survey, ROLE_CARD);
    if (record->line > survey->row[0]->line || record->count < MAX(cards, 3) ||
        share_counting_up(record) < (cards - 1.0) / (record->count - 1))
        return false;
    if (record != survey->row[0])
        return true;
    bool others = options->chained || options->unordered || options->counted || survey->rows < 2;
    for (int i = 1; i < survey->rows; i++)
        others |= share_counting_up(survey->row[i]) > 0.7;
    return !others && cards >= (survey->whole ? 8 : 5);
}

/* In a table of counts, a line with an order is a row even if its count is missing or no number. */
static bool is_counted_order(const Survey *survey, const Record *record)
{
    if (!survey_has_role(survey, ROLE_COUNT))
        return false;
    if (!survey->packed)
        return record->count == survey->width && record_numbers(record) == 2;
    uint64_t line = (uint64_t)(record->count - 1) * word_anagram(" ");
    for (int i = 0; i < record->count; i++) {
        line += word_anagram(record_word(record, i));
        if (record->count <= survey->width &&
            word_anagram(record_word(record, i)) == survey->packed)
            return true;
    }
    return line == survey->packed;
}

bool survey_is_title(const Survey *survey, const Record *record)
{
    if (record->is_start || is_counted_order(survey, record))
        return false;
    if (is_header_in_order(survey, record))
        return true;
    if (record->count == survey->width && record_numbers(record) == 2)
        return false;
    /* A name without a list is known only by recurring, which takes enough rows. */
    bool is_strict = !survey_has_shape(survey, record) ||
                     (record->line <= survey->row[0]->line &&
                      survey->rows * survey->width > 5 * survey_vocabulary(survey));
    for (int i = 0; i < record->count && is_strict; i++)
        is_strict = survey_times_a_card(survey, record_word(record, i)) < 2;
    int cards = 0;
    int excused = 0; /* words that are no cards, but which a deck's line has too */
    for (int i = 0; i < record->count; i++)
        cards += may_be_card(survey, record_word(record, i), is_strict);
    for (int place = 0; place < survey->width && 2 * record->count > survey->width; place++) {
        const LogColumn *column = &survey->column[place + 1];
        const char *word = survey_word(survey, record, place);
        excused += column->role != ROLE_CARD && survey_kind(survey, word) == column->kind &&
                   word_is_logging(word) == column->logging &&
                   !may_be_card(survey, word, is_strict);
    }
    return cards == 0 || record->count - cards - excused >= cards;
}

bool survey_repeats_title(const Survey *survey, const Record *record)
{
    /* Nothing can check names without a list, so there only a header may come again. */
    const bool must_be_equal = survey->kind == WORD_NAME && !survey->whole && !survey->listed;
    for (int i = 0; i < 3 && (i == 0 || survey->opening->at[i - 1] != survey->row[0]); i++) {
        const Record *title = survey->opening->at[i];
        const char *word = record_word(title, 0);
        if (must_be_equal ? record_equals(record, title)
                          : record->count == title->count && word_stem(word) > 0 &&
                                strncmp(word, record_word(record, 0), word_stem(word)) == 0)
            return true;
    }
    return false;
}
