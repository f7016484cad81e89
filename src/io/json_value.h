/* Making and printing JSON values, with Jansson. */
#pragma once

#include <jansson.h>
#include <stdio.h>

#include "base/error.h"

/* A number, or null if it is not finite. */
json_t *value_real(double value);
json_t *value_count(double value);

/* Any bytes; what is not text becomes '?'. NULL becomes null. */
json_t *value_text(const char *text);

/* Prints "format", "version" and then the keys of `object`, which it takes over. */
bool value_print(FILE *stream, json_t *object, Error *error);
