#include "report/tables/odds.h"

#include <math.h>
#include <stdlib.h>

#include "report/screen/sheet.h"
#include "report/tables/odds_list.h"
#include "report/words/card_words.h"
#include "report/words/format.h"
#include "stats/bias/hand.h"

static void add_chance(Writer *writer, Figure chance, bool off)
{
    writer_add(writer, "\t%s%s\t" FAINT "%s" PLAIN, off ? BAD : "",
               format_percent(chance.found).text, format_percent(chance.fair).text);
}

/* "0.042%, 1 in 2,400" */
static Label odds_of_chance(double chance)
{
    const Label odds = format_odds(chance);
    return label_of("%s%s%s", format_percent(chance).text, *odds.text ? ", " : "", odds.text);
}

static void add_question(Writer *writer, const Question *question, const Odds *odds)
{
    writer_add(
        writer, BOLD "%s\n  %s\t" WRAP "%s%s\n" FAINT "  %s\t" WRAP FAINT "%s%s\n", question->text,
        _("here"), odds->off ? BAD : "", odds_of_chance(odds->chance.found).text, _("fair"),
        odds_of_chance(odds->chance.fair).text, question->fair_trials > 0 ? _(" (simulated)") : "");
}

static void add_bar(Writer *writer, const char *mark, double chance, const char *block,
                    double blocks)
{
    writer_add(writer, "\t%s%s\t" LEFT PLAIN, mark,
               chance > 0 && chance < 1e-5 ? _("rare") : format_percent(chance).text);
    for (long i = lround(blocks); i > 0; i--)
        writer_add(writer, "%s", block);
}

/* The rows from `first` up to `end` are those of one group. */
static void add_group(Writer *writer, const TallyShape *shape, const Odds *first, const Odds *end,
                      Detail detail)
{
    const Group *group = &shape->game->group[first->index];
    const double blocks = detail == DETAIL_FULL ? 20 : 8;
    double most = 0;
    for (const Odds *odds = first; odds < end; odds++)
        most = fmax(most, fmax(odds->chance.found, odds->chance.fair));
    writer_add(writer, _("<b>%s</b> (%d) in a hand of %d\n<faint>\there\t\tfair\t\n"), group->name,
               group->cards, shape->hand);
    for (const Odds *odds = first; odds < end; odds++) {
        writer_add(writer, "%2d", odds->cards);
        add_bar(writer, odds->off ? BAD : "", odds->chance.found, "█",
                blocks * odds->chance.found / most);
        add_bar(writer, FAINT, odds->chance.fair, "░", blocks * odds->chance.fair / most);
        writer_add(writer, "\n");
    }
    writer_add(writer, "\n");
}

static void add_mean(Writer *writer, const char *label, Figure mean)
{
    writer_add(writer, "%s\t%s\t" FAINT "%s\n", label, format_figure(mean.found).text,
               format_figure(mean.fair).text);
}

static void add_streaks(Writer *writer, const Tally *tally, int group)
{
    writer_add(writer, _("<faint>Through the deck\there\tfair\n"));
    add_mean(writer, _("longest run of them"), group_longest(tally, group, STREAK_RUN));
    add_mean(writer, _("longest drought"), group_longest(tally, group, STREAK_DROUGHT));
    writer_add(writer, "\n");
}

static void add_revealed(Writer *writer, const Tally *tally)
{
    HandOdds odds = hand_odds_of_revealed(tally);
    add_mean(writer, label_of(_("of last game's %d, in hand"), tally->shape.revealed).text,
             hand_mean(&odds));
    writer_add(writer, _("  at least one of them"));
    const Figure any = hand_at_least(&odds, 1);
    add_chance(writer, any, odds_are_off(any, odds.trials));
    writer_add(writer, "\n");
}

