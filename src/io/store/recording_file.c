#include "io/store/recording_file.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text/number.h"
#include "base/text/unicode.h"
#include "io/store/store.h"

#define SEPARATORS " \t,;\"'[]"

enum { MOST_SECONDS = 3600 };

/* The characters that stand for the two packets; 0 for a line of numbers. */
typedef struct {
    uint32_t top, bottom;
} Symbols;

/* Returns how many numbers there are, or 0 if anything else is there too. */
static int read_numbers(const char *text, int numbers[MAX_CARDS + 1])
{
    int count = 0;
    for (text += strspn(text, SEPARATORS); *text && count <= MAX_CARDS;
         text += strspn(text, SEPARATORS)) {
        const size_t digits = strspn(text, "0123456789");
        if (digits == 0 || digits > 4)
            return 0;
        numbers[count++] = (int)strtol(text, NULL, 10);
        text += digits;
    }
    return count;
}

static bool fail_too_long(Error *error)
{
    return FAIL(error, _("has more than the limit of %d cards"), MAX_CARDS);
}

static bool read_runs(char side, const int *lengths, int runs, Recording *recording, Error *error)
{
    int cards = 0;
    for (int run = 0; run < runs; run++, side ^= SIDE_TOP ^ SIDE_BOTTOM) {
        if (lengths[run] == 0)
            return FAIL(error, _("has a run of no cards"));
        if (cards + lengths[run] > MAX_CARDS)
            return fail_too_long(error);
        memset(recording->sides + cards, side, (size_t)lengths[run]);
        cards += lengths[run];
    }
    return true;
}

/* The top packet is the cards 1, 2, 3, ... for as long as they come in order. */
static bool read_cards(const int *cards, int count, Recording *recording, Error *error)
{
    int next = 1;
    if (count > MAX_CARDS)
        return fail_too_long(error);
    for (int place = 0; place < count; place++) {
        recording->sides[place] = cards[place] == next ? SIDE_TOP : SIDE_BOTTOM;
        next += cards[place] == next;
    }
    for (int place = 0; place < count; place++)
        if (recording->sides[place] == SIDE_BOTTOM && cards[place] != next++)
            return FAIL(error,
                        _("is not the cards 1 to %d after one mash, which leaves two rising "
                          "sequences; for lengths of runs, put U or T first"),
                        count);
    return true;
}

static Label symbol_text(uint32_t symbol)
{
    char text[UTF8_MAX + 1] = "";
    utf8_put(symbol, text);
    return text_quote(text);
}

/* T is the top packet. Of two other symbols, the first in sort order is. */
static bool read_symbols(const char *text, Recording *recording, Symbols *pair, Error *error)
{
    uint32_t symbols[MAX_CARDS];
    int cards = 0;
    while (*(text += strspn(text, SEPARATORS))) {
        const uint32_t symbol = (uint32_t)to_upper((int)utf8_next(&text));
        if (cards == MAX_CARDS)
            return fail_too_long(error);
        if (pair->top != pair->bottom && symbol != pair->top && symbol != pair->bottom)
            return FAIL(error,
                        _("has %s at card %d, besides %s and %s; a recording has two symbols, "
                          "such as U and T"),
                        symbol_text(symbol).text, cards + 1, symbol_text(pair->top).text,
                        symbol_text(pair->bottom).text);
        *pair = (Symbols){cards ? MIN(pair->top, symbol) : symbol, MAX(pair->bottom, symbol)};
        symbols[cards++] = symbol;
    }
    if (pair->bottom == SIDE_TOP)
        *pair = (Symbols){SIDE_TOP, pair->top};
    for (int i = 0; i < cards; i++)
        recording->sides[i] = symbols[i] == pair->top ? SIDE_TOP : SIDE_BOTTOM;
    return true;
}

static bool has_three_digits(const char *text)
{
    unsigned seen = 0;
    for (; *text; text++)
        seen |= is_digit(*text) ? 1U << (*text - '0') : 0;
    return __builtin_popcount(seen) > 2;
}

static bool read_recording(const char *line, Recording *recording, Symbols *pair, Error *error)
{
    int numbers[MAX_CARDS + 1];
    line += strspn(line, SEPARATORS);
    const char side = (char)to_upper(*line);
    const bool has_side = side == SIDE_TOP || side == SIDE_BOTTOM;
    const int count = read_numbers(line + has_side, numbers);
    if (count > 0 && has_side)
        return read_runs(side, numbers, count, recording, error);
    if (count > 2 && has_three_digits(line))
        return read_cards(numbers, count, recording, error);
    return read_symbols(line, recording, pair, error);
}

/* The value of a line "key = value", or NULL. */
static const char *value_of(char *line, const char *key)
{
    if (!text_starts_with(line, key))
        return NULL;
    line += strlen(key);
    line += strspn(line, " \t");
    return *line == '=' || *line == ':' ? text_trim(line + 1) : NULL;
}

/* Where a line's comment begins, or else its end. */
static const char *comment_of(const char *line)
{
    for (const char *next = line; *line && unicode_fold(utf8_next(&next)) != '#';)
        line = next;
    return line;
}

