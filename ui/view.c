#include "ui/view.h"

static const View views[VIEW_COUNT] = {
    [VIEW_POSITIONS] = {.name = "Positions",
                        .help =
                            "Where each card ends. Bands and corners are bias. One even colour is "
                            "good, but a single cut can fake it.",
                        .has_map = true,
                        .draw = view_draw_map},
    [VIEW_NEIGHBOURS] = {.name = "Neighbours",
                         .help = "Which card follows which. Bright diagonals are runs of the old "
                                 "order; no cut hides them.",
                         .has_map = true,
                         .needs_order = true,
                         .draw = view_draw_map},
    [VIEW_ORDER] = {.name = "Order",
                    .help = "Each measure of order, against what a fair deck gives.",
                    .needs_order = true,
                    .draw = view_draw_order},
    [VIEW_MIXING] = {.name = "Mixing",
                     .help = "The distance from fair after each move: how many are enough?",
                     .needs_moves = true,
                     .draw = view_draw_mixing},
    [VIEW_DECK] = {.name = "Deck",
                   .help = "One deck as colours, move by move.",
                   .needs_moves = true,
                   .draw = view_draw_deck},
    [VIEW_HANDS] = {.name = "Hands",
                    .help = "Your opening-hand odds beside the fair ones, and clumps.",
                    .draw = view_draw_hands},
    [VIEW_PINS] = {.name = "Pins",
                   .help = "The results that you pinned, beside this one.",
                   .has_map = true,
                   .fills_margin = true,
                   .draw = view_draw_pins},
};

const View *view_at(ViewId id)
{
    return &views[id];
}

int views_on_offer(const Lab *lab)
{
    return VIEW_COUNT - (lab->pin_count == 0);
}

void view_draw(Lab *lab, Canvas *canvas, Rect frame)
{
    const View *view = &views[lab->view];
    if (view->fills_margin)
        frame = (Rect){0, frame.y, frame.x + frame.width, frame.height};
    const Rect inside = draw_frame(canvas, frame, NULL);
    if (!lab->result)
        draw_notice(canvas, inside, FAINT "Shuffling...");
    else if (view->needs_order && lab->result->settings.positions_only)
        draw_notice(canvas, inside,
                    "A position matrix says nothing of order. Audit the decks "
                    "themselves to see this view.");
    else if (view->needs_moves && lab->work.audited)
        draw_notice(canvas, inside,
                    "These decks were shuffled elsewhere, so there are no moves to "
                    "follow.");
    else
        view->draw(lab, canvas, frame);
}
