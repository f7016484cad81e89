#include "base/error.h"

#include "base/text/text.h"

void error_set(Error *error, const char *format, ...)
{
    GROWING(whole);
    WRITER_ADD_ARGUMENTS(&whole, format);
    text_clean(whole.text);

    /* The cause comes last, so a message that is too long loses its middle. */
    int columns = (int)sizeof error->message;
    for (bool fits = false; !fits; columns /= 2) {
        Writer writer = WRITER(error->message);
        writer_add_ends(&writer, whole.text, columns);
        fits = !writer.overflowed;
    }
}

void error_locate(Error *error, const char *format, ...)
{
    GROWING(place);
    WRITER_ADD_ARGUMENTS(&place, format);
    error_set(error, "%s: %s", place.text, error->message);
}
