/* A deck list is refused with a message, or gives a deck whose counts agree. */
#include "io/deck/deck_file.h"
#include "tests/fuzz/fuzz.h"

static void check_list(const DeckList *list)
{
    int cards = 0;
    for (int name = 0; name < list->names; name++) {
        REQUIRE(list->copies[name] > 0 && is_printable(list->name[name]));
        cards += list->copies[name];
    }
    REQUIRE(cards == list->cards && cards >= MIN_CARDS && cards <= MAX_CARDS);
}

/* After a question, every doubtful line can be turned, and there is at least one. */
static void turn_doubtful_lines(DeckReading *reading)
{
    int doubtful = 0;
    for (DeckLine *line = reading->lines; line < reading->lines + reading->count; line++) {
        if (deck_line_doubt(reading, line)) {
            deck_line_turn(reading, line);
            doubtful++;
        }
    }
    REQUIRE(doubtful > 0);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Arena arena = {0};
    Error error;
    Source source = source_of_bytes(data, size);
    DeckReading *reading = deck_file_read(source, &error);
    if (reading && !deck_settle(reading, size % 3 ? 0 : 40, &error)) {
        REQUIRE(is_printable(error.message));
        turn_doubtful_lines(reading);
    }
    if (reading && deck_reading_build(reading, &arena, &error)) {
        Writer writer = WRITER(error.message);
        describe_deck_reading(&writer, reading);
        check_list(reading->list);
    }
    REQUIRE(is_printable(error.message));
    fclose(source.stream);
    deck_reading_free(reading);
    arena_release(&arena);
    return 0;
}
