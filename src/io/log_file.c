#include "io/log_file.h"

#include <inttypes.h>
#include <stdlib.h>

#include "base/number.h"
#include "io/log/labels.h"
#include "shuffle/batch.h"

enum { LOOKAHEAD = 16, SHOWN_LABELS = 4, DECKS_A_REPORT = 4096 };

struct Log {
    LogOptions options;
    LogSink *sink;
    void *context;
    Labels labels;
    bool labels_known;
    uint16_t place_before[MAX_CARDS]; /* of each card, for a chained log */
    bool has_before;
    uint64_t shuffles;
    Notes notes;

    /* Of the file being read: */
    const char *name;
    int first; /* words that come before the cards in each record, like a row's number */
    int ahead;
    Record records[LOOKAHEAD];
};

static bool read_start_order(Log *log, Error *error)
{
    const char *text = log->options.start_order;
    FILE *stream = *text ? fmemopen((void *)text, strlen(text), "r") : NULL;
    Lines *lines = stream ? lines_open((Source){stream, "--start-order", NULL}, true, error) : NULL;
    Scanner *scanner = lines ? scanner_create(lines, "--start-order", error) : NULL;
    const Record *record = NULL;
    bool read = !*text || (scanner && scanner_next(scanner, &record, error));
    if (read && !record)
        read = FAIL(error, "--start-order: list the cards, top first, as in \"AS 2S 3S ...\"");
    else if (read && !labels_take(&log->labels, record, 0, false, error))
        read = FAIL_AT(error, "--start-order");
    scanner_free(scanner);
    lines_close(lines);
    if (stream)
        fclose(stream);
    order_reset(log->place_before, log->labels.count);
    log->labels_known = log->has_before = read;
    return read;
}

Log *log_create(LogOptions options, LogSink *sink, void *context, Error *error)
{
    Log *log = calloc(1, sizeof *log);
    (void)FAIL_MEMORY(error);
    if (!log)
        return NULL;
    log->options = options;
    log->sink = sink;
    log->context = context;
    if (!options.start_order || read_start_order(log, error))
        return log;
    free(log);
    return NULL;
}

void log_free(Log *log)
{
    free(log);
}

static int count_decks_ahead(Log *log, int first)
{
    uint16_t order[MAX_CARDS];
    Error unused;
    int decks = 0;
    for (int i = 0; i < log->ahead; i++)
        decks += labels_read_deck(&log->labels, &log->records[i], first, order, &unused);
    return decks;
}

/* The record that most others agree with says what the cards are; of equals, the longest. If none
 * is a deck, the error is that of the longest. */
static bool find_labels(Log *log, Error *error)
{
    int best = 0;
    int best_first = 0;
    int best_score = -1;
    for (int first = 0; first <= 1; first++) {
        for (int i = 0; i < log->ahead; i++) {
            const Record *record = &log->records[i];
            int decks = labels_take(&log->labels, record, first, true, error)
                            ? count_decks_ahead(log, first)
                            : 0;
            int score =
                (2 * decks * RECORD_WORDS + 2 * record->count) + (decks && log->labels.numeric);
            /* Cards that repeat in most lines are an error, not a reason to trust the title. */
            if (decks == 1 && log->ahead > 2)
                score -= 2 * RECORD_WORDS;
            if (score > best_score && (first == 0 || decks > 1)) {
                best = i;
                best_first = first;
                best_score = score;
            }
        }
    }
    log->labels_known = labels_take(&log->labels, &log->records[best], best_first, true, error);
    return log->labels_known || lines_fail_at(log->name, log->records[best].line, error);
}

static bool is_counting(const Record *record, int first)
{
    for (int i = first + 1; i < record->count; i++)
        if (strtod(record_word(record, i), NULL) - 1 != strtod(record_word(record, i - 1), NULL))
            return false;
    return record->count > first + 1;
}

