#include "report/words/card_words.h"

#include <string.h>

#include "report/words/format.h"

enum { NAME_COLUMNS = 24 };

static int kind_of(const TallyShape *shape, int card)
{
    return shape->list ? shape->list->name_of[card] : game_group_of(shape->game, card);
}

static Label describe_label(const char *label)
{
    if (!label)
        return label_of(_("one that was never seen"));
    return label_of(label[strspn(label, "-0123456789")] ? "%s" : _("card %s"),
                    text_shorten(label, NAME_COLUMNS).text);
}

Label describe_card(const TallyShape *shape, int card)
{
    if (shape->observed.relative && card > 0 && card < shape->cards - 1)
        return label_of(_("the last deck's %s card"), format_ordinal(card + 1).text);
    if (shape->observed.relative)
        return label_of(card == 0 ? _("the last deck's top card")
                                  : _("the last deck's bottom card"));
    if (shape->observed.labels)
        return describe_label(shape->observed.labels[card]);
    if (!shape->list && !covers(shape->coverage, COVERS_GROUPS))
        return label_of(_("card %d"), card + 1);
    const int kind = kind_of(shape, card);
    int number = 0;
    for (int other = 0; other <= card; other++)
        number += kind_of(shape, other) == kind;
    if (!shape->list)
        return label_of(_("the %s of the %s"), format_ordinal(number).text,
                        kind < 0 ? _("rest")
                                 : text_shorten(shape->game->group[kind].name, NAME_COLUMNS).text);
    const Label name = text_shorten(shape->list->name[kind], NAME_COLUMNS);
    if (shape->observed.by_name && shape->list->copies[kind] > 1)
        return label_of(_("each copy of %s"), name.text);
    return shape->list->copies[kind] == 1
               ? name
               : label_of(_("the %s %s"), format_ordinal(number).text, name.text);
}
