/* The opening of a stream: its first records, read ahead so that they can be compared. It is a
 * stream itself, which gives those records and then the rest. */
#pragma once

#include "io/log/log_file.h"

enum { OPENING_RECORDS = 200 };

typedef struct {
    Records records;
    int count;
    int given;
    bool ended; /* the stream has no more */
    Record *at[OPENING_RECORDS];
} Opening;

/* Adds an opening of the file's last stage. NULL on an error, or with no record. */
const Opening *opening_read(LogFile *file, Error *error);

/* A hash that is equal for records with the same words in any order. */
uint64_t record_hash(const Record *record);

/* 0 for a record without numbers, 1 for one with some, and 2 for one with nothing else. */
int record_numbers(const Record *record);

/* The index of a value that more than half of the values equal, or -1. */
int find_majority(const uint64_t *values, int count);
