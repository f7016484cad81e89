#include "cli/report.h"

#include <inttypes.h>
#include <math.h>

#include "report/screen/heatmap.h"
#include "report/tables/odds.h"
#include "report/tables/tables.h"
#include "report/words/audit_words.h"
#include "report/words/bug_words.h"
#include "report/words/format.h"
#include "report/words/mash_words.h"
#include "report/words/situation_words.h"
#include "report/words/verdict_words.h"

enum { MAP_WIDTH = 52, MAP_HEIGHT = 26, MAP_MARGIN = 5, MEANS_A_LINE = 10, MEAN_LINES = 6 };

void report_add_settings(Writer *sheet, const Settings *settings, uint64_t trials)
{
    writer_add(sheet, _("%d cards, %s, seed %" PRIu64), settings->cards,
               describe_trials(ORIGIN_RUN, (double)trials).text, settings->seed);
    describe_whose_mash(sheet, settings);
}

void report_add_partial(Writer *sheet, bool partial)
{
    writer_add(sheet, partial ? _("<unsure> (partial: interrupted)\n\n") : "\n\n");
}

static void add_tolerance(Writer *sheet, const Settings *settings, bool has_hand)
{
    writer_add(sheet, "%s\n", describe_tolerance(settings->tolerance).text);
    if (has_hand && !settings->hand)
        writer_add(sheet,
                   _("<faint>The opening hand is taken to be %d cards; --hand sets your game's.\n"),
                   settings_hand(settings));
}

void report_add_key(Writer *sheet, const Settings *settings)
{
    const Label situation = describe_situation(settings);
    if (*situation.text)
        writer_add(sheet, "%s\n", situation.text);
    add_tolerance(sheet, settings, settings->list != NULL);
}

static int most_woven(const Settings *settings)
{
    return sequence_most_woven(&settings->sequence, settings->cards);
}

void report_add_notes(Writer *sheet, const Settings *settings)
{
    describe_move_notes(sheet, &settings->sequence);
    describe_mash_notes(sheet, settings, most_woven(settings));
}

void report_add_caution(Writer *sheet, const Settings *settings)
{
    writer_add(sheet, _("<faint>Times by hand are estimates; --move-time sets your own.\n"));
    if (settings->mash.hands == HANDS_TYPICAL)
        writer_add(sheet, _("<faint>Hands differ; 'shufflelab calibrate --help' says how to record "
                            "your own mash.\n"));
}

static void add_heading(Writer *sheet, const Result *result)
{
    const Settings *settings = &result->settings;
    const double seconds = result_seconds(result);
    if (!result_covers(result, COVERS_MOVES)) {
        writer_add(sheet,
                   settings->observed.unseen ? _("<b>Audit of %s from a deck of %d cards</b>")
                                             : _("<b>Audit of %s of %d cards</b>"),
                   describe_trials(result->origin, (double)result->tally.trials).text,
                   settings->cards);
        if (result->suspicious)
            writer_add(sheet, _(": <unsure>suspicious</unsure>"));
    } else {
        writer_add(sheet, BOLD "%s\n", describe_subject(result).text);
        report_add_settings(sheet, settings, result->tally.trials);
    }
    if (!isnan(seconds) && !is_beyond_hands(settings, most_woven(settings)))
        writer_add(sheet, _(", %s by hand"), format_seconds(seconds).text);
    report_add_partial(sheet, result->partial);
}

static void add_run_verdict(Writer *sheet, const Result *result)
{
    table_verdicts(sheet, result, DETAIL_FULL);
    report_add_key(sheet, &result->settings);
    writer_add(sheet, "\n");
    static const char *const views[] = {[VIEW_POSITIONS] = N_("Positions"),
                                        [VIEW_NEIGHBOURS] = N_("Neighbours"),
                                        [VIEW_ORDER] = N_("Order"),
                                        [VIEW_MIXING] = N_("Mixing"),
                                        [VIEW_HANDS] = N_("Hands")};
    describe_questions(sheet, result);
    const ViewId view = describe_reason(sheet, result, result->settings.goal);
    if (view != VIEW_NONE)
        writer_add(sheet, _(" The laboratory's %s view shows it."), _(views[view]));
    writer_add(sheet, "\n");
    describe_bet(sheet, result);
    describe_detection(sheet, result);
    writer_add(sheet, "\n");
    report_add_notes(sheet, &result->settings);
    writer_add(sheet, "\n");
}

static void add_evidence(Writer *sheet, const Result *result)
{
    const Verdict verdict = result_distance(result)->verdict;
    const Label sign = describe_plainest_sign(result);
    if (*sign.text)
        writer_add(sheet, "%s\n", sign.text);
    if (verdict == VERDICT_UNDECIDED || (verdict == VERDICT_UNFAIR && !*sign.text)) {
        describe_reason(sheet, result, result->settings.goal);
        writer_add(sheet, "\n");
    }
    describe_detection(sheet, result);
    writer_add(sheet, verdict_is_mixed(verdict)
                          ? _(" That is not a proof: a test can miss things.\n")
                          : "\n");
}

