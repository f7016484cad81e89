#include "shuffle/deck_list.h"

#include "base/memory.h"
#include "base/text.h"
#include "base/unicode.h"
#include <stdlib.h>
#include <string.h>

DeckList *deck_pool_add(DeckPool *pool)
{
    DeckList *list = NEW(DeckList);
    list->older = pool->newest;
    pool->newest = list;
    return list;
}

void deck_pool_release(DeckPool *pool)
{
    while (pool->newest) {
        DeckList *list = pool->newest;
        pool->newest = list->older;
        for (int i = 0; i < list->names; i++) {
            free(list->name[i]);
            free(list->key[i]);
        }
        free(list);
    }
}

int deck_list_find(const DeckList *list, const char *name)
{
    char *key = name_key(name);
    int index = list->names - 1;
    while (index >= 0 && strcmp(list->key[index], key) != 0)
        index--;
    free(key);
    return index;
}

bool deck_list_add(DeckList *list, const char *name, int copies, Error *error)
{
    char storage[MAX_NAME_BYTES + 1];
    if (!text_copy(storage, sizeof storage, name))
        return FAIL(error, "the name %s is longer than the limit of %d bytes",
                    text_quote(name).text, MAX_NAME_BYTES);
    text_clean(storage);
    const char *clean = text_trim(storage);
    if (!*clean)
        return FAIL(error, "the card has no name");
    if (copies > MAX_CARDS - list->cards)
        return FAIL(error, "the deck has more than the limit of %d cards", MAX_CARDS);

    int index = deck_list_find(list, clean);
    if (index < 0) {
        index = list->names++;
        list->name[index] = memory_text(clean);
        list->key[index] = name_key(clean);
    }
    list->copies[index] = (uint16_t)(list->copies[index] + copies);
    for (int i = 0; i < copies; i++)
        list->name_of[list->cards++] = (uint16_t)index;
    return true;
}
