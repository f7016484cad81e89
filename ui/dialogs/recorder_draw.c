#include "base/text/unicode.h"
#include "report/screen/sheet.h"
#include "report/words/format.h"
#include "report/words/mash_words.h"
#include "ui/dialogs/recorder.h"
#include "ui/lab.h"
#include "ui/widgets/draw.h"

#include <string.h>

enum { LEAST_WIDTH = 78, NUMBER_COLUMNS = 4, ADVICE_LINES = 5, MOST_LINES = 12 };

/* The letters stay, for eyes and terminals that do not tell the colours apart. */
static Pen pen_of(Look look, char side)
{
    const bool top = side == SIDE_TOP;
    if (look.colours > 8)
        return top ? (Pen){231, 25, 0} : (Pen){16, 221, 0};
    return PEN(top ? INK_CYAN : INK_YELLOW, top ? 0 : PEN_REVERSE);
}

/* Draws each T and U of the text as a card. */
static void draw_weave(Canvas *canvas, Rect row, const char *text)
{
    canvas_text(canvas, row.x, row.y, MIN(row.width, text_width(text)), text, PEN_FAINT);
    for (int x = row.x; x < row.x + row.width && *text;) {
        const uint32_t character = utf8_next(&text);
        if (character == SIDE_TOP || character == SIDE_BOTTOM)
            canvas_put(canvas, x, row.y, character, pen_of(canvas->look, (char)character));
        x += unicode_width(character);
    }
}

static void draw_method(Canvas *canvas, Rect *inside)
{
    const int lines = sheet_height(_(recording_method), inside->width);
    if (inside->height < lines + ADVICE_LINES + 7)
        return;
    sheet_draw(canvas, rect_take_top(inside, lines), _(recording_method), 0);
    rect_take_top(inside, 1);
    draw_weave(canvas, rect_take_top(inside, 1),
               _("    face down TTTTTT  +  face up UUUUUU   mash ->   UUTUTTUTUUTT"));
    rect_take_top(inside, 1);
}

/* It scrolls sideways to keep the cursor in sight. */
static void draw_line(const Recorder *recorder, Canvas *canvas, Rect row)
{
    const int cards = recorder->kept.cards;
    const int cursor = (int)recorder->line.cursor;
    const int first = MAX(cursor + 1 - row.width, 0);
    canvas_fill(canvas, (Rect){row.x, row.y, MIN(cards - first, row.width), 1}, '.', PEN_FAINT);
    draw_weave(canvas, row, recorder->line.text + first);
    canvas->caret = (Caret){true, row.x + cursor - first, row.y};
}

static void draw_lines(const Recorder *recorder, Canvas *canvas, Rect rect)
{
    const int count = recorder->kept.count + 1;
    const int first = first_row_shown(recorder->row, count, rect.height);
    for (int i = first; i < MIN(count, first + rect.height); i++) {
        const Rect row = {rect.x + NUMBER_COLUMNS, rect.y + i - first, rect.width - NUMBER_COLUMNS,
                          1};
        const bool open = i == recorder->row;
        canvas_text(canvas, rect.x, row.y, NUMBER_COLUMNS,
                    label_of("%2d%s", i + 1, open ? ">" : "").text,
                    PEN(INK_DEFAULT, open ? PEN_BOLD : PEN_DIM));
        canvas_set_spot(canvas, row, SPOT_ROW, i, 0);
        if (open)
            draw_line(recorder, canvas, row);
        else if (i < recorder->kept.count)
            draw_weave(canvas, row, recorder->kept.lines[i].sides);
    }
}

static Label progress_of(const Recorder *recorder)
{
    const int typed = (int)strlen(recorder->line.text);
    const int cards = recorder->kept.cards;
    if (recorder->timing_since > 0)
        return label_of(
            _("<unsure>Timing. Mash %d times as you always do, then press Space.</unsure>"),
            TIMED_MASHES);
    if (typed == cards)
        return label_of(_("<good>%d of %d cards.</good> Enter keeps it."), typed, cards);
    return label_of("%s%s", typed > cards ? BAD : FAINT,
                    label_of(_("%d of %d cards"), typed, cards).text);
}

static void add_advice(Writer *sheet, const Lab *lab, const Recordings *kept)
{
    const Advice *advice = tasks_state(lab->tasks, &task_advice).output;
    if (kept->count < LEAST_RECORDINGS) {
        writer_add(
            sheet,
            _("Record %d more for a first answer; 10 in all are best. If you mash a big deck "
              "in halves, record one half: <b>n</b> sets its size.\n"),
            LEAST_RECORDINGS - kept->count);
        return;
    }
    if (!advice || advice->goals == 0)
        writer_add(sheet, _("<faint>Working out how many mashes you need... </faint>"));
    if (advice) {
        describe_advice(sheet, advice);
        describe_warnings(sheet, advice);
    }
}

void recorder_draw(const Lab *lab, const Dialog *dialog, Canvas *canvas)
{
    const Recorder *recorder = (const Recorder *)dialog;
    const Recordings *kept = &recorder->kept;
    const Rect frame = dialog_frame(canvas, MAX(LEAST_WIDTH, kept->cards + NUMBER_COLUMNS + 5),
                                    MOST_LINES + ADVICE_LINES + 10, _("Your own mash"));
    draw_frame_words(canvas, frame, frame.y + frame.height - 1, NULL,
                     kept->seconds > 0
                         ? label_of(_("%s a mash"), format_seconds(kept->seconds).text).text
                         : label_of(_("<faint>not timed yet</faint>")).text);
    Rect inside = rect_inset(frame, 2, 1);
    draw_method(canvas, &inside);
    GROWING(sheet);
    add_advice(&sheet, lab, kept);
    const int lines = MAX(sheet_height(sheet.text, inside.width), ADVICE_LINES);
    sheet_draw(canvas, rect_take_bottom(&inside, MIN(lines, inside.height - 3)), sheet.text, 0);
    rect_take_bottom(&inside, inside.height > 3);
    const Rect status = rect_take_bottom(&inside, 1);
    canvas_text(canvas, status.x + NUMBER_COLUMNS, status.y, status.width - NUMBER_COLUMNS,
                progress_of(recorder).text, PEN_PLAIN);
    draw_lines(recorder, canvas, inside);
}
