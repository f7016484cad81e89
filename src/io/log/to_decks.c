/* From records to whole decks. */
#include <string.h>

#include "base/macros.h"
#include "base/text/number.h"
#include "io/log/log.h"

/* The names of a deck with copies, where no list gives them. */
static const DeckList *list_of(const Labels *labels, Arena *arena, Error *error)
{
    DeckList *list = deck_list_create(arena);
    for (int card = 0; card < labels->cards; card++)
        if (!deck_list_add(list, labels->label[labels->name_of[card]], 1, error))
            return NULL;
    return list;
}

static bool settle_form(Log *log, Error *error)
{
    const LogOptions *options = &log->options;
    const Labels *labels = &log->deck.labels;
    const bool copies = labels->count < labels->cards;
    /* One unseen card is known. */
    const int unseen =
        labels->cards - log->deck.seen > !options->unordered ? labels->cards - log->deck.seen : 0;
    if (options->unordered && !unseen)
        return FAIL(error, "--unordered is for hands, and the lines are whole decks; give the size "
                           "of the deck with -n or --deck");
    if (options->chained && unseen)
        return FAIL(error, "--chained needs whole decks, and the lines show %d of %d cards",
                    log->deck.seen, labels->cards);
    AuditForm *form = &log->form;
    *form = (AuditForm){.cards = labels->cards,
                        .list = log->deck.listed && log_is_relative(log) ? NULL : options->list,
                        .observed = {.unseen = unseen,
                                     .unordered = options->unordered,
                                     .by_name = copies && !log_is_relative(log)},
                        .coverage = unseen ? COVERS_HANDS : COVERS_DECKS,
                        .in_turn = !options->counted};
    if (!options->counted &&
        !(copies && (unseen || log_is_relative(log)))) /* else orders are not equally likely */
        form->coverage |= COVERS_REPEATS;
    completer_init(&log->completer, labels->name_of, labels->cards);
    const bool needs_list = form->observed.by_name || (options->needs_names && !labels->numeric &&
                                                       !labels->vacant && !log_is_relative(log));
    if (!needs_list || log->deck.listed || (form->list && !copies))
        return true;
    form->list = list_of(labels, log->arena, error);
    return form->list != NULL;
}

/* Numbers the cards by where they lay before, and notes where they lie now. */
static void follow(Log *log, uint16_t *order)
{
    for (int place = 0; place < log->form.cards; place++) {
        uint16_t *before = &log->place_before[order[place]];
        order[place] = *before;
        *before = (uint16_t)place;
    }
}

static bool deal_one(Log *log, const Record *record, uint16_t *names, int seen, Error *error)
{
    const Labels *labels = &log->deck.labels;
    uint16_t filled[MAX_CARDS];
    uint16_t *order = names;
    if (seen < labels->cards || labels->count < labels->cards || log->options.unordered ||
        log_is_relative(log)) {
        complete_deck(&log->completer, names, seen, log->options.unordered && !record->is_start,
                      filled);
        order = filled;
    }
    if (log_is_relative(log)) {
        const bool is_shuffle = log->has_before && !record->is_start;
        follow(log, order);
        log->has_before = true;
        if (!is_shuffle)
            return true;
    }
    log->shuffles++;
    return log->sink(&log->form, order, log->files == 1 ? record->line : 0, log->context, error);
}

bool log_to_decks(Log *log, const Record *record, const Progress *progress, Error *error)
{
    const LogOptions *options = &log->options;
    Labels *labels = &log->deck.labels;
    const int first = record->is_start ? 0 : log->survey.first;
    const int seen = record->count - first;
    const bool is_hand = log->deck.seen < labels->cards && !record->is_start;
    const int least = !is_hand        ? labels->cards
                      : options->hand ? MIN(options->hand, log->deck.seen)
                                      : log->deck.seen;
    uint16_t names[MAX_CARDS];
    if (!labels_read(labels, record, first, least, names, error))
        return lines_fail_at(log->name, record->line, error);
    if (!log->form.cards && !settle_form(log, error))
        return false;
    const uint64_t times = options->counted ? record->times : 1;
    if (options->counted && times > MAX_COUNTED_DECKS - log->shuffles) {
        error_set(error, "the counts add up to more than the limit of %s decks",
                  number_grouped(MAX_COUNTED_DECKS).text);
        return lines_fail_at(log->name, record->line, error);
    }
    log->short_lines += seen < log->deck.seen;
    for (uint64_t i = 0; i < times && (i == 0 || !progress_is_cancelled(progress)); i++)
        if (!deal_one(log, record, names, seen, error))
            return false;
    return true;
}