/* For a reader who wants to know what to fix: the verdict, the bug and its cure, and then the
 * plainest sign of the bias. */
static void add_audit_verdict(Writer *sheet, const Result *result, bool has_hand)
{
    for (Goal goal = 0; goal <= (has_hand ? GOAL_HAND : GOAL_ORDER); goal++)
        table_verdict(sheet, result, goal, DETAIL_FULL);
    add_tolerance(sheet, &result->settings, has_hand);
    writer_add(sheet, "\n");
    describe_bug(sheet, result);
    add_evidence(sheet, result);
    describe_suspects(sheet, result);
    describe_repeated_orders(sheet, result);
    writer_add(sheet, "\n");
}

/* An audit reports the hand only if the user asked about it, or the log shows nothing else. */
static bool reports_hand(const Request *request, const Result *result)
{
    const Settings *settings = &result->settings;
    return result->origin == ORIGIN_RUN || settings->hand || settings->goal == GOAL_HAND ||
           settings->game || request->list || settings->observed.unseen > 0;
}

static void print_map(Request *request, const Result *result)
{
    const Console *console = &request->console;
    const Matrix matrix = matrix_of(&result->tally, request->export.matrix);
    const Rect room = {MAP_MARGIN, 1, MIN(MAP_WIDTH, console->width - MAP_MARGIN), MAP_HEIGHT};
    const Heatmap map = heatmap_fit(&matrix, room, console->look);
    const int bottom = map.rect.y + map.rect.height;
    Canvas canvas = canvas_of(console->width, bottom + 4, console->look);
    canvas_text(&canvas, MAP_MARGIN, 0, canvas.width,
                heatmap_caption(&map, matrix.kind, canvas.width - MAP_MARGIN).text, PEN_FAINT);
    heatmap_draw(&canvas, &map, &matrix, request->export.scale);
    heatmap_number_rows(&canvas, &map, MAP_MARGIN - 1);
    heatmap_number_columns(&canvas, &map, bottom);
    heatmap_draw_legend(&canvas, (Rect){MAP_MARGIN, bottom + 1, MAX(map.rect.width, 33), 2},
                        request->export.scale);
    console_print_canvas(console, canvas);
}

/* Of a large deck, only the top and the bottom, where a bias usually is. */
static void add_mean_cards(Writer *sheet, const Tally *tally)
{
    const int cards = tally->shape.cards;
    const int lines = DIVIDE_UP(cards, MEANS_A_LINE);
    writer_add(sheet, _("\n<faint>Mean card at each position; fair is %s\n"),
               format_figure((cards + 1) / 2.0).text);
    for (int line = 0; line < lines; line++) {
        if (line >= MEAN_LINES / 2 && line < lines - MEAN_LINES / 2) {
            writer_add(sheet, "%s", line == MEAN_LINES / 2 ? FAINT "...\t\n" : "");
            continue;
        }
        const int first = line * MEANS_A_LINE;
        const int end = MIN(first + MEANS_A_LINE, cards);
        writer_add(sheet, FAINT "%d-%d" PLAIN, first + 1, end);
        for (int position = first; position < end; position++)
            writer_add(sheet, "\t%s", format_figure(tally_mean_card(tally, position)).text);
        writer_add(sheet, "\n");
    }
}

void report_print(Request *request, const Result *result)
{
    Console *console = &request->console;
    Writer *sheet = &console->sheet;
    add_heading(sheet, result);
    if (!result_covers(result, COVERS_PLACES)) {
        describe_games(sheet, result);
        console_print(console);
        return;
    }
    const bool has_hand = reports_hand(request, result);
    if (result->origin == ORIGIN_RUN)
        add_run_verdict(sheet, result);
    else
        add_audit_verdict(sheet, result, has_hand);
    const bool asked = result_covers(result, COVERS_QUESTIONS);
    if (asked) {
        odds_of_game(sheet, result, DETAIL_FULL);
        writer_add(sheet, "\n");
    }
    if (console->terminal) {
        console_print(console);
        print_map(request, result);
    }
    table_statistics(sheet, result);
    if (!shape_is_completed(&result->tally.shape))
        add_mean_cards(sheet, &result->tally);
    if (has_hand && !asked) {
        writer_add(sheet, "\n");
        odds_of_game(sheet, result, DETAIL_FULL);
    }
    if (result_seconds(result) > 0) {
        writer_add(sheet, "\n");
        report_add_caution(sheet, &result->settings);
    }
    console_print(console);
}

void report_notes(const Request *request, const Result *result)
{
    GROWING(notes);
    report_add_notes(&notes, &result->settings);
    fputs(notes.text, stderr);
    if (request->export.kind == EXPORT_CSV && *describe_situation(&result->settings).text)
        console_note("%s", describe_situation(&result->settings).text);
    if (request->export.kind == EXPORT_CSV && result_covers(result, COVERS_MOVES) &&
        !result->settings.seed_chosen)
        console_note(_("seed %" PRIu64), result->settings.seed);
    if (result->partial)
        console_note(_("partial: interrupted after %s"),
                     describe_trials(result->origin, (double)result->tally.trials).text);
}
