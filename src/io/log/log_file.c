#include "io/log/log_file.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text/number.h"
#include "io/log/log.h"
#include "io/log/one_card_a_line.h"
#include "io/log/refusal.h"
#include "io/log/rejoin.h"

enum { DECKS_A_REPORT = 4096 };

static bool check_options(const LogOptions *options, Error *error)
{
    if (options->start_field && !options->field)
        return FAIL(error, "--start-field means nothing without --field");
    if (options->start_field && (options->chained || options->start_order))
        return FAIL(error, "--start-field gives each deck's start; leave --%s out",
                    options->chained ? "chained" : "start-order");
    if (options->counted && (options->chained || options->field))
        return FAIL(error, "--counted does not go with --%s",
                    options->chained ? "chained" : "field");
    return true;
}

static bool read_start_order(Log *log, Error *error)
{
    const char *text = log->options.start_order;
    Splitter *words = splitter_create(NULL, error);
    const Record *record = splitter_split(log->splitter, text, "--start-order", 1, error);
    if (record && record->count == 0) /* it need not be written as the log is */
        record = splitter_split(words, text, "--start-order", 1, error);
    bool read = record != NULL;
    if (read && record->count == 0)
        read = FAIL(error, "--start-order: list the cards, top first, as in \"AS 2S 3S ...\"");
    else if (read && !labels_take(&log->deck.labels, record, 0, false, error))
        read = FAIL_AT(error, "--start-order");
    splitter_free(words);
    if (!read)
        return false;
    order_reset(log->place_before, log->deck.labels.cards);
    log->deck.sized = log->has_before = true;
    return !log->options.cards || log->options.cards == log->deck.labels.cards ||
           FAIL(error, "-n is %d, but --start-order has %d cards", log->options.cards,
                log->deck.labels.cards);
}

Log *log_create(LogOptions options, Arena *arena, LogSink *sink, void *context, Error *error)
{
    Log *log = NEW(Log);
    log->options = options;
    log->arena = arena;
    log->sink = sink;
    log->context = context;
    log->splitter = check_options(&options, error) ? splitter_create(options.pattern, error) : NULL;
    if (log->splitter && (!options.start_order || read_start_order(log, error)))
        return log;
    log_free(log);
    return NULL;
}

void log_free(Log *log)
{
    if (log)
        splitter_free(log->splitter);
    free(log);
}

static bool read_opening(Opening *opening, Records *records, Error *error)
{
    const Record *record = NULL;
    for (opening->count = 0; opening->count < OPENING_RECORDS; opening->count++) {
        if (!records->next(records, &record, error))
            return false;
        if (!record)
            break;
        opening->records[opening->count] = *record;
    }
    return true;
}

/* It may put other records in the place of these. */
static bool take_opening(Log *log, Records **records, const Progress *progress, Error *error)
{
    const LogOptions *options = &log->options;
    Opening *opening = &log->opening;
    if (!read_opening(opening, *records, error) && !progress_is_cancelled(progress))
        return false;
    if (!options->counted && opening_is_single_cards(opening, options->list)) {
        const int cards = options->list    ? options->list->cards
                          : options->cards ? options->cards
                                           : log->deck.labels.cards;
        *records = records_of_one_card_a_line(opening, *records, opening->count < OPENING_RECORDS,
                                              cards, options->list);
        NOTE(&log->notes, "%s: has one card a line", log->name);
        if (!read_opening(opening, *records, error))
            return false;
    }
    if (opening->count == 0)
        return progress_is_cancelled(progress) || FAIL(error, "%s: " NO_DECKS, log->name);
    if (!survey_opening(&log->survey, opening, &log->deck, options, log->name, &log->notes, error))
        return false;
    for (int at = log->survey.top; at < opening->count; at++)
        if (!log_to_decks(log, &opening->records[at], progress, error))
            return false;
    return true;
}

static bool take_the_rest(Log *log, Records *records, const Progress *progress, Error *error)
{
    for (uint64_t read = 1; !progress_is_cancelled(progress); read++) {
        const Record *record = NULL;
        if (!records->next(records, &record, error) ||
            (record &&
             !log_to_decks(log, survey_trim(&log->survey, record, &log->scratch), progress, error)))
            return progress_is_cancelled(progress); /* Ctrl-C may cut the writer off in mid-line */
        if (!record)
            break;
        if (read % DECKS_A_REPORT == 0)
            progress_report(progress, lines_share_read(records->lines));
    }
    return true;
}

/* Whether a file that begins so has a number after its first list. */
static bool looks_counted(const char *text)
{
    const char *end = text + strcspn(text, "])");
    const char *number = *end ? end + 1 + strspn(end + 1, " \t,;:=->\"") : end;
    const size_t digits = strspn(number, "0123456789");
    return digits > 0 && strchr("\r\n", number[digits + strspn(number + digits, " ,")]);
}

static bool read_lines(Log *log, Lines *lines, const Progress *progress, LogFields *fields,
                       Error *error)
{
    Records *records = records_open(lines, log->name, &log->options, log->splitter, fields, error);
    if (!records)
        return false;
    records = records_rejoined(records, log->options.list);
    if (!log->options.counted && looks_counted(lines_peek(lines, error)))
        NOTE(&log->notes,
             "%s: left out the number after each deck; if it is how often that order came up, add "
             "--counted",
             log->name);
    bool read = take_opening(log, &records, progress, error);
    if (!read && log->files == 1)
        refusal_advise(&log->opening, &log->options, fields, log->name, error);
    read = read &&
           (log->opening.count < OPENING_RECORDS || take_the_rest(log, records, progress, error));
    if (records->skipped > 0)
        NOTE(&log->notes, "%s: skipped %s line%s with no deck", log->name,
             number_grouped(records->skipped).text, text_plural((double)records->skipped));
    records_free(records);
    return read;
}

bool log_read(Log *log, Source source, const Progress *progress, LogFields *fields, Error *error)
{
    log->name = source.name;
    log->files++;
    splitter_heed(log->splitter, progress);
    Lines *lines = lines_open(source, false, error);
    const bool read = lines && read_lines(log, lines, progress, fields, error);
    if (read && lines_encoding(lines).guessed)
        NOTE(&log->notes, "%s: read as %s, which is a guess; --encoding names another", source.name,
             lines_encoding(lines).label);
    lines_close(lines);
    return read;
}
