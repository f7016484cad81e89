#include "base/error.h"

#include "base/text.h"

void error_set(Error *error, const char *format, ...)
{
    Error fresh;
    Writer writer = WRITER(fresh.message);
    va_list arguments;
    va_start(arguments, format);
    writer_add_list(&writer, format, arguments);
    va_end(arguments);
    text_clean(fresh.message);
    *error = fresh;
}

void error_locate(Error *error, const char *format, ...)
{
    char place[sizeof error->message / 2];
    Writer writer = WRITER(place);
    va_list arguments;
    va_start(arguments, format);
    writer_add_list(&writer, format, arguments);
    va_end(arguments);
    error_set(error, "%s: %s", place, error->message);
}
