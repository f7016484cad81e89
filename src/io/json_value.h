/* What the json_*.c files share, over Jansson. Where Jansson cannot make a value it returns NULL
 * and the key would vanish; these pass the NULL up instead, so that printing fails. */
#pragma once

#include <jansson.h>
#include <stdio.h>

#include "base/error.h"

/* null unless it is finite */
json_t *value_real(double value);
json_t *value_count(double value);

/* Any bytes; what is not text becomes '?'. NULL becomes null. */
json_t *value_text(const char *text);

/* These take over `item` and `more`. */
void value_append(json_t **array, json_t *item);
void value_merge(json_t **object, json_t *more);

/* Prints "format", "version" and then the keys of `object`, which it takes over. */
bool value_print(FILE *stream, json_t *object, Error *error);
