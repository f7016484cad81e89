#include "io/log/formats/format.h"

#include "io/log/formats/words.h"

/* The first that claims a file reads it. Any other file is read as words. */
static const LogFormat *const formats[] = {&format_json, &format_lines, &format_table};

Records *records_open(LogFile *file, Error *error)
{
    const char *opening = lines_peek(file->lines, error);
    if (!opening)
        return NULL;
    file->fields = (LogFields){0};
    for (int i = 0; i < COUNT_OF(formats) && file->fields.count == 0; i++)
        formats[i]->find_fields(opening, &file->fields);
    for (int i = 0; i < COUNT_OF(formats); i++)
        if (formats[i]->claims(opening, file->options))
            return formats[i]->open(file, opening);
    return words_open(file, opening);
}
