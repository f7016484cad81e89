#include "io/json_value.h"

#include <math.h>

#include "base/files/path.h"
#include "base/text/text.h"
#include "base/version.h"

json_t *value_real(double value)
{
    return isfinite(value) ? json_real(value + 0.0) : json_null(); /* + 0.0 turns -0 into 0 */
}

json_t *value_count(double value)
{
    return isfinite(value) ? json_integer((json_int_t)value) : json_null();
}

json_t *value_text(const char *text)
{
    if (!text)
        return json_null();
    if (text_is_utf8(text))
        return json_string(text);
    Path clean; /* only a file's name can be other than UTF-8 */
    text_copy(clean.text, sizeof clean.text, text);
    text_clean(clean.text);
    return json_string(clean.text);
}

static void drop(json_t **value)
{
    json_decref(*value);
    *value = NULL;
}

void value_append(json_t **array, json_t *item)
{
    if (json_array_append_new(*array, item) != 0)
        drop(array);
}

void value_merge(json_t **object, json_t *more)
{
    if (json_object_update_new(*object, more) != 0)
        drop(object);
}

bool value_print(FILE *stream, json_t *object, Error *error)
{
    json_t *root = json_pack("{si ss}", "format", 1, "version", SHUFFLELAB_VERSION);
    value_merge(&root, object);
    if (!root)
        return FAIL_MEMORY(error);
    const int fault = json_dumpf(root, stream, JSON_INDENT(2) | JSON_REAL_PRECISION(12));
    json_decref(root);
    if (fault && !ferror(stream)) /* the caller looks at the stream, and knows its name */
        return FAIL(error, "the JSON could not be put together, and is not whole");
    fputc('\n', stream);
    return true;
}
