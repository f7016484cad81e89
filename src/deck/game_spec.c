#include "deck/game_spec.h"

#include <string.h>

#include "base/memory.h"
#include "base/text/unicode.h"

static const struct {
    const char *key, *plural;
    int most;
} kinds[WISH_KINDS] = {
    [WISH_GROUP] = {"group", "groups", MAX_OWN_GROUPS},
    [WISH_START] = {"start", "starting orders", 1},
    [WISH_ASK] = {"ask", "questions", MAX_QUESTIONS},
};

const char *wish_key(WishKind kind)
{
    return kinds[kind].key;
}

Label wish_group_name(const char *text)
{
    Label name = label_of("%.*s", (int)strcspn(text, "="), text);
    return label_of("%s", text_trim(name.text));
}

int wishes_find(const Wishes *wishes, WishKind kind, int number)
{
    for (int i = 0; i < wishes->count; i++)
        if (wishes->items[i].kind == kind && number-- == 0)
            return i;
    return -1;
}

int wishes_find_group(const Wishes *wishes, const char *name)
{
    for (int i = 0; i < wishes->count; i++)
        if (wishes->items[i].kind == WISH_GROUP &&
            names_are_one(wish_group_name(wishes->items[i].text).text, name))
            return i;
    return -1;
}

bool wishes_add(Wishes *wishes, WishKind kind, const char *text, DeckPool *pool, Error *error)
{
    if (strlen(text) > MAX_WISH_BYTES)
        return FAIL(error, "it is longer than the limit of %d bytes", MAX_WISH_BYTES);
    char *kept = deck_pool_keep(pool, memory_text(text));
    text_clean(kept);
    const Wish wish = {kind, text_trim(kept)};
    const int replaced = kind == WISH_GROUP ? wishes_find_group(wishes, wish_group_name(kept).text)
                         : kind == WISH_START ? wishes_find(wishes, kind, 0)
                                              : -1;
    if (replaced < 0 && wishes_find(wishes, kind, kinds[kind].most - 1) >= 0)
        return FAIL(error, "there are more than the limit of %d %s", kinds[kind].most,
                    kinds[kind].plural);
    wishes->items[replaced < 0 ? wishes->count++ : replaced] = wish;
    return true;
}

void wishes_remove(Wishes *wishes, int index)
{
    memmove(wishes->items + index, wishes->items + index + 1,
            sizeof(Wish) * (size_t)(--wishes->count - index));
}

bool wishes_differ(const Wishes *a, const Wishes *b)
{
    bool differ = a->count != b->count;
    for (int i = 0; i < a->count && !differ; i++)
        differ =
            a->items[i].kind != b->items[i].kind || strcmp(a->items[i].text, b->items[i].text) != 0;
    return differ;
}
