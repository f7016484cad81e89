#include "base/files/lines.h"

#include <iconv.h>
#include <string.h>

#include "base/limits.h"
#include "base/text/text.h"
#include "tests/support/test.h"

#define BYTES(literal) literal, sizeof(literal) - 1

static char joined[2 * MAX_FILE_BYTES]; /* each line, and then a bar */
static Encoding encoding;

static bool read_bytes(const char *bytes, size_t size, const char *named, Error *error)
{
    FILE *stream = fmemopen((void *)bytes, size, "r");
    Lines *lines = lines_open((Source){stream, "sample", named, NULL}, true, error);
    Writer writer = WRITER(joined);
    char *line = NULL;
    bool read = lines != NULL;
    while (read && (read = lines_next(lines, &line, error)) && line)
        writer_add(&writer, "%s|", line);
    if (read)
        encoding = lines->encoding;
    lines_close(lines);
    fclose(stream);
    return read;
}

static const struct {
    const char *bytes;
    size_t size;
    const char *lines, *encoding;
    bool guessed;
} files[] = {
    {BYTES("a\nb\r\n\r\nc\rd"), "a|b||c|d|", "UTF-8", false},
    {BYTES("\xef\xbb\xbfé\n\xef\xbb\xbfé\n"), "é|é|", "UTF-8", false},
    {BYTES("\033[1;32mOpt\033[0m\n"), "Opt|", "UTF-8", false},
    {BYTES("\xff\xfe\xe9\0\r\0\n\0"), "é|", "UTF-16", false},
    {BYTES("\xfe\xff\0\xe9\0\n"), "é|", "UTF-16", false},
    {BYTES("O\0p\0t\0\n\0"), "Opt|", "UTF-16", true},
    {BYTES("\x83\x66\x83\x62\x83\x4c\x87\x40\n"), "デッキ①|", "Shift-JIS", true},
    {BYTES("Pok\xe9mon\n"), "Pokémon|", "Windows-1252", true},
    {BYTES("\xc6ther \x96 J\xf6tun\n"), "Æther – Jötun|", "Windows-1252", true},
    {BYTES("4 Lightning Bolt\n4 Force of Will\n4 \x82\xd3\x82\xb5\x82\xac\x82\xc8\n"),
     "4 Lightning Bolt|4 Force of Will|4 ふしぎな|", "Shift-JIS", true},
    {BYTES("4 Éclair\n4 Île\n"), "4 Éclair|4 Île|", "UTF-8", false},
    {BYTES("+/v8 looks like UTF-7\n"), "+/v8 looks like UTF-7|", "UTF-8", false},
};

TEST_EACH(every_encoding_and_line_end_gives_utf8_lines, COUNT_OF(files))
{
    Error error;
    ASSERT_OK(read_bytes(files[_i].bytes, files[_i].size, NULL, &error));
    ck_assert_str_eq(joined, files[_i].lines);
    ck_assert_str_eq(encoding.label, files[_i].encoding);
    ck_assert(encoding.guessed == files[_i].guessed);
}

static const struct {
    const char *encoding, *list;
} translated[] = {
    {"GBK", "4 闪电击\n4 反击咒语\n4 意志之力\n4 博士的研究\n4 青眼白龙\n4 黑暗祭礼\n9 山脉\n"},
    {"Big5", "4 閃電擊\n4 反擊咒語\n4 意志之力\n4 博士的研究\n4 青眼白龍\n4 黑暗祭禮\n9 山脈\n"},
    {"EUC-KR", "4 번개\n4 태양의 반지\n4 의지의 힘\n9 산\n"},
    {"Shift-JIS", "4 稲妻\n4 太陽の指輪\n9 山\n"},
    {"Windows-1251", "4 Удар Молнии\n4 Сила Воли\n9 Гора\n"},
    {"Windows-1252", "4 Éclair\n4 Force de volonté\n9 Forêt\n"},
};

TEST_EACH(a_list_in_a_national_encoding_is_read_rightly, COUNT_OF(translated))
{
    Error error;
    char bytes[200];
    char *in = (char *)translated[_i].list;
    char *out = bytes;
    iconv_t converter = iconv_open(translated[_i].encoding, "UTF-8");
    ck_assert_uint_eq(iconv(converter, &in, &(size_t){strlen(in)}, &out, &(size_t){200}), 0);
    iconv_close(converter);
    ASSERT_OK(read_bytes(bytes, (size_t)(out - bytes), NULL, &error));
    for (char *bar = strchr(joined, '|'); bar; bar = strchr(bar, '|'))
        *bar = '\n';
    ck_assert_str_eq(joined, translated[_i].list);
    ck_assert_str_eq(encoding.label, translated[_i].encoding);
}

TEST(a_named_encoding_is_obeyed)
{
    Error error;
    ASSERT_OK(read_bytes(BYTES("\x8e\x52\n"), "shift-jis", &error));
    ck_assert_str_eq(joined, "山|");
    ASSERT_REFUSED(read_bytes(BYTES("a\n\xe9\n"), "utf-8", &error), "line 2: is not utf-8 text");
    ASSERT_REFUSED(read_bytes(BYTES("a\n"), "runes", &error), "unknown encoding 'runes'");
}

/* Files are read 64 KiB at a time. Each round puts another byte of the tail at that edge. */
TEST_EACH(nothing_is_lost_between_reads, 8)
{
    static char bytes[MAX_LINE_BYTES + 16];
    Error error;
    const size_t lead = MAX_LINE_BYTES - (size_t)_i;
    memset(bytes, '\n', lead);
    text_copy(bytes + lead, sizeof bytes - lead, "a青\r\nb");
    ASSERT_OK(read_bytes(bytes, strlen(bytes), NULL, &error));
    ck_assert_str_eq(joined + lead, "a青|b|");
}

TEST(each_limit_is_named)
{
    static char bytes[MAX_FILE_BYTES + 1];
    Error error;
    memset(bytes, 'a', sizeof bytes);
    ASSERT_OK(read_bytes(bytes, MAX_LINE_BYTES, NULL, &error));
    ASSERT_REFUSED(read_bytes(bytes, MAX_LINE_BYTES + 1, NULL, &error),
                   "line 1: is longer than the limit of 64 KiB");
    for (size_t i = 0; i < sizeof bytes; i += 1000)
        bytes[i] = '\n';
    ASSERT_OK(read_bytes(bytes, MAX_FILE_BYTES, NULL, &error));
    ASSERT_REFUSED(read_bytes(bytes, sizeof bytes, NULL, &error), "limit of 1 MiB");
    ASSERT_REFUSED(read_bytes(BYTES("text\nte\0xt\n"), NULL, &error), "line 2: holds a NUL byte");
}
