#include "report/tables/odds.h"

#include <math.h>

#include "report/screen/sheet.h"
#include "report/tables/odds_list.h"
#include "report/words/card_words.h"
#include "report/words/format.h"
#include "stats/bias/hand.h"

static const char *mark_of(Figure chance, double trials)
{
    return odds_are_off(chance, trials) ? BAD : "";
}

static void add_chance(Writer *writer, Figure chance, double trials)
{
    writer_add(writer, "\t%s%s\t" FAINT "%s" PLAIN, mark_of(chance, trials),
               format_percent(chance.found).text, format_percent(chance.fair).text);
}

/* "0.042%, 1 in 2,400" */
static Label odds_of_chance(double chance)
{
    const Label odds = format_odds(chance);
    return label_of("%s%s%s", format_percent(chance).text, *odds.text ? ", " : "", odds.text);
}

static void odds_of_answer(Writer *writer, const QuestionTest *answer)
{
    const Question *question = answer->question;
    const Figure chance = {answer->held / answer->trials, question->fair};
    writer_add(writer, BOLD "%s\n  here\t" WRAP "%s%s\n" FAINT "  fair\t" WRAP FAINT "%s%s\n",
               question->text, mark_of(chance, answer->trials), odds_of_chance(chance.found).text,
               odds_of_chance(chance.fair).text, question->fair_trials > 0 ? " (simulated)" : "");
}

static void add_bar(Writer *writer, const char *mark, double chance, const char *block,
                    double blocks)
{
    writer_add(writer, "\t%s%s\t" LEFT PLAIN, mark,
               chance > 0 && chance < 1e-5 ? "rare" : format_percent(chance).text);
    for (long i = lround(blocks); i > 0; i--)
        writer_add(writer, "%s", block);
}

static void add_group(Writer *writer, const Tally *tally, int index, Detail detail)
{
    const Group *group = &tally->shape.game->group[index];
    const HandOdds odds = hand_odds_of_group(tally, index);
    const double blocks = detail == DETAIL_FULL ? 20 : 8;
    double most = 0;
    for (int k = 0; k < odds.bins; k++)
        most = fmax(most, fmax(odds.counts[k] / odds.trials, odds.fair[k]));
    writer_add(writer, BOLD "%s" PLAIN " (%d) in a hand of %d\n" FAINT "\there\t\tfair\t\n",
               group->name, group->cards, tally->shape.hand);
    for (int k = 0; k < odds.bins; k++) {
        const Figure chance = {odds.counts[k] / odds.trials, odds.fair[k]};
        if (chance.fair == 0)
            continue;
        writer_add(writer, "%2d", k);
        add_bar(writer, mark_of(chance, odds.trials), chance.found, "█",
                blocks * chance.found / most);
        add_bar(writer, FAINT, chance.fair, "░", blocks * chance.fair / most);
        writer_add(writer, "\n");
    }
    writer_add(writer, "\n");
}

static void add_mean(Writer *writer, const char *label, Figure mean)
{
    writer_add(writer, "%s\t%s\t" FAINT "%s\n", label, format_figure(mean.found).text,
               format_figure(mean.fair).text);
}

static void add_revealed(Writer *writer, const Tally *tally)
{
    HandOdds odds = hand_odds_of_revealed(tally);
    add_mean(writer, label_of("of last game's %d, in hand", tally->shape.revealed).text,
             hand_mean(&odds));
    writer_add(writer, "  at least one of them");
    add_chance(writer, hand_at_least(&odds, 1), odds.trials);
    writer_add(writer, "\n");
}

static void add_clumps(Writer *writer, const Tally *tally)
{
    const Clumps clumps = hand_clumps(tally);
    const double excess = clumps.mean.found / clumps.mean.fair - 1;
    add_mean(writer, "same name side by side", clumps.mean);
    const double luck = 5 * clumps.error / clumps.mean.fair;
    if (luck > 0.05 && fabs(excess) <= luck)
        writer_add(writer, "Too few trials to judge the clumps.\n");
    else if (!(fabs(excess) > fmax(luck, 0.005)))
        writer_add(writer, "Clumps are as in a fair deck.\n");
    else
        writer_add(writer, "%s %s clumps than in a fair deck%s.\n",
                   format_percent(fabs(excess)).text, excess > 0 ? "more" : "fewer",
                   excess > 0 ? "" : ", which is a bias too");
}

static void add_names(Writer *writer, const Tally *tally, Detail detail)
{
    const DeckList *list = tally->shape.list;
    const bool twos = detail == DETAIL_FULL && tally->shape.hand >= 2;
    writer_add(writer, "\n" FAINT "%s\tat least 1\tfair%s\n",
               label_of("In a hand of %d", tally->shape.hand).text,
               twos ? "\tat least 2\tfair" : "");
    for (int name = 0; name < list->names; name++) {
        HandOdds odds = hand_odds_of_name(tally, name);
        writer_add(writer, "%2d %s", list->copies[name], list->name[name]);
        add_chance(writer, hand_at_least(&odds, 1), odds.trials);
        if (twos && list->copies[name] >= 2)
            add_chance(writer, hand_at_least(&odds, 2), odds.trials);
        writer_add(writer, "\n");
    }
}

static void add_extreme_cards(Writer *writer, const Tally *tally)
{
    int extremes[2] = {0, 0};
    for (int card = 1; card < tally->shape.cards; card++) {
        double chance = hand_chance_of_card(tally, card).found;
        if (chance > hand_chance_of_card(tally, extremes[0]).found)
            extremes[0] = card;
        if (chance <= hand_chance_of_card(tally, extremes[1]).found)
            extremes[1] = card;
    }
    for (int i = 0; i < 2; i++) {
        writer_add(writer, "%s drawn: %s", i ? "least" : "most",
                   describe_card(&tally->shape, extremes[i]).text);
        add_chance(writer, hand_chance_of_card(tally, extremes[i]), (double)tally->trials);
        writer_add(writer, "\n");
    }
}

void odds_of_game(Writer *writer, const Result *result, Detail detail)
{
    const Tally *tally = &result->tally;
    for (int i = 0; i < question_test_count(tally); i++) {
        const QuestionTest answer = question_test_at(tally, i);
        odds_of_answer(writer, &answer);
    }
    writer_add(writer, "%s", question_test_count(tally) ? "\n" : "");
    for (int i = 0; tally_covers(tally, NEEDS_GROUPS) && i < tally->shape.game->groups; i++)
        add_group(writer, tally, i, detail);
    if (!tally_covers(tally, COVERS_PLACES))
        return;
    if (!tally->shape.observed.by_name || tally_covers(tally, NEEDS_CLUMPS))
        writer_add(writer, FAINT "Opening hand of %d\tfound\tfair\n", tally->shape.hand);
    if (!tally_covers(tally, NEEDS_COPIES))
        add_extreme_cards(writer, tally);
    if (tally_covers(tally, COVERS_HANDS) && !shape_is_completed(&tally->shape)) {
        const HandOdds runs = hand_odds_of_runs(tally);
        add_mean(writer, "old neighbours in hand", hand_mean(&runs));
    }
    if (tally_covers(tally, NEEDS_REVEALED))
        add_revealed(writer, tally);
    if (tally_covers(tally, NEEDS_CLUMPS))
        add_clumps(writer, tally);
    if (tally_covers(tally, NEEDS_COPIES))
        add_names(writer, tally, detail);
}
