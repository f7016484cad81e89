/* Two pages to scroll through: the help, and every figure of the result with its meaning. */
#include <inttypes.h>
#include <string.h>

#include "report/tables/tables.h"
#include "report/words/audit_words.h"
#include "report/words/format.h"
#include "report/words/verdict_words.h"
#include "ui/dialogs/dialogs.h"
#include "ui/screen/tabs.h"
#include "ui/widgets/draw.h"

enum { PAGE_COLUMNS = 88 };

typedef struct {
    Dialog dialog;
    const char *title;
    void (*write)(Writer *sheet, const Lab *lab, const char *keys);
    Scroll scroll;
    char keys[];
} HelpPage;

static void add_term(Writer *sheet, const char *term, const char *meaning)
{
    writer_add(sheet, "%s\t" WRAP "%s\n", term, meaning);
}

static void add_verdicts(Writer *sheet, const Lab *lab)
{
    writer_add(
        sheet,
        _("\n<b>The verdict</b>\nThe number beside it is the distance from a fair shuffle: the "
          "most by which the chance of any bet on the cards is off. 0 is fair, and 1 is not "
          "shuffled. Up to the tolerance, now %g, counts as mixed. One verdict is for the order of "
          "the whole deck, and one only for which cards are in the opening hand.\n\n"),
        lab->work.settings.tolerance);
    add_term(sheet, describe_verdict(VERDICT_FAIR).text,
             _("A formula puts the distance within the tolerance, for this model of the moves."));
    add_term(sheet, describe_verdict(VERDICT_PASSES).text,
             _("Every test puts it within the tolerance. A test can miss things."));
    add_term(sheet, describe_verdict(VERDICT_UNFAIR).text, _("It is beyond the tolerance."));
    add_term(sheet, describe_verdict(VERDICT_UNDECIDED).text,
             _("The sentence below the verdict says what is missing."));
}

static void write_help(Writer *sheet, const Lab *lab, const char *keys)
{
    static const char *const aims[] = {
        N_("<b>How much must I shuffle?</b>\nPress <b>o</b> and pick your game, or <b>l</b> to "
           "paste your deck list. <b>b</b> finds the quickest fair routine, and <b>H</b> makes a "
           "handout of it."),
        N_("<b>Is the way I shuffle good enough?</b>\nPress <b>a</b> to add each move, and "
           "<b>+</b> or <b>-</b> to say how often you do it. If it is NOT MIXED, <b>R</b> mends "
           "it. <b>h</b> measures your own hands."),
        N_("<b>Must I do all that after a mulligan or a search?</b>\nNo. Press <b>w</b> to see how "
           "much each moment of a game needs."),
        N_("<b>Why do my lands clump?</b>\nPress <b>g</b> to say which cards are lands, and "
           "<b>A</b> to ask about them. View <b>6</b> shows your odds beside those of a fair "
           "deck."),
        N_("<b>Is this app or program rigged?</b>\nPress <b>L</b>, and give it a log of decks or "
           "your own count of games."),
    };
    for (int i = 0; i < COUNT_OF(aims); i++) {
        writer_add_markup(sheet, _(aims[i]));
        writer_add(sheet, "\n\n");
    }
    writer_add(sheet, _("<b>The keys</b>\n%s\n<b>The views</b>\n"), keys);
    for (int i = 0; tab_at(i); i++)
        add_term(sheet, label_of("%d %s", i + 1, _(tab_at(i)->name)).text, _(tab_at(i)->help));
    add_verdicts(sheet, lab);
}

static void write_figures(Writer *sheet, const Lab *lab, const char *keys)
{
    (void)keys;
    if (lab->result) {
        table_statistics(sheet, lab->result);
        if (!lab->work.audit)
            writer_add(sheet, _("<faint>seed %" PRIu64 "\n"), lab->work.settings.seed);
        describe_audit_advice(sheet, lab->result);
        writer_add(sheet, "\n");
    }
    add_term(sheet, _("spread"), _("How much a figure varies from deck to deck."));
    add_term(sheet, "z", _("How many standard errors the figure is from fair."));
    add_term(sheet, "p",
             _("The chance that a fair shuffle would be this far off. It is bold below one in a "
               "million. Even a mixed deck can show that, after many trials."));
    GROWING(uneven);
    writer_add(&uneven, _("How uneven a map is. For positions it is Pearson's sum times (n-1)/n, "
                          "since each deck fills every row and column once."));
    if (lab->result)
        writer_add(&uneven, _(" The plain sum, as R's chisq.test prints it, is now %s."),
                   format_figure(lab->result->findings.pearson).text);
    add_term(sheet, _("chi-square"), uneven.text);
    add_term(sheet, _("cell error"),
             _("How far a typical cell is from fair, with luck taken out."));
    add_term(sheet, _("mean card"),
             _("The average card number at a position; the worst is shown."));
    for (StatisticId id = 0; id < STATISTIC_COUNT; id++)
        add_term(sheet, _(statistic_at(id)->label), _(statistic_at(id)->meaning));
    add_term(sheet, _("random bits"),
             _("The most randomness that the moves spend, and what a fair deck needs."));
}

static void draw(const Lab *lab, const Dialog *dialog, Canvas *canvas)
{
    const HelpPage *page = (const HelpPage *)dialog;
    GROWING(sheet);
    page->write(&sheet, lab, page->keys);
    draw_scrolled(canvas, dialog_frame(canvas, PAGE_COLUMNS, canvas->height, page->title),
                  sheet.text, page->scroll);
}

static void handle(Lab *lab, Dialog *dialog, Event event)
{
    const uint32_t key =
        unicode_fold(event.key) == ' ' ? PRESS_PAGE_DOWN : event_with_vi_arrows(event.key);
    event.key = key;
    scroll_by(&((HelpPage *)dialog)->scroll, event, 1, MAX(lab->height - 4, 1));
    dialog->closed =
        key == PRESS_ESCAPE || key == 'q' || key == '?' || key == 'F' || key == PRESS_ENTER;
}

static void open_page(Lab *lab, const char *title,
                      void (*write)(Writer *, const Lab *, const char *), const char *keys)
{
    static const Dialog kind = {
        .draw = draw,
        .handle = handle,
        .keys = N_("<b>up/down</b> scroll  <b>Space</b> next page  <b>Esc</b> back")};
    HelpPage *page = lab_push_dialog(lab, sizeof *page + strlen(keys) + 1, &kind);
    page->title = title;
    page->write = write;
    memcpy(page->keys, keys, strlen(keys) + 1);
}

void open_help(Lab *lab, const char *keys)
{
    open_page(lab, _("Help"), write_help, keys);
}

void open_figures(Lab *lab)
{
    open_page(lab, _("All the figures"), write_figures, "");
}
