#include "io/json_stream.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

#define BLANKS " \t\r\n"

void json_stream_release(JsonStream *stream)
{
    free(stream->text);
}

/* Buffers more text than the largest value takes, or all that is left. */
static bool look_ahead(JsonStream *stream, Lines *lines, Error *error)
{
    if (stream->ended || stream->end - stream->at > MAX_JSON_BYTES)
        return true;
    stream->end -= stream->at;
    if (stream->text)
        memmove(stream->text, stream->text + stream->at, stream->end + 1);
    stream->at = 0;
    while (!stream->ended && stream->end < 2 * (size_t)MAX_JSON_BYTES) {
        const char *more = lines_take(lines, error);
        if (!more)
            return false;
        const size_t size = strlen(more);
        stream->text = memory_resize(stream->text, stream->end + size + 1);
        memcpy(stream->text + stream->end, more, size + 1);
        stream->end += size;
        stream->ended = size == 0;
    }
    return true;
}

static void advance(JsonStream *stream, size_t bytes)
{
    for (; bytes > 0; bytes--, stream->at++) {
        const char *at = stream->text + stream->at;
        stream->line += *at == '\n' || (*at == '\r' && at[1] != '\n');
    }
}

/* The length of the string, list or object that begins a text; all of it if that never ends. */
static size_t length_of(const char *text)
{
    const char *at = text;
    bool quoted = false;
    for (int depth = 0; *at && at - text <= MAX_JSON_BYTES;) {
        if (quoted && *at == '\\' && at[1])
            at++;
        else if (*at == '"')
            quoted = !quoted;
        else if (!quoted)
            depth += (*at == '[' || *at == '{') - (*at == ']' || *at == '}');
        at++;
        if (depth == 0 && !quoted)
            break;
    }
    return (size_t)(at - text);
}

/* The bytes to pass over before the next list or object can begin; 0 if one does. */
static bool pass_over(JsonStream *stream, size_t *bytes, Error *error)
{
    const char *text = stream->text + stream->at;
    const bool opens = *text == '[' || *text == '{';
    const char inner = opens ? text[1 + strspn(text + 1, BLANKS)] : '\0';
    *bytes = 1;
    if (opens && length_of(text) <= MAX_JSON_BYTES &&
        !(*text == '[' && inner == '[' && !stream->inside)) {
        *bytes = 0;
    } else if (opens) {
        stream->inside++;
        return *text == '{' || inner == '[' || inner == '{' ||
               FAIL(error, _("has a list that is longer than the limit of 1 MiB"));
    } else if (*text == '#' || *text == '/') {
        *bytes = strcspn(text, "\r\n");
    } else if (stream->inside && *text == '"') {
        *bytes = length_of(text);
        if (text[*bytes + strspn(text + *bytes, BLANKS)] == ':')
            stream->key = label_of("%.*s", (int)*bytes - 2, text + 1);
    } else if (stream->inside) {
        stream->inside -= *text == ']' || *text == '}';
    } else if (!strchr(BLANKS ",\xef\xbb\xbf",
                       *text)) { /* joined files keep their byte-order marks */
        return FAIL(error, _("is not JSON, as the lines before it are"));
    }
    return true;
}

/* Jansson's own messages are only in English. */
void json_stream_explain(Error *error, const json_error_t *fault)
{
    if (json_error_code(fault) == json_error_premature_end_of_input)
        error_set(error, _("the JSON ends too soon"));
    else if (json_error_code(fault) == json_error_duplicate_key)
        error_set(error, _("the JSON has a key twice, at column %d"), fault->column);
    else
        error_set(error, _("the JSON is damaged at column %d"), fault->column);
}

json_t *json_stream_parse(const char *text, size_t length, json_error_t *fault)
{
    const size_t flags = JSON_DISABLE_EOF_CHECK | JSON_ALLOW_NUL;
    json_t *value = json_loadb(text, length, flags, fault);
    return value || json_error_code(fault) != json_error_numeric_overflow
               ? value
               : json_loadb(text, length, flags | JSON_DECODE_INT_AS_REAL, fault);
}

bool json_stream_next(JsonStream *stream, Lines *lines, json_t **value, uint64_t *line,
                      Error *error)
{
    const char *name = lines->source.name;
    *value = NULL;
    for (size_t bytes = 1; bytes > 0; advance(stream, bytes)) {
        *line = stream->line + 1;
        if (!look_ahead(stream, lines, error))
            return false;
        if (stream->at == stream->end && stream->inside && !lines->interrupted)
            return FAIL(error, _("%s: the JSON ends before its brackets do"), name);
        if (stream->at == stream->end)
            return true;
        if (!pass_over(stream, &bytes, error))
            return lines_fail_at(name, *line, error);
    }
    json_error_t fault;
    const size_t length = length_of(stream->text + stream->at);
    *value = json_stream_parse(stream->text + stream->at, length, &fault);
    advance(stream, length);
    if (*value)
        return true;
    json_stream_explain(error, &fault);
    return lines_fail_at(name, *line + (uint64_t)(fault.line > 0 ? fault.line - 1 : 0), error);
}
