/* Pinned results in a table with this one, and the last pin's map beside this one's. */
#include "report/format.h"
#include "report/heatmap.h"
#include "report/tables.h"
#include "report/wording.h"
#include "ui/lab.h"
#include "ui/widgets.h"

static void draw_small_map(const Lab *lab, Canvas *canvas, Rect room, const Result *result,
                           const char *title)
{
    const Rect heading = rect_take_top(&room, 1);
    if (room.width < 1 || room.height < 1 || !result_covers(result, COVERS_PLACES))
        return;
    const Matrix matrix = matrix_of(&result->tally, MATRIX_POSITIONS);
    const Heatmap map = heatmap_fit(&matrix, room, canvas->look);
    heatmap_draw(canvas, &map, &matrix, lab->switches.scale);
    canvas_text(canvas, heading.x, heading.y, heading.width,
                label_of(BOLD "%s " FAINT "%s", title, heatmap_pooling(&map).text).text, PEN_PLAIN);
}

/* A verdict stands for the settings that it was pinned with, so any that differ come first. */
static Label conditions_of(const Summary *pin, const Summary *now, Goal goal)
{
    Label label;
    Writer writer = WRITER(label.text);
    if (pin->cards != now->cards)
        writer_add(&writer, "%d cards: ", pin->cards);
    if (goal == GOAL_HAND && pin->hand != now->hand)
        writer_add(&writer, "hand of %d: ", pin->hand);
    if (pin->tolerance != now->tolerance)
        writer_add(&writer, "tolerance %g: ", pin->tolerance);
    return label;
}

/* A narrow frame gives each sequence a line of its own. */
static void add_row(Writer *sheet, const char *mark, const Summary *summary, const Summary *now,
                    Goal goal, bool wide)
{
    const Distance *distance = &summary->distances[goal];
    const Label sequence = label_of("%s%s", conditions_of(summary, now, goal).text,
                                    wording_sequence(&summary->sequence));
    if (!wide)
        writer_add(sheet, BOLD "%-4s" PLAIN "%s\n", mark, text_shorten(sequence.text, 36).text);
    writer_add(sheet, BOLD "%-*s" PLAIN "\t%7s\t%s\t" LEFT "%s\t" LEFT "%s\n", wide ? 3 : 2,
               wide ? mark : "", format_seconds(summary->seconds).text,
               table_distance(distance).text, wording_verdict(distance->verdict),
               wide ? sequence.text : "");
}

static void draw(const Lab *lab, const void *state, Canvas *canvas, Rect frame)
{
    (void)state;
    const Goal goal = lab->work.settings.goal;
    Rect inside = rect_inset(frame, 1, 1);
    const bool wide = inside.width >= 64;
    Summary now;
    summary_of_result(&now, lab->result);
    GROWING(sheet);
    for (int i = 0; i < lab->pins.count; i++)
        add_row(&sheet, label_of("%c", 'A' + i).text, &lab->pins.pins[i], &now, goal, wide);
    add_row(&sheet, "now", &now, &now, goal, wide);
    sheet_draw(canvas, rect_take_bottom(&inside, sheet_height(sheet.text, inside.width)),
               sheet.text, 0);

    const int half = (inside.width - 1) / 2;
    const Label title = label_of("%c", 'A' + lab->pins.count - 1);
    draw_small_map(lab, canvas, (Rect){inside.x, inside.y, half, inside.height}, lab->pins.last,
                   title.text);
    draw_small_map(lab, canvas,
                   (Rect){inside.x + inside.width - half, inside.y, half, inside.height},
                   lab->result, "now");
    draw_frame_words(canvas, frame, frame.y,
                     goal == GOAL_HAND ? "time and distance of the hand" : "time and distance",
                     BOLD "P" PLAIN " clears");
}

const View view_pins = {
    .name = "Pins",
    .help = "The results that you pinned, beside this one.",
    .has_map = true,
    .fills_margin = true,
    .draw = draw,
};
