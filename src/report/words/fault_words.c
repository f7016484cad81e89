#include "report/words/fault_words.h"

#include <math.h>
#include <string.h>

#include "report/words/card_words.h"
#include "report/words/format.h"

const char *fault_of_statistic(Writer *writer, const Result *result, const Witness *witness)
{
    const Statistic *statistic = statistic_at((StatisticId)witness->index);
    const Histogram *found = &result->findings.statistics[witness->index];
    /* Half a distance of standard deviations is the least that a plain shift would show. */
    if (fabs(found->mean - found->fair_mean) < found->fair_sd * witness->distance / 2) {
        if (fabs(found->sd - found->fair_sd) < found->fair_sd * witness->distance / 2)
            writer_add(writer, "some counts of %s come up too often, and others too seldom",
                       statistic->label);
        else
            writer_add(writer, "the number of %s varies by %s; in a fair deck, by %s",
                       statistic->label, format_figure(found->sd).text,
                       format_figure(found->fair_sd).text);
        return "Order";
    }
    Label mean;
    Label fair;
    format_pair(found->mean, found->fair_mean, &mean, &fair);
    const bool above = found->mean > found->fair_mean && statistic->finding_above;
    const char *finding = above ? statistic->finding_above : statistic->finding;
    int before = (int)strcspn(finding, "#");
    writer_add(writer, "%.*s%s%s; fair is %s", before, finding, mean.text, finding + before + 1,
               fair.text);
    return "Order";
}

static Label place_name(int position, int cards)
{
    if (position == 0 || position == cards - 1)
        return label_of(position == 0 ? "on top" : "on the bottom");
    return label_of("%s from the top", format_ordinal(position + 1).text);
}

static const char *describe_placed(Writer *writer, const TallyShape *shape, int card, int position)
{
    writer_add(writer, "%s ends %s", describe_card(shape, card).text,
               place_name(position, shape->cards).text);
    return "Positions";
}

static const char *describe_follower(Writer *writer, const TallyShape *shape, int card,
                                     int follower)
{
    if (card == shape->cards)
        return describe_placed(writer, shape, follower, 0);
    if (follower == shape->cards)
        return describe_placed(writer, shape, card, shape->cards - 1);
    writer_add(writer, "%s follows %s", describe_card(shape, follower).text,
               describe_card(shape, card).text);
    return "Neighbours";
}

/* Says what happens, to be followed by how often. */
static const char *describe_event(Writer *writer, const TallyShape *shape, const Witness *witness)
{
    const int bin = witness->bin;
    const Label count = bin == 0 ? label_of("no") : label_of("%d", bin);
    switch (witness->kind) {
    case WITNESS_PARITY:
        writer_add(writer, "the deck ends an %s number of swaps from its start",
                   bin ? "odd" : "even");
        return NULL;
    case WITNESS_CARD:
        return describe_placed(writer, shape, witness->index, bin);
    case WITNESS_POSITION:
        return describe_placed(writer, shape, bin, witness->index);
    case WITNESS_FOLLOWER:
        return describe_follower(writer, shape, witness->index, bin);
    case WITNESS_GROUP:
        writer_add(writer, "the hand holds %s %s", count.text,
                   text_shorten(shape->game->group[witness->index].name, 24).text);
        break;
    case WITNESS_QUESTION:
        writer_add(writer, "'%s' comes true",
                   text_shorten(shape->game->question[witness->index].text, 60).text);
        break;
    case WITNESS_COPIES:
        writer_add(writer, "the hand holds %s %s", count.text,
                   text_shorten(shape->list->name[witness->index], 24).text);
        break;
    case WITNESS_REVEALED:
        writer_add(writer, "the hand holds %s card%s from the last game", count.text,
                   text_plural(bin));
        break;
    case WITNESS_HAND_RUNS:
        writer_add(writer, "the hand holds %s pair%s of old neighbours", count.text,
                   text_plural(bin));
        break;
    default:
        writer_add(writer, "%s is %sin the hand", describe_card(shape, witness->index).text,
                   bin ? "" : "not ");
    }
    return "Hands";
}

const char *fault_of_witness(Writer *writer, const Result *result, const Witness *witness)
{
    if (witness->kind == WITNESS_STATISTIC)
        return fault_of_statistic(writer, result, witness);
    const char *view = describe_event(writer, &result->tally.shape, witness);
    const double fair = witness->kind == WITNESS_QUESTION
                            ? result->settings.game->question[witness->index].fair
                            : witness->fair;
    const double ratio = witness->found / fair;
    /* Two small chances look alike, however far apart they are. */
    if (fair < 0.1 && ratio >= 2 && ratio < 1000)
        writer_add(writer, " %.*f times as often as is fair", ratio < 10, ratio);
    else if (fair < 0.1 && ratio > 0.01 && ratio < 2 && fabs(ratio - 1) >= 0.01)
        writer_add(writer, " %.0f%% %s often than is fair", 100 * fabs(ratio - 1),
                   ratio > 1 ? "more" : "less");
    else
        writer_add(writer, " %s of the time; fair is %s", format_percent(witness->found).text,
                   format_percent(fair).text);
    return view;
}
