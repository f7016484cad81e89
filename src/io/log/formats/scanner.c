#include "io/log/formats/scanner.h"

#include <string.h>

#include "io/log/formats/outside.h"
#include "io/log/word.h"

enum { CALL = 'c' }; /* the parenthesis of array( or np.int64( */

static const uint8_t classes[256] = {
    ['\0'] = LINE_END, [' '] = SPACE,  [','] = SEPARATOR, [';'] = SEPARATOR, ['\t'] = SEPARATOR,
    ['|'] = SEPARATOR, ['"'] = QUOTE,  ['\''] = QUOTE,    ['`'] = QUOTE,     ['['] = OPENER,
    ['('] = OPENER,    ['{'] = OPENER, [']'] = CLOSER,    [')'] = CLOSER,    ['}'] = CLOSER,
};

static Class class_of(char character)
{
    return classes[(unsigned char)character];
}

void scanner_clear(Scanner *scanner)
{
    record_begin(&scanner->record, scanner->line);
    if (scanner->at && scanner->at > scanner->prefix + 1)
        outside_read_before(&scanner->record.outside, scanner->prefix, scanner->at);
}

bool scanner_fail(Scanner *scanner)
{
    return records_fail_at(&scanner->records, scanner->record.line, scanner->error);
}

bool scanner_fail_unclosed(Scanner *scanner)
{
    error_set(scanner->error,
              _("a bracket is opened here and never closed; if the cards are written in another "
                "way, describe one with --pattern. %s"),
              LOG_EXAMPLE);
    return scanner_fail(scanner);
}

ALWAYS_INLINE bool add_word(Scanner *scanner, const char *word, size_t length)
{
    Record *record = &scanner->record;
    uint32_t start = record->start[record->count];
    if (record->count == RECORD_WORDS || start + length >= RECORD_BYTES)
        return record_add(record, word, length, scanner->error) || scanner_fail(scanner);
    if (length <= LINE_SLACK)
        memcpy(record->text + start, word, LINE_SLACK);
    else
        memcpy(record->text + start, word, length);
    record->text[start + length] = '\0';
    scanner->spaced[record->count] = scanner->gap == SPACE;
    scanner->record.separated |= scanner->gap == SEPARATOR && record->count > 0;
    record->start[++record->count] = start + (uint32_t)length + 1;
    scanner->gap = SPACE;
    return true;
}

static bool is_in_list(const Scanner *scanner)
{
    return scanner->depth > 0 && scanner->open[scanner->depth - 1] == '[';
}

/* A card may print with brackets of its own: ('A', 'S'), Card(1, 'S'), { rank: 1, suit: 'S' }.
 * Returns what follows it, or NULL if this bracket begins no such card. */
static char *compound_card_end(const Scanner *scanner, char *opener, bool named)
{
    if (*opener == '[' || !is_in_list(scanner))
        return NULL;
    char *closer = opener + 1 + strcspn(opener + 1, "([{}])");
    int commas = 0;
    bool any_text = false;
    for (const char *at = opener; at < closer; at++) {
        commas += *at == ',';
        any_text |= class_of(*at) == QUOTE || *at == ':';
    }
    /* A bare tuple of numbers, or a long one, is a deck. */
    const bool is_card = named ? commas > 0 : any_text && (*opener == '{' || commas == 1);
    return is_card && class_of(*closer) == CLOSER ? closer + 1 : NULL;
}

/* Adds the text up to `end` as one word, whatever it holds. */
static bool add_whole(Scanner *scanner, const char *text, const char *end)
{
    scanner->gap = SEPARATOR;
    bool added =
        scanner->after_list || end == text || add_word(scanner, text, (size_t)(end - text));
    scanner->gap = SEPARATOR;
    return added;
}

static bool scan_call(Scanner *scanner, const char *name)
{
    char *end = compound_card_end(scanner, scanner->at, true);
    if (end) {
        scanner->at = end;
        return add_whole(scanner, name, end);
    }
    scanner->open[scanner->depth++] = CALL;
    scanner->at++;
    return true;
}

/* Between the decks of a list, "..." stands for some that were not printed. */
static bool check_after_list(Scanner *scanner, const char *word)
{
    if (!is_in_list(scanner) || strncmp(word, "...", 3) != 0)
        return true;
    error_set(scanner->error, _("decks were left out at '...'; print each deck by itself"));
    return records_fail_at(&scanner->records, scanner->line, scanner->error);
}

/* In "1 2 3: 8889" the colon ends no label, so the words before it stay. Returns the end of that
 * number, or NULL. */
