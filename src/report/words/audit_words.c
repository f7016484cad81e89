#include "report/words/audit_words.h"

#include <math.h>

#include "base/text/number.h"
#include "report/words/bug_words.h"
#include "report/words/format.h"
#include "stats/bias/hand.h"
#include "stats/bias/question_test.h"

#define UNUSUAL 0.05

static Label count_of(double count)
{
    return number_grouped((uint64_t)count);
}

Label describe_luck(double chance)
{
    if (chance < 1e-9)
        return label_of(_("less than once in a billion"));
    if (isnan(chance) || chance > 0.6)
        return label_of(_("most of the time"));
    const double unit = pow(10, fmax(floor(-log10(chance)) - 1, 0));
    return label_of(_("about 1 time in %s"), count_of(round(1 / chance / unit) * unit).text);
}

void describe_audit_advice(Writer *writer, const Result *result)
{
    describe_bug(writer, result);
    describe_suspects(writer, result);
    describe_repeated_orders(writer, result);
}

static void add_counts(Writer *writer, const Result *result)
{
    const Tally *tally = &result->tally;
    if (question_test_count(tally) > 0) {
        const QuestionTest answer = question_test_at(tally, 0);
        writer_add(writer, _("You got %s in %s of %s (%s). A fair deck gives %s, or about %s.\n"),
                   answer.question->text, count_of(answer.held).text,
                   describe_trials(ORIGIN_GAMES, answer.trials).text,
                   format_percent(answer.held / answer.trials).text,
                   format_percent(answer.question->fair).text,
                   count_of(round(answer.question->fair * answer.trials)).text);
        return;
    }
    const HandOdds odds = hand_odds_of_group(tally, 0);
    writer_add(writer, _("<faint>%s in %d\tgames\ta fair deck\n"), tally->shape.game->group[0].name,
               tally->shape.hand);
    for (int k = 0; k < odds.bins; k++)
        if (odds.fair[k] > 0)
            writer_add(writer, "%d\t%s\t" FAINT "%s\n", k, count_of(odds.counts[k]).text,
                       format_figure(odds.fair[k] * odds.trials).text);
    writer_add(writer, "\n");
}

void describe_games(Writer *writer, const Result *result)
{
    const Label luck = describe_luck(result->luck);
    add_counts(writer, result);
    if (result->findings.bias_detected)
        writer_add(writer,
                   _("<bad>Bias detected:</bad> luck cannot explain that. A fair deck strays so "
                     "far %s.\n"),
                   luck.text);
    else if (isnan(result->luck))
        writer_add(writer, _("<unsure>Too few games to tell.</unsure>\n"));
    else if (result->suspicious)
        writer_add(writer,
                   _("<unsure>Suspicious:</unsure> a fair deck strays so far only %s. That is not "
                     "proof.\n"),
                   luck.text);
    else if (result->luck < UNUSUAL)
        writer_add(writer,
                   _("<good>Unusual, but within luck:</good> a fair deck strays so far %s. No bias "
                     "detected.\n"),
                   luck.text);
    else
        writer_add(writer,
                   _("<good>That is ordinary luck:</good> a fair deck strays so far %s. No bias "
                     "detected.\n"),
                   luck.text);
    writer_add(writer, _("<faint>A question that was chosen after seeing the games proves less, "
                         "and so does a streak that was picked out: something odd can always be "
                         "found. To be sure, ask first, and then count every new game.\n"));
}