/* Changes the line. `above` holds the symbols that the file has used so far. */
static bool read_line(char *line, Recordings *recordings, Symbols *above, Error *error)
{
    line[comment_of(line) - line] = '\0';
    text_fold(line);
    line = text_trim(line);
    line += strspn(line, SEPARATORS);
    const char *format = value_of(line, "format");
    const char *seconds = value_of(line, "seconds");
    if (format)
        return store_check_format(format, RECORDING_FORMAT, error);
    if (seconds)
        return (number_read_seconds(seconds, &recordings->seconds) &&
                recordings->seconds <= MOST_SECONDS) ||
               FAIL(error, _("%s is not the seconds of one mash, such as 2.5"),
                    text_quote(seconds).text);
    if (!*line)
        return true;
    Recording recording = {""};
    Symbols pair = {0};
    if (!read_recording(line, &recording, &pair, error) ||
        !recordings_add(recordings, &recording, error))
        return false;
    /* One mistyped symbol could otherwise swap the packets unnoticed. */
    if (pair.top && above->top && (pair.top != above->top || pair.bottom != above->bottom))
        return FAIL(error, _("has the symbols %s and %s, but the lines above have %s and %s"),
                    symbol_text(pair.top).text, symbol_text(pair.bottom).text,
                    symbol_text(above->top).text, symbol_text(above->bottom).text);
    *above = pair.top ? pair : *above;
    return true;
}

bool recording_file_read(Source source, Recordings *recordings, Notes *notes, Error *error)
{
    Lines *lines = lines_open(source, true, error);
    Symbols pair = {0};
    char *line = NULL;
    bool read = lines != NULL;
    while (read && (read = lines_next(lines, &line, error)) && line)
        read = read_line(line, recordings, &pair, error) ||
               lines_fail_at(source.name, lines->number, error);
    lines_close(lines);
    if (read && pair.top && (pair.top != SIDE_TOP || pair.bottom != SIDE_BOTTOM))
        notes_add(notes, _("%s: took %s for the top packet and %s for the bottom one"), source.name,
                  symbol_text(pair.top).text, symbol_text(pair.bottom).text);
    return read;
}

typedef struct {
    const Recordings *wanted;
    int deleted;
    Writer *text;
    Recordings read; /* from the old file, so far */
    Symbols pair;
    int written; /* of the wanted recordings */
    bool timed;  /* the wanted seconds are written */
} Rewriter;

/* A file keeps to one pair of symbols, so this uses the file's own. */
static void add_recording(Rewriter *rewriter)
{
    const Symbols pair = rewriter->pair.top ? rewriter->pair : (Symbols){SIDE_TOP, SIDE_BOTTOM};
    for (const char *side = rewriter->wanted->lines[rewriter->written++].sides; *side; side++) {
        char symbol[UTF8_MAX + 1] = "";
        utf8_put(*side == SIDE_TOP ? pair.top : pair.bottom, symbol);
        writer_add(rewriter->text, "%s", symbol);
    }
}

static void add_seconds(Rewriter *rewriter)
{
    writer_add(rewriter->text, "seconds = %s", number_exact(rewriter->wanted->seconds).text);
}

static bool rewrite_line(Rewriter *rewriter, const char *line, Error *error)
{
    Recordings *read = &rewriter->read;
    const Recordings *wanted = rewriter->wanted;
    const int row = read->count;
    char *copy = memory_text(line);
    read->seconds = 0;
    const bool good = read_line(copy, read, &rewriter->pair, error);
    free(copy);

    const bool is_recording = read->count > row;
    const size_t start = rewriter->text->length;
    const char *rest = comment_of(line);
    rewriter->timed |= read->seconds > 0;
    if (is_recording && row == rewriter->deleted) {
        if (!*rest)
            return good;
    } else if (is_recording &&
               strcmp(read->lines[row].sides, wanted->lines[rewriter->written].sides) != 0) {
        add_recording(rewriter);
    } else if (read->seconds > 0 && read->seconds != wanted->seconds) {
        add_seconds(rewriter);
    } else {
        rewriter->written += is_recording;
        rest = line;
    }
    writer_add(rewriter->text, "%s%s\n", *rest && rewriter->text->length > start ? " " : "", rest);
    return good;
}

bool recording_file_rewrite(Source source, const Recordings *wanted, int deleted, Writer *text,
                            Error *error)
{
    Rewriter *rewriter = NEW(Rewriter);
    rewriter->wanted = wanted;
    rewriter->deleted = deleted;
    rewriter->text = text;
    Lines *lines = lines_open(source, true, error);
    char *line = NULL;
    bool read = lines != NULL;
    while (read && (read = lines_next(lines, &line, error)) && line)
        read = rewrite_line(rewriter, line, error);
    lines_close(lines);
    if (!rewriter->timed && wanted->seconds > 0) {
        add_seconds(rewriter);
        writer_add(text, "\n");
    }
    while (rewriter->written < wanted->count) {
        add_recording(rewriter);
        writer_add(text, "\n");
    }
    free(rewriter);
    return read;
}
