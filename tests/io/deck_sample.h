/* Reads a deck list from a text, for the tests of the deck readers. */
#pragma once

#include "io/deck/deck_file.h"
#include "tests/io/sample.h"

static Arena arena;
static DeckReading *reading; /* the last one */

/* `cards` is what -n gives, or 0; `left_out` is what --leave-out gives, or NULL. */
static inline bool read_source(Source source, int cards, const char *left_out, Error *error)
{
    deck_reading_free(reading);
    reading = source.stream ? deck_file_read(source, error) : NULL;
    source_close(source);
    return reading && (!left_out || deck_leave_out(reading, left_out, error)) &&
           deck_settle(reading, cards, error) && deck_reading_build(reading, &arena, error);
}

static inline bool read_sized(const char *text, int cards, Error *error)
{
    return read_source(source_of_text(text, "sample"), cards, NULL, error);
}

static inline bool read_text(const char *text, Error *error)
{
    return read_sized(text, 0, error);
}

static inline bool read_file(const char *name, int cards, Error *error)
{
    const Label path = label_of("tests/data/deck/%s", name);
    return read_source(source_open(path.text, NULL, error), cards, NULL, error);
}

/* The deck that was read, like "4 Opt|20 Island". It lasts until the next call. */
static inline const char *cards_read(void)
{
    static char text[4096];
    Writer writer = WRITER(text);
    const DeckList *list = reading->list;
    for (int i = 0; i < list->names; i++)
        writer_add(&writer, "%s%d %s", i ? "|" : "", list->copies[i], list->name[i]);
    return text;
}
