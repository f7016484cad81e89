/* Each statistic's histogram over its fair law, and the mean card at each position. */
#include <math.h>

#include "report/format.h"
#include "ui/lab.h"
#include "ui/widgets.h"

enum { CHARTS = STATISTIC_COUNT + 1, LEAST_CHART_HEIGHT = 5, MOST_COLUMNS = 256 };
enum { BOTH, FOUND_ONLY, FAIR_ONLY, LAYERS };

/* A chart's heights, as shares of its tallest column. */
typedef struct {
    int count;
    double found[MOST_COLUMNS];
    double fair[MOST_COLUMNS];
} Bars;

static Glyph layer_glyph(Look look, int layer)
{
    static const int16_t inks[][LAYERS] = {{INK_GREEN, INK_RED, INK_BLUE}, {36, 208, 245}};
    if (look.colours > 0 && look.unicode)
        return (Glyph){U'█', PEN(inks[look.colours > 8][layer], 0)};
    return (Glyph){(look.unicode ? U"▒█░" : U"#+.")[layer], PEN(inks[look.colours > 8][layer], 0)};
}

/* `low` is how much of the cell both fill, and `high` how much the taller of the two does. */
static Glyph bar_glyph(Look look, double low, double high, int taller)
{
    const Glyph both = layer_glyph(look, BOTH);
    const Glyph other = layer_glyph(look, taller);
    if (look.colours == 0 || !look.unicode)
        return low >= 0.5 ? both : high >= 0.5 ? other : (Glyph){' ', PEN_PLAIN};
    if (low < 0.07 || (high < 1 && high - low > low))
        return (Glyph){bar_character(look, high), other.pen};
    bool covered = high >= 1 && low < 0.93;
    return (Glyph){bar_character(look, covered ? low : high),
                   {both.pen.ink, (int16_t)(covered ? other.pen.ink : INK_DEFAULT), 0}};
}

static void draw_bars(Canvas *canvas, Rect rect, const Bars *bars)
{
    double tallest = 1e-12;
    for (int i = 0; i < bars->count; i++)
        tallest = fmax(tallest, fmax(bars->found[i], bars->fair[i]));
    for (int i = 0; i < bars->count; i++) {
        const double found = bars->found[i] / tallest * rect.height;
        const double fair = bars->fair[i] / tallest * rect.height;
        for (int up = 0; up < rect.height; up++) {
            Glyph cell = bar_glyph(canvas->look, fmin(found, fair) - up, fmax(found, fair) - up,
                                   found > fair ? FOUND_ONLY : FAIR_ONLY);
            canvas_put(canvas, rect.x + i, rect.y + rect.height - 1 - up, cell.character, cell.pen);
        }
    }
}

/* Each column takes the mean of the bins that lie under it. */
static void spread_bins(Bars *bars, const double *found, const double *fair, int bins)
{
    for (int i = 0; i < bars->count; i++) {
        const int first = i * bins / bars->count;
        const int end = MAX((i + 1) * bins / bars->count, first + 1);
        for (int bin = first; bin < end; bin++) {
            bars->found[i] += found[bin] / (end - first);
            bars->fair[i] += fair[bin] / (end - first);
        }
    }
}

static void draw_ends(Canvas *canvas, Rect line, const char *left, const char *right)
{
    const int width = text_width(right);
    if (line.height == 0 || text_width(left) + width >= line.width)
        return;
    canvas_text(canvas, line.x, line.y, line.width, left, PEN_FAINT);
    canvas_text(canvas, line.x + line.width - width, line.y, width, right, PEN_FAINT);
}

static void draw_statistic(Canvas *canvas, Rect rect, const Spread *found, StatisticId id)
{
    const Chart *chart = &found->chart;
    const Rect title = rect_take_top(&rect, 1);
    const Label figures = label_of("%s, fair %s", format_figure(found->mean).text,
                                   format_figure(found->fair_mean).text);
    const int used = canvas_text(canvas, title.x, title.y, title.width, statistic_at(id)->label,
                                 PEN(INK_DEFAULT, PEN_BOLD));
    if (used + 2 + text_width(figures.text) <= title.width)
        canvas_text(canvas, title.x + used + 2, title.y, title.width, figures.text, PEN_PLAIN);
    draw_ends(canvas, rect_take_bottom(&rect, 1), label_of("%d", chart->first).text,
              label_of("%d", chart->first + (chart->bins - 1) * chart->step).text);
    Bars bars = {.count = rect.width};
    spread_bins(&bars, chart->found, chart->fair, chart->bins);
    draw_bars(canvas, rect, &bars);
}

static void draw_mean_cards(Canvas *canvas, Rect rect, const Tally *tally)
{
    const int cards = tally->shape.cards;
    double found[MAX_CARDS] = {0};
    double fair[MAX_CARDS] = {0};
    for (int position = 0; position < cards; position++) {
        found[position] = tally_mean_card(tally, position);
        fair[position] = (cards + 1) / 2.0;
    }
    const Rect title = rect_take_top(&rect, 1);
    canvas_text(canvas, title.x, title.y, title.width,
                title.width >= 26 ? "mean card at each position" : "mean card",
                PEN(INK_DEFAULT, PEN_BOLD));
    draw_ends(canvas, rect_take_bottom(&rect, 1), "top", "bottom");
    Bars bars = {.count = rect.width};
    spread_bins(&bars, found, fair, cards);
    draw_bars(canvas, rect, &bars);
}

static void draw_key(Canvas *canvas, Rect frame)
{
    static const char *const names[LAYERS] = {"as is fair", "too much", "too little"};
    draw_frame_words(canvas, frame, frame.y, label_of("%38s", "").text, NULL);
    for (int layer = 0, x = frame.x + 2; layer < LAYERS; layer++) {
        const int width = text_width(names[layer]);
        if (x + width + 2 >= frame.x + frame.width - 1)
            return;
        Glyph cell = layer_glyph(canvas->look, layer);
        canvas_put(canvas, x, frame.y, cell.character, cell.pen);
        x += 4 + canvas_text(canvas, x + 2, frame.y, width, names[layer], PEN_PLAIN);
    }
}

static void draw(const Lab *lab, const void *state, Canvas *canvas, Rect frame)
{
    const Rect inside = rect_inset(frame, 2, 1);
    if (inside.height < 1)
        return;
    const int across = inside.width >= 36 ? 2 : 1;
    const int down = CHARTS / across;
    const int height = MAX(inside.height / down, MIN(LEAST_CHART_HEIGHT, inside.height));
    const int width = MIN((inside.width - 2 * (across - 1)) / across, MOST_COLUMNS);
    const int shown = inside.height / height;
    const int scroll = draw_scroll_mark(canvas, frame, *(const Scroll *)state,
                                        (down - shown) * height + inside.height);
    const int first = DIVIDE_UP(scroll, height) * across;
    for (int i = first; i < MIN(CHARTS, first + shown * across); i++) {
        const Rect rect = {inside.x + i % across * (width + 2),
                           inside.y + (i - first) / across * height, width, height - (height > 7)};
        if (i == STATISTIC_COUNT)
            draw_mean_cards(canvas, rect, &lab->result->tally);
        else
            draw_statistic(canvas, rect, &lab->result->findings.statistics[i], (StatisticId)i);
    }
    draw_key(canvas, frame);
}

const View view_order = {
    .name = "Order",
    .help = "Each measure of order, against what a fair deck gives.",
    .needs = COVERS_ORDER,
    .state_size = sizeof(Scroll),
    .draw = draw,
    .handle = scroll_view,
};
