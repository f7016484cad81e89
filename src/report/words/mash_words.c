#include "report/words/mash_words.h"

#include <stdlib.h>

#include "report/screen/sheet.h"
#include "shuffle/mash.h"

enum { ASKED_RECORDINGS = 5, GOOD_RECORDINGS = 10, USUAL_REACH = 120, ADVISED_REACH = 60 };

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
    const int deeper = (int)(advice->fit.params[MASH_SPLIT].value - advice->cards / 2.0);
    if (deeper == 0)
        writer_add(writer, _("You cut in the middle. "));
    else
        writer_add(writer,
                   deeper > 0 ? P_("You cut %d card below the middle. ",
                                   "You cut %d cards below the middle. ", deeper)
                              : P_("You cut %d card above the middle. ",
                                   "You cut %d cards above the middle. ", -deeper),
                   abs(deeper));
    writer_add(writer,
               _("Your top card stayed put in %d of %d mashes, and your bottom card in %d."),
               advice->fit.top.stays, advice->recordings, advice->fit.bottom.stays);
}

static void describe_deck_need(Writer *writer, const Need *need)
{
    if (need->with_cuts > 0)
        writer_add(writer,
                   _("<b>Your mash needs %s repeats, with a cut after each.</b> An end card may be "
                     "sticking, and without the cuts it takes %s%s. "),
                   count_of(need->with_cuts).text, count_of(need->count).text, range_of(need).text);
    else
        writer_add(writer,
                   P_("<b>Your mash needs %s repeat</b>%s. ",
                      "<b>Your mash needs %s repeats</b>%s. ", need->count),
                   count_of(need->count).text, range_of(need).text);
}

static void describe_tip(Writer *writer, const Advice *advice)
{
    static const char *const tips[TIP_COUNT] = {
        [TIP_EVEN_SPLIT] = N_("Splitting the deck evenly would save %d. "),
        [TIP_FINER_WEAVE] = N_("Weaving in smaller clumps would save %d. "),
        [TIP_LOOSER_WEAVE] = N_("Weaving less perfectly would save %d. "),
        [TIP_LEVEL_PACKETS] =
            N_("Always starting the weave with two cards of the bottom packet would save %d. "),
        [TIP_FREE_BOTTOM] = N_("Not holding the bottom card back would save %d. ")};
    if (advice->tip != TIP_NONE)
        writer_add(writer, _(tips[advice->tip]), advice->saved);
    else if (advice->needs[GOAL_ORDER].count <= MOST_ADVISED)
        writer_add(writer, _("No one change of habit would save a mash. "));
}

void describe_advice(Writer *writer, const Advice *advice)
{
    const Need *hand = &advice->needs[GOAL_HAND];
    if (advice->goals > GOAL_ORDER) {
        describe_deck_need(writer, &advice->needs[GOAL_ORDER]);
        describe_tip(writer, advice);
    }
    if (advice->goals > GOAL_HAND && hand->with_cuts > 0)
        writer_add(writer, _("A fair opening hand of %d takes %s, with the cuts. "), advice->hand,
                   count_of(hand->with_cuts).text);
    else if (advice->goals > GOAL_HAND)
        writer_add(writer, _("A fair opening hand of %d takes %s%s. "), advice->hand,
                   count_of(hand->count).text, range_of(hand).text);
    describe_hands(writer, advice);
    if (advice->recordings < ASKED_RECORDINGS)
        writer_add(writer, _(" Record %d in all to rely on this; %d are best."), ASKED_RECORDINGS,
                   GOOD_RECORDINGS);
    else if (advice->recordings < GOOD_RECORDINGS)
        writer_add(writer, _(" Record %d in all to be surer."), GOOD_RECORDINGS);
    writer_add(writer, "\n");
}

void describe_warnings(Writer *writer, const Advice *advice)
{
    for (int i = 0; i < advice->habits.warning_count; i++)
        writer_add(writer, "%s\n", _(advice->habits.warnings[i]));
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

void describe_whose_mash(Writer *writer, const Settings *settings)
{
    if (settings->mash.hands != HANDS_NONE)
        writer_add(writer,
                   settings->mash.hands == HANDS_MINE ? _(", your own mash") : _(", typical mash"));
}

bool is_beyond_hands(const Settings *settings, int woven)
{
    return woven > MAX(settings->reach, USUAL_REACH);
}

void describe_mash_notes(Writer *writer, const Settings *settings, int woven)
{
    if (settings->mash.scaled_from)
        writer_add(writer,
                   _("Note: your mash was recorded with %d cards; its split is scaled to fit.\n"),
                   settings->mash.scaled_from);
    if (settings->mash.sticks)
        writer_add(writer, _("An end card may be sticking: cut after every third mash.\n"));
    if (is_beyond_hands(settings, woven))
        writer_add(writer,
                   _("Note: few hands can weave %d cards at once. For a routine in packets, search "
                     "with --reach %d.\n"),
                   woven, ADVISED_REACH);
}
