/* Files that look like logs of decks, but would be read wrongly as such. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "io/log/layout/survey.h"
#include "io/log/word.h"

enum { ENOUGH_BITS = 16 }; /* of surprise, for a pattern in the words not to be luck */

/* Lines like "before: ..." and "after: ..." are not all shuffles, if those under one label are all
 * the same, or copy the line above, or are of another length. */
static bool has_kinds_of_line(const Survey *survey)
{
    const Opening *opening = survey->opening;
    LogFields labels = {0};
    int copies = 0;
    int changes = 0;
    for (int i = 2; i < opening->count; i++) {
        const Record *record = opening->at[i];
        const Record *above = opening->at[i - 1];
        const char *label = record->outside.label;
        if (record->is_start || strcmp(label, above->outside.label) == 0 ||
            survey_is_title(survey, record) || survey_is_title(survey, above))
            continue;
        if (*label && !(is_letter(*label) && word_is_logging(label)))
            fields_add(&labels, label, strlen(label));
        changes++;
        copies += record_equals(record, above) || record->count != above->count ||
                  record_equals(record, opening->at[i - 2]);
    }
    if (labels.count == 0 || labels.has_more || copies < 2 || 20 * copies < 9 * changes)
        return false;
    survey->file->fields = labels;
    return true;
}

/* A game's history has lines that hold no cards, or names that keep to their columns. */
static bool is_history(const Survey *survey)
{
    const Opening *opening = survey->opening;
    int others = 0;
    for (int i = 0; !survey->whole && i < opening->count; i++)
        others += survey_is_title(survey, opening->at[i]) &&
                  opening->at[i]->line > survey->row[0]->line &&
                  !survey_repeats_title(survey, opening->at[i]);
    const bool has_keywords = !survey->whole && !survey_has_labels(survey) && survey->width > 1 &&
                              survey->kind == WORD_NAME &&
                              4 * survey->stuck > 3 * survey->recurring &&
                              survey->stuck * log2(survey->width) >= 16;
    return has_keywords || (others > 2 && 10 * others > opening->count) ||
           survey_count(survey, ROLE_CARD) + survey_count(survey, ROLE_OPEN) == 0;
}

/* A column of fractions that add up to the whole, in a table with no counts. Or NULL. */
static const LogColumn *find_shares(const Survey *survey)
{
    if (survey_has_role(survey, ROLE_COUNT) || survey->file->options->uncounted ||
        !survey->opening->ended || survey->repeats || survey->rows < 2)
        return NULL;
    for (const LogColumn *column = survey->column; column < survey->end; column++)
        if (column->role == ROLE_BESIDE && !column->counts &&
            fabs(column->sum / (text_ends_with(column->word, "%") ? 100 : 1) - 1) < 0.02)
            return column;
    return NULL;
}

/* Whether the model's word at this place has the same word after it, wherever it is in any row. */
static bool keeps_its_follower(const Survey *survey, int place)
{
    const char *word = record_word(survey->model, place);
    const char *follower = record_word(survey->model, place + 1);
    for (int row = 0; row < survey->rows; row++)
        for (int i = 0; i < survey->width; i++)
            if (strcmp(record_word(survey->row[row], i), word) == 0 &&
                strcmp(survey_word(survey, survey->row[row], i + 1), follower) != 0)
                return false;
    return true;
}

/* Whether the copies of most words keep to the odd or to the even places, as in "A S 10 H". */
static bool words_alternate(const Survey *survey)
{
    int lead = 0;
    for (const SurveyWord *word = survey->word + 1; word < survey->word + survey->words; word++)
        if (word->hash == word[-1].hash && word->place != word[-1].place)
            lead += (word->place - word[-1].place) % 2 == 0 ? 1 : -2;
    return lead >= ENOUGH_BITS && survey_vocabulary(survey) < survey_count(survey, ROLE_CARD);
}

/* Where a card of several words begins, in whole decks of `words` words. Or -1. */
static int find_parted_card(const Survey *survey, int words)
{
    if (!survey->whole || survey->packed || survey_has_labels(survey) || survey->cards == words ||
        survey->cards == survey_count(survey, ROLE_CARD) ||
        (survey->model->separated && survey->kind != WORD_NUMBER))
        return -1;
    const bool alternate = words_alternate(survey);
    const bool tells = survey->rows * log2(survey->width) >= 2 * ENOUGH_BITS;
    for (int place = 0; place + 1 < survey->width; place++) {
        const LogColumn *column = &survey->column[place + 1];
        const bool is_name = survey_kind(survey, column->word) == WORD_NAME;
        if (column->role == ROLE_CARD && column[1].inside && !column->constant &&
            (alternate || (is_name && tells && keeps_its_follower(survey, place))))
            return place;
    }
    return -1;
}

bool survey_check_lines(const Survey *survey, Error *error)
{
    const char *name = survey->file->name;
    if (has_kinds_of_line(survey) || is_history(survey))
        return FAIL(error,
                    _("%s: this is no log of decks, since its lines are of several kinds, as in a "
                      "game's history. %s"),
                    name, LOG_EXAMPLE);
    const LogColumn *shares = find_shares(survey);
    if (shares)
        return FAIL(error, _("%s: has each order's share, like %s; an audit needs its count"), name,
                    text_quote(shares->word).text);
    const int words = survey_count(survey, ROLE_CARD) + survey_count(survey, ROLE_OPEN);
    const int parted = find_parted_card(survey, words);
    if (parted >= 0)
        return FAIL(error,
                    _("%s: are %s and %s words of one card? If so, put commas between the cards, "
                      "or describe one with --pattern; if each word is a card, give -n %d"),
                    name, text_quote(record_word(survey->model, parted)).text,
                    text_quote(record_word(survey->model, parted + 1)).text, words);
    return !survey->doubled ||
           FAIL(error,
                _("%s: each line holds the same cards twice. For a deck before and after its "
                  "shuffle, head them and give --start-field and --field; for one deck with "
                  "copies, give its size with -n"),
                name);
}
