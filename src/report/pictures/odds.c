/* The hand's odds as bars, each above the fair one. */
#include <math.h>
#include <stdlib.h>

#include "report/pictures/page.h"
#include "report/pictures/pictures.h"
#include "report/tables/odds_list.h"
#include "report/words/format.h"
#include "report/words/verdict_words.h"

enum { MOST_ROWS = 120, LABEL_COLUMNS = 48, ROW_HEIGHT = 22, FIGURES_WIDTH = 150 };

#define LEAST_SHOWN 0.0005

/* Names and cards share one heading, and each has a row. A question or a group has a heading of its
 * own. */
static bool is_listed(const Odds *odds)
{
    return odds->kind == ODDS_NAME || odds->kind == ODDS_CARD;
}

/* With groups, a row for each nameless card would only bury the answer. */
static bool is_shown(const Result *result, const Odds *odds)
{
    if (odds->kind == ODDS_CARD && result_covers(result, COVERS_GROUPS))
        return false;
    return is_listed(odds) ? odds->cards == 1
                           : odds->kind == ODDS_QUESTION ||
                                 fmax(odds->chance.found, odds->chance.fair) >= LEAST_SHOWN;
}

static Label row_label(const Odds *odds, const TallyShape *shape)
{
    Label storage;
    return is_listed(odds) ? text_shorten(odds_name(odds, shape, &storage), LABEL_COLUMNS)
                           : odds_event(odds);
}

static void add_heading(Picture *page, const Odds *odds, const TallyShape *shape)
{
    Label storage;
    const char *name = odds_name(odds, shape, &storage);
    page_heading(page, is_listed(odds)            ? _("In the opening hand")
                       : odds->kind == ODDS_GROUP ? label_of(_("%s in the opening hand"), name).text
                                                  : name);
}

/* The bars start at `left`, and `scale` is the width of a chance of 1. */
static void add_row(Picture *page, const Odds *odds, const char *label, int left, double scale)
{
    const Figure chance = odds->chance;
    picture_text(page, left - 8, page->height + 15,
                 (Font){.size = SMALL_PRINT, .anchor = ANCHOR_END}, RGB_DARK, label);
    picture_rect(page, left, page->height + 2, fmax(chance.found, 0) * scale, 11,
                 odds->off ? RGB_EXCESS : RGB_FAIR);
    picture_rect(page, left, page->height + 13, chance.fair * scale, 6, RGB_PALE);
    picture_text(page, left + fmax(chance.found, chance.fair) * scale + 8, page->height + 15,
                 (Font){.size = SMALL_PRINT}, RGB_DARK,
                 label_of(_("<b>%s<faint>  fair %s"), format_percent(chance.found).text,
                          format_percent(chance.fair).text)
                     .text);
    page->height += ROW_HEIGHT;
}

Picture picture_of_odds(const Result *result)
{
    const TallyShape *shape = &result->tally.shape;
    const OddsList list = odds_list_of(&result->tally);
    int rows = 0;
    int left = 0;
    double most = LEAST_SHOWN;
    for (const Odds *odds = list.items; odds < list.items + list.count; odds++) {
        if (!is_shown(result, odds))
            continue;
        left =
            MAX(left, PAGE_MARGIN + page_text_width(row_label(odds, shape).text, SMALL_PRINT) + 8);
        most = fmax(most, fmax(odds->chance.found, odds->chance.fair));
        list.items[rows++] = *odds;
    }

    Picture page = page_start(PAGE_WIDTH, describe_subject(result).text);
    page_describe(&page, result);
    for (const Odds *odds = list.items; odds < list.items + MIN(rows, MOST_ROWS); odds++) {
        if (odds == list.items || odds->kind != odds[-1].kind ||
            (!is_listed(odds) && odds->index != odds[-1].index))
            add_heading(&page, odds, shape);
        add_row(&page, odds, row_label(odds, shape).text, left,
                (PAGE_WIDTH - PAGE_MARGIN - FIGURES_WIDTH - left) / most);
    }
    free(list.items);
    page.height += 8;
    if (rows > MOST_ROWS)
        page_paragraph(
            &page,
            P_("%d more row is in the CSV.", "%d more rows are in the CSV.", rows - MOST_ROWS),
            rows - MOST_ROWS);
    page_paragraph(&page, _("<faint>The thin grey bar is a fair deck. Orange is over 1 game in 100 "
                            "off, and not by luck."));
    page_end(&page);
    return page;
}
