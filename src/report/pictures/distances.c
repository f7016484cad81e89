/* Distances as bars against the tolerance: a mixing curve and a search's frontier. Both have a
 * square-root scale, so that the small distances, where the verdict turns, get room. */
#include <math.h>

#include "report/pictures/page.h"
#include "report/pictures/pictures.h"
#include "report/tables/tables.h"
#include "report/words/format.h"
#include "report/words/routine_words.h"
#include "report/words/verdict_words.h"

enum { PLOT_LEFT = 72, PLOT_HEIGHT = 300, BAR_HEIGHT = 16, VERDICT_WIDTH = 230 };

static const Font small = {.size = 11, .anchor = ANCHOR_MIDDLE},
                  small_end = {.size = 11, .anchor = ANCHOR_END};

static uint32_t rgb_of(const Distance *distance)
{
    return picture_mark_rgb(*verdict_mark(distance->verdict));
}

static uint32_t paler(uint32_t rgb)
{
    return (rgb >> 1 & 0x7f7f7f) + 0x808080;
}

static Picture start(const char *title, const Settings *settings, uint64_t trials,
                     const char *answer)
{
    Picture page = page_start(PAGE_WIDTH, title);
    page_paragraph(&page, _("<faint>%s, %d cards, %s"),
                   describe_goal(settings, settings->goal).text, settings->cards,
                   describe_trials(ORIGIN_RUN, (double)trials).text);
    page_paragraph(&page, "%s", answer);
    page.height += 12;
    return page;
}

static void add_level(Picture *page, Rect plot, double distance, uint32_t rgb)
{
    const double y = plot.y + plot.height * (1 - sqrt(distance));
    picture_add(page, (Shape){SHAPE_LINE, plot.x, y, plot.width, 0, .rgb = rgb});
    picture_text(page, plot.x - 6, y + 4, small_end, rgb == RGB_PALE ? RGB_GREY : rgb,
                 label_of("%g", distance).text);
}

static void add_point(Picture *page, Rect plot, const Curve *curve, int index)
{
    const Summary *point = &curve->points[index];
    const Distance *distance = &point->distances[curve->settings.goal];
    const double each = (double)plot.width / curve->length;
    const double middle = plot.x + (index + 0.5) * each;
    const double height = fmax(sqrt(distance_figure(distance)) * plot.height, 1);
    const int bottom = plot.y + plot.height;
    picture_rect(page, middle - 0.4 * each, bottom - height, 0.8 * each, height,
                 index < curve->steps ? rgb_of(distance) : paler(rgb_of(distance)));
    picture_text(page, middle + 4, bottom + 40,
                 (Font){.size = 11, .anchor = ANCHOR_END, .upwards = true}, RGB_DARK,
                 curve->moves[index]->name);
    if (each >= 36)
        picture_text(page, middle, bottom - height - 4, small, RGB_DARK,
                     table_distance(distance).text);
    if ((curve->length - 1 - index) % (int)ceil(30 / each) != 0)
        return;
    picture_text(page, middle, bottom + 15, small, RGB_DARK, format_count(point->moves).text);
    if (!isnan(point->seconds))
        picture_text(page, middle, bottom + 30, small, RGB_GREY, format_count(point->seconds).text);
}

Picture picture_of_curve(const Curve *curve)
{
    const SequenceText sequence = sequence_print(&curve->settings.sequence);
    GROWING(answer);
    describe_how_many(&answer, curve);
    uint64_t trials = curve->settings.trials; /* an early curve has had fewer */
    for (int point = 0; point < MIN(curve->steps, curve->length); point++)
        trials = MIN(trials, curve->points[point].trials);
    Picture page = start(describe_sequence(&sequence), &curve->settings, trials, answer.text);
    const Rect plot = {PLOT_LEFT, page.height + 12, PAGE_WIDTH - PAGE_MARGIN - PLOT_LEFT,
                       PLOT_HEIGHT};
    const double levels[] = {0, 0.25, 0.5, 1};
    for (int i = 0; i < COUNT_OF(levels); i++)
        if (fabs(sqrt(levels[i]) - sqrt(curve->settings.tolerance)) > 0.04)
            add_level(&page, plot, levels[i], RGB_PALE);
    int longest = 0;
    for (int index = 0; index < curve->length; index++) {
        add_point(&page, plot, curve, index);
        longest = MAX(longest, page_text_width(curve->moves[index]->name, 11));
    }
    add_level(&page, plot, curve->settings.tolerance, RGB_GOOD);
    page.height = plot.y + plot.height;
    picture_text(&page, plot.x - 6, page.height + 15, small_end, RGB_DARK, _("moves"));
    if (settings_seconds(&curve->settings) > 0)
        picture_text(&page, plot.x - 6, page.height + 30, small_end, RGB_GREY, _("seconds"));
    page.height += 48 + longest;
    page_explain(&page, curve->settings.tolerance);
    if (curve->length > curve->steps)
        page_paragraph(&page, _("<faint>Pale bars show what going on the same way would do."));
    page_end(&page);
    return page;
}

Picture picture_of_frontier(const Search *search)
{
    const Settings *settings = &search->settings;
    const double width = PAGE_WIDTH - 2 * PAGE_MARGIN - VERDICT_WIDTH;
    GROWING(words);
    describe_best(&words, search);
    Picture page = start(_("The quickest way to shuffle"), settings, settings->trials, words.text);
    for (const Summary *summary = search->frontier; summary < search->frontier + search->length;
         summary++) {
        const Distance *distance = &summary->distances[settings->goal];
        const double length = fmax(sqrt(distance_figure(distance)) * width, 1);
        const double line = sqrt(settings->tolerance) * width;
        page_paragraph(&page, BOLD "%s" PLAIN "  %s", format_seconds(summary->seconds).text,
                       describe_sequence(&summary->brief));
        picture_rect(&page, PAGE_MARGIN, page.height, length, BAR_HEIGHT, rgb_of(distance));
        picture_rect(&page, PAGE_MARGIN + line, page.height - 1, 1.5, BAR_HEIGHT + 2, RGB_DARK);
        picture_text(&page, PAGE_MARGIN + fmax(length, line) + 8, page.height + 12,
                     (Font){.size = SMALL_PRINT}, RGB_DARK,
                     label_of("%s  %s", table_distance(distance).text,
                              describe_verdict(distance->verdict).text)
                         .text);
        page.height += BAR_HEIGHT + 8;
    }
    page_paragraph(&page, _("<faint>Moves tried: %s."), search->moves.text);
    page_explain(&page, settings->tolerance);
    page_end(&page);
    return page;
}
