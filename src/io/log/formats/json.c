/* JSON and JSON Lines, with decks as lists or texts at any depth. */
#include <stdlib.h>
#include <string.h>

#include "io/json_stream.h"
#include "io/log/formats/format.h"
#include "io/log/formats/words.h"
#include "io/log/word.h"

#define BLANKS " \t\r\n"

enum { LONG_LINE = 30000, FEWEST_NUMBERED_GAMES = 5 };

/* A walk through a value, in search of decks. */
typedef struct {
    const char *field; /* NULL for every list of cards */
    json_t *found;     /* pairs of a deck and the member like "count" beside it, or null */
    LogFields paths;   /* of what was found */
} DeckSearch;

typedef struct {
    Records records; /* its source cuts texts into cards */
    JsonStream stream;
    DeckSearch decks, starts; /* of the value in hand */
    size_t given;             /* records, from those */
    LogFields paths;          /* at which decks have been found, where no field was given */
    uint64_t line;
    Record record;
} JsonReader;

static bool holds_list(json_t *value)
{
    const char *key = NULL;
    json_t *member = NULL;
    json_object_foreach(value, key, member)
    {
        if (json_is_array(member) || holds_list(member))
            return true;
    }
    return json_is_array(value);
}

/* A field is a whole path, like "game.deck", or its end. */
static bool is_wanted(const DeckSearch *search, json_t *value, const char *path)
{
    json_t *first = json_array_get(value, 0);
    if (!search->field)
        return first && !holds_list(first);
    const size_t before = strlen(path) - strlen(search->field);
    return text_ends_with(path, search->field) && (before == 0 || path[before - 1] == '.') &&
           (json_is_string(value) || json_is_number(value) || (first && !json_is_array(first)));
}

static void walk(DeckSearch *search, json_t *value, const char *path, json_t *count)
{
    if (is_wanted(search, value, path)) {
        json_array_append_new(search->found,
                              json_pack("[OO]", value, count == value ? json_null() : count));
        fields_add(&search->paths, path, strlen(path));
        return;
    }
    for (size_t i = 0; i < json_array_size(value); i++)
        walk(search, json_array_get(value, i), path, json_null());
    const char *key = NULL;
    json_t *member = NULL;
    json_object_foreach(value, key, member)
    {
        count = json_is_number(member) && word_names_counts(key) ? member : count;
    }
    json_object_foreach(value, key, member)
    {
        walk(search, member, label_of("%s%s%s", path, *path ? "." : "", key).text, count);
    }
}

static void search_in(DeckSearch *search, json_t *value, const char *path, const char *field)
{
    json_decref(search->found);
    search->field = field;
    search->found = json_array();
    search->paths.count = 0;
    search->paths.has_more = false;
    walk(search, value, path, json_null());
}

static bool differ_only_in_digits(const char *a, const char *b)
{
    for (;; a++, b++) {
        a += strspn(a, "0123456789");
        b += strspn(b, "0123456789");
        if (*a != *b || !*a)
            return *a == *b;
    }
}

/* Many keys like "game7" are one field. A few in one record may be a before and an after. */
static bool is_one_field(const LogFields *paths, bool in_one_value)
{
    for (int i = 1; i < paths->count; i++)
        if (!differ_only_in_digits(paths->names[0].text, paths->names[i].text))
            return false;
    return !in_one_value || paths->count < 2 || paths->count >= FEWEST_NUMBERED_GAMES;
}

static bool check_paths(JsonReader *reader, const LogFields *found, Error *error)
{
    LogFile *file = reader->records.file;
    if (!file->options->field && found->count > 0) {
        reader->paths.count = MIN(reader->paths.count, 1);
        fields_add(&reader->paths, found->names[0].text, strlen(found->names[0].text));
        file->fields.count = 0;
    }
    return (is_one_field(found, true) && is_one_field(&reader->paths, false)) ||
           doubt_ask_field(file->doubt, is_one_field(found, true) ? &reader->paths : found, error);
}

static bool take_value(JsonReader *reader, json_t *value, Error *error)
{
    const LogOptions *options = reader->records.file->options;
    search_in(&reader->decks, value, reader->stream.key.text, options->field);
    const size_t count = json_array_size(reader->decks.found);
    reader->given = 0;
    reader->records.file->skipped += count == 0;
    if (!check_paths(reader, &reader->decks.paths, error))
        return false;
    if (!options->start_field || count == 0)
        return true;
    search_in(&reader->starts, value, reader->stream.key.text, options->start_field);
    return json_array_size(reader->starts.found) == count ||
           FAIL(error, _("has a deck without %s"), text_quote(options->start_field).text);
}

