#include "shuffle/deck_list.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/text.h"

DeckList *deck_pool_add(DeckPool *pool, Error *error)
{
    DeckList *list = calloc(1, sizeof *list);
    if (!list) {
        (void)FAIL_MEMORY(error);
        return NULL;
    }
    list->older = pool->newest;
    pool->newest = list;
    return list;
}

void deck_pool_release(DeckPool *pool)
{
    while (pool->newest) {
        DeckList *list = pool->newest;
        pool->newest = list->older;
        for (int i = 0; i < list->names; i++)
            free(list->name[i]);
        free(list);
    }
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

    int index = 0;
    while (index < list->names && strcasecmp(list->name[index], clean) != 0)
        index++;
    if (index == list->names) {
        list->name[index] = strdup(clean);
        if (!list->name[index])
            return FAIL_MEMORY(error);
        list->names++;
    }
    list->copies[index] = (uint16_t)(list->copies[index] + copies);
    for (int i = 0; i < copies; i++)
        list->name_of[list->cards++] = (uint16_t)index;
    return true;
}
