#include "report/pictures/page.h"

#include <inttypes.h>
#include <string.h>

#include "base/memory.h"
#include "report/tables/tables.h"
#include "report/words/format.h"
#include "report/words/mash_words.h"
#include "report/words/situation_words.h"
#include "report/words/verdict_words.h"

#define COLUMN_WIDTH 0.6 /* in ems */

int page_text_width(const char *text, int size)
{
    return (int)(text_width(text) * size * COLUMN_WIDTH) + 1;
}

void page_text(Picture *page, int left, Font font, const char *text)
{
    const double em = font.size * (font.bold ? 1.08 : 0.92);
    const int columns = (int)((page->width - left - PAGE_MARGIN) / (em * COLUMN_WIDTH));
    const char *mark = PLAIN; /* the last so far, which holds on into the next line */
    while (*text) {
        const char *start = text;
        GROWING(line);
        writer_add(&line, "%.*s%.*s", *mark != *PLAIN, mark, (int)text_wrap(start, columns, &text),
                   start);
        page->height += font.size * 3 / 2;
        picture_text(page, left, page->height - font.size / 3.0, font, RGB_DARK, line.text);
        for (; start < text; start++)
            mark = *start == '\n'                                     ? PLAIN
                   : strchr(PLAIN BOLD FAINT GOOD BAD UNSURE, *start) ? start
                                                                      : mark;
    }
}

Picture page_start(int width, const char *title)
{
    Picture page = {.width = width, .height = PAGE_MARGIN / 2, .title = memory_text(title)};
    page_text(&page, PAGE_MARGIN, (Font){.size = 20, .bold = true}, title);
    return page;
}

void page_end(Picture *page)
{
    page->height += PAGE_MARGIN;
    picture_text(page, page->width - PAGE_MARGIN, page->height - 8,
                 (Font){.size = 10, .anchor = ANCHOR_END}, RGB_GREY, "shufflelab");
}

void page_heading(Picture *page, const char *text)
{
    page->height += 8;
    page_text(page, PAGE_MARGIN, (Font){.size = 14, .bold = true}, text);
}

void page_paragraph(Picture *page, const char *format, ...)
{
    GROWING(text);
    WRITER_ADD_ARGUMENTS(&text, format);
    page_text(page, PAGE_MARGIN, (Font){.size = 13}, text.text);
}

void page_describe(Picture *page, const Result *result)
{
    const Settings *settings = &result->settings;
    GROWING(line);
    const Label trials = describe_trials(result->origin, (double)result->tally.trials);
    writer_add(&line, _("<faint>%d cards, %s"), settings->cards, trials.text);
    if (result_covers(result, COVERS_MOVES))
        writer_add(&line, _(", seed %" PRIu64), settings->seed);
    describe_whose_mash(&line, settings);
    writer_add(&line, "%s", result->partial ? _(" (partial)") : "");
    page_paragraph(page, "%s", line.text);
    page_paragraph(page, "%s", describe_situation(settings).text);
    for (Goal goal = 0; goal < GOAL_COUNT; goal++) {
        const Distance *distance = &result->findings.distances[goal];
        page_paragraph(page, _("<b>%s:</b> %s, %s from fair"), describe_goal(settings, goal).text,
                       describe_verdict(distance->verdict).text, table_distance(distance).text);
    }
}
