/* Audits of the decks of a run, with faults put in and the labels scrambled as a log's may be. */
#pragma once

#include "tests/support/trials.h"

/* Changes a deck, or returns false to leave it out of the log. */
typedef bool DeckFault(uint16_t *order, int cards, Rng *rng);

/* Both free the audit. `fault` may be NULL. */
Result *audit_scrambled(Audit *audit, const Settings *settings, DeckFault *fault);
Result *audit_unscrambled(Audit *audit, const Settings *settings, DeckFault *fault);

/* Has the audit judge each deck against the one before, too. With `unseen`, it sees only hands. */
Audit *audit_in_turn(const Settings *settings, int unseen);

/* With scrambled labels. */
Result *audit_of(const char *sequence, int cards, uint64_t decks, DeckFault *fault);

/* AUDIT_ROUNDS, which asks for the long studies, or else `usual`. */
int study_rounds(int usual);

/* What a run would give, to hold an audit against. */
double distance_by_pairs(const Settings *settings, int replicates);
