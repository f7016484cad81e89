/* The Order view: each statistic's histogram over its fair law, and the mean card at each position.
 */
#include <math.h>

#include "report/screen/bars.h"
#include "report/words/format.h"
#include "ui/lab.h"
#include "ui/widgets/draw.h"

enum { CHARTS = STATISTIC_COUNT + 1, LEAST_CHART_HEIGHT = 5 };

static void draw_statistic(Canvas *canvas, Rect rect, const Histogram *found, StatisticId id)
{
    const Chart *chart = &found->chart;
    const Rect title = rect_take_top(&rect, 1);
    const Label figures = label_of(_("%s, fair %s"), format_figure(found->mean).text,
                                   format_figure(found->fair_mean).text);
    const int used = canvas_text(canvas, title.x, title.y, title.width, _(statistic_at(id)->label),
                                 PEN(INK_DEFAULT, PEN_BOLD));
    if (used + 2 + text_width(figures.text) <= title.width)
        canvas_text(canvas, title.x + used + 2, title.y, title.width, figures.text, PEN_PLAIN);
    bars_draw_ends(canvas, rect_take_bottom(&rect, 1), label_of("%d", chart->first).text,
                   label_of("%d", chart_last(chart)).text);
    bars_draw(canvas, rect, chart->found, chart->fair, chart->bins);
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
                title.width >= text_width(_("mean card at each position"))
                    ? _("mean card at each position")
                    : _("mean card"),
                PEN(INK_DEFAULT, PEN_BOLD));
    bars_draw_ends(canvas, rect_take_bottom(&rect, 1), _("top"), _("bottom"));
    bars_draw(canvas, rect, found, fair, cards);
}

static void draw(const Lab *lab, Canvas *canvas, Rect frame)
{
    const Rect inside = rect_inset(frame, 2, 1);
    if (inside.height < 1)
        return;
    const int across = inside.width >= 36 ? 2 : 1;
    const int down = CHARTS / across;
    const int height = MAX(inside.height / down, MIN(LEAST_CHART_HEIGHT, inside.height));
    const int width = (inside.width - 2 * (across - 1)) / across;
    const int shown = inside.height / height;
    const int scroll = draw_scroll_mark(canvas, frame, lab->view_state.scroll,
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
    draw_frame_words(canvas, frame, frame.y, label_of("%*s", bars_key_width(), "").text, NULL);
    bars_draw_key(canvas, (Rect){inside.x, frame.y, MIN(bars_key_width(), inside.width), 1});
}

const View view_order = {
    .name = N_("Order"),
    .help = N_("Each measure of order, against what a fair deck gives."),
    .needs = COVERS_ORDER,
    .draw = draw,
    .handle = scroll_view,
};
