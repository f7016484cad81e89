/* The Pins view: a table of the pins and the present result, and two of their maps. */
#include "report/key_chart.h"
#include "report/screen/heatmap.h"
#include "ui/lab.h"
#include "ui/screen/key_chart.h"
#include "ui/widgets/draw.h"

enum { LEAST_MAP_LINES = 5 };

static Rect take_panel(Canvas *canvas, Rect *room, const char *name, const char *title)
{
    canvas_text(canvas, room->x, room->y, room->width,
                label_of(BOLD "%s " FAINT "%s", text_shorten(name, 12).text, title).text,
                PEN_PLAIN);
    rect_take_top(room, 1);
    return rect_take_top(room, DIVIDE_UP(room->width, 2));
}

/* A small map has no room for an overlay, so the evidence goes below it, or takes its place. */
static void draw_small_map(const Lab *lab, Canvas *canvas, Rect room, const Comparison *comparison,
                           int index)
{
    const Result *result = comparison->results[index];
    const KeyChart key_chart =
        lab->switches.bare_maps ? (KeyChart){.kind = KEY_CHART_NONE} : key_chart_of(result);
    if (room.width < 1 || !result_covers(result, COVERS_PLACES))
        return;
    if (!key_chart.kind || room.height > room.width / 2 + 2 * LEAST_MAP_LINES) {
        const Matrix matrix = matrix_of(&result->tally, MATRIX_POSITIONS);
        const Heatmap map = heatmap_fit(
            &matrix, take_panel(canvas, &room, comparison->names[index], _("positions")),
            canvas->look);
        heatmap_draw(canvas, &map, &matrix, lab->switches.scale);
    }
    if (key_chart.kind)
        key_chart_draw(canvas, take_panel(canvas, &room, comparison->names[index], key_chart.title),
                       result, lab->switches.scale);
}

static void draw(const Lab *lab, Canvas *canvas, Rect frame)
{
    const Comparison comparison = pins_comparison(&lab->pins, lab->result);
    const int pinned = comparison.count - 1;
    Rect inside = rect_inset(frame, 1, 1);
    GROWING(sheet);
    comparison_table(&sheet, &comparison, inside.width - 2);
    draw_frame_words(canvas, frame, frame.y,
                     pins_are_measured(&lab->pins) ? _("distance from fair")
                                                   : _("measuring your pins again..."),
                     label_of(_("<b>M</b> load, name, delete")).text);
    const int lines = sheet_height(sheet.text, inside.width - 2);
    if (pinned == 0 || inside.height - lines <= LEAST_MAP_LINES) {
        draw_scrolled(canvas, frame, sheet.text, lab->view_state.scroll);
        return;
    }
    inside = rect_inset(inside, 1, 0);
    sheet_draw(canvas, rect_take_top(&inside, lines), sheet.text, 0);
    rect_take_top(&inside, inside.height > 8);
    const int half = (inside.width - 2) / 2;
    draw_small_map(lab, canvas, (Rect){inside.x, inside.y, half, inside.height}, &comparison,
                   pinned - 1 - lab->view_state.pins_back % pinned);
    draw_small_map(lab, canvas,
                   (Rect){inside.x + inside.width - half, inside.y, half, inside.height},
                   &comparison, pinned);
    if (pinned > 1)
        draw_frame_words(canvas, frame, frame.y + frame.height - 1,
                         label_of(_("<b>left/right</b> another pin")).text, NULL);
}

static bool handle(Lab *lab, Event event)
{
    ViewState *state = &lab->view_state;
    const int count = MAX(pins_comparison(&lab->pins, lab->result).count - 1, 1);
    if (event.key != PRESS_LEFT && event.key != PRESS_RIGHT)
        return scroll_view(lab, event);
    state->pins_back = (state->pins_back + (event.key == PRESS_LEFT ? 1 : count - 1)) % count;
    return true;
}

const View view_pins = {
    .name = N_("Pins"),
    .help = N_("The results that you pinned, beside this one."),
    .topic = &topic_pins,
    .has_map = true,
    .fills_margin = true,
    .draw = draw,
    .handle = handle,
};
