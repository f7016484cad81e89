/* The input is tried as a group, a starting order and a question. A chance lies within 0 and 1. */
#include "run/settings.h"
#include "tests/fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static Settings settings;
    Arena arena = {0};
    Error error;
    char *text = strndup((const char *)data, size);
    DeckList *list = deck_list_create(&arena);
    REQUIRE(deck_list_add(list, "Forest", 9, &error) &&
            deck_list_add(list, "Fire + Ice", 5, &error) && deck_list_tag(list, 0, "lands"));
    for (SpecKind kind = 0; kind < SPEC_KINDS; kind++) {
        settings_init(&settings);
        settings_use_list(&settings, list);
        if (!game_spec_add(&settings.game_spec, kind, text, &arena, &error) ||
            !settings_settle(&settings, &arena, NULL, &error))
            REQUIRE(is_printable(error.message));
        else if (kind == SPEC_ASK)
            REQUIRE(settings.game->question->fair >= 0 && settings.game->question->fair <= 1);
    }
    free(text);
    arena_release(&arena);
    return 0;
}
