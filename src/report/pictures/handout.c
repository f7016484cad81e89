/* A routine as one page for the table or the shop wall: its steps, its time, its verdict, and the
 * repeats for each situation. It has no seeds or statistics. */
#include <math.h>

#include "report/pictures/page.h"
#include "report/pictures/pictures.h"
#include "report/words/format.h"
#include "report/words/situation_words.h"
#include "report/words/step_words.h"

enum { BADGE = 34, INDENT = 22, ROW_HEIGHT = 30, COLUMN_WIDTH = 120, RGB_STRIPE = 0xf0f3f3 };

/* The steps inside a group are set further in than the group. */
static void add_step(Picture *page, const Step *step, int cards, int left, int size)
{
    page_text(page, left, (Font){.size = size, .bold = true}, describe_step_count(step).text);
    GROWING(how);
    describe_step_start(&how, step, cards);
    page_text(page, left, (Font){.size = 15}, how.text);
    const int packet = step->move && step->move->divide ? step->move->divide(cards) : cards;
    for (const Step *inner = step + 1; inner < step_next(step); inner = step_next(inner))
        add_step(page, inner, packet, left + INDENT, 15);
    if (step->move && step->move->divide)
        page_text(page, left, (Font){.size = 15}, _("Put the two packets back together."));
}

static void add_steps(Picture *page, const Settings *settings)
{
    for (int row = 0; row < sequence_rows(&settings->sequence); row++) {
        page->height += 14;
        picture_rect(page, PAGE_MARGIN, page->height, BADGE, BADGE, RGB_FAIR);
        picture_text(page, PAGE_MARGIN + BADGE / 2.0, page->height + 24,
                     (Font){.size = 20, .anchor = ANCHOR_MIDDLE, .bold = true}, RGB_WHITE,
                     label_of("%d", row + 1).text);
        add_step(page, sequence_row(&settings->sequence, row), settings->cards,
                 PAGE_MARGIN + BADGE + 14, 22);
    }
    page->height += 18;
}

static Label describe_outcome(const Result *result)
{
    const Verdict verdict = result_distance(result)->verdict;
    if (verdict == VERDICT_UNDECIDED)
        return label_of(_("<unsure>We cannot tell whether this is enough.</unsure>"));
    if (result->settings.goal == GOAL_HAND)
        return label_of(verdict == VERDICT_UNFAIR
                            ? _("<bad>This does not give a fair opening hand of %d.</bad>")
                            : _("<good>This gives a fair opening hand of %d.</good>"),
                        settings_hand(&result->settings));
    return label_of(verdict == VERDICT_UNFAIR
                        ? _("<bad>This does not mix the deck well enough for a fair game.</bad>")
                        : _("<good>This mixes the deck well enough for a fair game.</good>"));
}

/* There is a column for each concern that the deck has the names or the groups for. */
static void add_situations(Picture *page, const SituationTable *table)
{
    const Font cell = {.size = 15, .anchor = ANCHOR_END};
    page->height += 14;
    page_text(page, PAGE_MARGIN, (Font){.size = 17, .bold = true},
              label_of(table->settings.goal == GOAL_HAND
                           ? _("How many times to do step %d, for the opening hand only")
                           : _("How many times to do step %d"),
                       table->row + 1)
                  .text);
    for (int moment = -1; moment < MOMENTS; moment++) {
        const int y = page->height + 20;
        int x = PAGE_WIDTH - PAGE_MARGIN - 10;
        if (moment % 2 == 0)
            picture_rect(page, PAGE_MARGIN, page->height, PAGE_WIDTH - 2 * PAGE_MARGIN, ROW_HEIGHT,
                         RGB_STRIPE);
        picture_text(page, PAGE_MARGIN + 10, y, (Font){.size = 15},
                     moment < 0 ? RGB_GREY : RGB_DARK,
                     moment < 0 ? _("What must be fair:")
                                : describe_moment(&table->choice, (Moment)moment).text);
        for (int concern = CONCERNS - 1; concern >= 0; concern--) {
            if (!table->answers[0][concern].possible)
                continue;
            picture_text(
                page, x, y, cell, moment < 0 ? RGB_GREY : RGB_DARK,
                moment < 0
                    ? describe_concern(&table->choice, &table->settings, (Concern)concern).text
                    : label_of(BOLD "%s",
                               describe_situation_repeats(&table->answers[moment][concern]).text)
                          .text);
            x -= COLUMN_WIDTH;
        }
        page->height += ROW_HEIGHT;
    }
}

Picture picture_of_handout(const Result *result, const SituationTable *table)
{
    const Settings *settings = &result->settings;
    Picture page =
        page_start(PAGE_WIDTH, label_of(_("How to shuffle %d cards"), settings->cards).text);
    page_text(&page, PAGE_MARGIN, (Font){.size = 15}, describe_situation(settings).text);
    add_steps(&page, settings);
    page_text(&page, PAGE_MARGIN, (Font){.size = 17, .bold = true}, describe_outcome(result).text);
    page_text(
        &page, PAGE_MARGIN, (Font){.size = 15},
        label_of(_("It takes about %s."), format_seconds(round(result_seconds(result))).text).text);
    add_situations(&page, table);
    page.height += 8;
    if (settings->mash.hands != HANDS_NONE)
        page_paragraph(&page, settings->mash.hands == HANDS_TYPICAL
                                  ? _("<faint>These counts are for typical hands.")
                                  : _("<faint>These counts are for the hands that were recorded."));
    page_end(&page);
    return page;
}
