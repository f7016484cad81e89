#include "base/unicode.h"

#include <langinfo.h>
#include <locale.h>
#include <string.h>
#include <wchar.h>

bool unicode_start(void)
{
    if (setlocale(LC_CTYPE, "") && strcmp(nl_langinfo(CODESET), "UTF-8") == 0)
        return true;
    setlocale(LC_CTYPE, "C.UTF-8"); /* so that wcwidth still knows names in any script */
    return false;
}

uint32_t utf8_next(const char **text)
{
    static const uint32_t least[] = {0, 0x80, 0x800, 0x10000};
    const char *bytes = *text;
    uint32_t lead = (unsigned char)bytes[0];
    *text += lead != 0;
    if (lead < 0x80)
        return lead;
    if (lead < 0xc0 || lead > 0xf4)
        return UNICODE_INVALID;

    int more = 1 + (lead >= 0xe0) + (lead >= 0xf0);
    uint32_t character = lead & (0x3fU >> more);
    for (int i = 1; i <= more; i++) {
        if (!utf8_continues(bytes[i]))
            return UNICODE_INVALID;
        character = character << 6 | ((unsigned char)bytes[i] & 0x3f);
    }
    bool surrogate = character >= 0xd800 && character <= 0xdfff;
    if (character < least[more] || character >= UNICODE_INVALID || surrogate)
        return UNICODE_INVALID;
    *text += more;
    return character;
}

size_t utf8_put(uint32_t character, char *out)
{
    static const uint32_t leads[] = {0, 0xc0, 0xe0, 0xf0};
    int more = (character >= 0x80) + (character >= 0x800) + (character >= 0x10000);
    for (int i = more; i > 0; i--, character >>= 6)
        out[i] = (char)(0x80 | (character & 0x3f));
    out[0] = (char)(leads[more] | character);
    return (size_t)more + 1;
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
    int width = unicode_is_text(character) ? wcwidth((wchar_t)character) : 1;
    return width < 0 ? 1 : width;
}

uint32_t unicode_fold(uint32_t character)
{
    if (character >= 0xff01 && character <= 0xff5e)
        return character - 0xff01 + '!';
    if (character == 0xa0 || character == 0x3000 || character == 0x202f ||
        (character >= 0x2000 && character <= 0x200a))
        return ' ';
    if (character == U'、' || character == U'､')
        return ',';
    if (character == U'×' || character == U'✕' || character == U'✖')
        return '*';
    if (character == U'‘' || character == U'’')
        return '\'';
    if (character == U'“' || character == U'”')
        return '"';
    if (character == U'−' || (character >= 0x2010 && character <= 0x2014))
        return '-';
    return character;
}
