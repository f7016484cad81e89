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

static Label title_of(const Lab *lab)
{
    const int cards = lab->work.settings.cards;
    const char *name = *lab->work.name.text ? lab->work.name.text : "shufflelab";
    if (lab->work.audit && !lab->result) /* the size of its deck is not known yet */
        return label_of("<b>%s</b>", name);
    return label_of(P_("<b>%s</b>  %d card", "<b>%s</b>  %d cards", cards),
                    text_shorten(name, MAX(LEAST_TITLE, lab->width - 64)).text, cards);
}

typedef enum { TABS_ROOMY, TABS_TIGHT, TABS_NUMBERS } TabStyle;

static Label tab_label(int id, TabStyle style, bool open)
{
    if (style == TABS_ROOMY)
        return label_of(" " FAINT "%d" PLAIN " %s ", id + 1, _(views[id]->name));
    if (style == TABS_TIGHT || open)
        return label_of(FAINT "%d" PLAIN "%s", id + 1, _(views[id]->name));
    return label_of("%d", id + 1);
}

/* The column of the first tab, when the last ends at the right edge. */
static int tabs_start(const Lab *lab, TabStyle style)
{
    int x = lab->width;
    for (int id = 0; id < tabs_on_offer(lab); id++)
        x -= text_width(tab_label(id, style, views[id] == lab->view).text) + (style != TABS_ROOMY);
    return x;
}

/* The tabs take the widest style that leaves room for the title. */
void tabs_draw(const Lab *lab, Canvas *canvas)
{
    const Label title = title_of(lab);
    TabStyle style = TABS_ROOMY;
    while (style < TABS_NUMBERS && tabs_start(lab, style) <= 1 + text_width(title.text))
        style++;
    int x = tabs_start(lab, style);
    if (text_width(title.text) < x)
        canvas_text(canvas, 1, 0, lab->width, title.text, PEN_PLAIN);
    for (int id = 0; id < tabs_on_offer(lab); id++) {
        const Label label = tab_label(id, style, views[id] == lab->view);
        const Rect rect = {x, 0, text_width(label.text), 1};
        canvas_text(canvas, x, 0, rect.width, label.text, PEN_PLAIN);
        canvas_set_spot(canvas, rect, SPOT_TAB, id, 0);
        if (views[id] == lab->view)
            canvas_add_flags(canvas, rect, PEN_REVERSE);
        x += rect.width + (style != TABS_ROOMY);
    }
}
