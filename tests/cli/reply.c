#include "tests/cli/reply.h"

#include <stdlib.h>

#include "base/text/text.h"

static json_t *replies; /* holds them all, so that no test frees one */

const json_t *reply_of(const char *text)
{
    json_error_t fault;
    json_t *reply = json_loads(text, JSON_REJECT_DUPLICATES, &fault);
    ck_assert_msg(reply, "%s, in:\n%.2000s", fault.text, text);
    if (!replies)
        replies = json_array();
    json_array_append_new(replies, reply);
    ck_assert_int_eq(reply_count(reply, "format"), 1);
    return reply;
}

const json_t *reply_at(const json_t *reply, const char *path)
{
    Label keys = label_of("%s", path);
    char *rest = NULL;
    for (const char *key = strtok_r(keys.text, ".", &rest); key; key = strtok_r(NULL, ".", &rest))
        reply = json_is_array(reply) ? json_array_get(reply, strtoul(key, NULL, 10))
                                     : json_object_get(reply, key);
    ck_assert_msg(reply, "there is no %s", path);
    return reply;
}

static const json_t *typed_at(const json_t *reply, const char *path, json_type type)
{
    const json_t *value = reply_at(reply, path);
    ck_assert_msg(json_typeof(value) == type, "%s has the wrong type", path);
    return value;
}

const char *reply_text(const json_t *reply, const char *path)
{
    return json_string_value(typed_at(reply, path, JSON_STRING));
}

double reply_number(const json_t *reply, const char *path)
{
    return json_real_value(typed_at(reply, path, JSON_REAL));
}

long long reply_count(const json_t *reply, const char *path)
{
    return json_integer_value(typed_at(reply, path, JSON_INTEGER));
}

bool reply_flag(const json_t *reply, const char *path)
{
    const json_t *value = reply_at(reply, path);
    ck_assert_msg(json_is_boolean(value), "%s is neither true nor false", path);
    return json_is_true(value);
}

int reply_length(const json_t *reply, const char *path)
{
    return (int)json_array_size(typed_at(reply, path, JSON_ARRAY));
}

bool reply_is_null(const json_t *reply, const char *path)
{
    return json_is_null(reply_at(reply, path));
}
