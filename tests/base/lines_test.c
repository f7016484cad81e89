#include "base/files/lines.h"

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
    Lines *lines = lines_open((Source){stream, "sample", named}, true, error);
    Writer writer = WRITER(joined);
    char *line = NULL;
    bool read = lines != NULL;
    while (read && (read = lines_next(lines, &line, error)) && line)
        writer_add(&writer, "%s|", line);
    if (read)
        encoding = lines_encoding(lines);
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
};

TEST_EACH(every_encoding_and_line_end_gives_utf8_lines, COUNT_OF(files))
{
    Error error;
    ASSERT_OK(read_bytes(files[_i].bytes, files[_i].size, NULL, &error));
    ck_assert_str_eq(joined, files[_i].lines);
    ck_assert_str_eq(encoding.label, files[_i].encoding);
    ck_assert(encoding.guessed == files[_i].guessed);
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
