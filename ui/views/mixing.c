/* The Mixing view: the distance from fair after each move, as a bar to a line. */
#include <math.h>

#include "report/curve_bars.h"
#include "report/screen/bars.h"
#include "report/tables/tables.h"
#include "report/words/format.h"
#include "report/words/routine_words.h"
#include "report/words/verdict_words.h"
#include "ui/lab.h"
#include "ui/widgets/draw.h"

enum { WIDE = 60, NUMBER_COLUMNS = 3, TIME_COLUMNS = 8, FIGURE_COLUMNS = 6, VERDICT_COLUMNS = 16 };

/* With too few lines, the first half of them skips moves, since the last moves matter most. */
static int bar_on_line(int line, int lines, int bars)
{
    const int skipping = lines / 2;
    return line >= skipping ? bars - lines + line : line * (bars - lines + skipping) / skipping;
}

/* A distance of 1 fills `room`. Moves beyond the sequence are drawn shaded. Returns the columns
 * used. */
static int draw_bar(Canvas *canvas, Rect room, const CurveBar *bar)
{
    static const int16_t inks[][4] = {
        {[VERDICT_FAIR] = INK_GREEN, INK_RED, INK_GREEN, INK_MAGENTA},
        {[VERDICT_FAIR] = 35, 167, 35, 140},
    };
    const Pen pen = PEN(inks[canvas->look.colours > 8][bar->distance->verdict], 0);
    const int length = (int)lround(distance_figure(bar->distance) * room.width);
    const int kind = length == 0 ? 2 : bar->beyond && !bar->advised;
    const int columns = MAX(length, 1);
    canvas_fill(canvas, (Rect){room.x, room.y, columns, 1},
                (canvas->look.unicode ? U"▇▒▎" : U"#:|")[kind], pen);
    return columns;
}

static void draw_line(Canvas *canvas, Rect line, Rect room, const CurveBar *bar)
{
    const Summary *summary = bar->summary;
    const Pen pen = PEN(INK_DEFAULT, bar->advised ? PEN_BOLD : 0);
    const int name_end = room.x - 1 - (line.width >= WIDE ? TIME_COLUMNS : 0);
    canvas_text(
        canvas, line.x, line.y, name_end - line.x,
        label_of("%*s %s", NUMBER_COLUMNS - 1, format_count(summary->moves).text, bar->name).text,
        pen);
    if (line.width >= WIDE && !isnan(summary->seconds))
        canvas_text(canvas, name_end, line.y, TIME_COLUMNS,
                    text_pad(format_seconds(summary->seconds).text, TIME_COLUMNS).text, pen);
    int x = room.x + draw_bar(canvas, room, bar) + 1;
    x +=
        1 + canvas_text(canvas, x, line.y, FIGURE_COLUMNS, table_distance(bar->distance).text, pen);
    const Label verdict = describe_verdict(bar->distance->verdict);
    const Label brief = describe_verdict_briefly(bar->distance->verdict);
    const int left = line.x + line.width - x;
    if (line.width >= WIDE || bar->distance->verdict != VERDICT_UNFAIR)
        canvas_text(canvas, x, line.y, left,
                    text_width(verdict.text) <= left ? verdict.text : brief.text, PEN_PLAIN);
}

static void draw_bars(Canvas *canvas, Rect rect, const CurveBar *bars, int count)
{
    const bool wide = rect.width >= WIDE;
    int names = 0;
    for (int i = 0; i < count; i++)
        names = CLAMP(text_width(bars[i].name), names, rect.width / 4);
    const int left = NUMBER_COLUMNS + names + 1 + wide * TIME_COLUMNS;
    Rect room = {rect.x + left, rect.y, rect.width - left - FIGURE_COLUMNS - wide * VERDICT_COLUMNS,
                 1};
    const int lines = MIN(count, rect.height - 1);
    if (room.width < 2 || lines < 1)
        return;
    bars_draw_ends(canvas, room, _("0, fair"), "1");
    for (int line = 0; line < lines; line++) {
        room.y += 1 + (line > 0 && 2 * count <= rect.height);
        draw_line(canvas, (Rect){rect.x, room.y, rect.width, 1}, room,
                  &bars[bar_on_line(line, lines, count)]);
    }
}

static void draw(const Lab *lab, Canvas *canvas, Rect frame)
{
    const Curve *curve = tasks_state(lab->tasks, &task_curve).output;
    Rect inside = rect_inset(frame, 2, 1);
    const bool hand = lab->work.settings.goal == GOAL_HAND;
    draw_frame_words(canvas, frame, frame.y,
                     hand ? _("distance of the hand from fair") : _("distance from fair"),
                     curve && curve->done ? NULL : label_of(_("<faint>refining</faint>")).text);
    if (!curve)
        return;
    GROWING(sheet);
    describe_how_many(&sheet, curve);
    if (curve->repair.found)
        writer_add(&sheet, _(" Press <b>R</b> to do so."));
    const int lines = CLAMP(sheet_height(sheet.text, inside.width), 2, 6);
    draw_words(canvas, rect_take_top(&inside, lines), sheet.text);
    rect_take_top(&inside, inside.height > 8);
    CurveBar bars[MAX_CURVE_BARS];
    const int count = curve_bars(curve, bars);
    draw_bars(canvas, inside, bars, count);
    if (count > curve->steps + 1)
        draw_frame_words(
            canvas, frame, frame.y + frame.height - 1,
            label_of(_("%s if you went on the same way"), canvas->look.unicode ? "▒" : ":").text,
            NULL);
}

const View view_mixing = {
    .name = N_("Mixing"),
    .help = N_("The distance from fair after each move: how many are enough?"),
    .needs = COVERS_MOVES,
    .task = &task_curve,
    .topic = &topic_curve,
    .draw = draw,
};
