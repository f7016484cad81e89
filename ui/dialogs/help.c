/* The help: the keys, the views, and what each figure means. */
#include <string.h>

#include "report/words/format.h"
#include "report/words/verdict_words.h"
#include "ui/dialogs/dialogs.h"
#include "ui/screen/tabs.h"
#include "ui/widgets/draw.h"

enum { HELP_WIDTH = 88 };

typedef struct {
    Dialog dialog;
    Scroll scroll;
    char keys[];
} Help;

static void add_term(Writer *sheet, const char *term, const char *meaning)
{
    writer_add(sheet, "%s\t" WRAP "%s\n", term, meaning);
}

static void add_verdicts(Writer *sheet, const Lab *lab)
{
    writer_add(sheet,
               _("\n<b>The verdict</b>\nThe number beside it is the distance from a fair shuffle: "
                 "the most "
                 "by which the chance of any bet on the cards is off. 0 is perfect, and 1 is not "
                 "shuffled. "
                 "Up to the tolerance, now %g, counts as mixed. The famous seven riffles of 52 "
                 "cards use a "
                 "tolerance of 0.5. One verdict is for the order of the whole deck, and one only "
                 "for which "
                 "cards are in the opening hand.\n\n"),
               lab->work.settings.tolerance);
    add_term(sheet, describe_verdict(VERDICT_FAIR).text,
             _("A formula puts the distance within the tolerance, for this model of the moves."));
    add_term(sheet, describe_verdict(VERDICT_PASSES).text,
             _("Every test puts it within the tolerance. A test can miss things."));
    add_term(sheet, describe_verdict(VERDICT_UNFAIR).text, _("It is beyond the tolerance."));
    add_term(sheet, describe_verdict(VERDICT_UNDECIDED).text,
             _("The sentence below the verdict says what is missing."));
    writer_add(sheet,
               _("\nA deck can be mixed and still have a bias that a million trials detect: the "
                 "verdict is about how large a fault is, not whether there is one.\n"));
}

static void add_figures(Writer *sheet, const Lab *lab)
{
    GROWING(uneven);
    writer_add(&uneven, _("How uneven the map of positions is. It is Pearson's sum times (n-1)/n, "
                          "since each deck fills every row and column once."));
    if (lab->result)
        writer_add(&uneven, _(" The plain sum, as R's chisq.test prints it, is now %s."),
                   format_figure(lab->result->findings.pearson).text);
    writer_add(sheet, _("\n<b>The figures</b> (bold when luck cannot explain them)\n"));
    add_term(sheet, _("chi-square"), uneven.text);
    add_term(sheet, "p",
             _("The chance that a fair shuffle would look this uneven. Below 1e-6 it is called "
               "bias; a live run dips below 0.05 by luck."));
    add_term(sheet, _("cell error"),
             _("How far a typical cell is from fair, with luck taken out."));
    add_term(sheet, _("mean card"),
             _("The average card number at a position; the worst is shown."));
    for (StatisticId id = 0; id < STATISTIC_COUNT; id++)
        add_term(sheet, _(statistic_at(id)->label), _(statistic_at(id)->meaning));
    add_term(sheet, _("neighbours"), _("The chi-square of the map of which card follows which."));
    add_term(sheet, _("random bits"),
             _("The most randomness that the moves spend, and what a fair deck needs."));
    add_term(sheet, _("by hand"),
             _("An estimate, as are the mash's defaults. Set your own times with the comma key."));
}

static void draw(const Lab *lab, const Dialog *dialog, Canvas *canvas)
{
    const Help *help = (const Help *)dialog;
    GROWING(sheet);
    writer_add(&sheet,
               _("Every edit starts a new run. Below the keys: the views, the verdict and the "
                 "figures.\n\n%s\n<b>The views</b>\n"),
               help->keys);
    for (int i = 0; tab_at(i); i++)
        add_term(&sheet, label_of("%d %s", i + 1, _(tab_at(i)->name)).text, _(tab_at(i)->help));
    add_verdicts(&sheet, lab);
    add_figures(&sheet, lab);
    const Rect frame = dialog_frame(canvas, HELP_WIDTH, canvas->height, _("Help"));
    draw_scrolled(canvas, frame, sheet.text, help->scroll);
}

static void handle(Lab *lab, Dialog *dialog, Event event)
{
    const uint32_t key = event.key == ' ' ? PRESS_PAGE_DOWN : event_with_vi_arrows(event.key);
    event.key = key;
    scroll_by(&((Help *)dialog)->scroll, event, 1, MAX(lab->height - 4, 1));
    dialog->closed = key == PRESS_ESCAPE || key == 'q' || key == '?' || key == PRESS_ENTER;
}

void open_help(Lab *lab, const char *keys)
{
    static const Dialog kind = {
        .draw = draw,
        .handle = handle,
        .keys = N_("<b>up/down</b> scroll  <b>Space</b> next page  <b>Esc</b> back")};
    Help *help = dialog_open(&lab->dialog, sizeof *help + strlen(keys) + 1, &kind);
    memcpy(help->keys, keys, strlen(keys) + 1);
}
