#include "base/text/unicode.h"

#include <langinfo.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

#include "base/memory.h"

bool unicode_start(void)
{
    return setlocale(LC_CTYPE, "") && strcmp(nl_langinfo(CODESET), "UTF-8") == 0;
}

uint32_t utf8_next(const char **text)
{
    utf8proc_int32_t character = 0;
    const utf8proc_ssize_t length = utf8proc_iterate(
        (const utf8proc_uint8_t *)*text, (utf8proc_ssize_t)strnlen(*text, UTF8_MAX), &character);
    *text += length < 0 ? 1 : length;
    return length < 0 ? UNICODE_INVALID : length > 0 ? (uint32_t)character : 0;
}

size_t utf8_put(uint32_t character, char *out)
{
    return (size_t)utf8proc_encode_char((utf8proc_int32_t)character, (utf8proc_uint8_t *)out);
}

const char *utf8_after_grapheme(const char *text)
{
    utf8proc_int32_t state = 0;
    uint32_t last = utf8_next(&text);
    for (const char *ahead = text; *ahead; text = ahead) {
        const uint32_t next = utf8_next(&ahead);
        if (utf8proc_grapheme_break_stateful((utf8proc_int32_t)last, (utf8proc_int32_t)next,
                                             &state))
            break;
        last = next;
    }
    return text;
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
    const utf8proc_property_t *property = utf8proc_get_property((utf8proc_int32_t)character);
    /* Terminals give a spacing mark a column, although it belongs to the letter before it. */
    return !unicode_is_text(character) || property->category == UTF8PROC_CATEGORY_MC
               ? 1
               : (int)property->charwidth;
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
    return utf8proc_category((utf8proc_int32_t)character) == UTF8PROC_CATEGORY_ZS ? ' ' : character;
}

static utf8proc_int32_t fold_in_name(utf8proc_int32_t character, void *unused)
{
    (void)unused;
    return character == '`' || character == U'´'
               ? '\''
               : (utf8proc_int32_t)unicode_fold((uint32_t)character);
}

char *name_key(const char *name)
{
    const utf8proc_option_t options = UTF8PROC_NULLTERM | UTF8PROC_STABLE | UTF8PROC_COMPOSE |
                                      UTF8PROC_COMPAT | UTF8PROC_CASEFOLD | UTF8PROC_IGNORE;
    utf8proc_uint8_t *key = NULL;
    utf8proc_map_custom((const utf8proc_uint8_t *)name, 0, &key, options, fold_in_name, NULL);
    return key ? (char *)key : memory_text(name);
}

bool names_are_one(const char *a, const char *b)
{
    char *keys[] = {name_key(a), name_key(b)};
    const bool same = strcmp(keys[0], keys[1]) == 0;
    free(keys[0]);
    free(keys[1]);
    return same;
}
