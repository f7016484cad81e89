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

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static DeckReading reading;
    Arena arena = {0};
    Error error;
    Source source = source_of_bytes(data, size);
    if (deck_file_read(source, &arena, &reading, &error)) {
        Writer writer = WRITER(error.message);
        describe_deck_reading(&writer, &reading);
        check_list(reading.list);
    }
    REQUIRE(is_printable(error.message));
    fclose(source.stream);
    arena_release(&arena);
    return 0;
}
