#include "io/log/fields.h"

#include <string.h>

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
