/* A last check of the reading, whatever the format: the text that was left out of the first lines
 * must hold no card. Leaving out a card that never moves would pass a biased shuffle. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "io/log/formats/words.h"
#include "io/log/layout/layout.h"
#include "io/log/layout/spelling.h"
#include "io/log/word.h"

enum {
    FURTHEST = 24, /* tokens from the cards */
    FEWEST_ROWS = 3,
    CLASHES_EXPECTED = 3, /* of a number that is no card, before their absence tells */
    OTHER_CHANGES = 6,    /* tokens that change from line to line, beyond a row number and a seed */
};

/* What the rows have at one distance before or after their cards. */
typedef struct {
    int cards;   /* the times that it looked like a card */
    int clashes; /* and was one of the row's own */
    int falls;   /* and was a number below the one before */
    double last;
    bool named; /* it follows a word like "hand" */
    Label example;
    char *text;    /* of the row that has the example */
    uint64_t line; /* where that begins */
} SideColumn;

typedef struct {
    const Opening *opening;
    const LogFile *file;
    Spelling spelling;
    bool has_room;     /* the deck may have a card that has not been seen */
    bool draws_copies; /* the rows are hands of names, of which the deck has copies */
    int rows;
    int changes; /* tokens that were left out, and differ from those of the row before */
    char *text;  /* of the row */
    Tokens row, row_before;
    SideColumn columns[2 * FURTHEST + 1];
} LeftOut;

static bool is_taken_too(const Tokens *row, const Token *card, int length)
{
    for (const Token *at = row->at; at + length <= row->at + row->count; at++)
        if (at->taken && at->hash == card->hash &&
            tokens_hash(at, length) == tokens_hash(card, length))
            return true;
    return false;
}

/* Whether one of the two words before a token says that it is a card, as in "trump is 51". */
static bool is_called_a_card(const Tokens *row, int at)
{
    for (int before = MAX(at - 2, 0); before < at; before++)
        if (word_names_a_card(tokens_text(&row->at[before], 1).text))
            return true;
    return false;
}

/* A number or a letter that would be the deck's first or last card in order, and which touches the
 * cards or is called one. A deck of a usual size is taken to be complete. */
static bool extends_range(const LeftOut *check, int at, int distance)
{
    const Spelling *spelling = &check->spelling;
    const Token *token = &check->row.at[at];
    const Label before = at > 0 ? tokens_text(token - 1, 1) : (Label){""};
    const Label after = at + 1 < check->row.count ? tokens_text(token + 1, 1) : (Label){""};
    const bool is_named = (word_names_rows(before.text) && !word_names_decks(before.text)) ||
                          word_names_size(before.text) || word_names_size(after.text);
    const bool has_word = is_letter(distance < 0 ? *before.text : *after.text);
    const bool touches =
        abs(distance) == 1 && !is_named && !(has_word && check->opening->at[0]->enclosed);
    const bool is_open = spelling->most - spelling->least <= spelling->cards &&
                         spelling->cards != 52 && (spelling->cards <= 10 || spelling->cards % 10);
    const double most = spelling->most + (distance > 0); /* before them it is the size */
    return is_open && token->value >= spelling->least - 1 && token->value <= most &&
           (touches || is_called_a_card(&check->row, at));
}

/* How many tokens from `at` on look like one card, or 0. */
static int card_length(const LeftOut *check, int at, int room, int distance)
{
    const Token *token = &check->row.at[at];
    for (int length = MIN(room, MAX_CARD_TOKENS); length > 0; length--)
        if (spelling_knows(&check->spelling, token, length) ||
            (check->has_room && spelling_allows(&check->spelling, token, length)))
            return length;
    return check->has_room && extends_range(check, at, distance);
}

/* Looks through the tokens from `from` to `to`, which lie between the cards or beside them. */
static void search_gap(LeftOut *check, int from, int to, uint64_t line)
{
    const int start = from == 0 ? MAX(to - FURTHEST, 0) : from;
    for (int at = start, length = 0; at < MIN(to, start + FURTHEST); at += MAX(length, 1)) {
        const Token *token = &check->row.at[at];
        length = card_length(check, at, to - at, from == 0 ? at - to : at - from + 1);
        const int distance = from == 0 ? at + length - 1 - to : at - from + 1;
        if (length == 0)
            continue;
        /* Copies cannot be told apart, so the one that is left over may be on either side. */
        SideColumn *column = &check->columns[FURTHEST + (check->draws_copies ? 0 : distance)];
        column->falls += column->cards > 0 && token->value < column->last;
        column->last = token->value;
        column->named = at > 0 && word_names_decks(tokens_text(token - 1, 1).text);
        column->clashes += !check->draws_copies && is_taken_too(&check->row, token, length);
        if (column->cards++ == 0) {
            column->example = tokens_text(token, length);
            column->text = check->text;
            column->line = line;
        }
    }
}

