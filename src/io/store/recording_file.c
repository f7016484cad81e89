#include "io/store/recording_file.h"

#include <stdlib.h>
#include <string.h>

#include "base/text/number.h"
#include "base/text/unicode.h"

#define SEPARATORS " \t,;\"'[]"

enum { MOST_SECONDS = 3600 };

typedef struct {
    Recording recording;
    uint32_t top, bottom; /* the symbols, where it has them */
} RecordingLine;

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
    return FAIL(error, "has more than the limit of %d cards", MAX_CARDS);
}

static bool read_runs(char side, const int *lengths, int runs, Recording *recording, Error *error)
{
    int cards = 0;
    for (int run = 0; run < runs; run++, side ^= SIDE_TOP ^ SIDE_BOTTOM) {
        if (lengths[run] == 0)
            return FAIL(error, "has a run of no cards");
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
                        "is not the cards 1 to %d after one mash, which leaves two rising "
                        "sequences; for lengths of runs, put U or T first",
                        count);
    return true;
}

static Label symbol_text(uint32_t symbol)
{
    char text[UTF8_MAX + 1] = "";
    utf8_put(symbol, text);
    return text_quote(text);
}

static bool read_symbols(const char *text, RecordingLine *reading, Error *error)
{
    uint32_t symbols[MAX_CARDS];
    int cards = 0;
    while (*(text += strspn(text, SEPARATORS))) {
        const uint32_t symbol = (uint32_t)to_upper((int)utf8_next(&text));
        if (cards == MAX_CARDS)
            return fail_too_long(error);
        if (cards > 0 && reading->top != reading->bottom && symbol != reading->top &&
            symbol != reading->bottom)
            return FAIL(error,
                        "has %s at card %d, besides %s and %s; a recording has two symbols, "
                        "such as U and T",
                        symbol_text(symbol).text, cards + 1, symbol_text(reading->top).text,
                        symbol_text(reading->bottom).text);
        reading->top = cards ? MIN(reading->top, symbol) : symbol;
        reading->bottom = MAX(reading->bottom, symbol);
        symbols[cards++] = symbol;
    }
    for (int i = 0; i < cards; i++)
        reading->recording.sides[i] = symbols[i] == reading->top ? SIDE_TOP : SIDE_BOTTOM;
    return true;
}

static bool has_three_digits(const char *text)
{
    unsigned seen = 0;
    for (; *text; text++)
        seen |= is_digit(*text) ? 1U << (*text - '0') : 0;
    return __builtin_popcount(seen) > 2;
}

static bool read_recording(const char *line, RecordingLine *reading, Error *error)
{
    int numbers[MAX_CARDS + 1];
    line += strspn(line, SEPARATORS);
    const char side = (char)to_upper(*line);
    const bool has_side = side == SIDE_TOP || side == SIDE_BOTTOM;
    const int count = read_numbers(line + has_side, numbers);
    if (count > 0 && has_side)
        return read_runs(side, numbers, count, &reading->recording, error);
    if (count > 2 && has_three_digits(line))
        return read_cards(numbers, count, &reading->recording, error);
    return read_symbols(line, reading, error);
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

static bool read_format(const char *value, Error *error)
{
    int format = 0;
    if (!number_read_int(value, 1, INT32_MAX, &format, error))
        return FAIL_AT(error, "format");
    return format <= RECORDING_FORMAT ||
           FAIL(error, "format %d needs a later version of shufflelab; this one reads format %d",
                format, RECORDING_FORMAT);
}

static bool read_line(char *line, Recordings *recordings, RecordingLine *last, Error *error)
{
    text_fold(line);
    line = text_trim(line);
    line += strspn(line, SEPARATORS);
    line[strcspn(line, "#")] = '\0';
    const char *format = value_of(line, "format");
    const char *seconds = value_of(line, "seconds");
    if (format)
        return read_format(format, error);
    if (seconds)
        return (number_read_seconds(seconds, &recordings->seconds) &&
                recordings->seconds <= MOST_SECONDS) ||
               FAIL(error, "%s is not the seconds of one mash, such as 2.5",
                    text_quote(seconds).text);
    if (!*line)
        return true;
    RecordingLine reading = {0};
    if (!read_recording(line, &reading, error) ||
        !recordings_add(recordings, &reading.recording, error))
        return false;
    /* A slip of the finger could otherwise turn a recording over without a word. */
    if (reading.top && last->top && (reading.top != last->top || reading.bottom != last->bottom))
        return FAIL(error, "has the symbols %s and %s, but the lines above have %s and %s",
                    symbol_text(reading.top).text, symbol_text(reading.bottom).text,
                    symbol_text(last->top).text, symbol_text(last->bottom).text);
    *last = reading.top ? reading : *last;
    return true;
}

bool recording_file_read(Source source, Recordings *recordings, Notes *notes, Error *error)
{
    Lines *lines = lines_open(source, true, error);
    RecordingLine last = {0};
    char *line = NULL;
    bool read = lines != NULL;
    while (read && (read = lines_next(lines, &line, error)) && line)
        read = read_line(line, recordings, &last, error) ||
               lines_fail_at(source.name, lines_number(lines), error);
    lines_close(lines);
    if (read && last.top && (last.top != SIDE_TOP || last.bottom != SIDE_BOTTOM))
        NOTE(notes, "%s: took %s for the top packet and %s for the bottom one", source.name,
             symbol_text(last.top).text, symbol_text(last.bottom).text);
    return read;
}

bool recording_file_print(FILE *stream, const void *data, Error *error)
{
    const Recordings *recordings = data;
    (void)error;
    fprintf(stream, "format = %d\n", RECORDING_FORMAT);
    if (recordings->seconds > 0)
        fprintf(stream, "seconds = %s\n", number_exact(recordings->seconds).text);
    fputs("# One mash a line, from the top: T is a card of the top packet, U of the bottom one.\n",
          stream);
    for (int i = 0; i < recordings->count; i++)
        fprintf(stream, "%s\n", recordings->lines[i].sides);
    return true;
}
