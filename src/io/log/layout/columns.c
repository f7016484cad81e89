/* Applies the roles of the columns to every record. */
#include <string.h>

#include "base/text/unicode.h"
#include "io/log/layout/layout.h"
#include "io/log/layout/survey.h"
#include "io/log/word.h"

enum { MAX_TITLES = 20, LONGEST_REMARK = 12 };

typedef struct {
    Records records;
    Survey *survey;
    const LogColumn *count; /* or NULL */
    int drops;
    int drop[RECORD_WORDS]; /* the places that hold no cards, from the last */
    bool has_header;        /* as wide as the decks */
    bool any_deck;
    int remarks;          /* since the last deck */
    uint64_t remark_line; /* the first of those */
    Record unpacked;
} CardColumns;

/* Cuts a word at its punctuation, as in "3-1-2", or else into its characters. */
static bool unpack(const Record *packed, Record *cards, Error *error)
{
    const char *word = record_word(packed, 0);
    const char *marks = strchr(word, ',') ? ",()[]'" : " -_/.:>;|";
    const bool has_marks = strpbrk(word, marks);
    record_begin_like(cards, packed);
    for (const char *at = word, *end = NULL; *(at += strspn(at, marks)); at = end) {
        at += strspn(at, " '");
        end = has_marks ? at + strcspn(at, marks) : utf8_after_grapheme(at);
        if (!record_add(cards, at, (size_t)(end - at), error))
            return false;
        if (!has_marks && strstr(end, record_word(cards, cards->count - 1)))
            return FAIL(error, _("the cards of %s run together; describe one with --pattern"),
                        text_quote(word).text);
    }
    return true;
}

static bool keep_cards(CardColumns *columns, Record **kept, Error *error)
{
    const Survey *survey = columns->survey;
    Record *record = *kept;
    const char *count = columns->count ? survey_word(survey, record, columns->count->place) : NULL;
    if (count && !word_read_count(count, &record->times))
        return *count ? FAIL(error, _("the count %s is not a whole number"), text_quote(count).text)
                      : FAIL(error,
                             _("does not end in a count, nor begin with one, as --counted says"));
    if (record->count <= columns->drops)
        return FAIL(error, _("has no cards. %s"), LOG_EXAMPLE);
    int index[RECORD_WORDS];
    for (int i = 0; i < columns->drops; i++)
        index[i] = survey_index(survey, record, columns->drop[i]);
    for (int i = 0; i < columns->drops; i++) {
        const int at = CLAMP(index[i], 0, record->count - 1);
        memmove(record->start + at, record->start + at + 1,
                sizeof *record->start * (size_t)(record->count-- - at));
    }
    *kept = survey->packed ? &columns->unpacked : record;
    return !survey->packed || unpack(record, *kept, error);
}

/* Past the top of the file, only a line of another shape is looked at closely. */
static bool is_title(const CardColumns *columns, const Record *record)
{
    const Survey *survey = columns->survey;
    const char *first = record_word(record, 0);
    const bool is_odd =
        !columns->any_deck || !survey_has_shape(survey, record) ||
        (!is_digit(*first) && ((columns->has_header && survey_repeats_title(survey, record)) ||
                               (survey->column[1].kind != WORD_NAME && strlen(first) > 3)));
    return is_odd && survey_is_title(survey, record);
}

/* A remark can never be mistaken for a whole deck. Among hands it may be one that was written in
 * another way, so it may only come last. */
static bool next(Records *records, Record **record, Error *error)
{
    CardColumns *columns = (CardColumns *)records;
    const Survey *survey = columns->survey;
    while (columns->remarks <= MAX_TITLES) {
        if (!records->source->next(records->source, record, error))
            return false;
        if (!*record || (*record)->is_start)
            return true;
        if (!is_title(columns, *record))
            break;
        records->file->skipped++;
        if (columns->any_deck && (survey_repeats_title(survey, *record) ||
                                  (survey->whole && (*record)->count <= LONGEST_REMARK)))
            continue;
        columns->remark_line = columns->remarks++ ? columns->remark_line : (*record)->line;
    }
    if (columns->remarks > (columns->any_deck ? 0 : MAX_TITLES)) {
        error_set(error, _("is no deck or hand; if it is a remark, put # before it. %s"),
                  LOG_EXAMPLE);
        return records_fail_at(records, columns->remark_line, error);
    }
    columns->remarks = 0;
    columns->any_deck = true;
    return keep_cards(columns, record, error) || records_fail_at(records, (*record)->line, error);
}

/* In one or two rows, only the names of the fields tell the other values from the cards. */
static bool needs_field(const Survey *survey)
{
    const LogFile *file = survey->file;
    return survey->rows <= 2 && !survey->model->enclosed && !*survey->model->outside.label &&
           file->fields.count > 0 && !file->options->field && !file->options->counted &&
           !file->pattern;
}

bool layout_keep_cards(LogFile *file, Error *error)
{
    const Opening *opening = opening_read(file, error);
    if (!opening)
        return false;
    CardColumns *columns = log_file_add_stage(file, sizeof *columns, next);
    Survey *survey = columns->survey = survey_create(opening);
    if (needs_field(survey)) {
        doubt_ask_field(file->doubt, &file->fields, error);
        return FAIL_AT(error, "%s", file->name);
    }
    if (!log_rules_apply(survey, error))
        return false;
    GROWING(beside);
    for (const LogColumn *column = survey->column; column < survey->end; column++) {
        columns->count = column->role == ROLE_COUNT ? column : columns->count;
        columns->has_header |= *column->heading != '\0';
        if (column->role == ROLE_BESIDE && *column->word)
            writer_add(&beside, "%s%s", beside.length ? " " : "", text_quote(column->word).text);
    }
    for (int place = survey->width - 1; place >= 0; place--)
        if (survey->column[place + 1].role != ROLE_CARD)
            columns->drop[columns->drops++] = place;
    columns->has_header |= survey_is_title(survey, survey->row[0]);
    if (beside.length > 0)
        notes_add(&file->notes, _("%s: left out %s in line %llu, and the like in the other lines"),
                  file->name, beside.text, (unsigned long long)survey->model->line);
    return true;
}
