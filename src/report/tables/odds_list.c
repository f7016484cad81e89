#include "report/tables/odds_list.h"

#include <math.h>

#include "report/words/card_words.h"
#include "stats/bias/question_test.h"

bool odds_are_off(Figure chance, double trials)
{
    const double luck = 5 * sqrt(chance.fair * (1 - chance.fair) / trials) + 5 / trials;
    return fabs(chance.found - chance.fair) > fmax(luck, 0.01);
}

static void add(OddsList *list, double trials, Odds odds)
{
    odds.off = odds_are_off(odds.chance, trials);
    if (odds.chance.fair > 0 || odds.kind == ODDS_QUESTION)
        list->items[list->count++] = odds;
}

OddsList odds_list_of(const Tally *tally)
{
    const TallyShape *shape = &tally->shape;
    const double trials = (double)tally->trials;
    OddsList list = {
        .items = memory_new(MAX_QUESTIONS + MAX_GROUPS * (MAX_HAND + 1) + MAX_CARDS, sizeof(Odds))};
    for (int i = 0; i < question_test_count(tally); i++) {
        const QuestionTest test = question_test_at(tally, i);
        add(&list, test.trials,
            (Odds){ODDS_QUESTION, i, .chance = {test.held / test.trials, test.question->fair}});
    }
    for (int i = 0; tally_covers(tally, NEEDS_GROUPS) && i < shape->game->groups; i++) {
        const HandOdds odds = hand_odds_of_group(tally, i);
        for (int k = 0; k < odds.bins; k++)
            add(&list, trials,
                (Odds){ODDS_GROUP, i, k, .chance = {odds.counts[k] / odds.trials, odds.fair[k]}});
    }
    const bool named = tally_covers(tally, NEEDS_COPIES);
    for (int i = 0; named && i < shape->list->names; i++) {
        const HandOdds odds = hand_odds_of_name(tally, i);
        for (int k = 1; k <= MIN(shape->list->copies[i], shape->hand); k++)
            add(&list, trials, (Odds){ODDS_NAME, i, k, .chance = hand_at_least(&odds, k)});
    }
    for (int i = 0; !named && tally_covers(tally, COVERS_PLACES) && i < shape->cards; i++)
        add(&list, trials, (Odds){ODDS_CARD, i, 1, .chance = hand_chance_of_card(tally, i)});
    return list;
}

const char *odds_name(const Odds *odds, const TallyShape *shape, Label *storage)
{
    if (odds->kind == ODDS_CARD)
        *storage = describe_card(shape, odds->index);
    return odds->kind == ODDS_QUESTION ? shape->game->question[odds->index].text
           : odds->kind == ODDS_GROUP  ? shape->game->group[odds->index].name
           : odds->kind == ODDS_NAME   ? shape->list->name[odds->index]
                                       : storage->text;
}

const char *odds_kind_key(OddsKind kind)
{
    static const char *const keys[] = {"question", "group", "name", "card"};
    return keys[kind];
}

Label odds_event(const Odds *odds)
{
    if (odds->kind == ODDS_QUESTION)
        return (Label){""};
    return label_of(odds->kind == ODDS_GROUP ? _("exactly %d") : _("at least %d"), odds->cards);
}
