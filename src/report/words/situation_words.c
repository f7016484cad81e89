#include "report/words/situation_words.h"

enum { NAME_COLUMNS = 30 };

static Label describe_known(const Game *game, bool briefly)
{
    const int known = game->situation.known_end - game->situation.known_first;
    const bool top = game->situation.known_first == 0;
    if (known == game->cards)
        return (Label){""};
    if (briefly)
        return label_of(top ? _("top %d known") : _("bottom %d known"), known);
    return label_of(top ? P_("Mixed already, but for the top %d card.",
                             "Mixed already, but for the top %d cards.", known)
                        : P_("Mixed already, but for the bottom %d card.",
                             "Mixed already, but for the bottom %d cards.", known),
                    known);
}

static Label describe_alike(const Game *game, bool briefly)
{
    if (game->by_group)
        return label_of(briefly ? _("only %s") : _("Only the places of %s count."),
                        text_shorten(game->by_group->group->name, NAME_COLUMNS).text);
    if (game_spec_text(&game->game_spec, SPEC_ALIKE))
        return label_of(briefly ? _("copies alike") : _("Copies of a name count as one card."));
    return (Label){""};
}

/* With no list, groups are taken from the top of the deck. */
static Label describe_order(const Settings *settings, bool briefly)
{
    const Game *game = settings->game;
    const char *start = game_spec_text(&game->game_spec, SPEC_START);
    Label order = {""};
    if (start && !text_starts_with(start, "list"))
        order = text_shorten(start, NAME_COLUMNS + 7);
    else if (settings->list)
        order = label_of(_("as listed"));
    else if (game->groups > 0)
        order = label_of(_("%s on top"), text_shorten(game->group->name, NAME_COLUMNS).text);
    return briefly || !*order.text ? order : label_of(_("Starting order: %s."), order.text);
}

static Label describe(const Settings *settings, bool briefly)
{
    const Game *game = settings->game;
    Label all = {""};
    if (!game)
        return all;
    const Label parts[] = {describe_known(game, briefly), describe_alike(game, briefly),
                           describe_order(settings, briefly)};
    if (!*parts[0].text && !*parts[1].text && !game_spec_text(&game->game_spec, SPEC_START))
        return all;
    const char *separator = briefly ? "; " : " ";
    for (int i = 0; i < COUNT_OF(parts); i++)
        if (*parts[i].text)
            all = label_of("%s%s%s", all.text, *all.text ? separator : "", parts[i].text);
    return all;
}

Label describe_situation(const Settings *settings)
{
    return describe(settings, false);
}

Label describe_situation_briefly(const Settings *settings)
{
    return describe(settings, true);
}

Label describe_moment(const SituationChoice *choice, Moment moment)
{
    static const char *const formats[MOMENTS] = {
        N_("A new or sorted deck"), N_("Between games: %d seen, at the bottom"),
        N_("After a mulligan: %d back on top"), N_("After seeing some cards: the top %d")};
    return label_of(_(formats[moment]), choice->known[moment]);
}

Label describe_concern(const SituationChoice *choice, const Settings *settings, Concern concern)
{
    if (concern == CONCERN_GROUP && choice->group >= 0)
        return label_of(_("only %s"),
                        text_shorten(settings->game->group[choice->group].name, 9).text);
    return label_of(concern == CONCERN_CARDS   ? _("every card")
                    : concern == CONCERN_NAMES ? _("the names")
                                               : _("only a group"));
}

Label describe_situation_repeats(const SituationAnswer *answer)
{
    if (!answer->possible || !answer->repeats)
        return label_of(answer->possible ? "..." : "-");
    if (answer->repeats > MOST_SITUATION_REPEATS)
        return label_of(_("over %d"), MOST_SITUATION_REPEATS);
    return label_of(answer->sure ? "%d" : "~%d", answer->repeats);
}
