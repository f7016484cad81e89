/* What the deck of a log is: its labels, and whether the lines show all of it. */
#include "io/log/layout/layout.h"
#include "io/log/word.h"

enum { LINES_TO_BLAME_NONE = 5 };

/* A log may give a list's cards by name, or by their numbers in it. */
static bool uses_names(const Record *record, const DeckList *list)
{
    int known = 0;
    for (int i = 0; list && i < record->count; i++)
        known += deck_list_find(list, record_word(record, i)) >= 0;
    return 2 * known >= record->count && known > 0;
}

static bool take_size(const Opening *opening, int cards, Error *error)
{
    LogFile *file = opening->records.file;
    bool numbers = true;
    bool has_zero = false;
    for (int at = 0; at < opening->count; at++) {
        for (int i = 0; i < opening->at[at]->count; i++) {
            double value = -1;
            numbers &= word_read_number(record_word(opening->at[at], i), &value) && value >= 0 &&
                       value <= cards;
            has_zero |= value == 0;
        }
    }
    labels_take_size(&file->labels, cards, numbers, has_zero ? 0 : 1);
    return numbers || !file->options->list ||
           FAIL(error,
                _("%s: the cards are neither the names in the --deck list nor numbers up to %d"),
                file->name, cards);
}

/* With no majority, the record with the most different cards is the least likely to be at fault. */
static const Record *most_varied(const Opening *opening, Labels *labels)
{
    const Record *best = opening->at[0];
    for (int i = 0, most = 0; i < opening->count; i++) {
        if (labels_take(labels, opening->at[i], false, &(Error){0}) && labels->count > most) {
            most = labels->count;
            best = opening->at[i];
        }
    }
    return best;
}

/* Copies are believed when lines agree on them, or when they are too many for a slip. */
static bool check_copies(const Labels *labels, int agreeing, Error *error)
{
    int name = 0;
    while (name < labels->count && labels->copies[name] == 1)
        name++;
    return name == labels->count || agreeing > 1 ||
           (agreeing == 1 && labels->cards - labels->count > 1) ||
           FAIL(error, _("card %s appears twice; if the deck has copies, list them with --deck"),
                text_quote(labels->label[name]).text);
}

static bool take_labels(const Opening *opening, int short_lines, Error *error)
{
    LogFile *file = opening->records.file;
    const int cards = log_file_cards(file);
    const Record *middle = opening->at[opening->count / 2];
    if (uses_names(middle, file->options->list)) {
        labels_take_list(&file->labels, file->options->list);
        return true;
    }
    if (opening->at[0]->is_start)
        return labels_take(&file->labels, opening->at[0], true, error) ||
               lines_fail_at(file->name, opening->at[0]->line, error);
    uint64_t hashes[OPENING_RECORDS];
    for (int i = 0; i < opening->count; i++)
        hashes[i] = record_hash(opening->at[i]);
    const int majority = find_majority(hashes, opening->count);
    if (2 * short_lines > opening->count)
        return majority < 0 || middle->count <= MAX_HAND || opening->count < LINES_TO_BLAME_NONE
                   ? take_size(opening, cards, error)
                   : FAIL(error,
                          _("%s: every line holds the same %d cards, but the deck that you gave "
                            "has %d"),
                          file->name, middle->count, cards);
    if (!cards && middle->count == 1 && file->options->counted)
        return FAIL(error, _("%s: counts top cards; give the size of the deck with -n"),
                    file->name);
    if (!cards && majority < 0 && opening->count >= LINES_TO_BLAME_NONE)
        return FAIL(error,
                    _("%s: the lines hold different cards, so they are not whole decks; if they "
                      "are the top %d cards, give the whole deck with -n N or --deck FILE"),
                    file->name, middle->count);
    const Record *model =
        majority < 0 ? most_varied(opening, &file->labels) : opening->at[majority];
    if (!labels_take(&file->labels, model, true, error) ||
        !check_copies(&file->labels, majority < 0 ? 0 : opening->count, error))
        return lines_fail_at(file->name, model->line, error);
    return !file->options->cards || file->options->cards == file->labels.cards ||
           FAIL(error, _("%s: -n is %d, but its decks have %d cards"), file->name,
                file->options->cards, file->labels.cards);
}

/* The records, but for starting orders, that have fewer cards than this. */
static int count_shorter(const Opening *opening, int cards)
{
    int count = 0;
    for (int i = 0; i < opening->count; i++)
        count += !opening->at[i]->is_start && opening->at[i]->count < cards;
    return count * (opening->at[0]->is_start ? 2 : 1);
}

bool layout_find_deck(const Opening *opening, Error *error)
{
    LogFile *file = opening->records.file;
    if (!file->labels.cards &&
        !take_labels(opening, count_shorter(opening, log_file_cards(file)), error))
        return false;
    if (file->seen)
        return true;
    int usual = file->labels.cards;
    while (usual > 1 && 2 * count_shorter(opening, usual) > opening->count)
        usual--;
    /* Hands may differ in size, as after a mulligan. But a rare or very short one was cut off. */
    const int cut_off = count_shorter(opening, usual / 2 + 1);
    const bool differ = usual < file->labels.cards &&
                        16 * (count_shorter(opening, usual) - cut_off) >= opening->count;
    file->seen = usual;
    while (differ && count_shorter(opening, file->seen) > cut_off)
        file->seen--;
    if (count_shorter(opening, file->seen + 1) < opening->count && usual < file->labels.cards)
        notes_add(&file->notes,
                  P_("%s: the lines differ in length, so %d card of each is judged",
                     "%s: the lines differ in length, so %d cards of each are judged", file->seen),
                  file->name, file->seen);
    return true;
}
