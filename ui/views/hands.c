/* The opening hand's odds beside the fair ones. */
#include "report/tables/odds.h"
#include "report/tables/tables.h"
#include "report/words/audit_words.h"
#include "report/words/verdict_words.h"
#include "ui/lab.h"
#include "ui/widgets/draw.h"

static void add_verdict(Writer *sheet, const Result *result)
{
    writer_add(sheet, "%s ", describe_verdict(result->findings.distances[GOAL_HAND].verdict).text);
    describe_reason(sheet, result, GOAL_HAND);
    writer_add(sheet, "\n\n");
}

static void draw(const Lab *lab, const void *state, Canvas *canvas, Rect frame)
{
    const Result *result = lab->result;
    GROWING(sheet);
    if (!result_covers(result, COVERS_PLACES)) {
        describe_games(&sheet, result);
        draw_frame_words(canvas, frame, frame.y, "your games", NULL);
        draw_scrolled(canvas, frame, sheet.text, *(const Scroll *)state);
        return;
    }
    const bool grouped =
        result_covers(result, COVERS_GROUPS) || result_covers(result, COVERS_QUESTIONS);
    if (!grouped)
        add_verdict(&sheet, result);
    if (result_covers(result, COVERS_MOVES) && !result_covers(result, COVERS_QUESTIONS))
        writer_add(&sheet, "%s\n\n",
                   result->settings.list || grouped
                       ? "Press " BOLD "A" PLAIN " to ask about your game, or " BOLD "g" PLAIN
                         " to group cards."
                       : "Press " BOLD "l" PLAIN
                         " to load your deck list and see the odds of each card.");
    odds_of_game(&sheet, result, frame.width >= 68 ? DETAIL_FULL : DETAIL_BRIEF);
    if (grouped) {
        writer_add(&sheet, "\n");
        add_verdict(&sheet, result);
    }
    if (result_covers(result, COVERS_MOVES) && result->settings.revealed == 0)
        writer_add(&sheet, "\nDo the last game's cards go on the bottom? Set 'revealed' in the "
                           "settings, with the " BOLD "comma" PLAIN " key.\n");
    draw_frame_words(canvas, frame, frame.y, "the opening hand", NULL);
    draw_scrolled(canvas, frame, sheet.text, *(const Scroll *)state);
}

const View view_hands = {
    .name = "Hands",
    .help = "Your questions and your opening-hand odds, beside the fair ones.",
    .matrix = MATRIX_NAMES,
    .topic = &topic_odds,
    .state_size = sizeof(Scroll),
    .draw = draw,
    .handle = scroll_view,
};
