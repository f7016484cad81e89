/* Results that are kept to compare with. Those of runs outlast the laboratory: they are stored as
 * settings, and measured again when they are next looked at. */
#pragma once

#include "report/tables/comparison.h"
#include "ui/tasks/task.h"

enum { MAX_PINS = MAX_COMPARED - 1 };

typedef struct {
    Label name;
    Settings settings;   /* with the trials that there were */
    Result *result;      /* NULL until it has been measured again */
    const Result *audit; /* the same result if it is that of an audit, or NULL */
} Pin;

/* Start from {0}. */
typedef struct {
    int count;
    Pin pins[MAX_PINS];
} Pins;

/* Takes up the stored pins. One that cannot be read is left alone, and is the error. */
bool pins_restore(Pins *pins, const Settings *defaults, Arena *arena, Error *error);

/* There must be room. It fails if the pin cannot be stored, but keeps it for now all the same. */
bool pins_add(Pins *pins, const Result *result, Error *error);

bool pins_rename(Pins *pins, int index, const char *name, Error *error);
bool pins_delete(Pins *pins, Tasks *tasks, int index, Error *error);

/* Takes in what has been measured, and goes on measuring while that is `wanted`. */
void pins_update(Pins *pins, Tasks *tasks, bool wanted);

bool pins_are_measured(const Pins *pins);

/* The pins that have been measured, and then `now`, unless that only repeats the last of several.
 */
Comparison pins_comparison(const Pins *pins, const Result *now);

/* It leaves the stored ones. */
void pins_release(Pins *pins);
