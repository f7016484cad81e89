/* Reading what a command prints with --json. A path looks like "steps.0.order.verdict". */
#pragma once

#include <jansson.h>

#include "tests/support/shell.h"

/* Fails the test unless the text is JSON of format 1. It lasts until the test ends. */
const json_t *reply_of(const char *text);

/* These fail the test if the key is missing or has another type. */
const json_t *reply_at(const json_t *reply, const char *path);
const char *reply_text(const json_t *reply, const char *path);
double reply_number(const json_t *reply, const char *path);
long long reply_count(const json_t *reply, const char *path);
bool reply_flag(const json_t *reply, const char *path);
int reply_length(const json_t *reply, const char *path);

bool reply_is_null(const json_t *reply, const char *path);
