/* Numbers as people type them, read strictly: the whole text is the number, or it is refused. */
#pragma once

#include <stdint.h>

#include "base/error.h"
#include "base/text/text.h"

typedef struct {
    int32_t numerator;
    int32_t denominator;
} Fraction;

/* A whole number in low..high: 1000000, 1,000,000, 1_000_000, 1e6, 100k or 1.5M. */
bool number_read_count(const char *text, uint64_t low, uint64_t high, uint64_t *count,
                       Error *error);

/* The same, for a range that fits an int and may go below zero. */
bool number_read_int(const char *text, int low, int high, int *value, Error *error);

/* A finite number that is not negative: 0.05, 5% or 5e-2. */
bool number_read_real(const char *text, double *value);

/* The same as a time: 2.5 or 2.5s. */
bool number_read_seconds(const char *text, double *seconds);

/* An exact share, 0.7, 70% or 7/10, as written: it is not reduced. */
bool number_read_fraction(const char *text, Fraction *fraction);

/* 1,000,000 */
Label number_grouped(uint64_t count);

/* The fewest digits that read back as exactly this value. */
Label number_exact(double value);

uint64_t number_gcd(uint64_t a, uint64_t b);
