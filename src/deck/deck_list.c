#include "deck/deck_list.h"

#include <stdlib.h>
#include <string.h>

#include "base/text/unicode.h"

DeckList *deck_list_create(Arena *arena)
{
    DeckList *list = arena_keep(arena, NEW(DeckList));
    list->arena = arena;
    return list;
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
        return FAIL(error, _("the name %s is longer than the limit of %d bytes"),
                    text_quote(name).text, MAX_NAME_BYTES);
    text_clean(storage);
    const char *clean = text_trim(storage);
    if (!*clean)
        return FAIL(error, _("the card has no name"));
    if (copies > MAX_CARDS - list->cards)
        return FAIL(error, _("the deck has more than the limit of %d cards"), MAX_CARDS);

    int index = deck_list_find(list, clean);
    if (index < 0) {
        index = list->names++;
        list->name[index] = arena_keep(list->arena, memory_text(clean));
        list->key[index] = arena_keep(list->arena, name_key(clean));
    }
    list->copies[index] = (uint16_t)(list->copies[index] + copies);
    for (int i = 0; i < copies; i++)
        list->name_of[list->cards++] = (uint16_t)index;
    return true;
}

bool deck_list_tag(DeckList *list, int name, const char *group)
{
    char storage[MAX_GROUP_BYTES + 1];
    text_copy(storage, sizeof storage, group);
    text_clean(storage);
    const char *clean = text_trim(storage);
    int index = 0;
    while (index < list->groups && !names_are_one(list->group[index], clean))
        index++;
    if (index == MAX_LIST_GROUPS || !*clean)
        return !*clean;
    if (index == list->groups)
        list->group[list->groups++] = arena_keep(list->arena, memory_text(clean));
    list->groups_of[name] |= (GroupSet)1 << index;
    return true;
}

int deck_list_group_size(const DeckList *list, int group)
{
    int cards = 0;
    for (int name = 0; name < list->names; name++)
        cards += list->groups_of[name] >> group & 1 ? list->copies[name] : 0;
    return cards;
}

const DeckList *deck_list_without(const DeckList *list, const char *name, Error *error)
{
    int gone = deck_list_find(list, name);
    Suggestion suggestion = {.typed = name};
    for (int i = 0; i < list->names; i++)
        suggestion_offer(&suggestion, list->name[i]);
    if (gone < 0)
        error_set(error, _("the deck has no card %s; did you mean %s?"), text_quote(name).text,
                  text_quote(suggestion.nearest).text);
    else if (list->cards == MIN_CARDS)
        error_set(error, _("a deck needs at least %d cards"), MIN_CARDS);
    if (gone < 0 || list->cards == MIN_CARDS)
        return NULL;

    DeckList *rest = deck_list_create(list->arena);
    for (int card = 0; card < list->cards; card++) {
        const int old = list->name_of[card];
        if (old == gone) {
            gone = -1;
            continue;
        }
        deck_list_add(rest, list->name[old], 1, error);
        for (int group = 0; group < list->groups; group++)
            if (list->groups_of[old] >> group & 1)
                deck_list_tag(rest, rest->name_of[rest->cards - 1], list->group[group]);
    }
    return rest;
}
