/* Answers as CSV. Columns may be added at the right, never moved or removed. */
#include <inttypes.h>
#include <math.h>
#include <stdlib.h>

#include "io/csv.h"
#include "io/export/export.h"
#include "report/tables/odds_list.h"

/* Without it, Excel garbles names that are not ASCII. */
#define BYTE_ORDER_MARK "\xef\xbb\xbf"

#define SUMMARY_COLUMNS                                                                     \
    "sequence,cards,moves,seconds_by_hand,trials,order_verdict,order_estimate,order_lower," \
    "hand_verdict,hand_estimate,hand_lower"

/* A figure that is withheld is an empty cell. */
static void print_figure(FILE *stream, double figure)
{
    fprintf(stream, isnan(figure) ? "," : ",%.6g", figure);
}

void csv_print_matrix(FILE *stream, const Export *export)
{
    Matrix matrix = matrix_of(&export->result->tally, export->matrix);
    matrix.untranslated = true;
    fputs(matrix_is_named(matrix.kind) ? BYTE_ORDER_MARK "name" : "card", stream);
    for (int column = 0; column < matrix.columns; column++)
        fprintf(stream, ",%s", matrix_column_name(&matrix, column).text);
    fputc('\n', stream);
    for (int row = 0; row < matrix.rows; row++) {
        Label storage;
        csv_write_text(stream, matrix_row_name(&matrix, row, &storage));
        for (int column = 0; column < matrix.columns; column++)
            fprintf(stream, ",%" PRIu64, matrix_count(&matrix, row, column));
        fputc('\n', stream);
    }
}

void csv_print_odds(FILE *stream, const Export *export)
{
    const Tally *tally = &export->result->tally;
    const OddsList list = odds_list_of(tally);
    fputs(BYTE_ORDER_MARK "kind,name,in_hand,chance,fair\n", stream);
    for (const Odds *odds = list.items; odds < list.items + list.count; odds++) {
        Label storage;
        fprintf(stream, "%s,", odds_kind_key(odds->kind));
        csv_write_text(stream, odds_name(odds, &tally->shape, &storage));
        fprintf(stream, ",%s", odds_event(odds).text);
        print_figure(stream, odds->chance.found);
        print_figure(stream, odds->chance.fair);
        fputc('\n', stream);
    }
    free(list.items);
}

/* Cards are numbered as `shuffle` prints them. */
void csv_print_bands(FILE *stream, const Export *export)
{
    const Trace *trace = export->trace;
    const Game *game = export->result->settings.game;
    fputs("move", stream);
    for (int place = 1; place <= trace->cards; place++)
        fprintf(stream, ",%d", place);
    for (int move = 0; move <= trace->moves; move++) {
        fprintf(stream, "\n%s", move == 0 ? "start" : trace->move[move - 1]->name);
        for (const uint16_t *card = trace->deck[move]; card < trace->deck[move] + trace->cards;
             card++)
            fprintf(stream, ",%d", (game ? game->listed_as[*card] : *card) + 1);
    }
    fputc('\n', stream);
}

static void print_summary(FILE *stream, const Summary *summary)
{
    csv_write_text(stream, summary->sequence.text);
    fprintf(stream, ",%d,%d", summary->cards, summary->moves);
    print_figure(stream, summary->seconds);
    fprintf(stream, ",%" PRIu64, summary->trials);
    for (const Distance *distance = summary->distances; distance < summary->distances + GOAL_COUNT;
         distance++) {
        fprintf(stream, ",%s", verdict_key(distance->verdict));
        print_figure(stream, distance->evidence.estimate.value);
        print_figure(stream, distance->evidence.lower);
    }
}

static void print_summaries(FILE *stream, const Summary *summaries, int count)
{
    fputs(SUMMARY_COLUMNS "\n", stream);
    for (int i = 0; i < count; i++) {
        print_summary(stream, &summaries[i]);
        fputc('\n', stream);
    }
}

void csv_print_curve(FILE *stream, const Export *export)
{
    print_summaries(stream, export->curve->points, export->curve->length);
}

void csv_print_frontier(FILE *stream, const Export *export)
{
    print_summaries(stream, export->search->frontier, export->search->length);
}

void csv_print_pins(FILE *stream, const Export *export)
{
    const Comparison *comparison = &export->comparison;
    const char *questions[MAX_COMPARED_QUESTIONS];
    const int count = comparison_questions(comparison, questions);
    fputs(BYTE_ORDER_MARK "name," SUMMARY_COLUMNS, stream);
    for (int question = 0; question < count; question++) {
        fputc(',', stream);
        csv_write_text(stream, questions[question]);
    }
    fputc('\n', stream);
    for (int i = 0; i < comparison->count; i++) {
        Summary summary;
        summary_of_result(&summary, comparison->results[i]);
        csv_write_text(stream, comparison->names[i]);
        fputc(',', stream);
        print_summary(stream, &summary);
        for (int question = 0; question < count; question++)
            print_figure(stream, comparison_answer(comparison->results[i], questions[question]));
        fputc('\n', stream);
    }
}
