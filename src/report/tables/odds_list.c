#include "report/tables/odds_list.h"

#include <math.h>

#include "report/words/card_words.h"
#include "stats/bias/question_test.h"

typedef struct {
    const Tally *tally;
    OddsVisitor *visit;
    void *context;
} Tour;

bool odds_are_off(Figure chance, double trials)
{
    const double luck = 5 * sqrt(chance.fair * (1 - chance.fair) / trials) + 5 / trials;
    return fabs(chance.found - chance.fair) > fmax(luck, 0.01);
}

static void show(const Tour *tour, OddsKind kind, const char *name, int cards, Figure chance)
{
    if (chance.fair > 0 || kind == ODDS_QUESTION)
        tour->visit(
            &(Odds){kind, name, cards, chance, odds_are_off(chance, (double)tour->tally->trials)},
            tour->context);
}

void odds_visit(const Tally *tally, OddsVisitor *visit, void *context)
{
    const Tour tour = {tally, visit, context};
    const TallyShape *shape = &tally->shape;
    for (int i = 0; i < question_test_count(tally); i++) {
        const QuestionTest answer = question_test_at(tally, i);
        show(&tour, ODDS_QUESTION, answer.question->text, 0,
             (Figure){answer.held / answer.trials, answer.question->fair});
    }
    for (int i = 0; tally_covers(tally, NEEDS_GROUPS) && i < shape->game->groups; i++) {
        const HandOdds odds = hand_odds_of_group(tally, i);
        for (int k = 0; k < odds.bins; k++)
            show(&tour, ODDS_GROUP, shape->game->group[i].name, k,
                 (Figure){odds.counts[k] / odds.trials, odds.fair[k]});
    }
    for (int i = 0; tally_covers(tally, NEEDS_COPIES) && i < shape->list->names; i++) {
        const HandOdds odds = hand_odds_of_name(tally, i);
        for (int k = 1; k <= MIN(shape->list->copies[i], shape->hand); k++)
            show(&tour, ODDS_NAME, shape->list->name[i], k, hand_at_least(&odds, k));
    }
    for (int i = 0; tally_covers(tally, COVERS_PLACES) && !tally_covers(tally, NEEDS_COPIES) &&
                    i < shape->cards;
         i++)
        show(&tour, ODDS_CARD, describe_card(shape, i).text, 1, hand_chance_of_card(tally, i));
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
    return label_of("%s %d", odds->kind == ODDS_GROUP ? "exactly" : "at least", odds->cards);
}
