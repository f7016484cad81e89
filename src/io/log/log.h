/* The state of a log, for the files that read it, deal its decks and tell of it. */
#pragma once

#include "base/progress.h"
#include "deck/complete_deck.h"
#include "io/log/sink.h"
#include "io/log/splitter.h"
#include "io/log/survey.h"

struct Log {
    LogOptions options;
    Arena *arena;
    LogSink *sink;
    void *context;
    Splitter *splitter;
    LogDeck deck;
    AuditForm form; /* it has no cards before the first deck */
    Completer completer;
    uint16_t place_before[MAX_CARDS]; /* of each card, if each deck has a start of its own */
    bool has_before;
    uint64_t shuffles, short_lines;
    int files;
    Notes notes;

    /* Of the file being read: */
    const char *name;
    Survey survey;
    Opening opening;
    Record scratch;
};

static inline bool log_is_relative(const Log *log)
{
    return log->options.chained || log->options.start_field;
}

/* Turns a record into as many whole decks as it stands for, and gives them to the sink. */
bool log_to_decks(Log *log, const Record *record, const Progress *progress, Error *error);
