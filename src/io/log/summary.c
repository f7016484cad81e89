#include "io/log/summary.h"
#include <string.h>

#include "base/memory.h"
#include "base/text/number.h"
#include "io/log/log.h"

enum { SHOWN_LABELS = 4 };

static const char *label_of_card(const Roster *roster, int card)
{
    const char *label = roster->label[roster->name_of[card]];
    return label ? label : "?";
}

const char *const *log_labels(const Log *log)
{
    const Roster *roster = &log->deck.roster;
    if (log_is_relative(log) || log->form.list)
        return NULL;
    const char **labels =
        deck_pool_keep(log->pool, memory_new((size_t)roster->cards, sizeof *labels));
    for (int card = 0; card < roster->cards; card++) {
        const Label label = roster->label[card] ? text_shorten(roster->label[card], 24)
                                                : (Label){"one that was never seen"};
        char *text = memory_text(
            label_of("%s%s", roster_is_number(label.text) ? "card " : "", label.text).text);
        text_clean(text);
        labels[card] = deck_pool_keep(log->pool, text);
    }
    return labels;
}

static Label some_labels(const Roster *roster)
{
    Label text;
    Writer writer = WRITER(text.text);
    for (int card = 0; card < roster->cards; card++) {
        if (card < SHOWN_LABELS || card == roster->cards - 1)
            writer_add(&writer, "%s%s", card ? " " : "",
                       text_shorten(label_of_card(roster, card), 16).text);
        else if (card == SHOWN_LABELS)
            writer_add(&writer, " ...");
    }
    return text;
}

static void tell_start(const Log *log, Notes *notes)
{
    const Roster *roster = &log->deck.roster;
    const Label order = some_labels(roster);
    if (log->options.chained)
        NOTE(notes, "each was shuffled from the line before, starting from %s",
             log->options.start_order ? order.text : "the first line");
    else if (log->options.start_field)
        NOTE(notes, "each started as its %s says", text_quote(log->options.start_field).text);
    else if (log->options.start_order || log->deck.listed)
        NOTE(notes, "each started as %s, as %s", order.text, log->deck.listed ? "listed" : "given");
    else if (log->deck.seen == roster->cards)
        NOTE(notes,
             "assumed that each started sorted, as %s; if not, see --start-order and --chained",
             order.text);
    if (roster->numeric && !log->options.start_order &&
        strcmp(label_of_card(roster, roster->cards - 1), "0") == 0 &&
        log->deck.seen < roster->cards)
        NOTE(notes,
             "card 0 came too late to show that the numbers start there, so it counts as the last "
             "card; if it is the first, add --start-order \"$(seq -s ' ' 0 %d)\"",
             roster->cards - 1);
    if (!log_is_relative(log) && !log->form.list && !log->form.sight.unseen &&
        (strcmp(label_of_card(roster, 0), "1") != 0 || !roster->numeric))
        NOTE(notes,
             "maps and exports number the cards from 1 in that order, so their card 1 is your %s",
             text_quote(label_of_card(roster, 0)).text);
}

void log_tell(const Log *log, Notes *notes)
{
    const Roster *roster = &log->deck.roster;
    const Label count = number_grouped(log->shuffles);
    const char *plural = text_plural((double)log->shuffles);
    if (log->deck.seen < roster->cards)
        NOTE(notes, "read %s hand%s: the top %d of %d cards%s", count.text, plural, log->deck.seen,
             roster->cards, log->options.unordered ? ", sorted" : "");
    else if (roster->count < roster->cards)
        NOTE(notes, "read %s deck%s of %d cards, with %d names", count.text, plural, roster->cards,
             roster->count);
    else
        NOTE(notes, "read %s deck%s of %d cards, %s %s to %s", count.text, plural, roster->cards,
             roster->numeric ? "numbered" : "labelled",
             text_shorten(label_of_card(roster, 0), 24).text,
             text_shorten(label_of_card(roster, roster->cards - 1), 24).text);
    tell_start(log, notes);
    if (log->short_lines > 0)
        NOTE(notes, "%s of them showed fewer than %d cards", number_grouped(log->short_lines).text,
             log->deck.seen);
    for (int i = 0; i < log->notes.count; i++)
        NOTE(notes, "%s", log->notes.lines[i].message);
}
