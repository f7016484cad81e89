#include "io/log_file.h"

#include <inttypes.h>
#include <stdlib.h>

#include "base/memory.h"
#include "base/number.h"
#include "io/log/opening.h"
#include "shuffle/batch.h"

enum { SHOWN_LABELS = 4, DECKS_A_REPORT = 4096 };

struct Log {
    LogOptions options;
    LogSink *sink;
    void *context;
    Roster roster;
    bool roster_known;
    uint16_t place_before[MAX_CARDS]; /* of each card, for a chained log */
    bool has_before;
    uint64_t shuffles;
    Notes notes;

    /* Of the file being read: */
    const char *name;
    int first; /* words that come before the cards in each record, like a row's number */
    Opening opening;
};

static bool read_start_order(Log *log, Error *error)
{
    const char *text = log->options.start_order;
    FILE *stream = *text ? fmemopen((void *)text, strlen(text), "r") : NULL;
    Lines *lines = stream ? lines_open((Source){stream, "--start-order", NULL}, true, error) : NULL;
    void *scanner = lines ? format_words.open(lines, "--start-order") : NULL;
    const Record *record = NULL;
    bool read = !*text || (scanner && format_words.next(scanner, &record, error));
    if (read && !record)
        read = FAIL(error, "--start-order: list the cards, top first, as in \"AS 2S 3S ...\"");
    else if (read && !roster_take(&log->roster, record, 0, false, error))
        read = FAIL_AT(error, "--start-order");
    free(scanner);
    lines_close(lines);
    if (stream)
        fclose(stream);
    order_reset(log->place_before, log->roster.count);
    log->roster_known = log->has_before = read;
    return read;
}

Log *log_create(LogOptions options, LogSink *sink, void *context, Error *error)
{
    Log *log = NEW(Log);
    log->options = options;
    log->sink = sink;
    log->context = context;
    if (!options.start_order || read_start_order(log, error))
        return log;
    free(log);
    return NULL;
}

static bool take_deck(Log *log, const Record *record, Error *error)
{
    const int cards = log->roster.count;
    uint16_t order[MAX_CARDS];
    if (!roster_read_deck(&log->roster, record, log->first, order, error))
        return lines_fail_at(log->name, record->line, error);
    if (log->options.chained) {
        const bool had_before = log->has_before;
        for (int place = 0; place < cards; place++) {
            uint16_t *before = &log->place_before[order[place]];
            order[place] = *before;
            *before = (uint16_t)place;
        }
        log->has_before = true;
        if (!had_before)
            return true;
    }
    log->shuffles++;
    return log->sink(order, cards, log->context, error);
}

/* One word among numbers may be a joker, or a column that is no card at all. */
static void note_odd_label(Log *log)
{
    const Roster *roster = &log->roster;
    const char *odd = NULL;
    int words = 0;
    for (int card = 0; card < roster->count; card++) {
        if (!roster_is_number(roster->label[card])) {
            odd = roster->label[card];
            words++;
        }
    }
    if (words == 1 && roster->count > 3)
        NOTE(&log->notes, "took %s for a card, although the others are numbers",
             text_quote(odd).text);
}

static bool find_roster(Log *log, Error *error)
{
    const Record *model = NULL;
    log->roster_known = opening_find_roster(&log->opening, &log->roster, &model, error);
    if (!log->roster_known)
        return lines_fail_at(log->name, model->line, error);
    note_odd_label(log);
    return true;
}

