/* The opening hand's odds beside the fair ones. */
#include "report/tables.h"
#include "report/wording.h"
#include "ui/lab.h"
#include "ui/widgets.h"

static void draw(const Lab *lab, const void *state, Canvas *canvas, Rect frame)
{
    const Result *result = lab->result;
    GROWING(sheet);
    writer_add(&sheet, "%s ", wording_verdict(result->findings.distances[GOAL_HAND].verdict));
    wording_reason(&sheet, result, GOAL_HAND);
    writer_add(&sheet, "\n\n");
    table_hands(&sheet, result, frame.width >= 64 ? DETAIL_FULL : DETAIL_BRIEF);
    if (result_covers(result, COVERS_MOVES) && !result->settings.list)
        writer_add(&sheet, "\nPress " BOLD "l" PLAIN
                           " to load your deck list and see the odds of each card.\n");
    if (result_covers(result, COVERS_MOVES) && result->settings.revealed == 0)
        writer_add(&sheet, "\nDo the last game's cards go on the bottom? Set 'revealed' in the "
                           "settings, with the " BOLD "comma" PLAIN " key.\n");
    draw_frame_words(canvas, frame, frame.y, "the opening hand", NULL);
    draw_scrolled(canvas, frame, sheet.text, *(const Scroll *)state);
}

const View view_hands = {
    .name = "Hands",
    .help = "Your opening-hand odds beside the fair ones, and clumps.",
    .matrix = MATRIX_NAMES,
    .state_size = sizeof(Scroll),
    .draw = draw,
    .handle = scroll_view,
};
