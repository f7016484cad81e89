#include "base/text/unicode.h"

#include <langinfo.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>
#include <unicode/ubrk.h>
#include <unicode/uchar.h>
#include <unicode/unorm2.h>
#include <unicode/ustring.h>

#include "base/macros.h"
#include "base/memory.h"

enum { MOST_EXPANSION = 18 }; /* of one character under NFKC, by Unicode's guarantee */

static bool environment_asks_for_utf8(void)
{
    static const char *const variables[] = {"LC_ALL", "LC_CTYPE", "LANG"};
    for (int i = 0; i < COUNT_OF(variables); i++) {
        const char *locale = getenv(variables[i]);
        if (locale && *locale)
            return strstr(locale, "UTF") || strstr(locale, "utf");
    }
    return false;
}

bool unicode_start(void)
{
    if (!setlocale(LC_CTYPE, "") && environment_asks_for_utf8())
        setlocale(LC_CTYPE, "C.UTF-8"); /* theirs has not been generated */
    return strcmp(nl_langinfo(CODESET), "UTF-8") == 0;
}

uint32_t utf8_next(const char **text)
{
    int32_t length = 0;
    UChar32 character = 0;
    U8_NEXT((const uint8_t *)*text, length, -1, character);
    *text += character < 0 ? 1 : character > 0 ? length : 0;
    return character < 0 ? UNICODE_INVALID : (uint32_t)character;
}

size_t utf8_put(uint32_t character, char *out)
{
    size_t length = 0;
    if (character < UNICODE_INVALID)
        U8_APPEND_UNSAFE((uint8_t *)out, length, character);
    return length;
}

/* Points an iterator at a text. Each thread keeps its iterators, since opening one is slow. */
static UBreakIterator *breaks_in(UBreakIteratorType type, const char *text, int64_t length)
{
    static _Thread_local UBreakIterator *kept[UBRK_LINE + 1];
    UErrorCode status = U_ZERO_ERROR;
    if (!kept[type])
        kept[type] = ubrk_open(type, "@lb=strict", NULL, 0, &status);
    UText source = UTEXT_INITIALIZER;
    ubrk_setUText(kept[type], utext_openUTF8(&source, text, length, &status), &status);
    memory_require(U_SUCCESS(status));
    utext_close(&source);
    return kept[type];
}

const char *utf8_after_grapheme(const char *text)
{
    const int32_t end = ubrk_next(breaks_in(UBRK_CHARACTER, text, -1));
    return end == UBRK_DONE ? text : text + end;
}

/* Unicode would also break between ASCII characters, as inside --goal or fisher-yates. */
size_t utf8_line_break(const char *text, size_t most)
{
    UBreakIterator *breaks = NULL;
    size_t at = most;
    for (; at > 0 && text[at] != ' '; at--) {
        if (utf8_continues(text[at]) || ((text[at] | text[at - 1]) & 0x80) == 0 ||
            text[at - 1] == ' ')
            continue;
        breaks = breaks ? breaks : breaks_in(UBRK_LINE, text, (int64_t)strcspn(text, "\n"));
        if (ubrk_isBoundary(breaks, (int32_t)at))
            break;
    }
    return at;
}

bool unicode_is_text(uint32_t character)
{
    bool control = character < 0x20 || (character >= 0x7f && character < 0xa0);
    bool layout = (character >= 0x2028 && character <= 0x202e) ||
                  (character >= 0x2066 && character <= 0x2069);
    bool no_character = character == 0xfffe || character == 0xffff || character >= UNICODE_INVALID;
    return !control && !layout && !no_character;
}

int unicode_width(uint32_t character)
{
    if (character < 0x80)
        return character >= ' ';
    if (!unicode_is_text(character) || character == U'\xad') /* terminals show a soft hyphen */
        return 1;
    if (U_GET_GC_MASK((UChar32)character) & (U_GC_MN_MASK | U_GC_ME_MASK | U_GC_CF_MASK))
        return 0;
    const int32_t width = u_getIntPropertyValue((UChar32)character, UCHAR_EAST_ASIAN_WIDTH);
    return width == U_EA_WIDE || width == U_EA_FULLWIDTH ? 2 : 1;
}

uint32_t unicode_fold(uint32_t character)
{
    static const uint32_t odd[] = U"、､×✕✖‘’ʼ′“”−‐‑‒–—";
    static const char plain[] = ",,***''''\"\"------";
    if (character < 0x80)
        return character;
    if (character >= 0xff01 && character <= 0xff5e)
        return character - 0xff01 + '!';
    for (size_t i = 0; odd[i]; i++)
        if (character == odd[i])
            return (uint32_t)plain[i];
    return u_charType((UChar32)character) == U_SPACE_SEPARATOR ? ' ' : character;
}

char *name_key(const char *name)
{
    const size_t room = strlen(name) * MOST_EXPANSION + 1;
    UChar *folded = memory_new(2 * room, sizeof(UChar));
    UChar *normal = folded + room;
    int32_t length = 0;
    while (*name) {
        const uint32_t character = unicode_fold(utf8_next(&name));
        const bool accent = character == '`' || character == U'´';
        U16_APPEND_UNSAFE(folded, length,
                          accent                         ? '\''
                          : character == UNICODE_INVALID ? U'�'
                                                         : character);
    }
    UErrorCode status = U_ZERO_ERROR;
    const UNormalizer2 *form = unorm2_getNFKCCasefoldInstance(&status);
    length = unorm2_normalize(form, folded, length, normal, (int32_t)room, &status);
    char *key = memory_new((size_t)length + 1, UTF8_MAX);
    u_strToUTF8(key, (length + 1) * UTF8_MAX, NULL, normal, length, &status);
    memory_require(U_SUCCESS(status));
    free(folded);
    return key;
}

bool names_are_one(const char *a, const char *b)
{
    char *keys[] = {name_key(a), name_key(b)};
    const bool same = strcmp(keys[0], keys[1]) == 0;
    free(keys[0]);
    free(keys[1]);
    return same;
}
