#include "deck/game_spec.h"

#include <string.h>

#include "base/memory.h"
#include "base/text/unicode.h"

static const struct {
    const char *key, *refusal;
    int most;
} kinds[SPEC_KINDS] = {
    [SPEC_GROUP] = {"group", N_("there are more than the limit of %d groups"), MAX_OWN_GROUPS},
    [SPEC_START] = {"start", NULL, 1},
    [SPEC_KNOWN] = {"known", NULL, 1},
    [SPEC_ALIKE] = {"alike", NULL, 1},
    [SPEC_ASK] = {"ask", N_("there are more than the limit of %d questions"), MAX_QUESTIONS},
};

const char *spec_key(SpecKind kind)
{
    return kinds[kind].key;
}

Label spec_group_name(const char *text)
{
    Label name = label_of("%.*s", (int)strcspn(text, "="), text);
    return label_of("%s", text_trim(name.text));
}

int game_spec_find(const GameSpec *game_spec, SpecKind kind, int number)
{
    for (int i = 0; i < game_spec->count; i++)
        if (game_spec->items[i].kind == kind && number-- == 0)
            return i;
    return -1;
}

int game_spec_find_group(const GameSpec *game_spec, const char *name)
{
    for (int i = 0; i < game_spec->count; i++)
        if (game_spec->items[i].kind == SPEC_GROUP &&
            names_are_one(spec_group_name(game_spec->items[i].text).text, name))
            return i;
    return -1;
}

bool game_spec_add(GameSpec *game_spec, SpecKind kind, const char *text, Arena *arena, Error *error)
{
    if (strlen(text) > MAX_SPEC_BYTES)
        return FAIL(error, _("it is longer than the limit of %d bytes"), MAX_SPEC_BYTES);
    char *kept = arena_keep(arena, memory_text(text));
    text_clean(kept);
    const SpecItem item = {kind, text_trim(kept)};
    const int replaced = kind == SPEC_GROUP
                             ? game_spec_find_group(game_spec, spec_group_name(kept).text)
                         : kinds[kind].most == 1 ? game_spec_find(game_spec, kind, 0)
                                                 : -1;
    if (replaced < 0 && game_spec_find(game_spec, kind, kinds[kind].most - 1) >= 0)
        return FAIL(error, _(kinds[kind].refusal), kinds[kind].most);
    game_spec->items[replaced < 0 ? game_spec->count++ : replaced] = item;
    return true;
}

void game_spec_remove(GameSpec *game_spec, int index)
{
    memmove(game_spec->items + index, game_spec->items + index + 1,
            sizeof(SpecItem) * (size_t)(--game_spec->count - index));
}

void game_spec_remove_kind(GameSpec *game_spec, SpecKind kind)
{
    for (int index; (index = game_spec_find(game_spec, kind, 0)) >= 0;)
        game_spec_remove(game_spec, index);
}

const char *game_spec_text(const GameSpec *game_spec, SpecKind kind)
{
    const int index = game_spec_find(game_spec, kind, 0);
    return index < 0 ? NULL : game_spec->items[index].text;
}

bool game_spec_differ(const GameSpec *a, const GameSpec *b)
{
    bool differ = a->count != b->count;
    for (int i = 0; i < a->count && !differ; i++)
        differ =
            a->items[i].kind != b->items[i].kind || strcmp(a->items[i].text, b->items[i].text) != 0;
    return differ;
}
