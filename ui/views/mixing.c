/* The Mixing view: the distance after each move, as bars that fall towards the tolerance. */
#include <math.h>

#include "report/screen/bars.h"
#include "report/words/format.h"
#include "report/words/routine_words.h"
#include "ui/lab.h"
#include "ui/widgets/draw.h"

enum { AXIS_COLUMNS = 6, MOST_BAR_COLUMNS = 6, NAME_LINES = 2 };

typedef struct {
    const Curve *curve;
    Rect rect;
    int bars;
    int each; /* columns for a bar */
} Plot;

/* A square-root scale, so that the small distances, where the verdict turns, get room. */
static double height_of(const Plot *plot, double distance)
{
    return sqrt(distance) * plot->rect.height;
}

static int line_of(const Plot *plot, double distance)
{
    const int up = (int)height_of(plot, distance);
    return plot->rect.y + plot->rect.height - 1 - MIN(up, plot->rect.height - 1);
}

static int point_of(const Plot *plot, int bar)
{
    return (bar + 1) * plot->curve->length / plot->bars - 1;
}

static void draw_axis(Canvas *canvas, const Plot *plot)
{
    const double tolerance = plot->curve->settings.tolerance;
    const double ticks[] = {0, 0.25, 0.5, 1, tolerance}; /* a later one covers an earlier */
    for (int i = 0; i < COUNT_OF(ticks); i++) {
        const bool limit = i == COUNT_OF(ticks) - 1;
        const Label label = label_of("%5.*g", ticks[i] < 0.01 ? 1 : 2, ticks[i]);
        const int y = line_of(plot, ticks[i]);
        if (text_width(label.text) < AXIS_COLUMNS)
            canvas_text(canvas, plot->rect.x - AXIS_COLUMNS, y, AXIS_COLUMNS, label.text,
                        limit ? PEN(INK_GREEN, PEN_BOLD) : PEN_FAINT);
        if (limit)
            canvas_fill(canvas, (Rect){plot->rect.x, y, plot->rect.width, 1}, U'─',
                        PEN(INK_GREEN, 0));
    }
}

static void draw_bar(Canvas *canvas, const Plot *plot, int bar)
{
    static const int16_t inks[][4] = {
        {[VERDICT_FAIR] = INK_GREEN, INK_RED, INK_GREEN, INK_MAGENTA},
        {[VERDICT_FAIR] = 35, 167, 35, 140},
    };
    const Curve *curve = plot->curve;
    const int point = point_of(plot, bar);
    const Distance *distance = &curve->points[point].distances[curve->settings.goal];
    const double height = fmax(height_of(plot, distance_figure(distance)), 0.13);
    const Pen pen = PEN(inks[canvas->look.colours > 8][distance->verdict], 0);
    for (int up = 0; up < MIN(height, plot->rect.height); up++) {
        uint32_t character = bar_character(canvas->look, height - up);
        if (point >= curve->steps)
            character = up == 0 || height - up >= 0.5 ? U'░' : ' ';
        const Rect cells = {plot->rect.x + bar * plot->each,
                            plot->rect.y + plot->rect.height - 1 - up, MAX(plot->each - 1, 1), 1};
        if (character != ' ')
            canvas_fill(canvas, cells, character, pen);
    }
}

static Label scale_label(const Plot *plot, int bar, bool seconds)
{
    const Summary *point = &plot->curve->points[point_of(plot, bar)];
    return seconds ? label_of(_("%ss"), format_count(round(point->seconds)).text)
                   : format_count(point->moves);
}

/* Labels the bars with moves or with seconds, at even steps back from the last bar. */
static void draw_scale(Canvas *canvas, const Plot *plot, int y, bool seconds)
{
    if (seconds && isnan(plot->curve->points[point_of(plot, plot->bars - 1)].seconds))
        return;
    const int step = DIVIDE_UP(
        text_width(scale_label(plot, plot->bars - 1, seconds).text) + 1 + seconds, plot->each);
    for (int bar = plot->bars - 1; bar >= 0; bar -= step) {
        const Label label = scale_label(plot, bar, seconds);
        const int width = text_width(label.text);
        const int x = plot->rect.x + bar * plot->each + MAX(plot->each - 1, 1) - width;
        if (x >= plot->rect.x)
            canvas_text(canvas, x, y, width, label.text, seconds ? PEN_FAINT : PEN_PLAIN);
    }
    canvas_text(canvas, plot->rect.x - AXIS_COLUMNS, y, AXIS_COLUMNS,
                seconds ? _(" time") : _("moves"), PEN_FAINT);
}

/* A name begins under the first bar of each run of that move, on the first line that has room. */
static void draw_names(Canvas *canvas, const Plot *plot, Rect lines)
{
    int taken[NAME_LINES] = {0};
    const Move *before = NULL;
    for (int bar = 0; bar < plot->bars; bar++) {
        const Move *move = plot->curve->moves[point_of(plot, bar)];
        const int x = plot->rect.x + bar * plot->each;
        int line = 0;
        while (line < lines.height && taken[line] > x)
            line++;
        if (move != before && line < lines.height)
            taken[line] = x + 1 +
                          canvas_text(canvas, x, lines.y + line, lines.x + lines.width + 1 - x,
                                      move->name, PEN(INK_DEFAULT, PEN_BOLD));
        before = move;
    }
}

static void draw(const Lab *lab, const void *state, Canvas *canvas, Rect frame)
{
    (void)state;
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
    const Rect time = rect_take_bottom(&inside, 1);
    const Rect names = rect_take_bottom(&inside, inside.height > 8 ? NAME_LINES : 0);
    const Rect moves = rect_take_bottom(&inside, 1);
    if (curve->length == 0 || inside.height < 2 || inside.width <= AXIS_COLUMNS)
        return;

    Plot plot = {curve, .rect = {inside.x + AXIS_COLUMNS, inside.y, inside.width - AXIS_COLUMNS,
                                 inside.height}};
    plot.bars = MIN(curve->length, plot.rect.width);
    plot.each = MIN((plot.rect.width + 1) / plot.bars, MOST_BAR_COLUMNS);
    draw_axis(canvas, &plot);
    for (int bar = 0; bar < plot.bars; bar++)
        draw_bar(canvas, &plot, bar);
    draw_scale(canvas, &plot, moves.y, false);
    draw_names(canvas, &plot, names);
    draw_scale(canvas, &plot, time.y, true);
    if (curve->length > curve->steps)
        draw_frame_words(canvas, frame, frame.y + frame.height - 1,
                         _("░ if you went on the same way"), NULL);
}

const View view_mixing = {
    .name = N_("Mixing"),
    .help = N_("The distance from fair after each move: how many are enough?"),
    .needs = COVERS_MOVES,
    .task = &task_curve,
    .topic = &topic_curve,
    .draw = draw,
};
