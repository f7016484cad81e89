/* Names like "Chandra, Torch of Defiance", put together again where a log's commas or spaces parted
 * them. */
#include <string.h>
#include <strings.h>

#include "io/log/layout/layout.h"

typedef struct {
    Records records;
    Record joined;
} NameJoiner;

/* How many words from `first` on spell the name, or 0. */
static int words_of_name(const char *name, const Record *record, int first)
{
    for (int i = first; i < record->count && to_lower(*name) == to_lower(*record_word(record, i));
         i++) {
        const size_t length = strlen(record_word(record, i));
        if (strncasecmp(name, record_word(record, i), length) != 0 || !strchr(", ", name[length]))
            break;
        if (!name[length])
            return i - first + 1;
        name += length + strspn(name + length, ", ");
    }
    return 0;
}

static bool next(Records *records, Record **record, Error *error)
{
    const DeckList *list = records->file->options->list;
    Record *joined = &((NameJoiner *)records)->joined;
    Record *parted = NULL;
    *record = NULL;
    if (!records->source->next(records->source, &parted, error))
        return false;
    if (!parted)
        return true;
    record_begin_like(joined, parted);
    for (int first = 0, most = 1; first < parted->count; first += most, most = 1) {
        const char *card = record_word(parted, first);
        for (int name = 0; name < list->names; name++) {
            const int words = MAX(words_of_name(list->name[name], parted, first),
                                  words_of_name(list->key[name], parted, first));
            if (words > most && (deck_list_find(list, record_word(parted, first)) < 0 ||
                                 deck_list_find(list, record_word(parted, first + 1)) < 0)) {
                most = words;
                card = list->name[name];
            }
        }
        if (!record_add(joined, card, strlen(card), error))
            return records_fail_at(records, parted->line, error);
    }
    *record = joined;
    return true;
}

void layout_rejoin_names(LogFile *file)
{
    if (file->options->list)
        log_file_add_stage(file, sizeof(NameJoiner), next);
}
