/* Pins: results that are kept to compare with. The pin of a run outlasts the laboratory. It is
 * stored as a preset with its seed, and measured again when it is next looked at. */
#pragma once

#include "io/store/store.h"
#include "report/tables/comparison.h"
#include "ui/tasks/task.h"

/* A laboratory makes no more than this, but several at once may store more. */
enum { MAX_PINS = MAX_COMPARED - 1 };

typedef struct {
    StoredFile file;     /* gives the name, even if the pin is not stored */
    Settings settings;   /* with the trials that it was pinned at */
    Result *result;      /* NULL until it has been measured again */
    const Result *audit; /* the same result if it is an audit's, or NULL */
} Pin;

/* Start from {0}. The first MAX_PINS of those that are not damaged are compared. */
typedef struct {
    int count;
    int damaged; /* so many, at the end, could not be read */
    Pin *pins;
} Pins;

/* Reads the stored pins. */
void pins_restore(Pins *pins, const Settings *defaults, Arena *arena);

/* How many pins are compared. */
int pins_compared(const Pins *pins);

/* Adds a pin among those that are compared. One with no verdict yet is left to pins_update(). If it
 * cannot be stored, this fails, but the pin lasts until the laboratory ends. */
bool pins_add(Pins *pins, const Result *result, Error *error);

/* Neither touches a pin that another laboratory has stored under the same name. */
bool pins_rename(Pins *pins, int index, const char *name, Error *error);
bool pins_delete(Pins *pins, Tasks *tasks, int index, Error *error);

/* Collects a pin that has been measured, and while `wanted` starts on the next. */
void pins_update(Pins *pins, Tasks *tasks, bool wanted);

/* Has each pin with a plain mash measured again, since the recordings have changed. */
void pins_follow_recordings(Pins *pins, Tasks *tasks);

bool pins_are_measured(const Pins *pins);

/* The measured pins and then `now`, unless that only repeats the last of several pins. */
Comparison pins_comparison(const Pins *pins, const Result *now);

/* Frees the memory. The stored pins stay. */
void pins_release(Pins *pins);
