/* The help: the keys, the views, and what each figure means. */
#include <stdlib.h>

#include "base/memory.h"
#include "report/words/format.h"
#include "report/words/verdict_words.h"
#include "ui/dialogs/dialogs.h"

#include "ui/screen/tabs.h"
#include "ui/widgets/draw.h"

enum { HELP_WIDTH = 88 };

typedef struct {
    Dialog dialog;
    Scroll scroll;
    char *keys;
} Help;

static void add_verdicts(Writer *sheet, const Lab *lab)
{
    static const struct {
        Verdict verdict;
        const char *meaning;
    } verdicts[] = {
        {VERDICT_FAIR,
         "A formula puts the distance within the tolerance, for this model of the moves."},
        {VERDICT_PASSES, "Every test puts it within the tolerance. A test can miss things."},
        {VERDICT_UNFAIR, "It is beyond the tolerance."},
        {VERDICT_UNDECIDED, "The sentence below the verdict says what is missing."},
    };
    writer_add(
        sheet,
        "\n" BOLD "The verdict\nThe number beside it is the distance from a fair shuffle: the most "
        "by which the chance of any bet on the cards is off. 0 is perfect, and 1 is not shuffled. "
        "Up to the tolerance, now %g, counts as mixed. The famous seven riffles of 52 cards use a "
        "tolerance of 0.5. One verdict is for the order of the whole deck, and one only for which "
        "cards are in the opening hand.\n\n",
        lab->work.settings.tolerance);
    for (int i = 0; i < COUNT_OF(verdicts); i++)
        writer_add(sheet, "%s\t" WRAP "%s\n", describe_verdict(verdicts[i].verdict).text,
                   verdicts[i].meaning);
    writer_add(sheet,
               "\nA deck can be mixed and still have a bias that a million trials detect: the "
               "verdict is about how large a fault is, not whether there is one.\n");
}

static void add_figures(Writer *sheet, const Lab *lab)
{
    writer_add(sheet,
               "\n" BOLD "The figures" PLAIN " (bold when luck cannot explain them)\n"
               "chi-square\t" WRAP "How uneven the map of positions is. It is Pearson's sum times "
               "(n-1)/n, since each deck fills every row and column once.");
    if (lab->result)
        writer_add(sheet, " The plain sum, as R's chisq.test prints it, is now %s.",
                   format_figure(lab->result->findings.pearson).text);
    writer_add(sheet,
               "\np\t" WRAP "The chance that a fair shuffle would look this uneven. Below 1e-6 "
               "it is called bias; a live run dips below 0.05 by luck.\n"
               "cell error\t" WRAP "How far a typical cell is from fair, with luck taken out.\n"
               "mean card\t" WRAP "The average card number at a position; the worst is shown.\n");
    for (StatisticId id = 0; id < STATISTIC_COUNT; id++)
        writer_add(sheet, "%s\t" WRAP "%s\n", _(statistic_at(id)->label),
                   _(statistic_at(id)->meaning));
    writer_add(sheet,
               "neighbours\t" WRAP "The chi-square of the map of which card follows which.\n"
               "random bits\t" WRAP "The most randomness that the moves spend, and what a fair "
               "deck needs.\n"
               "by hand\t" WRAP "An estimate, as are the mash's defaults. Set your own times "
               "with the comma key.\n");
}

static void draw(const Lab *lab, const Dialog *dialog, Canvas *canvas)
{
    GROWING(sheet);
    writer_add(
        &sheet,
        "Every edit starts a new run. Below the keys: the views, the verdict and the figures.\n\n");
    writer_add(&sheet, "%s\n" BOLD "The views\n", ((const Help *)dialog)->keys);
    for (int i = 0; tab_at(i); i++)
        writer_add(&sheet, "%d %s\t" WRAP "%s\n", i + 1, tab_at(i)->name, tab_at(i)->help);
    add_verdicts(&sheet, lab);
    add_figures(&sheet, lab);
    const Rect frame = dialog_frame(canvas, HELP_WIDTH, canvas->height, "Help");
    draw_scrolled(canvas, frame, sheet.text, ((const Help *)dialog)->scroll);
}

static void handle(Lab *lab, Dialog *dialog, Event event)
{
    const uint32_t key = event.key == ' ' ? PRESS_PAGE_DOWN : event_with_vi_arrows(event.key);
    event.key = key;
    scroll_by(&((Help *)dialog)->scroll, event, 1, MAX(lab->height - 4, 1));
    dialog->closed = key == PRESS_ESCAPE || key == 'q' || key == '?' || key == PRESS_ENTER;
}

static void release(Lab *lab, Dialog *dialog)
{
    (void)lab;
    free(((Help *)dialog)->keys);
}

void open_help(Lab *lab, const char *keys)
{
    static const Dialog kind = {.draw = draw,
                                .handle = handle,
                                .release = release,
                                .keys = KEY_HINT("up/down", "scroll") KEY_HINT("Space", "next page")
                                    KEY_HINT("Esc", "back")};
    Help *help = dialog_open(&lab->dialog, sizeof *help, &kind);
    help->keys = memory_text(keys);
}
