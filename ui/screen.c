#include "ui/screen.h"

#include "ui/actions.h"
#include "ui/dialog.h"
#include "ui/side.h"
#include "ui/view.h"

enum { LEAST_TITLE = 10, WHEEL_LINES = 3 };

Layout screen_layout(const Lab *lab)
{
    return layout_of(lab->width, lab->height,
                     sequence_rows(&lab->work.settings.sequence) + lab->hinting,
                     view_at(lab->view)->has_map);
}

typedef struct {
    Label labels[VIEW_COUNT];
    Rect rects[VIEW_COUNT];
    int count;
} Tabs;

static Label title_of(const Lab *lab)
{
    const Settings *settings = &lab->work.settings;
    return label_of(BOLD "%s" PLAIN "  %d cards",
                    text_shorten(*lab->work.name.text ? lab->work.name.text : "shufflelab",
                                 MAX(LEAST_TITLE, lab->width - 64))
                        .text,
                    settings->cards);
}

typedef enum { TABS_ROOMY, TABS_TIGHT, TABS_NUMBERS, TAB_STYLES } TabStyle;

static Label tab_label(ViewId id, TabStyle style, bool open)
{
    if (style == TABS_ROOMY)
        return label_of(" " FAINT "%d" PLAIN " %s ", id + 1, view_at(id)->name);
    if (style == TABS_TIGHT || open)
        return label_of(FAINT "%d" PLAIN "%s", id + 1, view_at(id)->name);
    return label_of("%d", id + 1);
}

/* Set from the right, in the roomiest style that clears the title. */
static Tabs tabs_of(const Lab *lab)
{
    Tabs tabs = {.count = views_on_offer(lab)};
    const int title_end = 1 + text_width(title_of(lab).text);
    for (TabStyle style = 0; style < TAB_STYLES && tabs.rects[0].x <= title_end; style++) {
        int x = lab->width;
        for (int id = tabs.count - 1; id >= 0; id--) {
            tabs.labels[id] = tab_label((ViewId)id, style, id == (int)lab->view);
            const int width = text_width(tabs.labels[id].text);
            x -= width + (style != TABS_ROOMY);
            tabs.rects[id] = (Rect){x, 0, width, 1};
        }
    }
    return tabs;
}

static void draw_title(const Lab *lab, Canvas *canvas)
{
    const Tabs tabs = tabs_of(lab);
    const Label title = title_of(lab);
    if (text_width(title.text) < tabs.rects[0].x)
        canvas_text(canvas, 1, 0, lab->width, title.text, PEN_PLAIN);
    for (int id = 0; id < tabs.count; id++)
        canvas_text(canvas, tabs.rects[id].x, 0, tabs.rects[id].width, tabs.labels[id].text,
                    PEN_PLAIN);
    canvas_add_flags(canvas, tabs.rects[lab->view], PEN_REVERSE);
}

/* A long message grows upwards, over whatever is there, rather than be cut. */
static void draw_footer(Lab *lab, Canvas *canvas, Rect rect)
{
    GROWING(sheet);
    if (*lab->message.message)
        writer_add(&sheet, "%s%s", lab->message_is_bad ? BAD : "", lab->message.message);
    else if (lab->dialog)
        writer_add(&sheet, "%s", lab->dialog->keys);
    else if (lab->inspecting && map_is_on_show(lab))
        map_describe_cell(lab, &sheet);
    else if (*lab->export_path.text)
        writer_add(&sheet, "%s will be written when the run ends.",
                   path_name(lab->export_path.text));
    else
        actions_add_hints(&sheet, rect.width);
    const int more =
        *lab->message.message ? MIN(sheet_height(sheet.text, rect.width) - 1, rect.y) : 0;
    rect = (Rect){rect.x, rect.y - more, rect.width, 1 + more};
    canvas_fill(canvas, rect, ' ', PEN_PLAIN);
    sheet_draw(canvas, rect, sheet.text, 0);
}

void screen_draw(Lab *lab, Canvas *canvas)
{
    const Layout layout = screen_layout(lab);
    if (layout.title.height > 0)
        draw_title(lab, canvas);
    if (layout.view.height > 0)
        view_draw(lab, canvas, layout.view);
    if (layout.side.height > 0)
        side_draw(lab, canvas, &layout);
    else
        side_draw_strip(lab, canvas, layout.strip);
    dialogs_draw(lab, canvas);
    if (layout.footer.height > 0)
        draw_footer(lab, canvas, layout.footer);
}

static void click(Lab *lab, const Layout *layout, int x, int y)
{
    const Tabs tabs = tabs_of(lab);
    for (int id = 0; id < tabs.count && layout->title.height > 0; id++)
        if (rect_contains(tabs.rects[id], x, y))
            lab_show(lab, (ViewId)id);
    if (rect_contains(layout->view, x, y) && map_is_on_show(lab))
        map_click(lab, layout->view, x, y);
    if (rect_contains(layout->steps, x, y)) {
        const int rows = sequence_rows(&lab->work.settings.sequence);
        const int row =
            layout_first_row(lab->work.row, rows, layout->steps.height) + y - layout->steps.y;
        lab->work.row = row < rows ? row : lab->work.row;
        lab->inspecting = false;
    }
}

void screen_mouse(Lab *lab, Event event)
{
    const Layout layout = screen_layout(lab);
    const int travel = event_travel(event.key, 0);
    if (event.key == MOUSE_CLICK)
        click(lab, &layout, event.x, event.y);
    else if (rect_contains(layout.view, event.x, event.y))
        lab->scroll += WHEEL_LINES * travel;
    else
        lab_select(lab, lab->work.row + travel);
}
