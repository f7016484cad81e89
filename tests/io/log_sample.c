#include "tests/io/log_sample.h"

#include "tests/io/sample.h"

LogOutcome log_outcome;

static bool write_deck(const AuditForm *form, const uint16_t *order, uint64_t line, void *writer,
                       Error *error)
{
    (void)line, (void)error;
    const int cards = form->cards - form->observed.unseen;
    for (int place = 0; place < cards; place++)
        writer_add(writer, "%d%c",
                   form->observed.by_name ? form->list->name_of[order[place]] : order[place],
                   place == cards - 1 ? '|' : ' ');
    return true;
}

bool log_read_sources(const Source *sources, int count, LogOptions options, Error *error)
{
    Writer writer = WRITER(log_outcome.decks);
    Arena arena = {0};
    Log *log = log_create(options, &arena, write_deck, &writer, error);
    bool read = log != NULL;
    for (int i = 0; i < count; i++) {
        read = read && log_read(log, sources[i], &(Progress){0}, &log_outcome.doubt, error);
        fclose(sources[i].stream);
    }
    log_outcome.notes.count = 0;
    if (read)
        describe_log(log, &log_outcome.notes);
    log_free(log);
    arena_release(&arena);
    return read;
}

bool log_read_text(const char *text, LogOptions options, Error *error)
{
    const Source source = source_of_text(text, "sample");
    return log_read_sources(&source, 1, options, error);
}
