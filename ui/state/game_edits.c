#include "ui/state/game_edits.h"
#include "base/text/unicode.h"

#include <string.h>

bool game_edit_item(Lab *lab, int replaced, SpecKind kind, const char *text, Error *error)
{
    Work work = lab->work;
    GameSpec *game_spec = &work.settings.game_spec;
    if (replaced >= 0)
        game_spec_remove(game_spec, replaced);
    if (text && !game_spec_add(game_spec, kind, text, lab->arena, error))
        return false;
    if (text && replaced >= 0) {
        const SpecItem item = game_spec->items[game_spec->count - 1];
        *game_spec = lab->work.settings.game_spec;
        game_spec->items[replaced] = item;
    }
    return lab_change(lab, &work, error);
}

int game_edit_find_group(const Lab *lab, const char *group)
{
    return lab->work.settings.game ? game_find_group(lab->work.settings.game, group) : -1;
}

bool game_edit_is_member(const Lab *lab, int group, int name)
{
    const Game *game = lab->work.settings.game;
    for (int card = 0; group >= 0 && card < game->cards; card++)
        if (game->list->name_of[card] == name)
            return game->groups_of[card] >> group & 1;
    return false;
}

/* The group's definition with one name turned in or out; empty if no name is left. */
static void define(Writer *text, const Lab *lab, const char *group, int turned)
{
    const DeckList *list = lab->work.settings.list;
    const int index = game_edit_find_group(lab, group);
    for (int name = 0; name < list->names; name++) {
        if (game_edit_is_member(lab, index, name) == (name == turned))
            continue;
        const char *card = list->name[name];
        const bool doubtful =
            strchr(card, '+') || names_are_one(card, group) || game_edit_find_group(lab, card) >= 0;
        const bool first = text->length == 0;
        writer_add(text, doubtful ? "%s%s\"%s\"" : "%s%s%s", first ? group : "",
                   first ? "=" : " + ", card);
    }
}

bool game_edit_delete_group(Lab *lab, const char *group, Error *error)
{
    const int item = game_spec_find_group(&lab->work.settings.game_spec, group);
    if (item < 0)
        return FAIL(error, _("%s is not a group of your own making"), text_quote(group).text);
    return game_edit_item(lab, item, SPEC_GROUP, NULL, error) ||
           FAIL(error, _("%s is still used by a question or the starting order"),
                text_quote(group).text);
}

bool game_edit_tick(Lab *lab, const char *group, int name, Error *error)
{
    GROWING(text);
    define(&text, lab, group, name);
    return text.length ? game_edit_item(lab, -1, SPEC_GROUP, text.text, error)
                       : game_edit_delete_group(lab, group, error);
}

bool game_edit_leave_out(Lab *lab, int name, Error *error)
{
    Work work = lab->work;
    const DeckList *list = work.settings.list;
    const Game *game = work.settings.game;
    const DeckList *rest = deck_list_without(list, list->name[name], error);
    if (!rest)
        return false;
    settings_use_list(&work.settings, rest);
    /* The last copy of a name must leave the user's groups too. */
    for (int i = 0; game && list->copies[name] == 1 && i < game->groups; i++) {
        const char *group = game->group[i].name;
        if (!game_edit_is_member(lab, i, name) ||
            game_spec_find_group(&work.settings.game_spec, group) < 0)
            continue;
        GROWING(text);
        define(&text, lab, group, name);
        if (text.length &&
            !game_spec_add(&work.settings.game_spec, SPEC_GROUP, text.text, lab->arena, error))
            return false;
    }
    return lab_change(lab, &work, error);
}

const char *game_edit_start(const Lab *lab)
{
    const char *start = game_spec_text(&lab->work.settings.game_spec, SPEC_START);
    return start ? start : "list";
}

bool game_edit_next_start(Lab *lab, const char *group, Error *error)
{
    static const char *const ways[] = {"woven", "top", "bottom"};
    if (game_edit_find_group(lab, group) < 0)
        return FAIL(error, _("A starting order goes by a group, so make one first."));
    int next = 0;
    for (int i = 0; i < COUNT_OF(ways); i++)
        if (names_are_one(game_edit_start(lab), label_of("%s %s", ways[i], group).text))
            next = i + 1;
    return game_edit_item(
        lab, game_spec_find(&lab->work.settings.game_spec, SPEC_START, 0), SPEC_START,
        next < COUNT_OF(ways) ? label_of("%s %s", ways[next], group).text : NULL, error);
}
