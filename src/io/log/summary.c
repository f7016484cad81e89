#include "io/log/summary.h"
#include <string.h>

#include "base/memory.h"
#include "base/text/number.h"
#include "io/log/log.h"

enum { SHOWN_LABELS = 4 };

static const char *label_of_card(const Labels *labels, int card)
{
    const char *label = labels->label[labels->name_of[card]];
    return label ? label : "?";
}

const char *const *log_labels(const Log *log)
{
    const Labels *labels = &log->deck.labels;
    if (log_is_relative(log) || log->form.list)
        return NULL;
    const char **by_card =
        arena_keep(log->arena, memory_new((size_t)labels->cards, sizeof *by_card));
    for (int card = 0; card < labels->cards; card++) {
        const Label label = labels->label[card] ? text_shorten(labels->label[card], 24)
                                                : (Label){"one that was never seen"};
        char *text = memory_text(
            label_of("%s%s", labels_is_number(label.text) ? "card " : "", label.text).text);
        text_clean(text);
        by_card[card] = arena_keep(log->arena, text);
    }
    return by_card;
}

static Label some_labels(const Labels *labels)
{
    Label text;
    Writer writer = WRITER(text.text);
    for (int card = 0; card < labels->cards; card++) {
        if (card < SHOWN_LABELS || card == labels->cards - 1)
            writer_add(&writer, "%s%s", card ? " " : "",
                       text_shorten(label_of_card(labels, card), 16).text);
        else if (card == SHOWN_LABELS)
            writer_add(&writer, " ...");
    }
    return text;
}

static void describe_start(const Log *log, Notes *notes)
{
    const Labels *labels = &log->deck.labels;
    const Label order = some_labels(labels);
    if (log->options.chained)
        NOTE(notes, "each was shuffled from the line before, starting from %s",
             log->options.start_order ? order.text : "the first line");
    else if (log->options.start_field)
        NOTE(notes, "each started as its %s says", text_quote(log->options.start_field).text);
    else if (log->options.start_order || log->deck.listed)
        NOTE(notes, "each started as %s, as %s", order.text, log->deck.listed ? "listed" : "given");
    else if (log->deck.seen == labels->cards)
        NOTE(notes,
             "assumed that each started sorted, as %s; if not, see --start-order and --chained",
             order.text);
    if (labels->numeric && !log->options.start_order &&
        strcmp(label_of_card(labels, labels->cards - 1), "0") == 0 &&
        log->deck.seen < labels->cards)
        NOTE(notes,
             "card 0 came too late to show that the numbers start there, so it counts as the last "
             "card; if it is the first, add --start-order \"$(seq -s ' ' 0 %d)\"",
             labels->cards - 1);
    if (!log_is_relative(log) && !log->form.list && !log->form.observed.unseen &&
        (strcmp(label_of_card(labels, 0), "1") != 0 || !labels->numeric))
        NOTE(notes,
             "maps and exports number the cards from 1 in that order, so their card 1 is your %s",
             text_quote(label_of_card(labels, 0)).text);
}

void describe_log(const Log *log, Notes *notes)
{
    const Labels *labels = &log->deck.labels;
    const Label count = number_grouped(log->shuffles);
    const char *plural = text_plural((double)log->shuffles);
    if (log->deck.seen < labels->cards)
        NOTE(notes, "read %s hand%s: the top %d of %d cards%s", count.text, plural, log->deck.seen,
             labels->cards, log->options.unordered ? ", sorted" : "");
    else if (labels->count < labels->cards)
        NOTE(notes, "read %s deck%s of %d cards, with %d names", count.text, plural, labels->cards,
             labels->count);
    else
        NOTE(notes, "read %s deck%s of %d cards, %s %s to %s", count.text, plural, labels->cards,
             labels->numeric ? "numbered" : "labelled",
             text_shorten(label_of_card(labels, 0), 24).text,
             text_shorten(label_of_card(labels, labels->cards - 1), 24).text);
    describe_start(log, notes);
    if (log->short_lines > 0)
        NOTE(notes, "%s of them showed fewer than %d cards", number_grouped(log->short_lines).text,
             log->deck.seen);
    notes_append(notes, &log->notes);
}
