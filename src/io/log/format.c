#include "io/log/format.h"

#include "base/macros.h"
#include "io/log/words.h"

/* The first that claims a file has it, and words take the rest. */
static const LogFormat *const formats[] = {&format_json, &format_lines, &format_table};

Records *records_open(Lines *lines, const char *name, const LogOptions *options, Splitter *splitter,
                      LogFields *fields, Error *error)
{
    const char *opening = lines_peek(lines, error);
    if (!opening)
        return NULL;
    *fields = (LogFields){0};
    for (int i = 0; i < COUNT_OF(formats) && fields->count == 0; i++)
        formats[i]->find_fields(opening, fields);
    for (int i = 0; i < COUNT_OF(formats); i++) {
        if (formats[i]->claims(opening, options)) {
            Records *records = formats[i]->open(options, splitter);
            records->lines = lines;
            records->name = name;
            records->fields = fields;
            return records;
        }
    }
    return records_of_words(lines, name);
}
