#include "report/words/mash_words.h"

#include <math.h>
#include <stdlib.h>

#include "report/screen/sheet.h"
#include "report/words/format.h"
#include "shuffle/mash.h"

#define STICKING (1 / 3.0)

enum { ASKED_RECORDINGS = 5, GOOD_RECORDINGS = 10 };

const char recording_method[] = N_(
    "Cut as usual, turn the bottom packet face up, and mash once. Spread the deck and type it from "
    "the top: U for each card that is face up, T for each that is face down.");

static Label count_of(int count)
{
    return count > MOST_ADVISED ? label_of(_("over %d"), MOST_ADVISED) : label_of("%d", count);
}

static Label range_of(const Need *need)
{
    return need->low == need->high
               ? label_of("%s", "")
               : label_of(_(" (%d to %s)"), need->low, count_of(need->high).text);
}

static void describe_hands(Writer *writer, const Advice *advice)
{
    const MashHabits *habits = &advice->habits;
    const int deeper = (int)(advice->fit.params[MASH_SPLIT].value - advice->cards / 2.0);
    const double stays = fmax(habits->top_stays, habits->bottom_stays);
    if (deeper == 0)
        writer_add(writer, _("You cut in the middle. "));
    else
        writer_add(writer,
                   deeper > 0 ? P_("You cut %d card below the middle. ",
                                   "You cut %d cards below the middle. ", deeper)
                              : P_("You cut %d card above the middle. ",
                                   "You cut %d cards above the middle. ", -deeper),
                   abs(deeper));
    if (stays >= STICKING)
        writer_add(
            writer,
            stays == habits->top_stays
                ? _("Your top card stays put %.0f%% of the time: <b>cut between mashes.</b>")
                : _("Your bottom card stays put %.0f%% of the time: <b>cut between mashes.</b>"),
            100 * stays);
    else
        writer_add(writer, _("Your top and bottom cards stay put %.0f%% and %.0f%% of the time."),
                   100 * habits->top_stays, 100 * habits->bottom_stays);
}

void describe_advice(Writer *writer, const Advice *advice)
{
    const Need *deck = &advice->needs[GOAL_ORDER];
    const Need *hand = &advice->needs[GOAL_HAND];
    if (advice->goals > GOAL_ORDER)
        writer_add(writer,
                   P_("<b>Your mash needs %s repeat</b>%s. ",
                      "<b>Your mash needs %s repeats</b>%s. ", deck->count),
                   count_of(deck->count).text, range_of(deck).text);
    describe_hands(writer, advice);
    if (advice->goals > GOAL_HAND)
        writer_add(writer, _(" A fair opening hand of %d takes %s%s."), advice->hand,
                   count_of(hand->count).text, range_of(hand).text);
    if (advice->recordings < ASKED_RECORDINGS)
        writer_add(writer, _(" Record %d in all to rely on this; %d are best."), ASKED_RECORDINGS,
                   GOOD_RECORDINGS);
    else if (advice->recordings < GOOD_RECORDINGS)
        writer_add(writer, _(" Record %d in all to be surer."), GOOD_RECORDINGS);
    writer_add(writer, "\n");
}

void describe_warnings(Writer *writer, const Advice *advice)
{
    const Need *deck = &advice->needs[GOAL_ORDER];
    for (int i = 0; i < advice->habits.warning_count; i++)
        writer_add(writer, "%s\n", _(advice->habits.warnings[i]));
    if (advice->goals > GOAL_ORDER && abs(deck->fitted - deck->redealt) >= 2)
        writer_add(writer,
                   _("my-mash needs %s repeats, but your own weaves replayed need %s; go by the "
                     "larger%s.\n"),
                   count_of(deck->fitted).text, count_of(deck->redealt).text,
                   deck->redealt > deck->fitted ? _(", and add some to what a search finds") : "");
}

void table_fit(Writer *writer, const Advice *advice)
{
    writer_add(writer, _("<faint>\tfit\tfrom\tto\t\n"));
    for (int i = 0; i < move_param_count(&move_mash); i++) {
        const Interval *param = &advice->fit.params[i];
        const int digits = move_mash.params[i].kind == PARAM_CHANCE ? 2 : 0;
        writer_add(writer, "%s\t%.*f\t%.*f\t%.*f\t" WRAP FAINT "%s\n", move_mash.params[i].name,
                   digits, param->value, digits, param->low, digits, param->high,
                   _(move_mash.params[i].help));
    }
}
