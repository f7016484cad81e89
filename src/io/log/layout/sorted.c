/* Finds hands that were sorted for display, in any order of the cards: by suit, by cost, by name.
 * Judged as dealt, they would look badly biased. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "io/log/layout/layout.h"

/* Fair hands look this sorted once in 65,000 logs; it takes more than that to detect a bias. */
enum { ENOUGH_BITS = 16, LONGEST_SOUGHT = 64, MOST_NAMES_WITH_TIES = 150 };

typedef struct {
    int lines, names;
    int length[OPENING_RECORDS];
    uint16_t cards[OPENING_RECORDS][MAX_CARDS];
    uint8_t *before; /* [a * names + b] is `trial` once a has come before b */
    uint8_t trial;   /* counts up from 2 */
} HandLines;

typedef struct {
    int agreements;      /* neighbours that had been seen in that order before */
    double bits_of_runs; /* the surprise of hands that follow the labels' own order */
    bool rises, falls;
    int same_next, new_next; /* cards followed by the same card as last time, and by another */
    int next[MAX_CARDS];
} SortEvidence;

/* Returns false if two cards of the hand have come in the other order before. */
static bool add_hand(HandLines *log, const uint16_t *hand, int count, SortEvidence *evidence)
{
    for (int i = 1, copies = 1, kinds = 1; i < count; i++, copies++) {
        if (hand[i] == hand[i - 1])
            continue;
        evidence->agreements += log->before[hand[i - 1] * log->names + hand[i]] == log->trial;
        evidence->bits_of_runs += log2(++kinds);
        *(hand[i] > hand[i - 1] ? &evidence->rises : &evidence->falls) = true;
        int *next = &evidence->next[hand[i - 1]];
        const int now = copies * MAX_CARDS + hand[i];
        evidence->same_next += *next == now;
        evidence->new_next += *next && *next != now;
        *next = now;
        copies = 0;
    }
    for (int i = 0; i < count; i++) {
        for (int j = i + 1; j < count; j++) {
            if (hand[i] != hand[j] && log->before[hand[j] * log->names + hand[i]] == log->trial)
                return false;
            log->before[hand[i] * log->names + hand[j]] = log->trial;
        }
    }
    return true;
}

/* Whether the first `length` cards of every line are sorted hands of `size`. Cards that always have
 * the same neighbours were not sorted, but never shuffled. */
static bool are_sorted(HandLines *log, int size, int length)
{
    SortEvidence evidence = {0};
    log->trial++;
    for (int line = 0; line < log->lines; line++)
        for (int at = 0; at < MIN(length, log->length[line]); at += size)
            if (!add_hand(log, log->cards[line] + at, MIN(size, log->length[line] - at), &evidence))
                return false;
    const double bits = evidence.rises && evidence.falls ? 0 : evidence.bits_of_runs;
    return fmax(bits, evidence.agreements) >= ENOUGH_BITS && log->lines > 1 &&
           (evidence.new_next > 0 || evidence.same_next < 4);
}

/* A sort by suit or by cost leaves ties in any order. Gives one name to all cards that come before
 * one another in a circle; of unsorted hands that leaves just one name. */
static void merge_ties(HandLines *log)
{
    const int names = log->names;
    uint8_t *before = memset(log->before, 0, (size_t)(names * names));
    for (int line = 0; line < log->lines; line++)
        for (int i = 1; i < log->length[line]; i++)
            before[log->cards[line][i - 1] * names + log->cards[line][i]] = 1;
    for (int via = 0; via < names; via++) /* Warshall's closure */
        for (int a = 0; a < names; a++)
            for (int b = 0; before[a * names + via] && b < names; b++)
                before[a * names + b] |= before[via * names + b];
    for (int line = 0; line < log->lines; line++)
        for (uint16_t *card = log->cards[line]; card < log->cards[line] + log->length[line]; card++)
            for (uint16_t tied = 0; tied < *card; tied++)
                *card = before[tied * names + *card] && before[*card * names + tied] ? tied : *card;
}

