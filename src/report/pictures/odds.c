/* The hand's odds as bars, each above the fair one. */
#include <math.h>
#include <string.h>

#include "report/pictures/page.h"
#include "report/pictures/pictures.h"
#include "report/screen/canvas.h"
#include "report/tables/odds_list.h"
#include "report/words/format.h"
#include "report/words/verdict_words.h"

enum { MOST_ROWS = 120, LABEL_COLUMNS = 48, ROW_HEIGHT = 22, FIGURES_WIDTH = 150 };

#define LEAST_SHOWN 0.0005

typedef struct {
    Picture page;
    int left;    /* of the bars */
    double most; /* chance */
    int rows;
    Label heading;
    bool grouped; /* then a row for each nameless card would only bury the answer */
} Bars;

/* A name's or a card's row is labelled by it, under a heading for them all. */
static bool is_listed(const Odds *odds)
{
    return odds->kind == ODDS_NAME || odds->kind == ODDS_CARD;
}

static bool is_shown(const Bars *bars, const Odds *odds)
{
    if (odds->kind == ODDS_CARD && bars->grouped)
        return false;
    return is_listed(odds) ? odds->cards == 1
                           : odds->kind == ODDS_QUESTION ||
                                 fmax(odds->chance.found, odds->chance.fair) >= LEAST_SHOWN;
}

static Label label_for(const Odds *odds)
{
    return is_listed(odds) ? text_shorten(odds->name, LABEL_COLUMNS) : odds_event(odds);
}

static void measure(const Odds *odds, void *context)
{
    Bars *bars = context;
    if (!is_shown(bars, odds))
        return;
    bars->left =
        MAX(bars->left, PAGE_MARGIN + page_text_width(label_for(odds).text, SMALL_PRINT) + 8);
    bars->most = fmax(bars->most, fmax(odds->chance.found, odds->chance.fair));
}

static void add_row(const Odds *odds, void *context)
{
    Bars *bars = context;
    Picture *page = &bars->page;
    if (!is_shown(bars, odds) || bars->rows++ >= MOST_ROWS)
        return;
    GROWING(heading);
    writer_add(&heading, odds->kind == ODDS_GROUP ? "%s in the opening hand" : "%s",
               is_listed(odds) ? "In the opening hand" : odds->name);
    if (odds->kind == ODDS_QUESTION ||
        strcmp(label_of("%s", heading.text).text, bars->heading.text) != 0)
        page_heading(page, heading.text);
    bars->heading = label_of("%s", heading.text);

    const double scale = (PAGE_WIDTH - PAGE_MARGIN - FIGURES_WIDTH - bars->left) / bars->most;
    const Figure chance = odds->chance;
    picture_text(page, bars->left - 8, page->height + 15,
                 (Font){.size = SMALL_PRINT, .anchor = ANCHOR_END}, RGB_DARK, label_for(odds).text);
    picture_rect(page, bars->left, page->height + 2, chance.found * scale, 11,
                 odds->off ? RGB_EXCESS : RGB_FAIR);
    picture_rect(page, bars->left, page->height + 13, chance.fair * scale, 6, RGB_PALE);
    picture_text(page, bars->left + fmax(chance.found, chance.fair) * scale + 8, page->height + 15,
                 (Font){.size = SMALL_PRINT}, RGB_DARK,
                 label_of(BOLD "%s" FAINT "  fair %s", format_percent(chance.found).text,
                          format_percent(chance.fair).text)
                     .text);
    page->height += ROW_HEIGHT;
}

Picture picture_of_odds(const Result *result)
{
    Bars bars = {page_start(PAGE_WIDTH, describe_subject(result).text), .most = LEAST_SHOWN,
                 .grouped = result_covers(result, COVERS_GROUPS)};
    page_describe(&bars.page, result);
    odds_visit(&result->tally, measure, &bars);
    odds_visit(&result->tally, add_row, &bars);
    bars.page.height += 8;
    if (bars.rows > MOST_ROWS)
        page_paragraph(&bars.page,
                       label_of("%d more rows are in the CSV.", bars.rows - MOST_ROWS).text);
    page_paragraph(
        &bars.page, FAINT
        "The thin grey bar is a fair deck. Orange is over 1 game in 100 off, and not by luck.");
    page_end(&bars.page);
    return bars.page;
}
