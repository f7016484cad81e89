/* Judging shuffles that were made elsewhere, in memory that does not grow with their number. */
#pragma once

#include "base/progress.h"
#include "run/result.h"

typedef struct Audit Audit;

/* The settings give the hand, the tolerance and the game. The arena must outlive the result. */
Audit *audit_create(const Settings *settings, Arena *arena);
void audit_free(Audit *audit);

/* What the input turned out to hold. */
typedef struct {
    int cards;
    const DeckList *list; /* or NULL */
    Observed observed;
    Coverage coverage;
    bool in_turn; /* the decks come in the order in which they were dealt */
} AuditForm;

/* Call it once, before anything is added. It fails if the settings ask about what was not seen. */
bool audit_begin(Audit *audit, const AuditForm *form, Error *error);

/* The settings, with the size of the deck and the game once the audit has begun. */
const Settings *audit_settings(const Audit *audit);

/* Replaces the settings. The audit must not have begun. */
void audit_use_settings(Audit *audit, const Settings *settings);

bool audit_has_begun(const Audit *audit);

/* One whole deck, its cards numbered from 0 by where they started. `line` may be 0. */
void audit_add_deck(Audit *audit, const uint16_t *order, uint64_t line);

/* For counts that were made elsewhere: makes room for so many more trials, and returns the tally to
 * add their counts to, or NULL past the limit. */
Tally *audit_add_counts(Audit *audit, uint64_t trials, Error *error);

/* Says what the log calls each card. */
void audit_label(Audit *audit, const char *const *labels);

/* The time that audit_result() may take, as a number of decks that take as long to read. */
double audit_result_cost(const Audit *audit);

Result *audit_result(Audit *audit, bool partial, const Progress *progress, Error *error);
