#include "io/json_value.h"

#include <math.h>
#include <stdlib.h>

#include "base/files/path.h"
#include "base/memory.h"
#include "base/text/text.h"
#include "base/version.h"

static void *allocate(size_t size)
{
    return memory_resize(NULL, size);
}

/* Otherwise Jansson returns NULL when memory runs out, and a key would vanish from the output. */
__attribute__((constructor)) static void use_our_allocator(void)
{
    json_set_alloc_funcs(allocate, free);
}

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

bool value_print(FILE *stream, json_t *object, Error *error)
{
    json_t *root = json_pack("{si ss}", "format", 1, "version", SHUFFLELAB_VERSION);
    const int fault = json_object_update_new(root, object) ||
                      json_dumpf(root, stream, JSON_INDENT(2) | JSON_REAL_PRECISION(12));
    json_decref(root);
    if (fault && !ferror(stream)) /* the caller looks at the stream, and knows its name */
        return FAIL(error, _("the JSON could not be put together, and is not whole"));
    fputc('\n', stream);
    return true;
}
