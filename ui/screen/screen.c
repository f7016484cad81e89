#include "ui/screen/screen.h"

#include "ui/actions.h"
#include "ui/screen/side.h"
#include "ui/screen/tabs.h"
#include "ui/widgets/draw.h"

enum {
    NUMBER_MARGIN = 2, /* left of the view, for the numbers of a map's rows */
    LEAST_VIEW = 24,   /* beside the side */
};

/* Why the view cannot be drawn. */
static Label describe_unready(const Lab *lab)
{
    if (!lab->result)
        return label_of(lab->work.audit ? _("<faint>Waiting for decks...</faint>")
                                        : _("<faint>Shuffling...</faint>"));
    if (lab->view->needs & COVERS_MOVES)
        return label_of(_("These decks were shuffled elsewhere, so there are no moves to follow."));
    if (!result_covers(lab->result, COVERS_PLACES))
        return label_of(
            _("A count of games shows no cards. Press <b>6</b> for what it does show."));
    if (lab->result->tally.shape.observed.unseen > 0)
        return label_of(
            _("The log shows only the top of each deck, and this view needs all of it."));
    return label_of(
        _("A position matrix says nothing of order. Audit the decks themselves to see this view."));
}

static void draw_view(const Lab *lab, Canvas *canvas, Rect room)
{
    if (room.height < 3 || room.width < NUMBER_MARGIN + 3)
        return;
    const int margin = lab->view->fills_margin ? 0 : NUMBER_MARGIN;
    const Rect frame = {margin, room.y, room.width - margin, room.height};
    const Rect inside = draw_frame(canvas, frame, NULL);
    canvas_set_spot(canvas, frame, SPOT_VIEW, 0, 0);
    if (lab_view_is_ready(lab))
        lab->view->draw(lab, canvas, frame);
    else
        draw_notice(canvas, inside, describe_unready(lab).text);
}

static void draw_dialogs(const Lab *lab, const Dialog *top, Canvas *canvas)
{
    if (!top)
        return;
    draw_dialogs(lab, top->below, canvas);
    canvas_set_spot(canvas, (Rect){0, 0, canvas->width, canvas->height}, SPOT_NOTHING, 0, 0);
    canvas->caret.shown = false;
    top->draw(lab, top, canvas);
}

/* A long message grows upwards from the bottom line, over whatever is there. */
static void draw_lab_message(const Lab *lab, Canvas *canvas)
{
    Rect screen = {0, 0, canvas->width, canvas->height};
    const Rect rect = rect_take_bottom(&screen, sheet_height(lab->message.message, screen.width));
    canvas_fill(canvas, rect, ' ', PEN_PLAIN);
    draw_message(canvas, rect, lab->message.message, lab->message_is_bad);
    canvas->caret.shown &= canvas->caret.y < rect.y;
}

static void draw_footer(const Lab *lab, Canvas *canvas, Rect rect, const char *pointed)
{
    GROWING(line);
    if (lab->dialog)
        writer_add_markup(&line, _(lab->dialog->keys));
    else if (*pointed)
        writer_add(&line, "%s", pointed);
    else if (*lab->export_path.text)
        writer_add(&line,
                   lab->export.topic == &topic_handout ? _("Working out each situation for %s...")
                                                       : _("%s will be written when the run ends."),
                   text_shorten(path_name(lab->export_path.text), rect.width / 2).text);
    else
        actions_add_hints(&line, rect.width, lab->hinting);
    canvas_fill(canvas, rect, ' ', PEN_PLAIN);
    canvas_text(canvas, rect.x, rect.y, rect.width, line.text, PEN_PLAIN);
}

Canvas screen_draw(const Lab *lab)
{
    Canvas canvas = canvas_of(lab->width, lab->height, lab->look);
    GROWING(pointed);
    if (lab->view->point && lab_view_is_ready(lab))
        lab->view->point(lab, &pointed);

    Rect rest = {0, 0, lab->width, lab->height};
    const Rect footer = rect_take_bottom(&rest, lab->height >= 3);
    const Rect title = rect_take_top(&rest, lab->height >= 4);
    if (title.height > 0)
        tabs_draw(lab, &canvas);
    if (rest.width >= LEAST_SIDE + LEAST_VIEW && rest.height >= LEAST_SIDE_HEIGHT) {
        const int side = CLAMP(rest.width * 2 / 5, LEAST_SIDE, MOST_SIDE);
        rest.width -= side;
        draw_view(lab, &canvas, rest);
        side_draw(lab, &canvas, (Rect){rest.width, rest.y, side, rest.height}, pointed.length == 0);
    } else {
        const Rect strip = rect_take_bottom(&rest, 2);
        draw_view(lab, &canvas, rest);
        side_draw_strip(lab, &canvas, strip);
    }
    draw_dialogs(lab, lab->dialog, &canvas);
    if (footer.height > 0 && *lab->message.message)
        draw_lab_message(lab, &canvas);
    else if (footer.height > 0)
        draw_footer(lab, &canvas, footer, pointed.text);
    return canvas;
}

Event screen_locate(const Canvas *shown, Event event)
{
    const Cell *cell = event.key >= MOUSE_CLICK ? canvas_at(shown, event.x, event.y) : NULL;
    event.spot = cell ? cell->spot : (Spot){0};
    event.most_scroll = shown->most_scroll;
    return event;
}
