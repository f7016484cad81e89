#include "ui/screen/side.h"

#include <inttypes.h>
#include <math.h>

#include "report/screen/heatmap.h"
#include "report/tables/tables.h"
#include "report/words/format.h"
#include "report/words/mash_words.h"
#include "report/words/verdict_words.h"
#include "ui/screen/readouts.h"
#include "ui/widgets/draw.h"

enum { WIDE = 50, READOUT_ROWS = 16 };

/* A step that is too wide loses its parameters, so that its count still shows. */
static SequenceText row_text(const Sequence *sequence, int row, int width)
{
    const Step *step = sequence_row(sequence, row);
    const SequenceText whole = step_print(step);
    return text_width(whole.text) <= width ? whole : step_print_briefly(step);
}

static void draw_steps(const Lab *lab, Canvas *canvas, Rect frame, Rect rect, bool has_arrows)
{
    const Sequence *sequence = &lab->work.settings.sequence;
    const int rows = sequence_rows(sequence);
    const int first = first_row_shown(lab->work.row, rows, rect.height);
    const int shown = MIN(rows - first, rect.height);
    for (int i = 0; i < shown; i++) {
        const bool selected = first + i == lab->work.row;
        canvas_put(canvas, rect.x, rect.y + i, selected ? '>' : ' ', PEN_PLAIN);
        canvas_text(canvas, rect.x + 2, rect.y + i, rect.width - 2,
                    row_text(sequence, first + i, rect.width - 2).text, PEN_PLAIN);
        canvas_set_spot(canvas, (Rect){rect.x, rect.y + i, rect.width, 1}, SPOT_STEP, first + i, 0);
        if (selected && has_arrows)
            canvas_add_flags(canvas, (Rect){rect.x, rect.y + i, rect.width, 1}, PEN_REVERSE);
    }
    const Label hint =
        lab->work.audit
            ? label_of("%s", describe_origin(lab->result ? lab->result->origin : ORIGIN_DECKS))
        : rows == 0 ? label_of(_("no moves; press <b>a</b> to add one"))
                    : label_of(_("press <b>+</b> and watch it even out"));
    if (shown < rect.height && (rows == 0 || lab->hinting))
        canvas_text(canvas, rect.x + 2, rect.y + shown, rect.width - 2, hint.text, PEN_PLAIN);

    const Settings *settings = &lab->work.settings;
    const double seconds = settings_seconds(settings);
    const bool timed = !isnan(seconds) &&
                       !is_beyond_hands(settings, sequence_most_woven(sequence, settings->cards));
    const Label title = shown < rows ? label_of(_("Step %d of %d"), lab->work.row + 1, rows)
                                     : label_of(_("Sequence"));
    draw_frame_words(
        canvas, frame, frame.y, title.text,
        rows > 0 && timed ? label_of(_("~%s by hand"), format_seconds(seconds).text).text : NULL);
}

static Label describe_audit_state(const Lab *lab)
{
    if (!lab_is_live(lab))
        return label_of(lab->result && !lab->result->partial ? _("done") : _("stopped"));
    return label_of(lab->switches.paused ? _("<unsure>paused</unsure>") : _("reading"));
}

static void draw_run_state(const Lab *lab, Canvas *canvas, Rect frame)
{
    const int y = frame.y + frame.height - 1;
    const double all = (double)lab->work.settings.trials;
    const double done = lab->result ? (double)lab->result->tally.trials : 0;
    if (lab->work.audit || (lab->result && done >= all)) {
        const Label count = describe_trials(lab->result ? lab->result->origin : ORIGIN_DECKS, done);
        draw_frame_words(canvas, frame, y, count.text,
                         lab->work.audit        ? describe_audit_state(lab).text
                         : lab->result->partial ? _("checking pairs")
                                                : _("done"));
        return;
    }
    const Label count = label_of(_("%5s of %s"), format_count(done).text, format_count(all).text);
    const Label state = lab->switches.paused ? label_of(_("<unsure>paused</unsure>")) : (Label){""};
    draw_frame_words(canvas, frame, y, count.text, state.text);
    const int x = frame.x + 3 + text_width(count.text);
    draw_progress(
        canvas,
        (Rect){x, y, frame.x + frame.width - x - (*state.text ? text_width(state.text) + 3 : 1), 1},
        done / all);
}

static void draw_legend(Canvas *canvas, Rect rect, ScaleId scale)
{
    if (rect.height > 2) {
        const char *caption = _(scale_at(scale)->caption);
        const Rect line = rect_take_top(&rect, 1);
        canvas_text(canvas, line.x + MAX(line.width - text_width(caption), 0) / 2, line.y,
                    line.width, caption, PEN_FAINT);
    }
    heatmap_draw_legend(canvas, rect, scale);
}

void side_draw(const Lab *lab, Canvas *canvas, Rect frame, bool has_arrows)
{
    Rect inside = draw_frame(canvas, frame, NULL);
    const int spare = inside.height - READOUT_ROWS;
    const int rows = sequence_rows(&lab->work.settings.sequence) + lab->hinting;
    const Rect steps = rect_take_top(&inside, CLAMP(rows, spare >= 16 ? 6 : 2, MAX(spare / 2, 4)));
    draw_steps(lab, canvas, frame, steps, has_arrows);

    const int divider = rect_take_top(&inside, 1).y;
    canvas_fill(canvas, (Rect){frame.x, divider, frame.width, 1}, U'─', PEN_FAINT);
    canvas_put(canvas, frame.x, divider, U'├', PEN_FAINT);
    canvas_put(canvas, frame.x + frame.width - 1, divider, U'┤', PEN_FAINT);
    const Label title = lab->work.audit || frame.width < WIDE
                            ? label_of(_("Result"))
                            : label_of(_("Result, seed %" PRIu64), lab->work.settings.seed);
    draw_frame_words(canvas, frame, divider, title.text, _("distance from fair"));

    if (lab->view->has_map && inside.height >= 8)
        draw_legend(canvas, rect_take_bottom(&inside, spare >= 8 ? 3 : 2), lab->switches.scale);
    if (lab->result)
        readouts_draw(lab, canvas, rect_inset(inside, inside.width > LEAST_SIDE, 0), !has_arrows);
    draw_run_state(lab, canvas, frame);
}

void side_draw_strip(const Lab *lab, Canvas *canvas, Rect rect)
{
    const Sequence *sequence = &lab->work.settings.sequence;
    const Rect verdict = rect_take_bottom(&rect, 1);
    const int rows = sequence_rows(sequence);
    if (rect.height > 0 && rows > 0) {
        const int used =
            canvas_text(canvas, 0, rect.y, rect.width,
                        label_of(FAINT "%d/%d>", lab->work.row + 1, rows).text, PEN_PLAIN);
        canvas_text(canvas, used + 1, rect.y, rect.width - used - 1,
                    row_text(sequence, lab->work.row, rect.width - used - 1).text, PEN_PLAIN);
    }
    if (lab->result) {
        const Distance *distance = result_distance(lab->result);
        GROWING(sheet);
        writer_add(&sheet, _("%s\t%s from fair\t%s trials\n"),
                   describe_verdict(distance->verdict).text, table_distance(distance).text,
                   format_count((double)lab->result->tally.trials).text);
        sheet_draw(canvas, verdict, sheet.text, 0);
    }
}
