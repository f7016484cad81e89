#include "deck/grouping.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/memory.h"
#include "base/text/number.h"

enum { MOST_PLUSES = 4 }; /* inside one name */

static void set_members(Game *game, int group, const bool member[MAX_CARDS])
{
    const GroupSet bit = (GroupSet)1 << group;
    game->group[group].cards = 0;
    for (int card = 0; card < game->cards; card++) {
        game->groups_of[card] = (game->groups_of[card] & ~bit) | (member[card] ? bit : 0);
        game->group[group].cards += member[card];
    }
}

void grouping_begin(Game *game)
{
    const DeckList *list = game->list = game->listed;
    game->start_group = -1;
    game->situation.known_end = game->cards;
    for (int card = 0; card < game->cards; card++)
        game->listed_as[card] = game->situation.kind[card] = (uint16_t)card;
    for (; list && game->groups < list->groups; game->groups++) {
        bool member[MAX_CARDS];
        for (int card = 0; card < game->cards; card++)
            member[card] = list->groups_of[list->name_of[card]] >> game->groups & 1;
        text_copy(game->group[game->groups].name, MAX_GROUP_BYTES + 1, list->group[game->groups]);
        set_members(game, game->groups, member);
    }
}

static bool mark_next(const Game *game, const char *text, bool member[MAX_CARDS], Error *error)
{
    int count = 0;
    int first = game->cards;
    while (first > 0 && !game->groups_of[first - 1])
        first--;
    if (!number_read_int(text, 1, MAX_CARDS, &count, error))
        return false;
    if (count > game->cards - first)
        return FAIL(error, _("%d cards do not fit; the deck of %d has %d left for groups"), count,
                    game->cards, game->cards - first);
    memset(member + first, true, (size_t)count);
    return true;
}

/* Marks the shortest name that the text starts with, since a name may hold a plus. Returns its
 * end, or NULL. */
static const char *mark_name(const Game *game, const char *text, bool member[MAX_CARDS],
                             Error *error)
{
    Error later;
    const char *end = text + strspn(text, " +");
    for (int pluses = 0; pluses <= MOST_PLUSES; pluses++, end++) {
        char name[MAX_NAME_BYTES + 16];
        Writer writer = WRITER(name);
        end += strcspn(end, "+");
        writer_add(&writer, "%.*s", (int)(end - text), text);
        if (game_mark(game, text_trim(name), member, pluses ? &later : error))
            return end;
        if (!*end)
            break;
    }
    return NULL;
}

static bool mark_members(const Game *game, const char *text, bool member[MAX_CARDS], Error *error)
{
    text += strspn(text, " ");
    const bool is_number = !text[strspn(text, "-0123456789")];
    if (is_number && !game->list)
        return mark_next(game, text, member, error);
    if (is_number && deck_list_find(game->list, text) < 0)
        return FAIL(error, _("with a deck list, name the cards, as in lands=Mountain + Island"));
    while ((text = mark_name(game, text, member, error)) && *text)
        text++;
    return text != NULL;
}

bool grouping_add(Game *game, const char *text, Error *error)
{
    const Label name = spec_group_name(text);
    const char *equals = strchr(text, '=');
    bool member[MAX_CARDS] = {false};
    if (!equals || !equals[1] || !*name.text)
        return FAIL(error, _("write it like lands=Mountain + Island, or without a list lands=24"));
    if (strlen(name.text) > MAX_GROUP_BYTES)
        return FAIL(error, _("the name is longer than the limit of %d bytes"), MAX_GROUP_BYTES);
    if (strcasecmp(name.text, "any") == 0)
        return FAIL(error, _("'any' stands for any one name; call the group something else"));
    if (!mark_members(game, equals + 1, member, error))
        return false;
    int group = game_find_group(game, name.text);
    group = group < 0 ? game->groups++ : group;
    text_copy(game->group[group].name, MAX_GROUP_BYTES + 1, name.text);
    set_members(game, group, member);
    return true;
}

typedef enum { START_WOVEN, START_TOP, START_BOTTOM, START_KINDS } StartKind;

/* The place of member j of g, both from 1. */
static int place_of(StartKind kind, int j, int g, int cards)
{
    return kind == START_WOVEN ? DIVIDE_UP(j * cards, g) : kind == START_TOP ? j : cards - g + j;
}

static void rearrange(Game *game, StartKind kind, const bool member[MAX_CARDS])
{
    const Game *old = NEW_COPY(game);
    DeckList *list = old->list ? arena_keep(old->list->arena, NEW_COPY(old->list)) : NULL;
    int members = 0;
    for (int card = 0; card < old->cards; card++)
        members += member[card];
    int next[2] = {0, 0};
    for (int place = 0, placed = 0; place < old->cards; place++) {
        const bool due =
            placed < members && place + 1 == place_of(kind, placed + 1, members, old->cards);
        while (member[next[due]] != due)
            next[due]++;
        const int card = next[due]++;
        placed += due;
        game->listed_as[place] = (uint16_t)card;
        game->groups_of[place] = old->groups_of[card];
        if (list)
            list->name_of[place] = old->list->name_of[card];
    }
    game->list = list;
    free((void *)old);
}

bool grouping_start(Game *game, const char *text, Error *error)
{
    static const char *const words[START_KINDS] = {"woven ", "top ", "bottom "};
    for (StartKind kind = 0; kind < START_KINDS; kind++) {
        if (!text_starts_with(text, words[kind]))
            continue;
        bool member[MAX_CARDS] = {false};
        text += strlen(words[kind]);
        text += strspn(text, " ");
        if (!game_mark(game, text, member, error))
            return false;
        game->start_group = game_find_group(game, text);
        rearrange(game, kind, member);
        return true;
    }
    return strcasecmp(text, "list") == 0 ||
           FAIL(error, _("give list, woven GROUP, top GROUP or bottom GROUP"));
}

bool grouping_know(Game *game, const char *text, Error *error)
{
    Label folded = label_of("%s", text);
    text_fold(folded.text);
    const bool top = text_starts_with(folded.text, "top ");
    int known = 0;
    if (!top && !text_starts_with(folded.text, "bottom "))
        return FAIL(error, _("write it like 'top 7' or 'bottom 15'"));
    if (!number_read_int(text_trim(strchr(folded.text, ' ')), 1, game->cards, &known, error))
        return false;
    game->situation.known_first = top ? 0 : game->cards - known;
    game->situation.known_end = game->situation.known_first + known;
    return true;
}

bool grouping_liken(Game *game, const char *text, Arena *arena, Error *error)
{
    bool member[MAX_CARDS] = {false};
    const bool names = strcasecmp(text, "names") == 0;
    if (names && !game->list)
        return FAIL(error, _("names need a deck list; give one with --deck"));
    if (!names && !game_mark(game, text, member, error))
        return false;
    for (int card = 0; card < game->cards; card++)
        game->situation.kind[card] = names ? game->list->name_of[card] : member[card];
    if (names)
        return true;
    const int group = game_find_group(game, text);
    Game *coarse = game->by_group = arena_keep(arena, NEW_COPY(game));
    coarse->list = NULL;
    coarse->start_group = group >= 0 && group == game->start_group ? 0 : -1;
    coarse->groups = 1;
    memset(coarse->groups_of, 0, sizeof coarse->groups_of);
    text_copy(coarse->group->name, MAX_GROUP_BYTES + 1,
              group >= 0 ? game->group[group].name : text);
    set_members(coarse, 0, member);
    return true;
}
