/* Whatever parses must print as text that parses to the same moves. */
#include "shuffle/language/language.h"
#include "tests/fuzz/fuzz.h"

static void check_round_trip(const Sequence *sequence)
{
    static Sequence again;
    Error error;
    const SequenceText printed = sequence_print(sequence);
    REQUIRE(sequence_parse(&again, printed.text, &error));
    REQUIRE(strcmp(sequence_print(&again).text, printed.text) == 0);
    REQUIRE(sequence_moves(&again) == sequence_moves(sequence));
    REQUIRE(sequence_moves(sequence) <= MAX_MOVES);
    REQUIRE(sequence_check_deck(&again, 13, &error) == sequence_check_deck(sequence, 13, &error));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static Sequence sequence;
    Error error;
    char *text = strndup((const char *)data, size);
    REQUIRE(text != NULL);
    if (sequence_parse(&sequence, text, &error))
        check_round_trip(&sequence);
    else
        REQUIRE(is_printable(error.message));
    free(text);
    return 0;
}
