#include "io/log/word.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/rng.h"
#include "base/text/text.h"
#include "base/text/unicode.h"
#include "io/csv.h"

#define DIGITS "0123456789"

bool word_read_number(const char *word, double *value)
{
    /* "1e2" may be a label; numpy's floats look like 1.000e+02. */
    if (word[strspn(word, DIGITS ".+-eE")] || (strpbrk(word, "eE") && !strpbrk(word, ".+")))
        return false;
    char *end = NULL;
    *value = strtod(word, &end) + 0.0;
    return fabs(*value) < 1e15 && *value == floor(*value) && end != word && !*end;
}

bool word_is_number(const char *word)
{
    return word_read_number(word, &(double){0});
}

bool word_is_code(const char *word)
{
    return is_digit(*word) || text_width(word) <= 2;
}

/* Whether the first `length` bytes of a word are in a list, which has a space around each entry. */
static bool is_among(const char *word, size_t length, const char *list)
{
    for (; list[1]; list = strchr(list + 1, ' '))
        if (strncasecmp(list + 1, word, length) == 0 && strcspn(list + 1, " ") == length)
            return true;
    return false;
}

bool word_names_decks(const char *word)
{
    return is_among(word, word_stem(word),
                    " card cards deck hand order name shuffle shuffled result deal dealt top ");
}

bool word_names_rows(const char *word)
{
    return is_among(
        word, strlen(word),
        " game seed id no # index row line trial run round step shuffle deal hand deck draw"
        " time timestamp date ms ");
}

bool word_names_counts(const char *word)
{
    return is_among(word, strcspn(word, "=:\"' "),
                    " count counts times freq frequency occurrences hits observed n ");
}

bool word_names_a_card(const char *word)
{
    return is_among(word, strlen(word), " card top bottom first last trump burn river ");
}

bool word_names_size(const char *word)
{
    return word_names_counts(word) ||
           is_among(word, strlen(word), " cards len length maxlen size ");
}

bool word_read_count(const char *word, uint64_t *count)
{
    const char *sign = strchr(word, '=');
    word = sign && word_names_counts(word) ? sign + 1 : word + (*word == 'x' || *word == '*');
    if (!is_digit(*word))
        return false;
    const size_t digits = strspn(word, DIGITS);
    const bool has_sign = strcmp(word + digits, "x") == 0 || strcmp(word + digits, "*") == 0;
    return csv_read_count(has_sign ? label_of("%.*s", (int)digits, word).text : word, count);
}

uint64_t word_hash(const char *word)
{
    double value = 0;
    if (word_read_number(word, &value))
        return rng_mix((uint64_t)(int64_t)value + 1);
    bool is_plain = true; /* then its key is just its lower case, which is far quicker */
    for (const char *at = word; *at; at++)
        is_plain &= *at >= ' ' && *at <= '~' && *at != '`';
    char *key = is_plain ? NULL : name_key(word);
    uint64_t hash = UINT64_MAX;
    for (const char *at = key ? key : word; *at; at++)
        hash = rng_mix(hash) + (unsigned char)to_lower(*at);
    free(key);
    return rng_mix(hash);
}

uint64_t word_anagram(const char *word)
{
    uint64_t hash = 0;
    for (; *word; word++)
        hash += rng_mix((unsigned char)*word);
    return hash;
}

size_t word_stem(const char *word)
{
    size_t length = strlen(word);
    while (length > 0 && is_digit(word[length - 1]))
        length--;
    return length;
}

/* 12:00, 2031-05-01, 1/5/2031, 1.5.2031 or 2031-05-01T12:00:01Z. */
static bool is_time(const char *word)
{
    const char *mark = word + strspn(word, DIGITS);
    if (mark == word || !*mark || !strchr(":-/.", *mark))
        return false;
    const size_t second = strspn(mark + 1, DIGITS);
    const char *next = mark + 1 + second;
    if (*mark == ':')
        return second == 2;
    return second > 0 && *next == *mark &&
           MAX((size_t)(mark - word), strspn(next + 1, DIGITS)) == 4;
}

bool word_is_logging(const char *word)
{
    const size_t name = strspn(word, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_.");
    return is_time(word) || (name > 0 && word[name] == '=' && !word_names_counts(word)) ||
           is_among(word, strlen(word), " trace debug info notice warn warning error fatal ") ||
           (is_digit(*word) && text_ends_with(word, "%")) || !word[strspn(word, "-=>:/")] ||
           strcmp(word, "→") == 0;
}

bool word_is_hole(const char *word)
{
    static const char *const holes[] = {"undefined", "null", "NaN",
                                        "nan",       "None", "<1 empty item>"};
    for (int i = 0; i < COUNT_OF(holes); i++)
        if (strcmp(word, holes[i]) == 0)
            return true;
    return false;
}
