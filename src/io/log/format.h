/* The formats of logs. A new one is a file in formats/ and a row in format.c. */
#pragma once

#include "io/log/fields.h"
#include "io/log/options.h"
#include "io/log/splitter.h"

/* `opening` is the first few thousand characters of a file. */
typedef struct {
    bool (*claims)(const char *opening, const LogOptions *options);
    void (*find_fields)(const char *opening, LogFields *fields);
    Records *(*open)(const LogOptions *options, Splitter *splitter);
} LogFormat;

extern const LogFormat format_json, format_lines, format_table;

/* Chooses the format, and lists the fields that the file has. NULL on an error. */
Records *records_open(Lines *lines, const char *name, const LogOptions *options, Splitter *splitter,
                      LogFields *fields, Error *error);