/* A string without its quotes, and anything else as JSON. Release it with free(). */
static char *text_of(json_t *value)
{
    const bool is_plain =
        json_is_string(value) && strlen(json_string_value(value)) == json_string_length(value);
    char *text =
        is_plain ? memory_text(json_string_value(value)) : json_dumps(value, JSON_ENCODE_ANY);
    memory_require(text != NULL);
    return text;
}

static Record *record_of(JsonReader *reader, json_t *deck, Error *error)
{
    Record *record = &reader->record;
    if (!json_is_array(deck) || reader->records.file->pattern) {
        char *text = text_of(deck);
        record = words_of_text(reader->records.source, text, reader->line, error);
        free(text);
        return record;
    }
    record_begin(record, reader->line);
    bool added = true;
    for (size_t i = 0; added && i < json_array_size(deck); i++) {
        char *card = text_of(json_array_get(deck, i));
        added = record_add(record, card, strlen(card), error);
        free(card);
    }
    return added || records_fail_at(&reader->records, reader->line, error) ? record : NULL;
}

static bool next(Records *records, Record **record, Error *error)
{
    JsonReader *reader = (JsonReader *)records;
    const LogFile *file = records->file;
    const size_t each = file->options->start_field ? 2 : 1;
    *record = NULL;
    while (reader->given == each * json_array_size(reader->decks.found)) {
        json_t *value = NULL;
        if (!json_stream_next(&reader->stream, file->lines, &value, &reader->line, error))
            return false;
        if (!value)
            return true;
        const bool taken = take_value(reader, value, error);
        json_decref(value);
        if (!taken)
            return records_fail_at(records, reader->line, error);
    }
    const bool is_start = reader->given % each < each - 1;
    const DeckSearch *search = is_start ? &reader->starts : &reader->decks;
    const json_t *pair = json_array_get(search->found, reader->given++ / each);
    Record *found = *record = record_of(reader, json_array_get(pair, 0), error);
    if (!found)
        return false;
    found->is_start = is_start;
    found->enclosed = true;
    json_t *count = json_array_get(pair, 1);
    if (json_is_number(count))
        text_copy(found->outside.after, sizeof found->outside.after,
                  label_of("%.15g", json_number_value(count)).text);
    return true;
}

static void release(Records *records)
{
    JsonReader *reader = (JsonReader *)records;
    json_stream_release(&reader->stream);
    json_decref(reader->decks.found);
    json_decref(reader->starts.found);
}

/* The first record of a file that begins as JSON does, or NULL. One that runs on past the opening
 * is an empty object. */
static json_t *first_record(const char *opening)
{
    const char *at = opening + strspn(opening, BLANKS);
    while (*at == '#') {
        at += strcspn(at, "\r\n");
        at += strspn(at, BLANKS);
    }
    at += *at == '[' ? 1 + strspn(at + 1, BLANKS) : 0;
    if (*at != '{' && *at != '[')
        return NULL;
    json_error_t fault;
    json_t *value = json_stream_parse(at, strlen(at), &fault);
    const char *after = at + fault.position + strspn(at + fault.position, BLANKS);
    if (value && strchr("{[,]#/", *after))
        return value;
    json_decref(value);
    return !value && fault.position > LONG_LINE && strlen(after) < 8 ? json_object() : NULL;
}

/* {"123": 8889, "132": 10876} */
static bool has_orders_for_keys(json_t *object)
{
    void *first = json_object_iter(object);
    void *second = first ? json_object_iter_next(object, first) : NULL;
    return second && json_is_number(json_object_iter_value(first)) &&
           (word_is_number(json_object_iter_key(first)) ||
            word_anagram(json_object_iter_key(first)) ==
                word_anagram(json_object_iter_key(second)));
}

/* Plain lists are read as words, which is far quicker, unless their line is too long for that. */
static bool open_reader(LogFile *file, const char *opening)
{
    const LogOptions *options = file->options;
    json_t *first = options->pattern && !options->field ? NULL : first_record(opening);
    const bool claimed = json_is_object(first) ? !has_orders_for_keys(first)
                                               : first && strcspn(opening, "\r\n") > LONG_LINE;
    json_decref(first);
    if (claimed) {
        Records *records = log_file_add_stage(file, sizeof(JsonReader), next);
        records->release = release;
    }
    return claimed;
}

static void find_fields(const char *opening, LogFields *fields)
{
    json_t *first = first_record(opening);
    DeckSearch lists = {0};
    search_in(&lists, first, "", NULL);
    *fields = lists.paths;
    const char *key = NULL;
    json_t *member = NULL;
    json_object_foreach(first, key, member)
    {
        if (lists.paths.count == 0 && !has_orders_for_keys(first) &&
            (json_is_string(member) || json_is_number(member)))
            fields_add(fields, key, strlen(key));
    }
    json_decref(lists.found);
    json_decref(first);
}

const LogFormat format_json = {find_fields, open_reader};