/* Two or three cards leave a few names out of the circle by luck, which would pass for sorted. So
 * short hands must be many, and leave several names. */
static bool leave_several_names(const HandLines *log)
{
    int times[MAX_CARDS] = {0};
    int most = 0;
    for (int line = 0; line < log->lines; line++) {
        for (int i = 0; i < log->length[line]; i++) {
            const int seen = ++times[log->cards[line][i]];
            most = MAX(most, seen);
        }
    }
    const int length = log->length[log->lines / 2];
    return log->lines * (length - 1) >= 3 * log->names && 3 * most <= log->lines * length;
}

/* The size of the sorted hands, or 0. Other cards may follow one hand, as a bonus ball does. */
static int find_sorted_size(const Opening *opening)
{
    LogFile *file = opening->records.file;
    HandLines *log = NEW(HandLines);
    int size = 0;
    for (int i = 0; i < opening->count; i++) {
        const Record *record = opening->at[i];
        if (record->is_start ||
            !labels_read(&file->labels, record, 1, log->cards[log->lines], &(Error){0}))
            continue;
        log->length[log->lines++] = record->count;
        size = MAX(size, MIN(record->count, MIN(file->labels.cards - 1, LONGEST_SOUGHT)));
    }
    log->trial = 1;
    log->names = file->labels.count;
    log->before = memory_new((size_t)log->names, (size_t)log->names);
    int same_top = 0;
    for (int i = 1; i < log->lines; i++)
        same_top += log->cards[i][0] == log->cards[i - 1][0];
    /* A card that sticks to the top would pass for the start of one sorted hand. */
    const bool may_be_one = file->seen < file->labels.cards && 2 * same_top < log->lines;
    const int longest = size;
    while (size > 1 && !are_sorted(log, size, MAX_CARDS) &&
           !(may_be_one && are_sorted(log, size, size)))
        size--;
    size =
        size > 2 || size == longest ? size : 0; /* pairs are often in order after a poor shuffle */
    if (size < 2 && may_be_one && longest > 1 && longest <= MAX_HAND &&
        log->names <= MOST_NAMES_WITH_TIES) {
        merge_ties(log);
        size = (longest > 3 || leave_several_names(log)) && are_sorted(log, longest, longest)
                   ? longest
                   : 0;
    }
    free(log->before);
    free(log);
    return size > 1 ? size : 0;
}

bool layout_check_order(const Opening *opening, Error *error)
{
    LogFile *file = opening->records.file;
    const LogOptions *options = file->options;
    const int size = options->ordered || options->chained ? 0 : find_sorted_size(opening);
    const Record *line = opening->at[opening->count - 1];
    const int hand = size < line->count ? size : 0; /* 0 if each line is one hand */
    if (options->unordered && (options->hand < file->seen || options->hand == size))
        file->sorted = options->hand;
    const bool fits_a_hand = file->seen <= MIN(MAX_HAND, file->labels.cards - 1);
    if (size == 0 || (options->unordered && (file->sorted ? file->sorted == size : fits_a_hand)))
        return true;
    if (MIN(size, file->seen) > MAX_HAND)
        return FAIL(error,
                    _("%s: its hands of %d cards are all sorted, and the limit for sorted hands is "
                      "%d cards; if they were dealt in that order, give --ordered"),
                    file->name, size, MAX_HAND);
    const Label question =
        hand ? label_of(_("Every line begins with %d cards in order. Were the hands sorted for "
                          "display?"),
                        hand)
             : label_of(_("Every hand is in order. Were they sorted for display?"));
    const int advised = hand || !options->hand ? hand : file->seen;
    doubt_ask(file->doubt, line, question,
              (LogAnswer){_("Yes, they were sorted"), {.unordered = true, .hand = advised}},
              (LogAnswer){_("No, they were dealt so"), {.ordered = true}}, error);
    return FAIL_AT(error, "%s", file->name);
}
