/* One deck as a band of colour after each move. */
#include "report/bands.h"
#include "report/pictures/page.h"
#include "report/pictures/pictures.h"
#include "report/words/verdict_words.h"

enum { CAPTION_WIDTH = 112, BAND_HEIGHT = 22, BAND_GAP = 6, SWATCH = 12 };

static void add_key(Picture *page, const Game *game)
{
    for (int group = 0; group < game->groups; group++) {
        picture_rect(page, PAGE_MARGIN, page->height + 4, SWATCH, SWATCH,
                     band_rgb(band_colour_of_group(group)));
        picture_text(page, PAGE_MARGIN + SWATCH + 6, page->height + 14, (Font){.size = SMALL_PRINT},
                     RGB_DARK, game->group[group].name);
        page->height += SWATCH + 6;
    }
    page_paragraph(page, _("<faint>Grey cards are in no group."));
}

Picture picture_of_bands(const Result *result, const Trace *trace, bool by_group)
{
    const Game *game = by_group ? result->tally.shape.game : NULL;
    const double each = (PAGE_WIDTH - 2.0 * PAGE_MARGIN - CAPTION_WIDTH) / trace->cards;
    Picture page = page_start(PAGE_WIDTH, describe_subject(result).text);
    page_describe(&page, result);
    page_paragraph(&page, _("One deck after each move, with its top card at the left."));
    page.height += 12;
    for (int move = 0; move <= trace->moves; move++) {
        picture_text(&page, PAGE_MARGIN, page.height + 15, (Font){.size = SMALL_PRINT}, RGB_DARK,
                     band_caption(trace, move).text);
        for (int place = 0; place < trace->cards; place++) {
            const int card = trace->deck[move][place];
            picture_rect(&page, PAGE_MARGIN + CAPTION_WIDTH + place * each, page.height,
                         each >= 6 ? each - 1 : each, BAND_HEIGHT,
                         band_rgb(game ? band_colour_of_group(game_group_of(game, card))
                                       : band_colour_of_card(card, trace->cards)));
        }
        page.height += BAND_HEIGHT + BAND_GAP;
    }
    if (trace->moves < sequence_moves(&result->settings.sequence))
        page_paragraph(&page, _("<faint>Only the first %d moves are shown."), trace->moves);
    if (game)
        add_key(&page, game);
    else
        page_paragraph(&page, _("<faint>A card's colour shows where it started."));
    page_end(&page);
    return page;
}
