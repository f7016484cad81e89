#include "io/log/to_decks.h"

#include "base/text/number.h"

#define MAX_COUNTED_DECKS UINT64_C(100000000)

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
    const Labels *labels = &log->file.labels;
    const bool copies = labels->count < labels->cards;
    /* The last card, or the last hand of a deal, follows from the others. Only full hands count. */
    int unseen = labels->cards - log->file.seen;
    if (log_has_deals(log))
        unseen =
            labels->cards - MIN(log->file.seen, labels->cards - 1) / options->hand * options->hand;
    else if (unseen == 1 && !options->unordered)
        unseen = 0;
    if (options->unordered && !unseen)
        return FAIL(error,
                    _("--unordered is for hands, and the lines are whole decks; give the size of "
                      "the deck with -n or --deck, or that of each hand with --hand"));
    if (options->chained && unseen)
        return FAIL(error, _("--chained needs whole decks, and the lines show %d of %d cards"),
                    log->file.seen, labels->cards);
    AuditForm *form = &log->form;
    *form = (AuditForm){
        .cards = labels->cards,
        .list = labels->listed && log_is_relative(log) ? NULL : options->list,
        .observed = {.unseen = unseen,
                     .unordered = options->unordered,
                     .by_name = copies && !log_is_relative(log),
                     .untraced = log_is_relative(log) && 2 * labels->count <= labels->cards},
        .coverage = unseen ? COVERS_HANDS : COVERS_DECKS,
        .in_turn = !options->counted};
    if (!options->counted &&
        !(copies && (unseen || log_is_relative(log)))) /* else orders are not equally likely */
        form->coverage |= COVERS_REPEATS;
    completer_init(&log->completer, labels->name_of, labels->cards);
    const bool needs_list = form->observed.by_name || (options->needs_names && !labels->numeric &&
                                                       !labels->vacant && !log_is_relative(log));
    if (!needs_list || labels->listed || (form->list && !copies))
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
    const Labels *labels = &log->file.labels;
    const int sorted = record->is_start || seen <= log->file.sorted ? 0 : log->file.sorted;
    uint16_t filled[MAX_CARDS];
    uint16_t *order = names;
    if (seen < labels->cards || labels->count < labels->cards || log->options.unordered ||
        log_is_relative(log)) {
        complete_deck(&log->completer, names, seen,
                      log->options.unordered && !record->is_start && !sorted, filled);
        order = filled;
    }
    for (int at = 0; sorted && at < seen; at += sorted)
        rng_shuffle(&log->completer.rng, order + at, MIN(sorted, seen - at));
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

bool log_to_decks(Log *log, const Record *record, Error *error)
{
    const LogOptions *options = &log->options;
    Labels *labels = &log->file.labels;
    const int seen = record->count;
    const bool is_hand = log->file.seen < labels->cards && !record->is_start;
    const int least = !is_hand        ? labels->cards
                      : options->hand ? MIN(options->hand, log->file.seen)
                                      : log->file.seen;
    uint16_t names[MAX_CARDS];
    if (!labels_read(labels, record, least, names, error))
        return lines_fail_at(log->file.name, record->line, error);
    if (labels->has_late_zero && (options->needs_names || options->list))
        return FAIL(error,
                    _("%s: a card 0 came after the cards were taken to start at 1; give "
                      "--start-order \"$(seq -s ' ' 0 %d)\""),
                    log->file.name, labels->cards - 1);
    if (!log->form.cards && !settle_form(log, error))
        return false;
    const uint64_t times = options->counted ? record->times : 1;
    if (options->counted && times > MAX_COUNTED_DECKS - log->shuffles) {
        error_set(error, _("the counts add up to more than the limit of %s decks"),
                  number_grouped(MAX_COUNTED_DECKS).text);
        return lines_fail_at(log->file.name, record->line, error);
    }
    log->short_lines += seen < log->file.seen;
    for (uint64_t i = 0; i < times && (i == 0 || !progress_is_cancelled(log->file.progress)); i++)
        if (!deal_one(log, record, names, seen, error))
            return false;
    return true;
}
