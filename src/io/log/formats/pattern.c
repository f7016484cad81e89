/* TRE does the matching. The C library's regcomp follows the locale, refuses a range like [ぁ-ん],
 * and cannot be interrupted. */
#include "io/log/formats/pattern.h"

#include <locale.h>
#include <stdlib.h>
#include <string.h>
#include <tre/tre.h>

#include "base/memory.h"
#include "base/text/text.h"
#include "base/text/unicode.h"

enum { MAX_PATTERN_REPEATS = 1000 };

struct Pattern {
    regex_t compiled;
    locale_t locale; /* says what is in a class like [:alpha:] */
};

/* A text that TRE reads one character at a time. */
typedef struct {
    const char *at;
    const Progress *progress;
} Subject;

/* The library writes out every repeat, and backtracks without end on a back-reference. */
static bool check_cost(const char *text, Error *error)
{
    double copies = 1;
    if (strlen(text) > MAX_PATTERN_BYTES)
        return FAIL(error, _("is longer than the limit of %d bytes"), MAX_PATTERN_BYTES);
    for (const char *at = text; *at; at++) {
        char *end = NULL;
        if (*at == '\\' && (is_digit(at[1]) || at[1] == 'd'))
            return FAIL(error, _("\\%c is not POSIX extended; a digit is [0-9]"), at[1]);
        if (*at == '{') {
            const double least = strtod(at + 1, &end);
            copies *= MAX(1, *end == ',' ? MAX(least + 1, strtod(end + 1, NULL)) : least);
        }
        at += *at == '\\' && at[1];
    }
    return copies <= MAX_PATTERN_REPEATS ||
           FAIL(error, _("its repeats multiply to more than the limit of %d"), MAX_PATTERN_REPEATS);
}

static bool compile(Pattern *pattern, const char *text, Error *error)
{
    wchar_t wide[MAX_PATTERN_BYTES + 1] = {0};
    const char *at = text;
    for (int i = 0; *at; i++)
        wide[i] = (wchar_t)utf8_next(&at);
    const locale_t before = uselocale(pattern->locale);
    const int fault = tre_regwcomp(&pattern->compiled, wide, REG_EXTENDED);
    uselocale(before);
    if (fault) {
        Label reason;
        tre_regerror(fault, &pattern->compiled, reason.text, sizeof reason.text);
        pattern->compiled.value = NULL;
        return FAIL(error, _("%s is no regular expression: %s"), text_quote(text).text,
                    reason.text);
    }
    return tre_regwexec(&pattern->compiled, L"", 0, NULL, 0) != REG_OK ||
           FAIL(error, _("%s also matches nothing at all; write + in place of *"),
                text_quote(text).text);
}

Pattern *pattern_create(const char *text, Error *error)
{
    Pattern *pattern = NEW(Pattern);
    pattern->locale = newlocale(LC_CTYPE_MASK, "C.UTF-8", (locale_t)0);
    if (check_cost(text, error) && compile(pattern, text, error))
        return pattern;
    error_locate(error, "--pattern");
    pattern_free(pattern);
    return NULL;
}

void pattern_free(Pattern *pattern)
{
    if (!pattern)
        return;
    tre_regfree(&pattern->compiled);
    if (pattern->locale)
        freelocale(pattern->locale);
    free(pattern);
}

/* Returns whether the text has ended. */
static int next_character(tre_char_t *character, unsigned *bytes, void *context)
{
    Subject *subject = context;
    const char *start = subject->at;
    *character = progress_is_cancelled(subject->progress) ? 0 : (wchar_t)utf8_next(&subject->at);
    *bytes = (unsigned)(subject->at - start);
    return *character == 0;
}

bool pattern_find_cards(const Pattern *pattern, const char *text, const Progress *progress,
                        Record *record, Error *error)
{
    Subject subject = {text, progress};
    const tre_str_source source = {.get_next_char = next_character, .context = &subject};
    const locale_t before = uselocale(pattern->locale);
    bool added = true;
    regmatch_t match;
    for (int flags = 0; added && !tre_reguexec(&pattern->compiled, &source, 1, &match, flags);
         flags = REG_NOTBOL) {
        added = record_add(record, text + match.rm_so, (size_t)(match.rm_eo - match.rm_so), error);
        subject.at = text += match.rm_eo;
    }
    uselocale(before);
    return progress_is_cancelled(progress) ? FAIL(error, _("interrupted")) : added;
}
