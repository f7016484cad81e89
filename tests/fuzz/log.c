/* Whatever a log holds, the audit is given only whole decks, all of one size. */
#include "base/limits.h"
#include <stdlib.h>

#include "base/macros.h"
#include "io/log/log.h"
#include "tests/fuzz/fuzz.h"

static bool check_deck(const AuditForm *form, const uint16_t *order, uint64_t line, void *context,
                       Error *error)
{
    (void)line;
    static int dealt;
    const int cards = form->cards;
    int *cards_before = context;
    bool seen[MAX_CARDS] = {false};
    REQUIRE(cards >= MIN_CARDS && cards <= MAX_CARDS);
    REQUIRE(*cards_before == 0 || *cards_before == cards);
    for (int place = 0; place < cards; place++) {
        REQUIRE(order[place] < cards && !seen[order[place]]);
        seen[order[place]] = true;
    }
    *cards_before = cards;
    return ++dealt % 4096 || FAIL(error, "enough"); /* a count may ask for millions */
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    /* The size picks the options, so that a seed can be a plain log. */
    static const LogOptions choices[] = {{0},
                                         {.chained = true},
                                         {.start_order = "3 1 2 4"},
                                         {.cards = 9},
                                         {.cards = 9, .unordered = true},
                                         {.field = "deck"},
                                         {.field = "deck", .start_field = "before"},
                                         {.pattern = "[0-9]+ ?[A-Z]?"},
                                         {.counted = true},
                                         {.cards = 9, .counted = true},
                                         {.cards = 9, .hand = 2},
                                         {.hand = 2, .unordered = true},
                                         {.uncounted = true, .ordered = true},
                                         {.pattern = "[a-c]", .counted = true},
                                         {.needs_names = true}};
    Arena arena = {0};
    Notes notes = {0};
    Error error;
    int cards = 0;
    Log *log = log_create(choices[size % COUNT_OF(choices)], &arena, check_deck, &cards, &error);
    REQUIRE(log != NULL);
    Source source = source_of_bytes(data, size);
    if (!log_read(log, source, &(Progress){0}, &(LogDoubt){0}, &error)) {
        REQUIRE(is_printable(error.message));
    } else if (cards > 0) {
        describe_log(log, &notes);
        log_labels(log);
    }
    for (int i = 0; i < notes.count; i++)
        REQUIRE(is_printable(notes.lines[i].message));
    fclose(source.stream);
    log_free(log);
    arena_release(&arena);
    return 0;
}
