/* Running the product in a line, and judging what comes out. */
#pragma once

#include <math.h>
#include <stdio.h>

#include "run/audit/audit.h"
#include "run/result.h"
#include "shuffle/recording.h"
#include "tests/support/test.h"

/* A statistical test fails below this p. Seeds are fixed, so it fails always or never. */
#define TEST_LOG_P (-13.8)
#define TEST_SIGMAS 5

/* With seed 1. */
Settings settings_for(const char *sequence, int cards, uint64_t trials);

Result *run_settings(const Settings *settings);
Result *run_sequence(const char *sequence, int cards, uint64_t trials);

/* Calls `take` with each deck that a run would count. */
typedef void DeckTaker(const uint16_t *order, int cards, void *context);
void each_deck(const Settings *settings, DeckTaker *take, void *context);

/* `names` names of `copies` cards each. */
const DeckList *even_deck(Arena *arena, int names, int copies);

/* Up to `most` steps of any of the moves, with parameters that keep enumeration quick. */
void random_sequence(Rng *rng, int cards, int most, Sequence *sequence);

/* A table of numbers in tests/data/reference, after `skip` lines, row by row. */
void read_reference(const char *name, int skip, double *numbers, int count);

/* Mashes by the textbook model, as a player would write them down. Release them with free(). */
Recordings *recordings_of(const char *mash, int cards, int count, uint64_t seed);
/* The same as the text of a file, which lasts until the next call. */
const char *recordings_text(const char *mash, int cards, int count);
/* The recording of one weave of a deck that lay in order. */
Recording recording_of_order(const uint16_t *order, int cards);

/* An audit of whole decks that has begun, and what gives it one. */
Audit *audit_for(const Settings *settings);
DeckTaker add_to_audit;
