/* What a single word of a log looks like. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Reads a whole number, however programs spell it: 7, 07, 7.0 or 7.000e+00. */
bool word_read_number(const char *word, double *value);
bool word_is_number(const char *word);

/* Reads a count, with any grouping, and also as in "x12", "12x" or "count=12". */
bool word_read_count(const char *word, uint64_t *count);

/* A hash that is equal for two spellings of a number or a name. */
uint64_t word_hash(const char *word);

/* A hash that is equal for words with the same bytes in any order. */
uint64_t word_anagram(const char *word);

/* The length of a word without the number that ends it: 4 for "game12". */
size_t word_stem(const char *word);

/* What loggers add to a line: a date, a time, a log level, NAME=VALUE, a share, or punctuation. */
bool word_is_logging(const char *word);

/* What programs print where there is no card, like "undefined". */
bool word_is_hole(const char *word);

/* Like "AS" or "10H", and so no part of a longer name. */
bool word_is_code(const char *word);

/* These know a few English words. They ignore letter case. */
bool word_names_decks(const char *word);  /* "deck", "Hand", "card3" */
bool word_names_a_card(const char *word); /* "top", "trump" */
bool word_names_rows(const char *word);   /* "game", "seed", "id" */
bool word_names_counts(const char *word); /* "count", "times" */
bool word_names_size(const char *word);   /* those, and "length" or "cards" */
