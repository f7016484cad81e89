/* The formats of logs. To add one, write a file in this folder and give it a row in format.c. */
#pragma once

#include "io/log/log_file.h"

/* `opening` is the first few thousand characters of the file. */
typedef struct {
    void (*find_fields)(const char *opening, LogFields *fields);
    /* Returns whether the file is in this format, and if so adds the stage that reads it. That
     * stage's source is for words_of_text(). */
    bool (*open)(LogFile *file, const char *opening);
} LogFormat;

extern const LogFormat format_json, format_lines, format_table;

/* Chooses the file's format, and lists its fields. */
bool records_open(LogFile *file, Error *error);
