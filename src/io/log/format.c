#include "io/log/format.h"

#include <string.h>

#include "base/macros.h"
#include "io/log/words.h"

/* The first that claims a file has it, and words take the rest. */
static const LogFormat *const formats[] = {&format_json, &format_lines, &format_table};

void fields_add(LogFields *fields, const char *name, size_t length)
{
    const Label label = label_of("%.*s", (int)length, name);
    for (int i = 0; i < fields->count; i++)
        if (strcmp(fields->names[i].text, label.text) == 0)
            return;
    if (length > 0 && fields->count < MAX_LOG_FIELDS) {
        fields->names[fields->count] = label;
        text_clean(fields->names[fields->count++].text);
    }
}

void fields_print(const LogFields *fields, Writer *writer)
{
    for (int i = 0; i < fields->count; i++)
        writer_add_choice(writer, text_quote(fields->names[i].text).text, i, fields->count);
}

Records *records_open(Lines *lines, const char *name, const LogOptions *options, Splitter *splitter,
                      LogFields *fields, Error *error)
{
    const char *opening = lines_peek(lines, error);
    if (!opening)
        return NULL;
    fields->count = 0;
    for (int i = 0; i < COUNT_OF(formats) && fields->count == 0; i++)
        formats[i]->find_fields(opening, fields);
    for (int i = 0; i < COUNT_OF(formats); i++) {
        if (formats[i]->claims(opening, options)) {
            Records *records = formats[i]->open(options, splitter);
            records->lines = lines;
            records->name = name;
            return records;
        }
    }
    return records_of_words(lines, name);
}
