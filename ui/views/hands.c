/* The Hands view: the opening hand's odds beside the fair ones. */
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

static void add_odds(Writer *sheet, const Result *result, Detail detail)
{
    const bool simulated = result_covers(result, COVERS_MOVES);
    const bool asked = result_covers(result, COVERS_QUESTIONS);
    const bool grouped = asked || result_covers(result, COVERS_GROUPS);
    if (!grouped)
        add_verdict(sheet, result);
    if (simulated && !asked)
        writer_add(
            sheet,
            result->settings.list || grouped
                ? _("Press <b>A</b> to ask about your game, or <b>g</b> to group cards.\n\n")
                : _("Press <b>l</b> to load your deck list and see the odds of each card.\n\n"));
    odds_of_game(sheet, result, detail);
    if (grouped) {
        writer_add(sheet, "\n");
        add_verdict(sheet, result);
    }
    if (simulated && result->tally.shape.revealed == 0 &&
        !game_spec_text(&result->settings.game_spec, SPEC_ALIKE))
        writer_add(sheet, _("\nDo the last game's cards go on the bottom? Set 'revealed' in the "
                            "settings, with the <b>comma</b> key.\n"));
}

static void draw(const Lab *lab, Canvas *canvas, Rect frame)
{
    const bool has_cards = result_covers(lab->result, COVERS_PLACES);
    GROWING(sheet);
    if (has_cards)
        add_odds(&sheet, lab->result, frame.width >= 68 ? DETAIL_FULL : DETAIL_BRIEF);
    else
        describe_games(&sheet, lab->result);
    draw_frame_words(canvas, frame, frame.y, has_cards ? _("the opening hand") : _("your games"),
                     NULL);
    draw_scrolled(canvas, frame, sheet.text, lab->view_state.scroll);
}

const View view_hands = {
    .name = N_("Hands"),
    .help = N_("Your questions and your opening-hand odds, beside the fair ones."),
    .matrix = MATRIX_NAMES,
    .topic = &topic_odds,
    .draw = draw,
    .handle = scroll_view,
};
