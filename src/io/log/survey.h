/* How the records of one file are to be read, as its opening shows. */
#pragma once

#include "io/log/format.h"
#include "io/log/opening.h"
#include "io/notes.h"

enum { MAX_LEFT_OUT_WORDS = 4 };

/* What the files of a log have shown of its deck. Start from {0}. */
typedef struct {
    Labels labels; /* it has no cards until it is known */
    bool sized;    /* its size was given, so a shorter line is its top cards */
    bool listed;   /* the labels are the names of the deck list */
    int seen;      /* cards that a line shows, or 0 until that is known */
} LogDeck;

typedef struct {
    int width; /* of the records that hold words which are no cards, and the columns of those */
    int left_out;
    int columns[MAX_LEFT_OUT_WORDS];
    int first; /* words that still come before the cards, like a row's number */
    int top;   /* records that are a title or a header */
} Survey;

/* Takes the words that are no cards out of the opening, and learns the deck if it is still unknown.
 */
bool survey_opening(Survey *survey, Opening *opening, LogDeck *deck, const LogOptions *options,
                    const char *name, Notes *notes, Error *error);

/* The record without those words: itself, or a copy in `scratch`. */
const Record *survey_trim(const Survey *survey, const Record *record, Record *scratch);