static void add_clumps(Writer *writer, const Tally *tally)
{
    const Clumps clumps = hand_clumps(tally);
    const double excess = clumps.mean.found / clumps.mean.fair - 1;
    add_mean(writer, _("same name side by side"), clumps.mean);
    const double luck = 5 * clumps.error / clumps.mean.fair;
    if (luck > 0.05 && fabs(excess) <= luck)
        writer_add(writer, _("Too few trials to judge the clumps.\n"));
    else if (!(fabs(excess) > fmax(luck, 0.005)))
        writer_add(writer, _("Clumps are as in a fair deck.\n"));
    else
        writer_add(writer,
                   excess > 0 ? _("%s more clumps than in a fair deck.\n")
                              : _("%s fewer clumps than in a fair deck, which is a bias too.\n"),
                   format_percent(fabs(excess)).text);
}

static void add_names(Writer *writer, const TallyShape *shape, const Odds *odds, const Odds *end,
                      Detail detail)
{
    const int most = detail == DETAIL_FULL && shape->hand >= 2 ? 2 : 1;
    writer_add(writer, _("\n<faint>In a hand of %d"), shape->hand);
    for (int cards = 1; cards <= most; cards++)
        writer_add(writer, _("\tat least %d\tfair"), cards);
    for (; odds < end; odds++) {
        if (odds->cards == 1)
            writer_add(writer, "\n%2d %s", shape->list->copies[odds->index],
                       shape->list->name[odds->index]);
        if (odds->cards <= most)
            add_chance(writer, odds->chance, odds->off);
    }
    writer_add(writer, "\n");
}

static void add_extreme_cards(Writer *writer, const TallyShape *shape, const Odds *odds,
                              const Odds *end)
{
    const Odds *extremes[] = {odds, odds};
    for (; odds < end; odds++) {
        extremes[0] = odds->chance.found > extremes[0]->chance.found ? odds : extremes[0];
        extremes[1] = odds->chance.found <= extremes[1]->chance.found ? odds : extremes[1];
    }
    for (int i = 0; i < 2; i++) {
        writer_add(writer, i ? _("least drawn: %s") : _("most drawn: %s"),
                   describe_card(shape, extremes[i]->index).text);
        add_chance(writer, extremes[i]->chance, extremes[i]->off);
        writer_add(writer, "\n");
    }
}

/* The rows from `odds` up to `end` are those of the names, or else of the cards. */
static void add_hand(Writer *writer, const Tally *tally, const Odds *odds, const Odds *end,
                     Detail detail)
{
    if (!tally->shape.observed.by_name || tally_covers(tally, NEEDS_CLUMPS))
        writer_add(writer, _("<faint>Opening hand of %d\tfound\tfair\n"), tally->shape.hand);
    if (odds->kind == ODDS_CARD)
        add_extreme_cards(writer, &tally->shape, odds, end);
    if (tally_covers(tally, COVERS_HANDS) && !shape_is_completed(&tally->shape)) {
        const HandOdds runs = hand_odds_of_runs(tally);
        add_mean(writer, _("old neighbours in hand"), hand_mean(&runs));
    }
    if (tally_covers(tally, NEEDS_REVEALED))
        add_revealed(writer, tally);
    if (tally_covers(tally, NEEDS_CLUMPS))
        add_clumps(writer, tally);
    if (odds->kind == ODDS_NAME)
        add_names(writer, &tally->shape, odds, end, detail);
}

void odds_of_game(Writer *writer, const Result *result, Detail detail)
{
    const TallyShape *shape = &result->tally.shape;
    const OddsList list = odds_list_of(&result->tally);
    const Odds *odds = list.items;
    const Odds *end = odds + list.count;
    for (; odds < end && odds->kind == ODDS_QUESTION; odds++)
        add_question(writer, &shape->game->question[odds->index], odds);
    writer_add(writer, "%s", odds > list.items ? "\n" : "");
    while (odds < end && odds->kind == ODDS_GROUP) {
        const Odds *first = odds;
        while (odds < end && odds->kind == ODDS_GROUP && odds->index == first->index)
            odds++;
        add_group(writer, shape, first, odds, detail);
        if (result_covers(result, NEEDS_STREAKS))
            add_streaks(writer, &result->tally, first->index);
    }
    if (odds < end)
        add_hand(writer, &result->tally, odds, end, detail);
    free(list.items);
}
