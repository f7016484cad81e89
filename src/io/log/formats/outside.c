#include "io/log/formats/outside.h"

#include <string.h>

#include "base/text/text.h"
#include "io/log/word.h"

#define DIGITS "0123456789"

size_t outside_number_length(const char *text)
{
    size_t length = strspn(text, DIGITS);
    const int most_groups = length >= 1 && length <= 3 ? 2 : 0;
    for (int groups = 0; groups < most_groups && text[length] && strchr(",.", text[length]) &&
                         strspn(text + length + 1, DIGITS) == 3;
         groups++)
        length += 4;
    return length;
}

/* Copies the number that begins a text, unless it begins a time, a fraction or a word. */
static bool take_number(char *number, const char *text)
{
    const size_t length = outside_number_length(text);
    const char *end = text + length;
    if (length == 0 || length >= sizeof((Outside){0}).before || *end == '%' ||
        (is_letter(*end) && (*end != 'x' || is_letter(end[1]))) ||
        (*end && strchr(".:/-", *end) && is_digit(end[1])) || text_starts_with(end, " ms"))
        return false;
    memcpy(number, text, length);
    number[length] = '\0';
    return true;
}

static bool is_in_label(char character)
{
    return is_letter(character) || character == '_' || character == '>' || character & 0x80;
}

/* "count: 12", or "12 times". */
static void read_named_count(Outside *outside, const char *start, const char *end)
{
    const char *number = NULL;
    for (const char *at = start; at < end; at++) {
        if (at > start && (is_in_label(at[-1]) || is_digit(at[-1])))
            continue;
        number = is_digit(*at) && (!number || at >= number + outside_number_length(number))
                     ? at
                     : number;
        if (!is_letter(*at) || !word_names_counts(at))
            continue;
        const char *value = at + strcspn(at, "=:\"' ");
        if (!take_number(outside->after, value + strspn(value, "=:\"' ")) && number)
            take_number(outside->after, number);
    }
}

void outside_read_before(Outside *outside, const char *start, const char *deck)
{
    const char *first = start + strspn(start, " \t(");
    if (first + outside_number_length(first) < deck)
        take_number(outside->before, first);
    read_named_count(outside, start, deck);
    const char *end = deck;
    while (end > start && !is_in_label(end[-1]))
        end--;
    const char *label = end;
    while (label > start && is_in_label(label[-1]))
        label--;
    const size_t length = (size_t)(end - label) < sizeof outside->label ? (size_t)(end - label) : 0;
    memcpy(outside->label, label, length);
    outside->label[length] = '\0';
}

void outside_read_after(Outside *outside, const char *rest)
{
    const char *next = rest + strspn(rest, " \t:=->x*,;|\"')→");
    if (!*outside->after && !take_number(outside->after, next))
        read_named_count(outside, rest, rest + strcspn(rest, "[({"));
    const size_t length = strspn(next, DIGITS ".%"); /* of a share, like 0.04 or 4% */
    if (!*outside->after && is_digit(*next) && length < sizeof outside->after &&
        strchr(",)}", next[length]))
        text_copy(outside->after, length + 1, next);
}
