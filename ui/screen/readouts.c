#include "ui/screen/readouts.h"

#include <math.h>

#include "report/key_chart.h"
#include "report/tables/tables.h"
#include "report/words/audit_words.h"
#include "report/words/format.h"
#include "report/words/mash_words.h"
#include "report/words/routine_words.h"
#include "report/words/situation_words.h"
#include "report/words/verdict_words.h"
#include "stats/fair/tails.h"
#include "ui/screen/tabs.h"
#include "ui/widgets/draw.h"

/* Of the words between the verdicts and the figures. They keep their room, so that the figures hold
 * still during a run. */
enum { WORD_LINES = 14, LEAST_WORD_LINES = 3 };

/* Returns the view that shows the fault. */
static ViewId add_why(Writer *sheet, const Lab *lab, bool inspecting, bool roomy)
{
    const Result *result = lab->result;
    GROWING(reason);
    const ViewId view = describe_reason(&reason, result, result->settings.goal);
    const bool on_the_map = lab_shows_key_chart(lab) && !inspecting;
    if (result->looks_like.bug)
        writer_add(sheet, _("<b>Looks like %s.</b> "), result->looks_like.bug->key);
    if (describe_questions(sheet, result) && !roomy)
        return VIEW_HANDS;
    if (!on_the_map)
        writer_add(sheet, "%s ", reason.text);
    if (on_the_map || roomy)
        describe_bet(sheet, result);
    return view;
}

static void add_keys(Writer *sheet, const Lab *lab, ViewId view)
{
    const Result *result = lab->result;
    const Curve *curve = tasks_state(lab->tasks, &task_curve).output;
    const Repair *repair = lab_repair(lab);
    if (repair)
        writer_add(sheet, _("<b>R</b>  mix it with <b>%s</b>\n"),
                   describe_change(&lab->work.settings, repair).text);
    else if (lab_needs_repair(lab) && curve && curve->repaired)
        writer_add(sheet, _("<b>b</b>  find a routine that mixes\n"));
    else if (lab_needs_repair(lab) && lab->view != &view_mixing)
        writer_add(sheet, _("<b>4</b>  see how many moves it takes\n"));
    else if (verdict_is_mixed(result_distance(result)->verdict) && result_seconds(result) > 0)
        writer_add(sheet, _("<b>H</b>  make a handout of it\n<b>b</b>  look for a quicker way\n"));
    if (view != VIEW_NONE && tab_at(view) != lab->view &&
        result_covers(result, tab_at(view)->needs))
        writer_add(sheet, _("<b>%d</b>  see it in %s\n"), view + 1, _(tab_at(view)->name));
}

static void add_figure(Writer *sheet, const char *name, Label found, Label fair, const char *words)
{
    writer_add(sheet, _("%s %s, <faint>fair %s</faint>\n"), name, found.text, fair.text);
    writer_add(sheet, FAINT "  %s\n", words);
}

static void add_figures(Writer *sheet, const Result *result)
{
    const ChiSquare map = result->findings.tests[BIAS_POSITIONS];
    const Histogram *moved = &result->findings.statistics[STATISTIC_FOOTRULE];
    if (!isnan(map.value))
        add_figure(sheet, _("chi-square"), format_figure(map.value), label_of("%.0f", map.df),
                   isnan(map.log_p)                     ? _("too few decks to judge the map")
                   : map.log_p >= DETECTION_LOG_P       ? _("the map is even")
                   : result->findings.effect < FLAT_MAP ? _("the map is nearly even")
                                                        : _("the map is uneven"));
    if (!isnan(moved->mean) && !shape_is_completed(&result->tally.shape))
        add_figure(
            sheet, _("footrule"), format_figure(moved->mean), format_figure(moved->fair_mean),
            !(moved->log_p < DETECTION_LOG_P) || fabs(moved->mean / moved->fair_mean - 1) < 0.01
                ? _("cards move about far enough")
            : moved->mean < moved->fair_mean ? _("cards move too little")
                                             : _("cards move too far"));
}

/* Draws a sheet at the top of `rect`, and then leaves a blank line if `gap`. */
static void draw_part(Canvas *canvas, Rect *rect, const Writer *sheet, int most, bool gap)
{
    const int height = sheet_height(sheet->text, rect->width);
    draw_words(canvas, rect_take_top(rect, MIN(height, most)), sheet->text);
    rect_take_top(rect, gap && height > 0);
}

void readouts_draw(const Lab *lab, Canvas *canvas, Rect rect, bool inspecting)
{
    const Result *result = lab->result;
    GROWING(verdicts);
    GROWING(why);
    GROWING(keys);
    GROWING(figures);
    table_verdicts(&verdicts, result, DETAIL_BRIEF);
    writer_add(&verdicts, _("<faint>0 is fair; up to %g is mixed</faint>\n"),
               result->settings.tolerance);
    if (result->settings.mash.hands != HANDS_NONE)
        writer_add(
            &verdicts,
            result->settings.mash.hands == HANDS_MINE
                ? _("<faint>for your own mash</faint>\n")
                : _("<faint>for a typical mash;</faint> <b>h</b> <faint>for yours</faint>\n"));
    const Label situation = describe_situation_briefly(&result->settings);
    if (*situation.text)
        writer_add(&verdicts, "%s\n", situation.text);
    draw_part(canvas, &rect, &verdicts, rect.height, false);

    add_figures(&figures, result);
    const int figure_lines =
        MIN(sheet_height(figures.text, rect.width), MAX(rect.height - LEAST_WORD_LINES, 0));
    const int room = rect.height - figure_lines;
    const bool roomy = room >= WORD_LINES;
    add_keys(&keys, lab, add_why(&why, lab, inspecting, roomy));
    writer_add(&why, "%s", why.length ? "\n" : "");
    describe_move_notes(&why, &result->settings.sequence);
    describe_mash_notes(&why, &result->settings,
                        sequence_most_woven(&result->settings.sequence, result->settings.cards));
    if (roomy)
        describe_audit_advice(&why, result);

    const int key_lines = MIN(sheet_height(keys.text, rect.width), room / 2);
    const int spare = room - key_lines - sheet_height(why.text, rect.width);
    Rect words = rect_take_top(&rect, MIN(room - (spare >= 3), MAX(WORD_LINES, room - spare + 3)));
    rect_take_top(&words, spare >= 2);
    draw_part(canvas, &words, &why, words.height - key_lines, spare >= 4);
    draw_part(canvas, &words, &keys, words.height, false);
    writer_add(&figures, _("<b>F</b>  <faint>more figures</faint>\n"));
    sheet_draw(canvas, rect, figures.text, 0);
}
