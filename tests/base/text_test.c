#include "base/text/text.h"

#include <string.h>

#include "base/text/unicode.h"
#include "tests/support/test.h"

TEST(a_full_buffer_splits_no_character)
{
    char text[9];
    ck_assert(!text_copy(text, sizeof text, "a青銅の"));
    ck_assert_str_eq(text, "a青...");
    ck_assert(text_copy(text, sizeof text, "ab青銅"));
}

TEST(tags_are_marks_in_a_format_and_text_in_its_arguments)
{
    const Label label = label_of("<b>%s</b> <0.2 <bad>no</bad> <x>", "<b>");
    ck_assert_str_eq(label.text, BOLD "<b>" PLAIN " <0.2 " BAD "no" PLAIN " <x>");
}

TEST(a_long_path_leaves_the_cause_in_its_error)
{
    GROWING(path);
    for (int i = 0; i < 1000; i++)
        writer_add(&path, "/青銅");
    Error error;
    error_set(&error, "no such file");
    error_locate(&error, "%s/deck.txt", path.text);
    ck_assert(text_starts_with(error.message, "/青銅/") && text_is_utf8(error.message));
    ASSERT_CONTAINS(error.message, "...");
    ck_assert(text_ends_with(error.message, "/deck.txt: no such file"));
}

TEST(stray_bytes_do_not_empty_a_full_buffer)
{
    char text[8];
    ck_assert(!text_copy(text, sizeof text, "r\xbb\xbb\xbb\xbb\xbb\xbb\xbb\xbb"));
    ck_assert_int_eq(text[0], 'r');
}

TEST(width_is_counted_in_columns)
{
    ck_assert_int_eq(text_width("青銅 e\xcc\x81"), 6);
    ck_assert(strcmp(text_shorten("青銅の鎧", 8).text, "青銅の鎧") == 0);
    ck_assert(strcmp(text_shorten("青銅の鎧", 6).text, "青...") == 0);
    ck_assert(strcmp(text_shorten("riffle", 2).text, "..") == 0);
}

TEST(text_wraps_between_words)
{
    const char *rest = NULL;
    ck_assert_uint_eq(text_wrap("one two three", 9, &rest), 7);
    ck_assert_str_eq(rest, "three");
    ck_assert_uint_eq(text_wrap("青銅の鎧", 5, &rest), strlen("青銅"));
    ck_assert_str_eq(rest, "の鎧");
    text_wrap("use --goal hand", 8, &rest);
    ck_assert_str_eq(rest, "--goal hand");
}

TEST(japanese_and_chinese_wrap_by_their_own_rules)
{
    static const struct {
        const char *text;
        int columns;
        const char *rest;
    } lines[] = {
        {"混ざります。次に", 10, "す。次に"}, {"あと 3 回シャッフル", 11, "シャッフル"},
        {"请按「保存」", 6, "「保存」"},      {"a 洗牌需要十二次", 8, "要十二次"},
        {"使用riffle洗牌", 8, "riffle洗牌"},
    };
    for (int i = 0; i < COUNT_OF(lines); i++) {
        const char *rest = NULL;
        text_wrap(lines[i].text, lines[i].columns, &rest);
        ck_assert_str_eq(rest, lines[i].rest);
    }
}

TEST(cleaning_leaves_nothing_that_commands_a_terminal)
{
    char text[] = "a\tb\033[2J\xc2\x9b\xff青";
    text_clean(text);
    ck_assert_str_eq(text, "a b?[2J??青");
}

TEST(typeset_and_wide_forms_fold_to_ascii)
{
    char text[] = "　４×‘a’–b\xc2\xa0";
    text_fold(text);
    ck_assert_str_eq(text, " 4*'a'-b ");
    char padded[] = "　\t青 銅\xc2\xa0\r";
    ck_assert_str_eq(text_trim(padded), "青 銅");
}

static const char *const malformed[] = {"\x80",     "\xc0\xaf",     "\xe9",
                                        "\xe3\x81", "\xed\xa0\x80", "\xf4\x90\x80\x80"};

TEST_EACH(malformed_utf8_is_noticed, COUNT_OF(malformed))
{
    ck_assert(!text_is_utf8(malformed[_i]));
}

TEST(every_character_reads_back)
{
    int wrong = 0;
    for (uint32_t character = 1; character < UNICODE_INVALID; character++) {
        char bytes[UTF8_MAX + 1] = "";
        const char *at = bytes;
        const size_t size = utf8_put(character, bytes);
        wrong += utf8_next(&at) != character || at != bytes + size;
    }
    ck_assert_int_eq(wrong, 0x800); /* the surrogates */
}

TEST(a_suggestion_is_the_nearest_name)
{
    Suggestion suggestion = {.typed = "Rifle"};
    suggestion_offer(&suggestion, "pile");
    suggestion_offer(&suggestion, "riffle");
    suggestion_offer(&suggestion, "cut");
    ck_assert_str_eq(suggestion.nearest, "riffle");
}
