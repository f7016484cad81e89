/* Reads JSON values one after another, from a file of any length. Jansson parses each value. A list
 * or object that is too large to hold is entered, and its members are given one by one. */
#pragma once

#include "base/files/lines.h"
#include "base/text/text.h"
#include "io/json_value.h"

enum { MAX_JSON_BYTES = 1 << 20 };

/* Start from {0}. */
typedef struct {
    char *text;
    size_t at, end;
    bool ended;
    int inside;    /* how many lists and objects have been entered */
    uint64_t line; /* from 0, at `at` */
    Label key;     /* the last key that was passed inside those */
} JsonStream;

void json_stream_release(JsonStream *stream);

/* Sets *value to the next list or object, which the caller takes over, or to NULL after the last;
 * and *line to where it begins. */
bool json_stream_next(JsonStream *stream, Lines *lines, json_t **value, uint64_t *line,
                      Error *error);

/* Says why a text could not be parsed. */
void json_stream_explain(Error *error, const json_error_t *fault);

/* Parses the value that begins a text. If an integer is too large, as a 64-bit seed may be, all its
 * numbers become reals. */
json_t *json_stream_parse(const char *text, size_t length, json_error_t *fault);
