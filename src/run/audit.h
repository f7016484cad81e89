/* Judging shuffles that were made elsewhere, in memory that does not grow with their number. */
#pragma once

#include "run/result.h"

typedef struct Audit Audit;

/* The settings give the size of the deck, the hand and the tolerance. */
Audit *audit_create(const Settings *settings, Error *error);
void audit_free(Audit *audit);

/* One shuffled deck, its cards numbered from 0 by where they started. */
void audit_add_deck(Audit *audit, const uint16_t *order);

/* A position matrix, by card and then position, whose rows and columns each total `trials`. The
 * settings must be for positions only. */
bool audit_add_matrix(Audit *audit, const uint64_t *counts, uint64_t trials, Error *error);

/* Needs at least one deck. */
Result *audit_result(Audit *audit, bool partial, Error *error);
