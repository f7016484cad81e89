#include "report/tables/comparison.h"

#include <assert.h>
#include <math.h>
#include <string.h>

#include "report/screen/sheet.h"
#include "report/tables/tables.h"
#include "report/words/format.h"
#include "report/words/verdict_words.h"
#include "stats/bias/question_test.h"

enum { WIDE = 76, NAME_COLUMNS = 12 };

void lineup_add(Lineup *lineup, const char *name, const Result *result)
{
    assert(lineup->count < MAX_LINEUP);
    lineup->names[lineup->count] = name;
    lineup->results[lineup->count++] = result;
}

int lineup_questions(const Lineup *lineup, const char *questions[MAX_LINEUP_QUESTIONS])
{
    int count = 0;
    for (int i = 0; i < lineup->count; i++) {
        for (int j = 0; j < answer_count(&lineup->results[i]->tally); j++) {
            int first = 0;
            questions[count] = answer_at(&lineup->results[i]->tally, j).question->text;
            while (strcmp(questions[first], questions[count]) != 0)
                first++;
            count += first == count;
        }
    }
    return count;
}

double lineup_answer(const Result *result, const char *question)
{
    for (int i = 0; i < answer_count(&result->tally); i++) {
        const Answer answer = answer_at(&result->tally, i);
        if (strcmp(answer.question->text, question) == 0)
            return answer.held / answer.trials;
    }
    return NAN;
}

/* NAN where the results' decks give it different ones. */
static double shared_fair_chance(const Lineup *lineup, const char *question)
{
    double least = NAN;
    double most = NAN;
    for (int i = 0; i < lineup->count; i++) {
        for (int j = 0; j < answer_count(&lineup->results[i]->tally); j++) {
            const Question *asked = answer_at(&lineup->results[i]->tally, j).question;
            if (strcmp(asked->text, question) == 0) {
                least = fmin(least, asked->fair);
                most = fmax(most, asked->fair);
            }
        }
    }
    return most - least < 1e-9 ? least : NAN;
}

/* A verdict stands for the settings that it was reached with, so any that differ come first. */
static Label subject_of(const Result *result, const Settings *last, int columns)
{
    const Settings *settings = &result->settings;
    GROWING(text);
    if (settings->cards != last->cards)
        writer_add(&text, "%d cards: ", settings->cards);
    if (settings_hand(settings) != settings_hand(last))
        writer_add(&text, "hand of %d: ", settings_hand(settings));
    if (settings->tolerance != last->tolerance)
        writer_add(&text, "tolerance %g: ", settings->tolerance);
    const SequenceText brief = sequence_print_briefly(&settings->sequence);
    const SequenceText whole = wording_subject(result);
    const bool fits = result->origin->subject || text_width(whole.text) <= MIN(columns, WIDE / 2);
    writer_add(&text, "%s", fits ? whole.text : wording_sequence(&brief));
    return text_shorten(text.text, MAX(columns, 4));
}

/* With no room to say whether it is proved or tested. */
static const char *short_verdict(Verdict verdict)
{
    return verdict_is_mixed(verdict)   ? GOOD "MIXED" PLAIN
           : verdict == VERDICT_UNFAIR ? BAD "NOT MIXED" PLAIN
                                       : UNSURE "UNSURE" PLAIN;
}

static void add_result(Writer *sheet, const Lineup *lineup, int index, int width)
{
    const Result *result = lineup->results[index];
    const Label name = text_shorten(lineup->names[index], NAME_COLUMNS);
    const Label seconds = format_seconds(result_seconds(result));
    const bool timed = !isnan(result_seconds(result));
    const int room =
        width >= WIDE ? width : width - text_width(name.text) - text_width(seconds.text) - 3;
    const Label subject = subject_of(result, &lineup->results[lineup->count - 1]->settings, room);
    if (width >= WIDE)
        writer_add(sheet, BOLD "%s" PLAIN "\t%s", name.text, seconds.text);
    else
        writer_add(sheet, BOLD "%s" PLAIN " %s%s%s\n", name.text, subject.text, timed ? ", " : "",
                   timed ? seconds.text : "");
    for (Goal goal = 0; goal < GOAL_COUNT; goal++) {
        const Distance *distance = &result->findings.distances[goal];
        if (width >= WIDE)
            writer_add(sheet, "\t%s\t" LEFT "%s", table_distance(distance).text,
                       wording_verdict(distance->verdict));
        else
            writer_add(sheet, "  %5s %-14s", table_distance(distance).text,
                       short_verdict(distance->verdict));
    }
    writer_add(sheet, width >= WIDE ? "\t" LEFT "%s\n" : "\n", subject.text);
}

void lineup_table(Writer *sheet, const Lineup *lineup, int width)
{
    if (width >= WIDE)
        writer_add(sheet, FAINT "\ttime\tdeck\t\thand\t\t\n");
    else
        writer_add(sheet, FAINT "  %-20s%s\n", "whole deck", "opening hand");
    for (int i = 0; i < lineup->count; i++)
        add_result(sheet, lineup, i, width);
    const char *questions[MAX_LINEUP_QUESTIONS];
    const int count = lineup_questions(lineup, questions);
    for (int question = 0; question < count; question++) {
        writer_add(sheet, "%s%s\n ", question ? "" : "\n", questions[question]);
        for (int i = 0; i < lineup->count; i++) {
            const double chance = lineup_answer(lineup->results[i], questions[question]);
            if (!isnan(chance))
                writer_add(sheet, " " BOLD "%s" PLAIN " %s ",
                           text_shorten(lineup->names[i], NAME_COLUMNS).text,
                           format_percent(chance).text);
        }
        const double fair = shared_fair_chance(lineup, questions[question]);
        writer_add(sheet, FAINT "%s%s\n", isnan(fair) ? "" : " fair ",
                   isnan(fair) ? "" : format_percent(fair).text);
    }
}
