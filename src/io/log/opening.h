/* What the first records of a log show: which labels are the cards, which lines are a title, and
 * which columns only name the rows. Any one of them may be at fault, so they vote. */
#pragma once

#include "io/log/labels.h"

enum { OPENING_RECORDS = 16 };

typedef struct {
    int count;
    Record records[OPENING_RECORDS];
} Opening;

/* The number of words that most records have, and how many have it. */
int opening_width(const Opening *opening, int *records);

/* *model is the record that the labels were taken from, or that the error is about. */
bool opening_find_labels(const Opening *opening, Labels *labels, const Record **model,
                         Error *error);

/* How many words come before the cards in each record. */
int opening_row_names(const Opening *opening, Labels *labels);

/* How many records come before the first that is meant as a deck. */
int opening_headings(const Opening *opening, Labels *labels, int first);

/* How many records are whole decks from word `first` on. */
int opening_count_decks(const Opening *opening, Labels *labels, int first);