/* A title, or the headings of columns: a line that has few of the cards, or just counts up. */
static bool is_heading(Log *log, const Record *record)
{
    uint16_t order[MAX_CARDS];
    Error unused;
    if (labels_read_deck(&log->labels, record, log->first, order, &unused))
        return false;
    int known = 0;
    for (int i = 0; i < record->count; i++)
        known += labels_find(&log->labels, record_word(record, i)) >= 0;
    return 2 * known <= record->count ||
           (record->count >= log->labels.count && is_counting(record, log->first));
}

static bool take_deck(Log *log, const Record *record, Error *error)
{
    const int cards = log->labels.count;
    uint16_t order[MAX_CARDS];
    if (!labels_read_deck(&log->labels, record, log->first, order, error))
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

static bool take_first_decks(Log *log, Error *error)
{
    if (!log->labels_known && !find_labels(log, error))
        return false;
    log->first = count_decks_ahead(log, 1) > count_decks_ahead(log, 0);
    if (log->first)
        NOTE(&log->notes, "%s: took the first column for the rows' numbers or names", log->name);

    int at = 0;
    const bool any_deck = count_decks_ahead(log, log->first) > 0;
    while (any_deck && is_heading(log, &log->records[at]))
        at++;
    const Record *top = &log->records[at];
    if (at > 0)
        NOTE(&log->notes, "%s: skipped the title or header above line %" PRIu64, log->name,
             top->line);
    else if (!log->options.chained && log->labels.count >= 8 && log->ahead > 1 &&
             is_counting(top, log->first) && !is_counting(top + 1, log->first))
        NOTE(&log->notes,
             "%s: line %" PRIu64 " is in order and was counted as a deck; if it is a "
             "header, put # before it",
             log->name, top->line);
    for (; at < log->ahead; at++)
        if (!take_deck(log, &log->records[at], error))
            return false;
    return true;
}

static bool read_records(Log *log, Scanner *scanner, const Watch *watch, Error *error)
{
    const Record *record = NULL;
    for (log->ahead = 0; log->ahead < LOOKAHEAD; log->records[log->ahead++] = *record) {
        if (!scanner_next(scanner, &record, error))
            return false;
        if (!record)
            break;
    }
    if (log->ahead == 0)
        return watch_is_cancelled(watch) ||
               FAIL(error, "%s: has no decks; give one on each line, as in '3 1 2'", log->name);
    if (!take_first_decks(log, error))
        return false;
    while (record && !watch_is_cancelled(watch)) {
        if (!scanner_next(scanner, &record, error) || (record && !take_deck(log, record, error)))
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
    Scanner *scanner = lines ? scanner_create(lines, source.name, error) : NULL;
    bool read = scanner && read_records(log, scanner, watch, error);
    if (read && lines_encoding(lines).guessed)
        NOTE(&log->notes, "%s: read as %s, which is a guess; --encoding names another", source.name,
             lines_encoding(lines).label);
    scanner_free(scanner);
    lines_close(lines);
    return read;
}

uint64_t log_shuffles(const Log *log)
{
    return log->shuffles;
}

static Label some_labels(const Labels *labels)
{
    Label text;
    Writer writer = WRITER(text.text);
    for (int card = 0; card < labels->count; card++) {
        if (card < SHOWN_LABELS || card == labels->count - 1)
            writer_add(&writer, "%s%s", card ? " " : "",
                       text_shorten(labels->label[card], 16).text);
        else if (card == SHOWN_LABELS)
            writer_add(&writer, " ...");
    }
    return text;
}

void log_tell(const Log *log, Notes *notes)
{
    const Labels *labels = &log->labels;
    const Label order = some_labels(labels);
    NOTE(notes, "read %s deck%s of %d cards, %s %s to %s", number_grouped(log->shuffles).text,
         text_plural((double)log->shuffles), labels->count,
         labels->numeric ? "numbered" : "labelled", text_shorten(labels->label[0], 24).text,
         text_shorten(labels->label[labels->count - 1], 24).text);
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
    for (int i = 0; i < log->notes.count; i++)
        NOTE(notes, "%s", log->notes.lines[i].message);
}
