#include "io/log/layout/opening.h"

#include "io/log/word.h"

static bool next(Records *records, Record **record, Error *error)
{
    Opening *opening = (Opening *)records;
    *record = opening->given < opening->count ? opening->at[opening->given++] : NULL;
    return *record || opening->ended || records->source->next(records->source, record, error);
}

/* A slow program is not waited for, if it is being watched or has given all that is wanted. */
static bool is_long_enough(const Opening *opening)
{
    enum { FEWEST_RECORDS = 16 };
    const LogFile *file = opening->records.file;
    const uint64_t most = file->options->most_decks;
    return opening->count == OPENING_RECORDS ||
           (((file->options->is_watched && opening->count >= FEWEST_RECORDS) ||
             (most && (uint64_t)opening->count >= most)) &&
            lines_would_wait(file->lines));
}

const Opening *opening_read(LogFile *file, Error *error)
{
    Records *source = file->records;
    Opening *opening = log_file_add_stage(file, sizeof *opening, next);
    while (!opening->ended && !is_long_enough(opening)) {
        Record *record = NULL;
        const bool read = source->next(source, &record, error);
        if (!read && !progress_is_cancelled(file->progress))
            return NULL;
        opening->ended = !read || !record;
        if (!opening->ended)
            opening->at[opening->count++] = arena_keep(&file->stages, record_copy(record));
    }
    if (opening->count > 0)
        return opening;
    if (file->options->field)
        error_set(error, _("%s: has no decks in a field %s"), file->name,
                  text_quote(file->options->field).text);
    else if (file->options->pattern)
        error_set(error, _("%s: no line matches --pattern %s"), file->name,
                  text_quote(file->options->pattern).text);
    else
        error_set(error, _("%s: has no decks. %s"), file->name, LOG_EXAMPLE);
    return NULL;
}

uint64_t record_hash(const Record *record)
{
    uint64_t hash = 0;
    for (int i = 0; i < record->count; i++)
        hash += word_hash(record_word(record, i));
    return hash;
}

/* Boyer and Moore's vote. */
int find_majority(const uint64_t *values, int count)
{
    int leader = 0;
    for (int i = 0, lead = 0; i < count; i++) {
        leader = lead == 0 ? i : leader;
        lead += values[i] == values[leader] ? 1 : -1;
    }
    int votes = 0;
    for (int i = 0; i < count; i++)
        votes += values[i] == values[leader];
    return 2 * votes > count ? leader : -1;
}

int record_numbers(const Record *record)
{
    int numbers = 0;
    for (int i = 0; i < record->count; i++)
        numbers += word_is_number(record_word(record, i));
    return (numbers > 0) + (numbers == record->count);
}
