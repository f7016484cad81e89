/* What a log says about how it was read. */
#include <string.h>

#include "base/text/number.h"
#include "io/log/log.h"
#include "io/log/to_decks.h"

enum { SHOWN_LABELS = 4 };

static const char *label_of_card(const Labels *labels, int card)
{
    const char *label = labels->label[labels->name_of[card]];
    return label ? label : "?";
}

const char *const *log_labels(const Log *log)
{
    const Labels *labels = &log->file.labels;
    if (log_is_relative(log) || log->form.list)
        return NULL;
    const char **by_card =
        arena_keep(log->arena, memory_new((size_t)labels->cards, sizeof *by_card));
    for (int card = 0; card < labels->cards; card++) {
        char *text =
            labels->label[card] ? arena_keep(log->arena, memory_text(labels->label[card])) : NULL;
        if (text)
            text_clean(text);
        by_card[card] = text;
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

static Label describe_size(const Log *log)
{
    const Labels *labels = &log->file.labels;
    const uint64_t read = log->shuffles;
    const Label count = number_grouped(read);
    const int seen = log->file.seen;
    if (log_has_deals(log))
        return label_of(P_("read %s deal of %d cards, in sorted hands of %d",
                           "read %s deals of %d cards, in sorted hands of %d", read),
                        count.text, seen, log->options.hand);
    if (log->options.unordered)
        return label_of(P_("read %s hand: the top %d of %d cards, sorted",
                           "read %s hands: the top %d of %d cards, sorted", read),
                        count.text, seen, labels->cards);
    if (seen < labels->cards)
        return label_of(P_("read %s hand: the top %d of %d cards",
                           "read %s hands: the top %d of %d cards", read),
                        count.text, seen, labels->cards);
    if (labels->count < labels->cards)
        return label_of(P_("read %s deck of %d cards, with %d names",
                           "read %s decks of %d cards, with %d names", read),
                        count.text, labels->cards, labels->count);
    return label_of(P_("read %s deck of %d cards", "read %s decks of %d cards", read), count.text,
                    labels->cards);
}

/* It is empty for hands, whose start hardly matters. */
static Label describe_start(const Log *log)
{
    const LogOptions *options = &log->options;
    const Label order = some_labels(&log->file.labels);
    if (options->chained && options->start_order)
        return label_of(_("each was shuffled from the line before, starting from %s"), order.text);
    if (options->chained)
        return label_of(_("each was shuffled from the line before"));
    if (options->start_field)
        return label_of(_("each started as its %s says"), text_quote(options->start_field).text);
    if (options->start_order)
        return label_of(_("each started as %s"), order.text);
    if (log->form.observed.unseen > 0)
        return (Label){""};
    return log->file.labels.listed
               ? label_of(_("assumed that each started as the list has it"))
               : label_of(_("assumed that each started sorted, as %s"), order.text);
}

void describe_log(const Log *log, Notes *notes)
{
    const Labels *labels = &log->file.labels;
    const Label start = describe_start(log);
    const char *top = label_of_card(labels, 0);
    const bool is_renumbered = !log_is_relative(log) && !log->form.list &&
                               !log->form.observed.unseen &&
                               (strcmp(top, "1") != 0 || !labels->numeric);
    notes_add(notes, "%s%s%s%s", describe_size(log).text, *start.text ? "; " : "", start.text,
              is_renumbered
                  ? label_of(_(" (%s is card 1 in maps)"), text_shorten(top, 16).text).text
                  : "");
    if (log->short_lines > 0)
        notes_add(notes,
                  P_("%s line showed fewer than %d cards", "%s lines showed fewer than %d cards",
                     log->short_lines),
                  number_grouped(log->short_lines).text, log->file.seen);
    notes_append(notes, &log->file.notes);
}
