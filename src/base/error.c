#include "base/error.h"

#include "base/text/text.h"

void error_set(Error *error, const char *format, ...)
{
    Error fresh;
    Writer writer = WRITER(fresh.message);
    WRITER_ADD_ARGUMENTS(&writer, format);
    text_clean(fresh.message);
    *error = fresh;
}

void error_locate(Error *error, const char *format, ...)
{
    char place[sizeof error->message / 2];
    Writer writer = WRITER(place);
    WRITER_ADD_ARGUMENTS(&writer, format);
    error_set(error, "%s: %s", place, error->message);
}
