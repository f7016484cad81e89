#include "io/log/labels.h"

#include <stdlib.h>
#include <string.h>

#include "base/rng.h"
#include "base/text/text.h"
#include "io/log/word.h"

/* A whole number in its plain spelling, or an empty label if the word is not one. */
static Label plain_number(const char *word)
{
    double value = 0;
    return word_read_number(word, &value) ? label_of("%.0f", value) : (Label){""};
}

/* The one label that is the same name as the word. Where 'a' and 'A' are two cards, there is none.
 */
static int look_up_name(const Labels *labels, const char *word)
{
    const uint64_t key = word_hash(word);
    int found = -1;
    for (int card = 0; card < labels->count; card++) {
        if (labels->key[card] == key && found >= 0)
            return -1;
        found = labels->key[card] == key ? card : found;
    }
    return found;
}

int labels_find(Labels *labels, const char *word)
{
    int card = label_index_find(&labels->label_index, word);
    if (card < 0) {
        card = label_index_find(&labels->label_index, plain_number(word).text);
        card = card < 0 && !labels->numeric ? look_up_name(labels, word) : card;
        if (card >= 0)
            label_index_add(&labels->label_index, word, card);
    }
    return card;
}

static int compare_numbers(const void *a, const void *b)
{
    double left = strtod(*(const char *const *)a, NULL);
    double right = strtod(*(const char *const *)b, NULL);
    return (left > right) - (left < right);
}

