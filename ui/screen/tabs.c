#include "ui/screen/tabs.h"

#include "report/words/fault_words.h"

enum { LEAST_TITLE = 10 };

static const View *const views[] = {[VIEW_POSITIONS] = &view_positions,
                                    [VIEW_NEIGHBOURS] = &view_neighbours,
                                    [VIEW_ORDER] = &view_order,
                                    [VIEW_MIXING] = &view_mixing,
                                    [VIEW_DECK] = &view_trace,
                                    [VIEW_HANDS] = &view_hands,
                                    [VIEW_PINS] = &view_pins};

const View *tab_at(int index)
{
    return index < COUNT_OF(views) ? views[index] : NULL;
}

int tabs_on_offer(const Lab *lab)
{
    return COUNT_OF(views) - (pins_compared(&lab->pins) == 0);
}

int tab_of(const View *view)
{
    int index = 0;
    while (index < COUNT_OF(views) - 1 && views[index] != view)
        index++;
    return index;
}

typedef struct {
    Label labels[COUNT_OF(views)];
    Rect rects[COUNT_OF(views)];
    int count;
} Tabs;

static Label title_of(const Lab *lab)
{
    const int cards = lab->work.settings.cards;
    const char *name = *lab->work.name.text ? lab->work.name.text : "shufflelab";
    if (lab->work.audit && !lab->result) /* the size of its deck is not known yet */
        return label_of("<b>%s</b>", name);
    return label_of(P_("<b>%s</b>  %d card", "<b>%s</b>  %d cards", cards),
                    text_shorten(name, MAX(LEAST_TITLE, lab->width - 64)).text, cards);
}

typedef enum { TABS_ROOMY, TABS_TIGHT, TABS_NUMBERS, TAB_STYLES } TabStyle;

static Label tab_label(int id, TabStyle style, bool open)
{
    if (style == TABS_ROOMY)
        return label_of(" " FAINT "%d" PLAIN " %s ", id + 1, _(views[id]->name));
    if (style == TABS_TIGHT || open)
        return label_of(FAINT "%d" PLAIN "%s", id + 1, _(views[id]->name));
    return label_of("%d", id + 1);
}

/* Lays the tabs out from the right, in the widest style that leaves room for the title. */
static Tabs tabs_of(const Lab *lab)
{
    Tabs tabs = {.count = tabs_on_offer(lab)};
    const int title_end = 1 + text_width(title_of(lab).text);
    for (TabStyle style = 0; style < TAB_STYLES && tabs.rects[0].x <= title_end; style++) {
        int x = lab->width;
        for (int id = tabs.count - 1; id >= 0; id--) {
            tabs.labels[id] = tab_label(id, style, views[id] == lab->view);
            const int width = text_width(tabs.labels[id].text);
            x -= width + (style != TABS_ROOMY);
            tabs.rects[id] = (Rect){x, 0, width, 1};
        }
    }
    return tabs;
}

void tabs_draw(const Lab *lab, Canvas *canvas)
{
    const Tabs tabs = tabs_of(lab);
    const Label title = title_of(lab);
    if (text_width(title.text) < tabs.rects[0].x)
        canvas_text(canvas, 1, 0, lab->width, title.text, PEN_PLAIN);
    for (int id = 0; id < tabs.count; id++) {
        canvas_text(canvas, tabs.rects[id].x, 0, tabs.rects[id].width, tabs.labels[id].text,
                    PEN_PLAIN);
        canvas_set_spot(canvas, tabs.rects[id], SPOT_TAB, id, 0);
        if (views[id] == lab->view)
            canvas_add_flags(canvas, tabs.rects[id], PEN_REVERSE);
    }
}
