#include "io/log/splitter.h"

#include <stdlib.h>

#include "base/memory.h"
#include "io/log/words.h"

struct Splitter {
    Records *words;
    Pattern *pattern; /* or NULL */
    Progress progress;
    Record record;
};

Splitter *splitter_create(const char *pattern, Error *error)
{
    Splitter *splitter = NEW(Splitter);
    splitter->words = records_of_words(NULL, NULL);
    if (!pattern || (splitter->pattern = pattern_create(pattern, error)))
        return splitter;
    splitter_free(splitter);
    return NULL;
}

void splitter_free(Splitter *splitter)
{
    if (!splitter)
        return;
    pattern_free(splitter->pattern);
    records_free(splitter->words);
    free(splitter);
}

void splitter_heed(Splitter *splitter, const Progress *progress)
{
    splitter->progress = *progress;
}

bool splitter_has_pattern(const Splitter *splitter)
{
    return splitter->pattern != NULL;
}

Record *splitter_split(Splitter *splitter, const char *text, const char *file, uint64_t line,
                       Error *error)
{
    if (!splitter->pattern) {
        splitter->words->name = file;
        return words_of_text(splitter->words, text, line, error);
    }
    Record *record = &splitter->record;
    record->count = 0;
    record->line = line;
    if (pattern_find_cards(splitter->pattern, text, &splitter->progress, record, error))
        return record;
    lines_fail_at(file, line, error);
    return NULL;
}
