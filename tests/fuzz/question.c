/* The input is tried as a group, a starting order and a question. A chance lies within 0 and 1. */
#include "run/settings.h"
#include "tests/fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static Settings settings;
    DeckPool pool = {0};
    Error error;
    char *text = strndup((const char *)data, size);
    DeckList *list = deck_pool_add(&pool);
    REQUIRE(deck_list_add(list, "Forest", 9, &error) &&
            deck_list_add(list, "Fire + Ice", 5, &error) && deck_list_tag(list, 0, "lands"));
    for (WishKind kind = 0; kind < WISH_KINDS; kind++) {
        settings_init(&settings);
        settings_use_list(&settings, list);
        if (!wishes_add(&settings.wishes, kind, text, &pool, &error) ||
            !settings_settle(&settings, &pool, NULL, &error))
            REQUIRE(is_printable(error.message));
        else if (kind == WISH_ASK)
            REQUIRE(settings.game->question->fair >= 0 && settings.game->question->fair <= 1);
    }
    free(text);
    deck_pool_release(&pool);
    return 0;
}
