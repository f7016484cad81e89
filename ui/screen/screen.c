#include "ui/screen/screen.h"

#include "ui/actions.h"
#include "ui/screen/side.h"
#include "ui/screen/tabs.h"
#include "ui/widgets/draw.h"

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

static void draw_view(const Lab *lab, Canvas *canvas, Rect frame)
{
    if (lab->view->fills_margin)
        frame = (Rect){0, frame.y, frame.x + frame.width, frame.height};
    const Rect inside = draw_frame(canvas, frame, NULL);
    canvas_set_spot(canvas, frame, SPOT_VIEW, 0, 0);
    if (lab_view_is_ready(lab))
        lab->view->draw(lab, canvas, frame);
    else
        draw_notice(canvas, inside, describe_unready(lab).text);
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
        writer_add_markup(&line, dialog_keys(lab, lab->dialog));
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
    const Layout layout =
        layout_of(lab->width, lab->height,
                  sequence_rows(&lab->work.settings.sequence) + lab->hinting, lab->view->has_map);
    GROWING(pointed);
    if (lab->view->point && lab_view_is_ready(lab))
        lab->view->point(lab, &pointed);

    if (layout.title.height > 0)
        tabs_draw(lab, &canvas);
    if (layout.view.height > 0)
        draw_view(lab, &canvas, layout.view);
    if (layout.side.height > 0)
        side_draw(lab, &canvas, &layout, pointed.length == 0);
    else
        side_draw_strip(lab, &canvas, layout.strip);
    dialogs_draw(lab, lab->dialog, &canvas);
    if (layout.footer.height > 0 && *lab->message.message)
        draw_lab_message(lab, &canvas);
    else if (layout.footer.height > 0)
        draw_footer(lab, &canvas, layout.footer, pointed.text);
    return canvas;
}

Event screen_locate(const Canvas *shown, Event event)
{
    const Cell *cell = event.key >= MOUSE_CLICK ? canvas_at(shown, event.x, event.y) : NULL;
    event.spot = cell ? cell->spot : (Spot){0};
    event.most_scroll = shown->most_scroll;
    return event;
}
