#include "io/log/formats/format.h"

#include "io/log/formats/words.h"

/* The first that claims a file reads it. Any other file is read as words. */
static const LogFormat *const formats[] = {&format_json, &format_lines, &format_table};

bool records_open(LogFile *file, Error *error)
{
    const char *opening = lines_peek(file->lines, error);
    if (!opening)
        return false;
    file->first_text = arena_keep(&file->stages, memory_text(opening));
    file->fields = (LogFields){0};
    for (int i = 0; i < COUNT_OF(formats) && file->fields.count == 0; i++)
        formats[i]->find_fields(opening, &file->fields);
    words_open(file, NULL);
    for (int i = 0; i < COUNT_OF(formats); i++)
        if (formats[i]->open(file, opening))
            return true;
    words_open(file, opening);
    return true;
}
