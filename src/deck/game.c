#include "deck/game.h"

#include <string.h>

#include "base/text/unicode.h"

int game_find_group(const Game *game, const char *name)
{
    int group = game->groups - 1;
    while (group >= 0 && !names_are_one(game->group[group].name, name))
        group--;
    return group;
}

/* A bare word is a group before it is a name, and a quoted one the other way round. */
static bool mark(const Game *game, const char *what, bool quoted, bool member[MAX_CARDS])
{
    const int group = game_find_group(game, what);
    const int name = game->list ? deck_list_find(game->list, what) : -1;
    const bool by_name = name >= 0 && (quoted || group < 0);
    for (int card = 0; card < game->cards && (name >= 0 || group >= 0); card++)
        member[card] |=
            by_name ? game->list->name_of[card] == name : (game->groups_of[card] >> group & 1) != 0;
    return name >= 0 || group >= 0;
}

static bool is_quote(uint32_t character)
{
    return unicode_fold(character) == '"' || unicode_fold(character) == '\'';
}

static bool unquote(const char *text, char bare[MAX_NAME_BYTES + 1])
{
    if (!is_quote(utf8_next(&text)) || !*text)
        return false;
    const char *last = text + strlen(text) - 1;
    while (last > text && utf8_continues(*last))
        last--;
    Writer writer = writer_start(bare, MAX_NAME_BYTES + 1);
    writer_add(&writer, "%.*s", (int)(last - text), text);
    return is_quote(utf8_next(&last));
}

bool game_mark(const Game *game, const char *what, bool member[MAX_CARDS], Error *error)
{
    char bare[MAX_NAME_BYTES + 1];
    const bool quoted = unquote(what, bare);
    if (mark(game, what, false, member) || (quoted && mark(game, bare, true, member)))
        return true;
    Suggestion suggestion = {.typed = quoted ? bare : what};
    for (int group = 0; group < game->groups; group++)
        suggestion_offer(&suggestion, game->group[group].name);
    for (int name = 0; game->list && name < game->list->names; name++)
        suggestion_offer(&suggestion, game->list->name[name]);
    if (!suggestion.nearest)
        return FAIL(
            error,
            _("there is no group or card %s; give a deck list with --deck, or a group by its "
              "size, as in --group lands=24"),
            text_quote(suggestion.typed).text);
    return FAIL(error, _("there is no group or card %s; did you mean %s?"),
                text_quote(suggestion.typed).text, text_quote(suggestion.nearest).text);
}

int game_group_of(const Game *game, int card)
{
    const GroupSet groups = game->groups_of[card];
    if (game->start_group >= 0 && (groups >> game->start_group & 1))
        return game->start_group;
    return groups ? 63 - __builtin_clzll(groups) : -1; /* the user's own come last */
}
