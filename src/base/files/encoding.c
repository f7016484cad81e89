#include "base/files/encoding.h"

#include <errno.h>
#include <iconv.h>
#include <stdint.h>
#include <string.h>
#include <strings.h>

#include "base/text/text.h"

static const Encoding utf8 = {"UTF-8", "UTF-8", false};
/* Windows saves CP932; strict Shift-JIS lacks some of its characters. */
static const Encoding shift_jis = {"CP932", "Shift-JIS", true};
static const Encoding windows_1252 = {"CP1252", "Windows-1252", true};

bool encoding_from_start(const char *bytes, size_t size, Encoding *encoding)
{
    static const struct {
        const char *mark;
        size_t size;
        Encoding encoding;
    } marks[] = {
        {"\xef\xbb\xbf", 3, {"UTF-8", "UTF-8", false}},
        {"\xff\xfe\0\0", 4, {"UTF-32LE", "UTF-32", false}},
        {"\0\0\xfe\xff", 4, {"UTF-32BE", "UTF-32", false}},
        {"\xff\xfe", 2, {"UTF-16LE", "UTF-16", false}},
        {"\xfe\xff", 2, {"UTF-16BE", "UTF-16", false}},
    };
    for (int i = 0; i < COUNT_OF(marks); i++) {
        if (size >= marks[i].size && memcmp(bytes, marks[i].mark, marks[i].size) == 0) {
            *encoding = marks[i].encoding;
            return true;
        }
    }

    /* ASCII in UTF-16 leaves a NUL in every other byte, always on the same side. */
    size_t nuls[2] = {0, 0};
    for (size_t i = 0; i < size; i++)
        nuls[i % 2] += bytes[i] == '\0';
    bool little = nuls[1] > nuls[0];
    if (size % 2 != 0 || nuls[little] * 16 < size || nuls[!little] * 4 >= nuls[little])
        return false;
    *encoding = (Encoding){little ? "UTF-16LE" : "UTF-16BE", "UTF-16", true};
    return true;
}

/* Evidence for and against a reading as Japanese. Accented Windows-1252 is often valid Shift-JIS,
 * but comes out as lone kanji inside Latin words. */
typedef struct {
    uint32_t before;
    size_t run; /* kanji or half-width kana in a row */
    bool run_touches_latin;
    size_t words;
    size_t strays;
} JapaneseScore;

static void score_character(JapaneseScore *score, uint32_t character)
{
    bool kana = character >= 0x3000 && character <= 0x30ff;
    bool full_width = character >= 0xff01 && character <= 0xff5e;
    bool symbol = character == U'×' || (character >= 0x2600 && character <= 0x26ff);
    if (kana || full_width || symbol) {
        score->words++;
        score->run = 0;
    } else if (character >= 0x80) {
        if (score->run++ == 0)
            score->run_touches_latin = score->before < 0x80 && is_letter((int)score->before);
    } else if (score->run > 0) {
        bool stray = score->run == 1 || score->run_touches_latin || is_letter((int)character);
        *(stray ? &score->strays : &score->words) += 1;
        score->run = 0;
    }
    score->before = character;
}

/* Returns false if the bytes are not valid in that encoding. */
static bool score_text(const char *name, const char *bytes, size_t size, bool whole,
                       JapaneseScore *score)
{
    iconv_t converter = iconv_open("WCHAR_T", name);
    if ((intptr_t)converter == -1)
        return false;
    char *in = (char *)bytes; /* iconv does not write to its input */
    int fault = E2BIG;
    while (fault == E2BIG) {
        uint32_t characters[256];
        char *out = (char *)characters;
        size_t room = sizeof characters;
        fault = iconv(converter, &in, &size, &out, &room) == (size_t)-1 ? errno : 0;
        for (size_t i = 0; i < (sizeof characters - room) / sizeof *characters; i++)
            score_character(score, characters[i]);
    }
    score_character(score, '\n');
    iconv_close(converter);
    return fault == 0 || (fault == EINVAL && !whole);
}

Encoding encoding_guess(const char *bytes, size_t size, bool whole)
{
    JapaneseScore score = {0};
    if (score_text(utf8.name, bytes, size, whole, &score))
        return utf8;
    score = (JapaneseScore){0};
    if (score_text(shift_jis.name, bytes, size, whole, &score) && score.words > score.strays)
        return shift_jis;
    return windows_1252;
}

bool encoding_from_name(const char *name, Encoding *encoding)
{
    static const char *const japanese[] = {"shift-jis", "shift_jis", "shiftjis", "sjis"};
    *encoding = (Encoding){name, name, false};
    for (int i = 0; i < COUNT_OF(japanese); i++)
        if (strcasecmp(name, japanese[i]) == 0)
            encoding->name = shift_jis.name;
    iconv_t converter = iconv_open(utf8.name, encoding->name);
    if ((intptr_t)converter == -1)
        return false;
    iconv_close(converter);
    return *name != '\0';
}