static char *last_number_end(const Scanner *scanner, char *number)
{
    number += strspn(number, " \t");
    char *end = number + outside_number_length(number);
    const char *rest = end + strspn(end, " \t");
    const bool is_last = scanner->lists > 0 ? scanner->has_pairs && strchr(",}", *rest)
                                            : strchr("(", *rest) || word_names_counts(rest);
    return end > number && is_last ? end : NULL;
}

static bool scan_pair(Scanner *scanner, const char *word, const char *colon, char *end)
{
    const char *number = colon + strspn(colon, ":=-> \t");
    if (colon > word && !add_word(scanner, word, (size_t)(colon - word)))
        return false;
    scanner->gap = LINE_END;
    scanner->at = scanner->lists > 0 ? end : end + strlen(end);
    scanner->complete = scanner->lists > 0;
    return add_word(scanner, number, (size_t)(end - number));
}

/* Where a word ends in a colon or an arrow, or is a whole line like "123:8889". Or NULL. */
static char *find_colon(const Scanner *scanner, char *word, char *end)
{
    if (end[-1] == '>' && end == word + 2 && strchr("=-", *word))
        return word;
    const bool alone =
        *word == ':' || (!*end && scanner->record.count == 0 && !word_is_logging(word));
    return end[-1] == ':' ? end - 1 : alone ? memchr(word, ':', (size_t)(end - word)) : NULL;
}

/* The "and" of "AS, KD and 5C", or of "Opt, Shock, and Island". Between names it may be in one. */
static bool is_conjunction(const Scanner *scanner, const char *word)
{
    const Record *record = &scanner->record;
    if (!(*word == 'a' && text_starts_with(word, "and ")) && !(*word == '&' && word[1] == ' '))
        return false;
    return scanner->gap == SEPARATOR || (record->separated && !scanner->spaced[record->count - 1] &&
                                         word_is_code(record_word(record, record->count - 1)));
}

static bool scan_word(Scanner *scanner)
{
    char *word = scanner->at;
    char *end = scanner->at + 1;
    while (class_of(*end) == WORD || (*end == '\'' && is_letter(end[1]))) /* Urza's */
        end++;
    if (*end == ',' && end - word == 8 && word[5] == ':' && strspn(end + 1, "0123456789") == 3 &&
        end[4] == ' ')
        end += 4; /* 12:00:01,500 */
    scanner->at = end;
    if (*end == '(' && !is_digit(*word) && scanner->depth < MAX_NESTING)
        return scan_call(scanner, word);
    char *fields_end =
        *end == ' ' && end[1] == '{' ? compound_card_end(scanner, end + 1, true) : NULL;
    if (fields_end) { /* Card { rank: Ace, suit: Spades } */
        scanner->at = fields_end;
        return add_whole(scanner, word, fields_end);
    }
    if (*word == '#' && word[1] == ' ') { /* a remark after the deck */
        scanner->at += strlen(end);
        return true;
    }
    char *colon = scanner->after_list ? NULL : find_colon(scanner, word, end);
    char *pair_end = colon ? last_number_end(scanner, colon + strspn(colon, ":=->")) : NULL;
    if (pair_end)
        return scan_pair(scanner, word, colon, pair_end);
    if (end[-1] == ':' && scanner->lists == 0 && !scanner->record.separated) { /* "Deck 7:" */
        scanner_clear(scanner);
        return true;
    }
    if (scanner->after_list)
        return check_after_list(scanner, word);
    if (!is_conjunction(scanner, word))
        return add_word(scanner, word, (size_t)(end - word));
    scanner->gap = SEPARATOR;
    return true;
}

/* A quoted label is one word whatever it holds. Quotes around a whole deck are only in the way. */
static bool scan_quoted(Scanner *scanner)
{
    char *text = ++scanner->at;
    char *end = strchr(text, text[-1]);
    if (!end)
        return true;
    bool alone =
        scanner->record.count == 0 && scanner->lists == 0 && !end[1 + strspn(end + 1, " ,;")];
    bool numbers =
        text + strspn(text, "0123456789 ,;") == end &&
        (text + outside_number_length(text) != end || !memchr(text, ',', (size_t)(end - text)));
    if (alone || numbers || *text == '[') {
        *end = ' ';
        return true;
    }
    scanner->at = end + 1;
    return add_whole(scanner, text + strspn(text, " "), end);
}

/* A shortcut for the usual record, which is all numbers up to the end of its line or list.
 * Any other record is left as it was. */