static bool take_first_decks(Log *log, Error *error)
{
    const Opening *opening = &log->opening;
    if (!log->roster_known && !find_roster(log, error))
        return false;
    log->first = opening_row_names(opening, &log->roster);
    if (log->first)
        NOTE(&log->notes, "%s: took the first %s for the rows' numbers or names", log->name,
             log->first == 1 ? "column" : label_of("%d columns", log->first).text);

    int at = opening_headings(opening, &log->roster, log->first);
    const Record *top = &opening->records[at];
    if (at > 0)
        NOTE(&log->notes, "%s: skipped the title or header above line %" PRIu64, log->name,
             top->line);
    if (!log->options.chained && log->roster.count >= 8 && at + 1 < opening->count &&
        record_counts_up(top, log->first) && !record_counts_up(top + 1, log->first))
        NOTE(&log->notes,
             "%s: line %" PRIu64 " is in order and was counted as a deck; if it is a "
             "header, put # before it",
             log->name, top->line);
    for (; at < opening->count; at++)
        if (!take_deck(log, &opening->records[at], error))
            return false;
    return true;
}

static bool read_records(Log *log, const RecordFormat *format, void *scanner, const Watch *watch,
                         Error *error)
{
    Opening *opening = &log->opening;
    const Record *record = NULL;
    for (opening->count = 0; opening->count < OPENING_RECORDS; opening->count++) {
        if (!format->next(scanner, &record, error))
            return false;
        if (!record)
            break;
        opening->records[opening->count] = *record;
    }
    if (opening->count == 0)
        return watch_is_cancelled(watch) ||
               FAIL(error, "%s: has no decks; give one on each line, as in '3 1 2'", log->name);
    if (!take_first_decks(log, error))
        return false;
    while (record && !watch_is_cancelled(watch)) {
        if (!format->next(scanner, &record, error) || (record && !take_deck(log, record, error)))
            return watch_is_cancelled(watch); /* Ctrl-C may cut the writer off in mid-line */
        if (log->shuffles % DECKS_A_REPORT == 0)
            watch_report(watch, 0);
    }
    return true;
}

bool log_read(Log *log, Source source, const Watch *watch, Error *error)
{
    log->name = source.name;
    Lines *lines = lines_open(source, false, error);
    const RecordFormat *format = log->options.format ? log->options.format : &format_words;
    void *scanner = lines ? format->open(lines, source.name) : NULL;
    bool read = scanner && read_records(log, format, scanner, watch, error);
    if (read && lines_encoding(lines).guessed)
        NOTE(&log->notes, "%s: read as %s, which is a guess; --encoding names another", source.name,
             lines_encoding(lines).label);
    free(scanner);
    lines_close(lines);
    return read;
}

static Label some_labels(const Roster *roster)
{
    Label text;
    Writer writer = WRITER(text.text);
    for (int card = 0; card < roster->count; card++) {
        if (card < SHOWN_LABELS || card == roster->count - 1)
            writer_add(&writer, "%s%s", card ? " " : "",
                       text_shorten(roster->label[card], 16).text);
        else if (card == SHOWN_LABELS)
            writer_add(&writer, " ...");
    }
    return text;
}

void log_tell(const Log *log, Notes *notes)
{
    const Roster *roster = &log->roster;
    const Label order = some_labels(roster);
    NOTE(notes, "read %s deck%s of %d cards, %s %s to %s", number_grouped(log->shuffles).text,
         text_plural((double)log->shuffles), roster->count,
         roster->numeric ? "numbered" : "labelled", text_shorten(roster->label[0], 24).text,
         text_shorten(roster->label[roster->count - 1], 24).text);
    if (log->options.chained)
        NOTE(notes, "each was shuffled from the line before, starting from %s",
             log->options.start_order ? order.text : "the first line");
    else if (log->options.start_order)
        NOTE(notes, "each started as %s, as given", order.text);
    else
        NOTE(notes,
             "assumed that each started sorted, as %s; if not, see --start-order and "
             "--chained",
             order.text);
    if (!log->options.chained && (strcmp(roster->label[0], "1") != 0 || !roster->numeric))
        NOTE(notes, "the report numbers the cards from 1 in that order, so card 1 is your %s",
             text_quote(roster->label[0]).text);
    for (int i = 0; i < log->notes.count; i++)
        NOTE(notes, "%s", log->notes.lines[i].message);
}
