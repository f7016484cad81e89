#include "report/words/fault_words.h"

#include <math.h>

#include "report/tables/odds_list.h"
#include "report/words/card_words.h"
#include "report/words/format.h"
#include "stats/bias/question_test.h"

Label describe_mean(const Result *result, StatisticId id)
{
    const Statistic *statistic = statistic_at(id);
    const Histogram *found = &result->findings.statistics[id];
    Label mean;
    Label fair;
    format_pair(found->mean, found->fair_mean, &mean, &fair);
    const bool above = found->mean > found->fair_mean && statistic->finding_above;
    return label_of(
        _("%s; fair is %s"),
        label_of(_(above ? statistic->finding_above : statistic->finding), mean.text).text,
        fair.text);
}

static Label describe_statistic(const Result *result, const Witness *witness)
{
    const char *label = _(statistic_at((StatisticId)witness->index)->label);
    const Histogram *found = &result->findings.statistics[witness->index];
    /* A histogram that had only shifted would have moved its mean by at least this much. */
    const double shift = found->fair_sd * witness->distance / 2;
    if (fabs(found->mean - found->fair_mean) >= shift)
        return describe_mean(result, (StatisticId)witness->index);
    if (fabs(found->sd - found->fair_sd) < shift)
        return label_of(_("some counts of %s come up too often, and others too seldom"), label);
    return label_of(_("the number of %s varies by %s; in a fair deck, by %s"), label,
                    format_figure(found->sd).text, format_figure(found->fair_sd).text);
}

static Label describe_placed(const TallyShape *shape, int card, int position)
{
    const Label name = describe_card(shape, card);
    if (position == 0 || position == shape->cards - 1)
        return label_of(position == 0 ? _("%s ends on top") : _("%s ends on the bottom"),
                        name.text);
    return label_of(_("%s ends %s from the top"), name.text, format_ordinal(position + 1).text);
}

static Label describe_follower(const TallyShape *shape, int card, int follower)
{
    if (card == shape->cards)
        return describe_placed(shape, follower, 0);
    if (follower == shape->cards)
        return describe_placed(shape, card, shape->cards - 1);
    return label_of(_("%s follows %s"), describe_card(shape, follower).text,
                    describe_card(shape, card).text);
}

static Label describe_held(int count, const char *name)
{
    const Label shown = text_shorten(name, 24);
    return count == 0 ? label_of(_("the hand holds no %s"), shown.text)
                      : label_of(_("the hand holds %d %s"), count, shown.text);
}

/* The event that happens too often or too seldom. */
static Label describe_event(const TallyShape *shape, const Witness *witness)
{
    const int bin = witness->bin;
    switch (witness->kind) {
    case WITNESS_PARITY:
        return label_of(bin ? _("the deck ends an odd number of swaps from its start")
                            : _("the deck ends an even number of swaps from its start"));
    case WITNESS_SWAPS:
        return label_of(_("the deck ends %d or %d swaps from its start"), 2 * bin, 2 * bin + 1);
    case WITNESS_CARD:
        return describe_placed(shape, witness->index, bin);
    case WITNESS_POSITION:
        return describe_placed(shape, bin, witness->index);
    case WITNESS_FOLLOWER:
        return describe_follower(shape, witness->index, bin);
    case WITNESS_GROUP:
        return describe_held(bin, shape->game->group[witness->index].name);
    case WITNESS_COPIES:
        return describe_held(bin, shape->list->name[witness->index]);
    case WITNESS_QUESTION:
        return label_of(_("'%s' comes true"),
                        text_shorten(shape->game->question[witness->index].text, 60).text);
    case WITNESS_REVEALED:
        return bin == 0 ? label_of(_("the hand holds no cards from the last game"))
                        : label_of(P_("the hand holds %d card from the last game",
                                      "the hand holds %d cards from the last game", bin),
                                   bin);
    case WITNESS_HAND_RUNS:
        return bin == 0 ? label_of(_("the hand holds no pairs of old neighbours"))
                        : label_of(P_("the hand holds %d pair of old neighbours",
                                      "the hand holds %d pairs of old neighbours", bin),
                                   bin);
    default:
        return label_of(bin ? _("%s is in the hand") : _("%s is not in the hand"),
                        describe_card(shape, witness->index).text);
    }
}

Label describe_witness(const Result *result, const Witness *witness)
{
    if (witness->kind == WITNESS_STATISTIC)
        return describe_statistic(result, witness);
    const Label event = describe_event(&result->tally.shape, witness);
    double found = witness->found;
    double fair = witness->fair;
    if (witness->kind == WITNESS_QUESTION) {
        const QuestionTest test = question_test_at(&result->tally, witness->index);
        found = test.held / test.trials;
        fair = test.question->fair;
    }
    const double ratio = found / fair;
    /* Two small chances look alike as percentages, so they are given as a ratio. */
    if (fair < 0.1 && ratio >= 2 && ratio < 1000)
        return label_of(_("%s %.*f times as often as is fair"), event.text, ratio < 10, ratio);
    if (fair < 0.1 && ratio > 0.01 && ratio < 2 && fabs(ratio - 1) >= 0.01)
        return label_of(ratio > 1 ? _("%s %.0f%% more often than is fair")
                                  : _("%s %.0f%% less often than is fair"),
                        event.text, 100 * fabs(ratio - 1));
    return label_of(_("%s %s of the time; fair is %s"), event.text, format_percent(found).text,
                    format_percent(fair).text);
}

bool describe_questions(Writer *writer, const Result *result)
{
    const int count = question_test_count(&result->tally);
    Witness worst = {.kind = WITNESS_QUESTION};
    for (int i = 0; i < count; i++) {
        const QuestionTest test = question_test_at(&result->tally, i);
        const Figure chance = {test.held / test.trials, test.question->fair};
        if (odds_are_off(chance, test.trials) && fabs(chance.found - chance.fair) > worst.distance)
            worst = (Witness){WITNESS_QUESTION, i, .distance = fabs(chance.found - chance.fair)};
    }
    if (worst.distance > 0)
        writer_add(writer, _("%s. "), describe_witness(result, &worst).text);
    else if (count > 0)
        writer_add(writer, P_("Your question comes true about as often as is fair. ",
                              "Your questions come true about as often as is fair. ", count));
    return worst.distance > 0;
}

ViewId view_of_witness(const Result *result, const Witness *witness)
{
    switch (witness->kind) {
    case WITNESS_STATISTIC:
        return VIEW_ORDER;
    case WITNESS_PARITY:
    case WITNESS_SWAPS:
        return VIEW_NONE;
    case WITNESS_CARD:
    case WITNESS_POSITION:
        return VIEW_POSITIONS;
    case WITNESS_FOLLOWER:
        return MAX(witness->index, witness->bin) == result->settings.cards ? VIEW_POSITIONS
                                                                           : VIEW_NEIGHBOURS;
    default:
        return VIEW_HANDS;
    }
}