/* A row is the text of the records from `first` to `end`, which begin on one line. */
static void search_row(LeftOut *check, int first, int end)
{
    Tokens *row = &check->row;
    int at = 0;
    for (int i = first; i < end; i++)
        for (int place = 0; place < check->opening->at[i]->count && at >= 0; place++)
            at = tokens_take(row, at, record_word(check->opening->at[i], place));
    if (at <= 0) /* the cards are written in another way, as with JSON's escapes */
        return;
    for (int from = 0, to = 0; from < row->count; from = to + 1) {
        for (to = from; to < row->count && !row->at[to].taken; to++)
            check->changes += check->rows > 0 && to < check->row_before.count &&
                              row->at[to].hash != check->row_before.at[to].hash;
        search_gap(check, from, to, check->opening->at[first]->line);
    }
    check->rows++;
    check->row_before = *row;
}

static void search_rows(LeftOut *check, Lines *lines)
{
    const Opening *opening = check->opening;
    Arena *texts = &opening->records.file->stages;
    for (int first = 0, end = 0; first < opening->count; first = end) {
        while (end < opening->count && opening->at[end]->line == opening->at[first]->line)
            end++;
        const uint64_t last =
            end < opening->count ? opening->at[end]->line - 1 : opening->at[first]->line;
        GROWING(text);
        for (char *line = NULL; lines->number < last;) {
            if (!lines_next(lines, &line, &(Error){0}) || !line)
                return;
            text_fold(line);
            if (lines->number >= opening->at[first]->line && !line_is_decoration(line))
                writer_add(&text, "%s ", line);
        }
        check->text = arena_keep(texts, memory_text(text.text));
        check->row.count = 0;
        tokens_add(&check->row, check->text);
        search_row(check, first, end);
    }
}

/* A number beside a hand is a card only if it is never in the hand, when by luck it would be. */
static bool holds_card(const LeftOut *check, const SideColumn *column)
{
    const LogFile *file = check->file;
    const bool may_be_count = file->options->counted || file->options->uncounted;
    const bool tells =
        !word_is_number(column->example.text) || file->seen == file->labels.cards ||
        (column->named && column->falls > 0) ||
        (!may_be_count && check->rows * file->seen >= CLASHES_EXPECTED * file->labels.cards);
    return tells && 3 * column->cards > 2 * check->rows && column->clashes == 0;
}

static bool all_are_equal(const Opening *opening)
{
    for (int i = 1; i < opening->count; i++)
        if (!record_equals(opening->at[0], opening->at[i]))
            return false;
    return true;
}

/* Where the file has fields, log.c offers those as the answers. */
static bool ask_whether_card(const LeftOut *check, const SideColumn *column, Error *error)
{
    const LogFile *file = check->file;
    const bool whole = file->seen == file->labels.cards;
    const Label card = text_quote(column->example.text);
    const LogOptions no = {.cards = whole ? file->seen : 0, .hand = whole ? 0 : file->seen};
    if (file->fields.count == 0)
        doubt_offer(file->doubt, column->text,
                    label_of(_("Is %s a card too? If so, press Esc and give a pattern for a card."),
                             card.text),
                    (LogAnswer){_("No, leave it out"), no});
    error_set(error,
              _("is %s a card too? If so, write it like the others, or describe a card with "
                "--pattern; if not, give %s %d"),
              card.text, whole ? "-n" : "--hand", file->seen);
    return lines_fail_at(file->name, column->line, error);
}

static bool judge(const LeftOut *check, Error *error)
{
    const LogFile *file = check->file;
    const Record *first = check->opening->at[0];
    const bool whole = file->seen == file->labels.cards;
    const bool is_given =
        whole ? file->options->cards || file->options->list : file->options->hand == file->seen;
    if (check->rows < FEWEST_ROWS || is_given)
        return true;
    if (all_are_equal(check->opening) &&
        check->changes > MAX(OTHER_CHANGES, first->count) * (check->rows - 1)) {
        error_set(error,
                  _("does the deck begin with %s, the same in every line? If so, give %s %d; if "
                    "not, describe a card with --pattern"),
                  text_quote(record_word(first, 0)).text, whole ? "-n" : "--hand", file->seen);
        return lines_fail_at(file->name, first->line, error);
    }
    for (const SideColumn *column = check->columns;
         column < check->columns + COUNT_OF(check->columns); column++) {
        if (holds_card(check, column))
            return ask_whether_card(check, column, error);
    }
    return true;
}

bool layout_check_left_out(const Opening *opening, Error *error)
{
    LogFile *file = opening->records.file;
    if (file->options->field || file->pattern)
        return true;
    LeftOut *check = arena_keep(&file->stages, NEW(LeftOut));
    check->opening = opening;
    check->file = file;
    spelling_learn(&check->spelling, opening, &file->labels);
    check->has_room =
        file->seen == file->labels.cards || check->spelling.cards < file->labels.count;
    check->draws_copies = file->labels.count < file->labels.cards &&
                          file->seen < file->labels.cards &&
                          !word_is_number(record_word(opening->at[0], 0));
    const Source source = source_of_text(file->first_text, file->name);
    Lines *lines = lines_open(source, false, error);
    search_rows(check, lines);
    lines_close(lines);
    source_close(source);
    return judge(check, error);
}
