#include "report/tables/comparison.h"

#include <assert.h>
#include <math.h>
#include <string.h>

#include "report/screen/sheet.h"
#include "report/tables/tables.h"
#include "report/words/format.h"
#include "report/words/situation_words.h"
#include "report/words/verdict_words.h"
#include "stats/bias/question_test.h"

enum { WIDE = 76, NAME_COLUMNS = 12 };

void comparison_add(Comparison *comparison, const char *name, const Result *result)
{
    assert(comparison->count < MAX_COMPARED);
    comparison->names[comparison->count] = name;
    comparison->results[comparison->count++] = result;
}

int comparison_questions(const Comparison *comparison,
                         const char *questions[MAX_COMPARED_QUESTIONS])
{
    int count = 0;
    for (int i = 0; i < comparison->count; i++) {
        for (int j = 0; j < question_test_count(&comparison->results[i]->tally); j++) {
            int first = 0;
            questions[count] = question_test_at(&comparison->results[i]->tally, j).question->text;
            while (strcmp(questions[first], questions[count]) != 0)
                first++;
            count += first == count;
        }
    }
    return count;
}

/* The test of a question, whose `question` is NULL if the result does not ask it. */
static QuestionTest find_test(const Result *result, const char *question)
{
    for (int i = 0; i < question_test_count(&result->tally); i++)
        if (strcmp(question_test_at(&result->tally, i).question->text, question) == 0)
            return question_test_at(&result->tally, i);
    return (QuestionTest){.held = NAN, .trials = NAN};
}

double comparison_answer(const Result *result, const char *question)
{
    const QuestionTest test = find_test(result, question);
    return test.held / test.trials;
}

/* The question's fair chance, or NAN if the results' decks give it different ones. */
static double shared_fair_chance(const Comparison *comparison, const char *question)
{
    double least = NAN;
    double most = NAN;
    for (int i = 0; i < comparison->count; i++) {
        const Question *asked = find_test(comparison->results[i], question).question;
        least = fmin(least, asked ? asked->fair : NAN);
        most = fmax(most, asked ? asked->fair : NAN);
    }
    return most - least < 1e-9 ? least : NAN;
}

/* A result's sequence, after any of its settings that differ from the last result's. */
static Label subject_of(const Result *result, const Settings *last, int columns)
{
    const Settings *settings = &result->settings;
    GROWING(text);
    if (settings->cards != last->cards)
        writer_add(&text, _("%d cards: "), settings->cards);
    if (settings_hand(settings) != settings_hand(last))
        writer_add(&text, _("hand of %d: "), settings_hand(settings));
    if (settings->tolerance != last->tolerance)
        writer_add(&text, _("tolerance %g: "), settings->tolerance);
    const Label situation = describe_situation_briefly(settings);
    if (*situation.text)
        writer_add(&text, "%s: ", situation.text);
    const SequenceText brief = sequence_print_briefly(&settings->sequence);
    const SequenceText whole = describe_subject(result);
    const bool fits =
        result->origin != ORIGIN_RUN || text_width(whole.text) <= MIN(columns, WIDE / 2);
    writer_add(&text, "%s", fits ? whole.text : describe_sequence(&brief));
    return text_shorten(text.text, MAX(columns, 4));
}

static void add_result(Writer *sheet, const Comparison *comparison, int index, int width)
{
    const Result *result = comparison->results[index];
    const Label name = text_shorten(comparison->names[index], NAME_COLUMNS);
    const Label seconds = format_seconds(result_seconds(result));
    const bool timed = !isnan(result_seconds(result));
    const int room =
        width >= WIDE ? width : width - text_width(name.text) - text_width(seconds.text) - 3;
    const Label subject =
        subject_of(result, &comparison->results[comparison->count - 1]->settings, room);
    if (width >= WIDE)
        writer_add(sheet, BOLD "%s" PLAIN "\t%s", name.text, seconds.text);
    else
        writer_add(sheet, BOLD "%s" PLAIN " %s%s%s\n", name.text, subject.text, timed ? ", " : "",
                   timed ? seconds.text : "");
    for (Goal goal = 0; goal < GOAL_COUNT; goal++) {
        const Distance *distance = &result->findings.distances[goal];
        if (width >= WIDE)
            writer_add(sheet, "\t%s\t" LEFT "%s", table_distance(distance).text,
                       describe_verdict(distance->verdict).text);
        else
            writer_add(sheet, "  %5s %s", table_distance(distance).text,
                       text_pad(describe_verdict_briefly(distance->verdict).text, -12).text);
    }
    writer_add(sheet, width >= WIDE ? "\t" LEFT "%s\n" : "\n", subject.text);
}

void comparison_table(Writer *sheet, const Comparison *comparison, int width)
{
    if (width >= WIDE)
        writer_add(sheet, _("<faint>\ttime\tdeck\t\thand\t\t\n"));
    else
        writer_add(sheet, FAINT "  %s%s\n", text_pad(_("whole deck"), -20).text, _("opening hand"));
    for (int i = 0; i < comparison->count; i++)
        add_result(sheet, comparison, i, width);
    const char *questions[MAX_COMPARED_QUESTIONS];
    const int count = comparison_questions(comparison, questions);
    for (int question = 0; question < count; question++) {
        writer_add(sheet, "%s%s\n ", question ? "" : "\n", questions[question]);
        for (int i = 0; i < comparison->count; i++) {
            const double chance = comparison_answer(comparison->results[i], questions[question]);
            if (!isnan(chance))
                writer_add(sheet, " " BOLD "%s" PLAIN " %s ",
                           text_shorten(comparison->names[i], NAME_COLUMNS).text,
                           format_percent(chance).text);
        }
        const double fair = shared_fair_chance(comparison, questions[question]);
        if (!isnan(fair))
            writer_add(sheet, _("<faint> fair %s"), format_percent(fair).text);
        writer_add(sheet, "\n");
    }
}
