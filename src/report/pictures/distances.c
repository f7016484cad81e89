/* Distances from fair as bars beside the tolerance: a mixing curve, and a search's frontier. */
#include <math.h>

#include "report/curve_bars.h"
#include "report/pictures/page.h"
#include "report/pictures/pictures.h"
#include "report/tables/tables.h"
#include "report/words/format.h"
#include "report/words/mash_words.h"
#include "report/words/routine_words.h"
#include "report/words/situation_words.h"
#include "report/words/verdict_words.h"

enum { BAR_HEIGHT = 16, ROW_HEIGHT = 22, VERDICT_WIDTH = 170, TIME_WIDTH = 64, NUMBER_WIDTH = 36 };

static const Font small = {.size = SMALL_PRINT},
                  small_end = {.size = SMALL_PRINT, .anchor = ANCHOR_END};

/* Where the bars go. A distance of 1 is the whole width. */
typedef struct {
    double left, width, tolerance;
} Plot;

static Picture start(const char *title, const Settings *settings, uint64_t trials,
                     const char *answer)
{
    Picture page = page_start(PAGE_WIDTH, title);
    GROWING(line);
    writer_add(&line, _("<faint>%s, %d cards, %s"), describe_goal(settings, settings->goal).text,
               settings->cards, describe_trials(ORIGIN_RUN, (double)trials).text);
    describe_whose_mash(&line, settings);
    page_paragraph(&page, "%s", line.text);
    page_paragraph(&page, "%s", describe_situation(settings).text);
    page_paragraph(&page, "%s", answer);
    page.height += 12;
    return page;
}

static Plot add_axis(Picture *page, int left, double tolerance)
{
    const Plot plot = {left, PAGE_WIDTH - PAGE_MARGIN - VERDICT_WIDTH - left, tolerance};
    for (int quarter = 0; quarter <= 4; quarter++) {
        const double x = plot.left + plot.width * quarter / 4;
        picture_text(page, x, page->height + 10, (Font){.size = 11, .anchor = ANCHOR_MIDDLE},
                     RGB_GREY, label_of("%g", quarter / 4.0).text);
        picture_rect(page, x, page->height + 14, 1, 4, RGB_GREY);
    }
    picture_rect(page, plot.left, page->height + 18, plot.width + 1, 1, RGB_GREY);
    page->height += 24;
    return plot;
}

/* The figure and the verdict stand clear of both the bar and the tolerance. */
static void add_bar(Picture *page, const Plot *plot, const Distance *distance, bool hollow)
{
    const double length = fmax(distance_figure(distance) * plot->width, 1);
    const double line = plot->tolerance * plot->width;
    picture_rect(page, plot->left, page->height, length, BAR_HEIGHT,
                 picture_mark_rgb(*verdict_mark(distance->verdict)));
    if (hollow)
        picture_rect(page, plot->left + 2, page->height + 2, length - 4, BAR_HEIGHT - 4, RGB_WHITE);
    picture_rect(page, plot->left + line, page->height - 3, 1.5, ROW_HEIGHT, RGB_DARK);
    picture_text(
        page, plot->left + fmax(length, line) + 8, page->height + 12, small, RGB_DARK,
        label_of("%s  %s", table_distance(distance).text, describe_verdict(distance->verdict).text)
            .text);
    page->height += ROW_HEIGHT;
}

static void finish(Picture *page, double tolerance)
{
    page_paragraph(page,
                   _("<faint>Each bar is a distance from fair: 0 is perfect, and up to the black "
                     "line, %g, counts as mixed."),
                   tolerance);
    page_end(page);
}

Picture picture_of_curve(const Curve *curve)
{
    const SequenceText sequence = sequence_print(&curve->settings.sequence);
    CurveBar bars[MAX_CURVE_BARS];
    const int count = curve_bars(curve, bars);
    GROWING(answer);
    describe_how_many(&answer, curve);
    uint64_t trials = curve->settings.trials; /* an early curve has had fewer */
    int left = 0;
    for (const CurveBar *bar = bars; bar < bars + count; bar++) {
        trials = bar->beyond ? trials : MIN(trials, bar->summary->trials);
        left = MAX(left, PAGE_MARGIN + NUMBER_WIDTH + page_text_width(bar->name, SMALL_PRINT) +
                             TIME_WIDTH + 16);
    }
    Picture page = start(describe_sequence(&sequence), &curve->settings, trials, answer.text);
    const Plot plot = add_axis(&page, left, curve->settings.tolerance);
    for (const CurveBar *bar = bars; bar < bars + count; bar++) {
        const char *mark = bar->advised ? BOLD : bar->beyond ? FAINT : "";
        const int y = page.height + 12;
        picture_text(&page, PAGE_MARGIN + NUMBER_WIDTH - 8, y, small_end, RGB_DARK,
                     label_of("%s%s", mark, format_count(bar->summary->moves).text).text);
        picture_text(&page, PAGE_MARGIN + NUMBER_WIDTH, y, small, RGB_DARK,
                     label_of("%s%s", mark, bar->name).text);
        if (!isnan(bar->summary->seconds))
            picture_text(&page, left - 10, y, small_end, RGB_DARK,
                         label_of("%s%s", mark, format_seconds(bar->summary->seconds).text).text);
        add_bar(&page, &plot, bar->distance, bar->beyond && !bar->advised);
    }
    if (count > curve->steps + 1)
        page_paragraph(&page, _("<faint>Hollow bars show what going on the same way would do."));
    finish(&page, curve->settings.tolerance);
    return page;
}

Picture picture_of_frontier(const Search *search)
{
    const Settings *settings = &search->settings;
    GROWING(words);
    describe_best(&words, search);
    Picture page = start(_("The quickest way to shuffle"), settings, settings->trials, words.text);
    const Plot plot = add_axis(&page, PAGE_MARGIN, settings->tolerance);
    for (const Summary *summary = search->frontier; summary < search->frontier + search->length;
         summary++) {
        page_paragraph(&page, BOLD "%s" PLAIN "  %s", format_seconds(summary->seconds).text,
                       describe_sequence(&summary->brief));
        page.height += 3;
        add_bar(&page, &plot, &summary->distances[settings->goal], false);
    }
    page_paragraph(&page, _("<faint>Moves tried: %s."), search->moves.text);
    finish(&page, settings->tolerance);
    return page;
}
