/* The last stage of reading a log, which turns records of labels into whole decks of card numbers.
 * Also the Log itself, which holds every stage's state. */
#pragma once

#include "deck/complete_deck.h"
#include "io/log/log_file.h"
#include "io/log/sink.h"

struct Log {
    LogOptions options;
    Arena *arena;
    LogSink *sink;
    void *context;
    LogFile file;
    int files;
    AuditForm form; /* it has no cards before the first deck */
    Completer completer;
    uint16_t place_before[MAX_CARDS]; /* of each card, if each deck has a start of its own */
    bool has_before;
    uint64_t shuffles, short_lines;
};

/* Whether each deck has a starting order of its own. */
static inline bool log_is_relative(const Log *log)
{
    return log->options.chained || log->options.start_field;
}

/* Whether a line holds several sorted hands. */
static inline bool log_has_deals(const Log *log)
{
    return log->file.sorted > 0 && log->file.sorted < log->file.seen;
}

/* Turns a record into as many whole decks as it stands for, and gives them to the sink. */
bool log_to_decks(Log *log, const Record *record, Error *error);