static int compare_bytes(const void *a, const void *b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

/* For labels that differ only in a closing number, so that "c2" comes before "c10". */
static int compare_suffixes(const void *a, const void *b)
{
    size_t left = strlen(*(const char *const *)a);
    size_t right = strlen(*(const char *const *)b);
    return left == right ? compare_bytes(a, b) : (left > right) - (left < right);
}

static bool share_stem(const char **words, int count)
{
    const size_t stem = strcspn(words[0], "0123456789");
    for (int i = 0; i < count; i++)
        if (strncmp(words[i], words[0], stem) != 0 ||
            words[i][stem + strspn(words[i] + stem, "0123456789")])
            return false;
    return true;
}

static void sort_words(const char **words, int count, bool numeric)
{
    if (numeric)
        qsort(words, (size_t)count, sizeof *words, compare_numbers);
    else
        qsort(words, (size_t)count, sizeof *words,
              share_stem(words, count) ? compare_suffixes : compare_bytes);
}

static bool check_word(const char *word, Error *error)
{
    if (strncmp(word, "...", 3) == 0)
        return FAIL(error,
                    _("the deck is cut short at %s; print all of it, as with deck.join(' ') or ' "
                      "'.join(map(str, deck))"),
                    text_quote(word).text);
    return !word_is_hole(word) ||
           FAIL(error, _("%s is not a card; does the shuffle reach past the end of the deck?"),
                text_quote(word).text);
}

static void begin(Labels *labels, int cards)
{
    memset(labels, 0, offsetof(Labels, label_index));
    label_index_clear(&labels->label_index, cards);
    labels->cards = cards;
}

static void set_label(Labels *labels, int name, const char *label)
{
    labels->label[name] = label_index_add(&labels->label_index, label, name);
    labels->key[name] = labels->numeric ? 0 : word_hash(label);
}

void labels_take_list(Labels *labels, const DeckList *list)
{
    begin(labels, list->cards);
    labels->listed = true;
    labels->count = list->names;
    memcpy(labels->name_of, list->name_of, sizeof list->name_of);
    memcpy(labels->copies, list->copies, sizeof list->copies);
    for (int name = 0; name < list->names; name++) {
        set_label(labels, name, list->name[name]);
        labels->label[name] = list->name[name];
    }
}

void labels_take_size(Labels *labels, int cards, bool numbered, int least)
{
    begin(labels, cards);
    labels->count = cards;
    labels->numeric = numbered;
    labels->vacant = numbered ? least : cards;
    for (int card = 0; card < cards; card++) {
        labels->name_of[card] = (uint16_t)card;
        labels->copies[card] = 1;
        if (card < cards - labels->vacant)
            set_label(labels, card, label_of("%d", card + least).text);
    }
}

/* A new label takes a random vacancy. Taken in turn, they would make the first hand look
 * unshuffled. */
static int admit(Labels *labels, const char *word)
{
    const Label number = plain_number(word);
    if (labels->vacant == 0 || (labels->numeric && strcmp(number.text, "0") != 0 &&
                                strcmp(number.text, label_of("%d", labels->cards).text) != 0))
        return -1;
    Rng rng;
    rng_seed(&rng, NULL, 1, UINT64_MAX - (uint64_t)labels->vacant);
    int name = -1;
    for (int skip = rng_below(&rng, labels->vacant); skip >= 0; skip -= !labels->label[name])
        name++;
    set_label(labels, name, *number.text ? number.text : word);
    labels->has_late_zero = labels->numeric && *number.text == '0';
    labels->vacant -= labels->label[name] != NULL;
    return labels->label[name] ? name : -1;
}

bool labels_take(Labels *labels, const Record *record, bool sort, Error *error)
{
    const int count = record->count;
    if (count < MIN_CARDS || count > MAX_CARDS)
        return FAIL(error,
                    P_("has %d card; a deck has %d to %d, parted by spaces or commas",
                       "has %d cards; a deck has %d to %d, parted by spaces or commas", count),
                    count, MIN_CARDS, MAX_CARDS);
    begin(labels, count);
    const char *words[MAX_CARDS];
    labels->numeric = true;
    for (int i = 0; i < count; i++) {
        words[i] = record_word(record, i);
        if (!check_word(words[i], error))
            return false;
        labels->numeric &= word_is_number(words[i]);
    }
    if (sort)
        sort_words(words, count, labels->numeric);
    for (int card = 0; card < count; card++) {
        Label number = plain_number(words[card]);
        const char *label = *number.text ? number.text : words[card];
        int name = label_index_find(&labels->label_index, label);
        if (name < 0)
            set_label(labels, name = labels->count++, label);
        labels->name_of[card] = (uint16_t)name;
        labels->copies[name]++;
    }
    return labels->count > 1 ||
           FAIL(error, _("card %s appears twice, and no other does; there is no order to judge"),
                text_quote(words[0]).text);
}

static bool fail_on_unknown(const Labels *labels, const char *word, Error *error)
{
    const Label last = labels->label[labels->count - 1]
                           ? text_quote(labels->label[labels->count - 1])
                           : label_of("'%d'", labels->cards);
    if (!labels->label[0])
        return FAIL(error, _("has more than the limit of 128 KiB of labels"));
    return FAIL(error, _("unknown card %s; the deck has %d cards, %s to %s"), text_quote(word).text,
                labels->cards, text_quote(labels->label[0]).text, last.text);
}

/* The slow way, which suits any record and names the fault. */
static bool read_with_care(Labels *labels, const Record *record, int least, uint16_t *names,
                           Error *error)
{
    uint16_t held[MAX_CARDS];
    memset(held, 0, sizeof *held * (size_t)labels->count);
    for (int i = 0; i < record->count; i++) {
        const char *word = record_word(record, i);
        int name = labels_find(labels, word);
        if (name < 0 && labels->vacant && !check_word(word, error))
            return false;
        name = name < 0 ? admit(labels, word) : name;
        if (name < 0)
            return fail_on_unknown(labels, word, error);
        if (held[name]++ == labels->copies[name])
            return labels->count == labels->cards
                       ? FAIL(error,
                              _("card %s is repeated; a deck holds each card once, unless --deck "
                                "lists its copies"),
                              text_quote(word).text)
                       : FAIL(error, _("has more than the deck's %d of %s"), labels->copies[name],
                              text_quote(word).text);
        names[i] = (uint16_t)name;
    }
    const int count = record->count;
    if (count >= least)
        return true;
    if (least < labels->cards)
        return FAIL(error,
                    P_("shows %d card, where %d are judged; --hand %d takes such lines too",
                       "shows %d cards, where %d are judged; --hand %d takes such lines too",
                       count),
                    count, least, count);
    int missing = 0;
    while (held[missing] == labels->copies[missing])
        missing++;
    return FAIL(error, _("card %s is missing; the line has %d of the %d cards"),
                text_quote(labels->label[missing] ? labels->label[missing] : "?").text, count,
                labels->cards);
}

/* A pass of its own, so that no look-up waits for the mark of the card before. */
static bool has_every_card(const uint16_t *order, int cards)
{
    bool seen[MAX_CARDS];
    memset(seen, false, (size_t)cards);
    for (int i = 0; i < cards; i++)
        seen[order[i]] = true;
    return !memchr(seen, false, (size_t)cards);
}

bool labels_read(Labels *labels, const Record *record, int least, uint16_t *names, Error *error)
{
    return (record->count == labels->cards && labels->count == labels->cards &&
            label_index_find_all(&labels->label_index, record, names) &&
            has_every_card(names, labels->cards)) ||
           read_with_care(labels, record, least, names, error);
}
