#include "ui/screen/key_chart.h"

#include <math.h>

#include "report/key_chart.h"
#include "report/screen/bars.h"
#include "report/screen/heatmap.h"
#include "report/screen/sheet.h"
#include "report/words/format.h"
#include "report/words/verdict_words.h"
#include "ui/widgets/draw.h"

enum { LEAST_WIDTH = 24, LEAST_HEIGHT = 12, NARROW_WIDTH = 36, CHANCE_LINES = 4 };

static void draw_chart(Canvas *canvas, Rect rect, const Chart *chart)
{
    if (rect.height > 7)
        bars_draw_key(canvas, rect_take_bottom(&rect, 1));
    bars_draw_ends(canvas, rect_take_bottom(&rect, rect.height > 3),
                   label_of("%d", chart->first).text, label_of("%d", chart_last(chart)).text);
    bars_draw(canvas, rect, chart->found, chart->fair, chart->bins);
}

static void draw_neighbours(Canvas *canvas, Rect rect, const Result *result, ScaleId scale)
{
    const Matrix matrix = matrix_of(&result->tally, MATRIX_NEIGHBOURS);
    Heatmap map = heatmap_fit(&matrix, rect, canvas->look);
    map.rect.x += (rect.width - map.rect.width) / 2;
    heatmap_draw(canvas, &map, &matrix, scale);
}

static void draw_chance(Canvas *canvas, Rect rect, Figure chance)
{
    const double chances[] = {chance.found, chance.fair};
    for (int i = 0; i < COUNT_OF(chances) && rect.height >= 2; i++) {
        sheet_draw(
            canvas, rect_take_top(&rect, 1),
            label_of(i ? _("fair <b>%s</b>") : _("here <b>%s</b>"), format_percent(chances[i]).text)
                .text,
            0);
        Rect bar = rect_take_top(&rect, 1);
        bar.width =
            (int)lround(bar.width * chances[i] / fmax(fmax(chance.found, chance.fair), 1e-12));
        canvas_fill(canvas, bar, i ? U'░' : U'█',
                    i ? PEN_PLAIN : PEN(canvas->look.colours > 8 ? 208 : INK_RED, 0));
    }
}

void key_chart_draw(Canvas *canvas, Rect rect, const Result *result, ScaleId scale)
{
    const KeyChart key_chart = key_chart_of(result);
    if (rect.width < 1 || rect.height < 1)
        return;
    if (key_chart.kind == KEY_CHART_CHART)
        draw_chart(canvas, rect, key_chart.chart);
    else if (key_chart.kind == KEY_CHART_NEIGHBOURS)
        draw_neighbours(canvas, rect, result, scale);
    else if (key_chart.kind == KEY_CHART_CHANCE)
        draw_chance(canvas, rect, key_chart.chance);
    canvas_set_spot(canvas, rect, SPOT_VIEW, 0, 0);
}

void key_chart_overlay(Canvas *canvas, Rect room, const Result *result, ScaleId scale)
{
    const KeyChart key_chart = key_chart_of(result);
    if (key_chart.kind == KEY_CHART_NONE || room.width < LEAST_WIDTH || room.height < LEAST_HEIGHT)
        return;
    GROWING(words);
    describe_reason(&words, result, result->settings.goal);
    const int width = MIN(MAX(room.width * 2 / 3, NARROW_WIDTH), room.width - 2);
    const int lines = sheet_height(words.text, width - 4);
    const int height = key_chart.kind == KEY_CHART_CHANCE
                           ? MIN(lines + CHANCE_LINES + 3, room.height)
                           : MAX(room.height * 2 / 3, MIN(room.height - 2, 16));
    const Rect frame = {room.x + (room.width - width) / 2, room.y + (room.height - height) / 2,
                        width, height};
    Rect inside =
        rect_inset(draw_frame(canvas, frame, label_of(BOLD "%s", key_chart.title).text), 1, 0);
    canvas_set_spot(canvas, frame, SPOT_VIEW, 0, 0);
    draw_frame_words(canvas, frame, frame.y + frame.height - 1, NULL,
                     label_of(_("<b>v</b> hides this")).text);
    draw_words(canvas, rect_take_top(&inside, lines), words.text);
    rect_take_top(&inside, inside.height > 12 || key_chart.kind == KEY_CHART_CHANCE);
    key_chart_draw(canvas, inside, result, scale);
}
