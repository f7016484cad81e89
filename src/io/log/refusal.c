#include "io/log/refusal.h"

#include <string.h>

#include "base/files/path.h"
#include "base/macros.h"
#include "io/log/words.h"

/* Of the first `words` of one record, those that the other lacks. */
static int count_new(const Record *record, const Record *other, int words)
{
    bool matched[RECORD_WORDS] = {false};
    int missing = 0;
    for (int i = 0; i < words; i++) {
        int j = 0;
        while (j < words &&
               (matched[j] || strcmp(record_word(record, i), record_word(other, j)) != 0))
            j++;
        matched[MIN(j, RECORD_WORDS - 1)] = true;
        missing += j == words;
    }
    return missing;
}

/* The share of the pairs of lines in a row whose first words are not the same cards. */
static double share_unlike(const Opening *opening, int width, int words)
{
    int pairs = 0;
    int unlike = 0;
    for (const Record *record = opening->records + 1; record < opening->records + opening->count;
         record++) {
        const bool is_pair = record->count == width && record[-1].count == width;
        pairs += is_pair;
        unlike += is_pair && count_new(record, record - 1, words) > 0;
    }
    return pairs >= 4 ? (double)unlike / pairs : 0;
}

void refusal_advise(const Opening *opening, const LogOptions *options, LogFields *fields,
                    const char *name, Error *error)
{
    int alike = 0;
    const int width = opening_width(opening, &alike);
    const bool unlike = !options->cards && !options->list && !options->start_order &&
                        !options->start_field && share_unlike(opening, width, width) > 0.6;
    const Error cause = *error;
    const bool empty = strstr(cause.message, NO_DECKS) != NULL;
    GROWING(names);
    fields_print(fields, &names);
    if (fields->asked)
        return;
    fields->asked = !options->field && !options->pattern && fields->count > 0;
    if (options->field && empty)
        error_set(error, "%s: has no decks in a field %s%s%s", name,
                  text_quote(options->field).text, fields->count ? "; try " : "", names.text);
    else if (options->pattern && empty)
        error_set(error, "%s: no line matches --pattern %s", name,
                  text_quote(options->pattern).text);
    else if (fields->asked)
        error_set(error, "%s; if the decks are in a field, give --field %s",
                  opening->count > 1 && !options->list
                      ? label_of("%s: the lines are not just decks", path_name(name)).text
                      : cause.message,
                  names.text);
    else if (unlike && width > 2 && !options->counted &&
             share_unlike(opening, width, width - 1) == 0)
        error_set(error,
                  "%s: the lines differ in their last word; if that is how often each order came "
                  "up, add --counted",
                  name);
    else if (unlike && !options->pattern && opening->records[0].line == opening->records[1].line &&
             width < 4)
        error_set(error,
                  "%s: the cards seem to be written in %d parts each; describe one with --pattern",
                  name, width);
    else if (unlike && width > 1)
        error_set(error,
                  "%s: the lines hold different cards, so they are not whole decks; if they are "
                  "the top %d "
                  "cards, give the whole deck with -n N or --deck FILE",
                  name, width);
    else if (!options->pattern && (width == 1 || strstr(cause.message, UNCLOSED_BRACKET)))
        error_set(error, "%s; if the cards are written in another way, describe one with --pattern",
                  cause.message);
}
