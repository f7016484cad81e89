/* Whatever a log holds, the audit is given only whole decks, all of one size. */
#include "base/bounds.h"
#include <stdlib.h>

#include "io/log_file.h"
#include "tests/fuzz/fuzz.h"

static bool check_deck(const uint16_t *order, int cards, void *context, Error *error)
{
    (void)error;
    int *cards_before = context;
    bool seen[MAX_CARDS] = {false};
    REQUIRE(cards >= MIN_CARDS && cards <= MAX_CARDS);
    REQUIRE(*cards_before == 0 || *cards_before == cards);
    for (int place = 0; place < cards; place++) {
        REQUIRE(order[place] < cards && !seen[order[place]]);
        seen[order[place]] = true;
    }
    *cards_before = cards;
    return true;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    /* The size picks the options, so that a seed can be a plain log. */
    const LogOptions options = {.chained = size % 3 == 0,
                                .start_order = size % 7 == 0 ? "3 1 2 4" : NULL};
    Notes notes = {0};
    Error error;
    int cards = 0;
    Log *log = log_create(options, check_deck, &cards, &error);
    REQUIRE(log != NULL);
    Source source = source_of_bytes(data, size);
    if (!log_read(log, source, &(Watch){0}, &error))
        REQUIRE(is_printable(error.message));
    else if (cards > 0)
        log_tell(log, &notes);
    for (int i = 0; i < notes.count; i++)
        REQUIRE(is_printable(notes.lines[i].message));
    fclose(source.stream);
    free(log);
    return 0;
}
