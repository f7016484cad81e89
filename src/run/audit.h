/* Judging shuffles that were made elsewhere, in memory that does not grow with their number. */
#pragma once

#include "run/result.h"

typedef struct Audit Audit;

/* The settings give the coverage, the hand and the tolerance. The input gives the deck's size. */
Audit *audit_create(const Settings *settings);
void audit_free(Audit *audit);

/* One shuffled deck, its cards numbered from 0 by where they started. */
bool audit_add_deck(Audit *audit, const uint16_t *order, int cards, Error *error);

/* A position matrix, by card and then position, whose rows and columns each total `trials`. */
bool audit_add_matrix(Audit *audit, const uint64_t *counts, int cards, uint64_t trials,
                      Error *error);

/* 0 until something has been added. */
int audit_cards(const Audit *audit);

Result *audit_result(Audit *audit, bool partial, Error *error);