static void scan_numbers(Scanner *scanner)
{
    Record *record = &scanner->record;
    if (record->count > 0 || scanner->after_list)
        return;
    const size_t length = strspn(scanner->at, "0123456789 ,;\t|");
    char *end = scanner->at + length;
    if ((*end ? *end == ']' && is_in_list(scanner) : scanner->depth == 0) &&
        record_take_numbers(record, scanner->at, length))
        scanner->at = end;
}

/* "(sleeved twice)", "(52 cards)" or "(14.8%)", after a deck and at the end of its line. */
static bool is_remark(const Scanner *scanner, const char *opener)
{
    const size_t length = strcspn(opener, "),");
    return *opener == '(' && scanner->depth == 0 && scanner->record.count >= MIN_CARDS &&
           opener[length] == ')' && !opener[length + 1] &&
           (!strchr(opener, ' ') ||
            strspn(opener + strspn(opener, "(0123456789. "), "abcdefghijklmnopqrstuvwxyz") > 2);
}

/* What comes before a list, like "Uint8Array(52)" or a key of JSON, is not part of it. */
static bool scan_opener(Scanner *scanner)
{
    char *opener = scanner->at;
    char *end = compound_card_end(scanner, opener, false);
    if (end) {
        scanner->at = end;
        return add_whole(scanner, opener, end);
    }
    char *after_index = opener + 1 + strspn(opener + 1, "0123456789");
    if (scanner->lists > 0 && text_starts_with(after_index, "] => ")) { /* PHP's print_r */
        scanner->at = strchr(after_index, '>') + 1;
        scanner->gap = SEPARATOR;
        return true;
    }
    if (is_remark(scanner, opener)) {
        outside_read_after(&scanner->record.outside, opener + 1);
        scanner->at += strlen(opener);
        return true;
    }
    const bool inside_deck = is_in_list(scanner) && scanner->record.count > 0;
    if (inside_deck || scanner->depth == MAX_NESTING)
        return scanner_fail_unclosed(scanner);
    scanner->open[scanner->depth++] = *scanner->at++;
    scanner->lists++;
    scanner->after_list = false;
    scanner_clear(scanner);
    scan_numbers(scanner);
    return true;
}

/* "[1]" from R, "[]", "[INFO]", "[2024-05-01 12:00:01]", or "[Test worker]" before more words. */
static bool is_prefix(const Record *record, const char *rest)
{
    bool is_text = false;
    for (int i = 0; record->count <= MAX_MARGIN && i < record->count; i++) {
        const char *word = record_word(record, i);
        if (word_is_logging(word))
            return true;
        is_text |= !record->separated && strlen(word) > 3 && !word_is_number(word);
    }
    int gaps = 0;
    for (; is_text && *rest; rest++)
        gaps += class_of(*rest) == SPACE || class_of(*rest) == SEPARATOR;
    return record->count <= 1 || gaps > record->count;
}

static void scan_closer(Scanner *scanner)
{
    scanner->at++;
    if (scanner->depth == 0) {
        if (scanner->record.count == 1) /* "7) ..." */
            scanner_clear(scanner);
        return;
    }
    if (scanner->open[--scanner->depth] == CALL)
        return;
    scanner->lists--;
    if (scanner->lists == 0 && class_of(*scanner->at) <= SPACE &&
        is_prefix(&scanner->record, scanner->at)) {
        scanner_clear(scanner);
        return;
    }
    scanner->complete = scanner->record.enclosed = scanner->record.count > 0;
    scanner->after_list = true;
    if (scanner->complete && *scanner->at)
        outside_read_after(&scanner->record.outside, scanner->at);
}

static void scan_line_end(Scanner *scanner)
{
    scanner->at = NULL;
    scanner->gap = LINE_END;
    scanner->complete = scanner->depth == 0 && scanner->record.count > 0;
    scanner->after_list &= scanner->depth > 0;
}

bool scanner_scan(Scanner *scanner)
{
    bool scanned = true;
    scan_numbers(scanner);
    while (scanned && scanner->at && !scanner->complete) {
        Class class = class_of(*scanner->at);
        if (class == WORD) {
            scanned = scan_word(scanner);
            class = class_of(*scanner->at);
        }
        if (class == SPACE || class == SEPARATOR) {
            scanner->gap = MAX(scanner->gap, class);
            scanner->at++;
        } else if (class == QUOTE) {
            scanned = scanned && scan_quoted(scanner);
        } else if (class == OPENER) {
            scanned = scanned && scan_opener(scanner);
        } else if (class == CLOSER) {
            scan_closer(scanner);
        } else if (class == LINE_END) {
            scan_line_end(scanner);
        }
    }
    return scanned;
}
