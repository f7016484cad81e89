#include "report/pictures/panels.h"

#include <math.h>

#include "report/key_chart.h"
#include "report/words/format.h"

enum {
    MOST_BLOCKS = 200, /* each way; more would make a file too large to post */
    PADDING = 12,
    LINE = 18,
};

/* Each run of one colour is one rectangle. */
Heatmap panel_map(Picture *picture, Rect rect, const Matrix *matrix, ScaleId scale)
{
    const int across = DIVIDE_UP(matrix->columns, DIVIDE_UP(matrix->columns, MOST_BLOCKS));
    const int down = matrix_is_named(matrix->kind)
                         ? matrix->rows
                         : DIVIDE_UP(matrix->rows, DIVIDE_UP(matrix->rows, MOST_BLOCKS));
    const Heatmap map = {{matrix->columns, across}, {matrix->rows, down}, 1, rect};
    const double wide = (double)rect.width / across;
    const double tall = (double)rect.height / down;
    for (int row = 0; row < down; row++) {
        for (int start = 0, end = 0; start < across; start = end) {
            const int shade =
                heatmap_shade(&map, matrix, scale, row, axis_cells(map.across, start));
            while (end < across &&
                   heatmap_shade(&map, matrix, scale, row, axis_cells(map.across, end)) == shade)
                end++;
            if (shade != SCALE_BLANK)
                picture_rect(picture, rect.x + start * wide, rect.y + row * tall,
                             (end - start) * wide, tall, scale_rgb(scale, shade));
        }
    }
    return map;
}

static void add_words(Picture *picture, Rect line, Anchor anchor, const char *text)
{
    picture_text(picture, line.x + line.width * (int)anchor / 2.0, line.y + 13,
                 (Font){.size = 11, .anchor = anchor}, RGB_DARK, text);
}

static void add_key(Picture *picture, Rect line)
{
    const char *const names[] = {_("fair"), _("too often"), _("too rare")};
    static const uint32_t colours[] = {RGB_FAIR, RGB_EXCESS, RGB_PALE};
    for (int i = 0; i < COUNT_OF(names); i++) {
        picture_rect(picture, line.x, line.y + 4, 10, 10, colours[i]);
        line.x += 14;
        add_words(picture, line, ANCHOR_START, names[i]);
        line.x += 6 * text_width(names[i]) + 10;
    }
}

static void add_chart(Picture *picture, Rect rect, const Chart *chart)
{
    if (rect.width >= 200)
        add_key(picture, rect_take_bottom(&rect, LINE));
    const Rect ends = rect_take_bottom(&rect, LINE);
    add_words(picture, ends, ANCHOR_START, label_of("%d", chart->first).text);
    add_words(picture, ends, ANCHOR_END, label_of("%d", chart_last(chart)).text);
    double tallest = 1e-12;
    for (int bin = 0; bin < chart->bins; bin++)
        tallest = fmax(tallest, fmax(chart->found[bin], chart->fair[bin]));
    const double each = (double)rect.width / chart->bins;
    for (int bin = 0; bin < chart->bins; bin++) {
        const double found = chart->found[bin] / tallest * rect.height;
        const double fair = chart->fair[bin] / tallest * rect.height;
        const double x = rect.x + bin * each;
        picture_rect(picture, x, ends.y - fmax(found, fair), each * 0.9, fabs(found - fair),
                     found > fair ? RGB_EXCESS : RGB_PALE);
        picture_rect(picture, x, ends.y - fmin(found, fair), each * 0.9, fmin(found, fair),
                     RGB_FAIR);
    }
}

static void add_chance(Picture *picture, Rect rect, Figure chance)
{
    const double chances[] = {chance.found, chance.fair};
    const int each = rect.height / 2;
    for (int i = 0; i < COUNT_OF(chances); i++) {
        Rect bar = rect_take_top(&rect, each);
        add_words(
            picture, rect_take_top(&bar, LINE), ANCHOR_START,
            label_of("%s " BOLD "%s", i ? _("fair") : _("here"), format_percent(chances[i]).text)
                .text);
        picture_rect(picture, bar.x, bar.y,
                     bar.width * chances[i] / fmax(chance.found, chance.fair), bar.height - 4,
                     i ? RGB_PALE : RGB_EXCESS);
    }
}

void panel_key_chart(Picture *picture, Rect rect, const Result *result, ScaleId scale)
{
    const KeyChart key_chart = key_chart_of(result);
    if (key_chart.kind == KEY_CHART_NONE)
        return;
    if (key_chart.kind != KEY_CHART_NEIGHBOURS)
        rect = rect_inset(rect, 0, rect.height / (key_chart.kind == KEY_CHART_CHART ? 8 : 5));
    picture_rect(picture, rect.x, rect.y, rect.width, rect.height, RGB_WHITE);
    rect = rect_inset(rect, PADDING, PADDING / 2);
    add_words(picture, rect_take_top(&rect, LINE + 4), ANCHOR_MIDDLE,
              label_of(BOLD "%s", key_chart.title).text);
    if (key_chart.kind == KEY_CHART_CHART) {
        add_chart(picture, rect, key_chart.chart);
    } else if (key_chart.kind == KEY_CHART_CHANCE) {
        add_chance(picture, rect, key_chart.chance);
    } else {
        const Matrix matrix = matrix_of(&result->tally, MATRIX_NEIGHBOURS);
        const int side = rect.height - PADDING / 2;
        panel_map(picture, (Rect){rect.x + (rect.width - side) / 2, rect.y, side, side}, &matrix,
                  scale);
    }
}
