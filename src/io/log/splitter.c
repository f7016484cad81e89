#include "io/log/splitter.h"

#include <regex.h>
#include <stdlib.h>
#include <string.h>

#include "base/macros.h"
#include "base/memory.h"
#include "base/text/text.h"
#include "io/log/words.h"

enum { MAX_PATTERN_REPEATS = 1000 };

struct Splitter {
    Records *words; /* NULL with a pattern */
    regex_t pattern;
    Record record;
};

/* The library writes out every repeat, and backtracks without end on a back-reference. */
static bool check_cost(const char *pattern, Error *error)
{
    double copies = 1;
    if (strlen(pattern) > MAX_PATTERN_BYTES)
        return FAIL(error, "is longer than the limit of %d bytes", MAX_PATTERN_BYTES);
    for (const char *at = pattern; *at; at++) {
        char *end = NULL;
        if (*at == '\\' && (is_digit(at[1]) || at[1] == 'd'))
            return FAIL(error, "\\%c is not POSIX extended; a digit is [0-9]", at[1]);
        if (*at == '{') {
            const double least = strtod(at + 1, &end);
            copies *= MAX(1, *end == ',' ? MAX(least + 1, strtod(end + 1, NULL)) : least);
        }
        copies *= *at == '+' && at > pattern && strchr(")+*?}", at[-1]) ? 2 : 1;
        at += *at == '\\' && at[1];
    }
    return copies <= MAX_PATTERN_REPEATS ||
           FAIL(error, "its repeats multiply to more than the limit of %d", MAX_PATTERN_REPEATS);
}

static bool compile(regex_t *compiled, const char *pattern, Error *error)
{
    if (!check_cost(pattern, error))
        return false;
    const int fault = regcomp(compiled, pattern, REG_EXTENDED);
    if (fault) {
        Label reason;
        regerror(fault, compiled, reason.text, sizeof reason.text);
        return FAIL(error, "%s is no regular expression: %s", text_quote(pattern).text,
                    reason.text);
    }
    if (regexec(compiled, "", 0, NULL, 0) != 0)
        return true;
    regfree(compiled);
    return FAIL(error, "%s also matches nothing at all; write + in place of *",
                text_quote(pattern).text);
}

Splitter *splitter_create(const char *pattern, Error *error)
{
    Splitter *splitter = NEW(Splitter);
    splitter->words = pattern ? NULL : records_of_words(NULL, NULL);
    if (!pattern || compile(&splitter->pattern, pattern, error))
        return splitter;
    error_locate(error, "--pattern");
    free(splitter);
    return NULL;
}

void splitter_free(Splitter *splitter)
{
    if (splitter && !splitter->words)
        regfree(&splitter->pattern);
    if (splitter)
        records_free(splitter->words);
    free(splitter);
}

bool splitter_has_pattern(const Splitter *splitter)
{
    return !splitter->words;
}

Record *splitter_split(Splitter *splitter, const char *text, const char *file, uint64_t line,
                       Error *error)
{
    if (splitter->words) {
        splitter->words->name = file;
        return words_of_text(splitter->words, text, line, error);
    }
    Record *record = &splitter->record;
    record->count = 0;
    record->line = line;
    for (regmatch_t match;
         regexec(&splitter->pattern, text, 1, &match, record->count ? REG_NOTBOL : 0) == 0;
         text += match.rm_eo) {
        if (!record_add(record, text + match.rm_so, (size_t)(match.rm_eo - match.rm_so), error)) {
            lines_fail_at(file, line, error);
            return NULL;
        }
    }
    return record;
}
