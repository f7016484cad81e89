/* JSON and JSON Lines, with decks as lists or texts at any depth. */
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text/number.h"
#include "io/json_stream.h"
#include "io/log/format.h"

#define BLANKS " \t\r\n"

enum { LONG_LINE = 30000, FEWEST_NUMBERED_GAMES = 5 };

typedef struct {
    Records records;
    const LogOptions *options;
    Splitter *splitter;
    JsonStream stream;
    json_t *decks, *starts; /* of the value in hand */
    size_t given;           /* records, from those */
    LogFields paths;        /* at which decks have been found, where no field was given */
    uint64_t line;
    Record record;
} JsonReader;

/* A walk through a value. */
typedef struct {
    const char *field; /* NULL for every list of cards */
    json_t *found;
    LogFields paths; /* of what was found */
} Hunt;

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
static bool is_wanted(const Hunt *hunt, json_t *value, const char *path)
{
    json_t *first = json_array_get(value, 0);
    if (!hunt->field)
        return first && !holds_list(first);
    const size_t before = strlen(path) - strlen(hunt->field);
    return text_ends_with(path, hunt->field) && (before == 0 || path[before - 1] == '.') &&
           (json_is_string(value) || json_is_integer(value) || (first && !json_is_array(first)));
}

static void walk(Hunt *hunt, json_t *value, const char *path)
{
    if (is_wanted(hunt, value, path)) {
        json_array_append(hunt->found, value);
        fields_add(&hunt->paths, path, strlen(path));
        return;
    }
    for (size_t i = 0; i < json_array_size(value); i++)
        walk(hunt, json_array_get(value, i), path);
    const char *key = NULL;
    json_t *member = NULL;
    json_object_foreach(value, key, member)
    {
        walk(hunt, member, label_of("%s%s%s", path, *path ? "." : "", key).text);
    }
}

static Hunt hunt_in(json_t *value, const char *path, const char *field)
{
    Hunt hunt = {.field = field, .found = json_array()};
    walk(&hunt, value, path);
    return hunt;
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
    LogFields *fields = reader->records.fields;
    const bool guessed = !reader->options->field;
    if (guessed && found->count > 0) {
        reader->paths.count = MIN(reader->paths.count, 1);
        fields_add(&reader->paths, found->names[0].text, strlen(found->names[0].text));
        fields->count = 0;
    }
    if (is_one_field(found, true) && is_one_field(&reader->paths, false))
        return true;
    *fields = is_one_field(found, true) ? reader->paths : *found;
    fields->asked = true;
    GROWING(names);
    fields_print(fields, &names);
    return FAIL(error, "has several lists; say which is the deck with --field %s", names.text);
}

static bool take_value(JsonReader *reader, json_t *value, Error *error)
{
    const char *start = reader->options->start_field;
    const Hunt decks = hunt_in(value, reader->stream.key.text, reader->options->field);
    const size_t count = json_array_size(decks.found);
    json_decref(reader->decks);
    json_decref(reader->starts);
    reader->decks = decks.found;
    reader->starts = start ? hunt_in(value, reader->stream.key.text, start).found : NULL;
    reader->given = 0;
    reader->records.skipped += count == 0;
    if (!check_paths(reader, &decks.paths, error))
        return false;
    return !start || count == 0 || json_array_size(reader->starts) == count ||
           FAIL(error, "has a deck without %s", text_quote(start).text);
}

static bool add_card(Record *record, json_t *card, Error *error)
{
    if (json_is_string(card))
        return record_add(record, json_string_value(card), json_string_length(card), error);
    char *text = json_dumps(card, JSON_ENCODE_ANY);
    if (!text)
        return FAIL_MEMORY(error);
    const bool added = record_add(record, text, strlen(text), error);
    free(text);
    return added;
}

static Record *record_of(JsonReader *reader, json_t *deck, Error *error)
{
    const char *name = reader->records.name;
    if (json_is_string(deck))
        return splitter_split(reader->splitter, json_string_value(deck), name, reader->line, error);
    if (!json_is_array(deck) || splitter_has_pattern(reader->splitter)) {
        char *text = json_dumps(deck, JSON_ENCODE_ANY);
        memory_require(text != NULL);
        Record *record = splitter_split(reader->splitter, text, name, reader->line, error);
        free(text);
        return record;
    }
    reader->record.count = 0;
    reader->record.line = reader->line;
    for (size_t i = 0; i < json_array_size(deck); i++) {
        if (!add_card(&reader->record, json_array_get(deck, i), error)) {
            lines_fail_at(name, reader->line, error);
            return NULL;
        }
    }
    return &reader->record;
}

static bool next(Records *records, const Record **record, Error *error)
{
    JsonReader *reader = (JsonReader *)records;
    const size_t each = reader->options->start_field ? 2 : 1;
    *record = NULL;
    while (reader->given == each * json_array_size(reader->decks)) {
        json_t *value = NULL;
        if (!json_stream_next(&reader->stream, records->lines, records->name, &value, &reader->line,
                              error))
            return false;
        if (!value)
            return true;
        const bool taken = take_value(reader, value, error);
        json_decref(value);
        if (!taken)
            return lines_fail_at(records->name, reader->line, error);
    }
    const bool is_start = reader->given % each < each - 1;
    Record *found = record_of(
        reader, json_array_get(is_start ? reader->starts : reader->decks, reader->given++ / each),
        error);
    if (found)
        found->is_start = is_start;
    *record = found;
    return found != NULL;
}

static void release(Records *records)
{
    JsonReader *reader = (JsonReader *)records;
    json_stream_release(&reader->stream);
    json_decref(reader->decks);
    json_decref(reader->starts);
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
    json_t *value = json_loads(at, JSON_DISABLE_EOF_CHECK, &fault);
    const char *after = at + fault.position + strspn(at + fault.position, BLANKS);
    if (value && strchr("{[,]#/", *after))
        return value;
    json_decref(value);
    return !value && fault.position > LONG_LINE && strlen(after) < 8 ? json_object() : NULL;
}

/* Plain lists are left to the reader of words, which is far quicker, unless their line is too long.
 */
static bool claims(const char *opening, const LogOptions *options)
{
    json_t *first =
        options->counted || (options->pattern && !options->field) ? NULL : first_record(opening);
    const bool claimed = json_is_object(first) || (first && strcspn(opening, "\r\n") > LONG_LINE);
    json_decref(first);
    return claimed;
}

static void find_fields(const char *opening, LogFields *fields)
{
    json_t *first = first_record(opening);
    const Hunt lists = hunt_in(first, "", NULL);
    *fields = lists.paths;
    const char *key = NULL;
    json_t *member = NULL;
    json_object_foreach(first, key, member)
    {
        if (lists.paths.count == 0 && json_is_string(member))
            fields_add(fields, key, strlen(key));
    }
    json_decref(lists.found);
    json_decref(first);
}

static Records *open_reader(const LogOptions *options, Splitter *splitter)
{
    JsonReader *reader = NEW(JsonReader);
    reader->records = (Records){.next = next, .release = release};
    reader->options = options;
    reader->splitter = splitter;
    return &reader->records;
}

const LogFormat format_json = {claims, find_fields, open_reader};
