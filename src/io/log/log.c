#include "io/log/log.h"

#include <stdlib.h>

#include "base/text/number.h"
#include "io/log/formats/format.h"
#include "io/log/formats/words.h"
#include "io/log/layout/layout.h"
#include "io/log/to_decks.h"

enum { DECKS_A_REPORT = 4096 };

static bool check_options(const LogOptions *options, Error *error)
{
    const struct {
        bool both;
        const char *one, *other;
    } clashes[] = {{options->start_field && options->chained, "start-field", "chained"},
                   {options->start_field && options->start_order, "start-field", "start-order"},
                   {options->counted && options->chained, "counted", "chained"},
                   {options->counted && options->start_field, "counted", "start-field"},
                   {options->counted && options->uncounted, "counted", "uncounted"},
                   {options->ordered && options->unordered, "ordered", "unordered"}};
    for (int i = 0; i < COUNT_OF(clashes); i++)
        if (clashes[i].both)
            return FAIL(error, _("--%s does not go with --%s; leave --%s out"), clashes[i].one,
                        clashes[i].other, clashes[i].other);
    return !options->start_field || options->field ||
           FAIL(error, _("--start-field means nothing without --field"));
}

static bool read_start_order(Log *log, Error *error)
{
    LogFile *file = &log->file;
    Pattern *pattern = file->pattern;
    file->name = "--start-order";
    Records *words = words_open(file, NULL);
    const Record *record = words_of_text(words, log->options.start_order, 1, error);
    file->pattern = NULL; /* the order need not be written as the log is */
    if (record && record->count == 0)
        record = words_of_text(words, log->options.start_order, 1, error);
    file->pattern = pattern;
    if (!record)
        return false;
    if (record->count == 0)
        return FAIL(error, _("--start-order: list the cards, top first, as in \"AS 2S 3S ...\""));
    if (!labels_take(&file->labels, record, false, error))
        return FAIL_AT(error, "--start-order");
    order_reset(log->place_before, file->labels.cards);
    log->has_before = true;
    return !log->options.cards || log->options.cards == file->labels.cards ||
           FAIL(error, _("-n is %d, but --start-order has %d cards"), log->options.cards,
                file->labels.cards);
}

Log *log_create(LogOptions options, Arena *arena, LogSink *sink, void *context, Error *error)
{
    static const Progress unwatched = {0};
    Log *log = NEW(Log);
    log->options = options;
    log->arena = arena;
    log->sink = sink;
    log->context = context;
    log->file.options = &log->options;
    log->file.progress = &unwatched;
    log->file.pattern = options.pattern ? pattern_create(options.pattern, error) : NULL;
    if ((log->file.pattern || !options.pattern) && check_options(&options, error) &&
        (!options.start_order || read_start_order(log, error)))
        return log;
    log_free(log);
    return NULL;
}

void log_free(Log *log)
{
    if (!log)
        return;
    log_file_drop_stages(&log->file);
    pattern_free(log->file.pattern);
    free(log);
}

/* Builds the stages, each of which looks at the opening of the one before. */
static bool lay_out(LogFile *file, Error *error)
{
    if (!records_open(file, error))
        return false;
    layout_rejoin_names(file);
    const Opening *decks = layout_keep_cards(file, error) ? layout_join_decks(file, error) : NULL;
    return decks && layout_find_deck(decks, error) && layout_check_left_out(decks, error) &&
           layout_check_order(decks, error);
}

static bool read_decks(Log *log, Error *error)
{
    Records *records = log->file.records;
    const Progress *progress = log->file.progress;
    for (uint64_t read = 1; read <= OPENING_RECORDS || !progress_is_cancelled(progress); read++) {
        Record *record = NULL;
        if (!records->next(records, &record, error) ||
            (record && !log_to_decks(log, record, error)))
            return false;
        if (!record)
            break;
        if (read % DECKS_A_REPORT == 0)
            progress_report(progress, lines_share_read(log->file.lines));
    }
    return true;
}

/* A file with fields that cannot be read whole most likely has its decks in one of them. */
static void ask_for_field(LogFile *file, Error *error)
{
    const Error cause = *error;
    const bool was_asked = doubt_answers(file->doubt) > 0;
    if (file->fields.count <= was_asked || file->doubt->fields.count > 0 || file->pattern)
        return;
    doubt_ask_field(file->doubt, &file->fields, error);
    if (was_asked)
        error_locate(error, "%s", file->name);
    else
        error_set(error, _("%s. %s"), cause.message, error->message);
}

static bool read_lines(Log *log, Error *error)
{
    LogFile *file = &log->file;
    const uint64_t before = log->shuffles;
    /* Ctrl-C may cut the writer off in mid-line, which is no fault of the log. */
    const bool read =
        (lay_out(file, error) && read_decks(log, error)) || progress_is_cancelled(file->progress);
    if (!read && log->shuffles - before < 2 && (!log->options.field || !file->labels.cards))
        ask_for_field(file, error);
    log_file_drop_stages(file);
    if (file->skipped > 0)
        notes_add(&file->notes,
                  P_("%s: skipped %s line with no deck, such as a title",
                     "%s: skipped %s lines with no deck, such as titles", file->skipped),
                  file->name, number_grouped(file->skipped).text);
    if (file->lines->encoding.guessed)
        notes_add(&file->notes, _("%s: read as %s, which is a guess; --encoding names another"),
                  file->name, file->lines->encoding.label);
    return read;
}

bool log_read(Log *log, Source source, const Progress *progress, LogDoubt *doubt, Error *error)
{
    LogFile *file = &log->file;
    *doubt = (LogDoubt){0};
    log->files++;
    file->name = source.name;
    file->progress = progress;
    file->doubt = doubt;
    file->skipped = 0;
    file->lines = lines_open(source, false, error);
    const bool read = file->lines && read_lines(log, error);
    lines_close(file->lines);
    return read;
}
