#include "base/text/text.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/memory.h"
#include "base/text/unicode.h"

Writer writer_growing(void)
{
    enum { FIRST_SIZE = 1024 };
    return (Writer){.text = memory_new(FIRST_SIZE, 1), .size = FIRST_SIZE, .grows = true};
}

void writer_release(Writer *writer)
{
    free(writer->text);
}

void writer_clear(Writer *writer)
{
    writer->text[writer->length = 0] = '\0';
    writer->overflowed = false;
}

Writer writer_start(char *buffer, size_t size)
{
    buffer[0] = '\0';
    return (Writer){.text = buffer, .size = size};
}

/* Ends a full array in "...", after a whole character. */
static void mark_cut(Writer *writer)
{
    const size_t dots = MIN(strlen("..."), writer->size - 1);
    size_t end = writer->size - 1 - dots;
    for (int step = 1; step < UTF8_MAX && end > 0 && utf8_continues(writer->text[end]); step++)
        end--;
    memset(writer->text + end, '.', dots);
    writer->text[writer->length = end + dots] = '\0';
    writer->overflowed = true;
}

/* A copy with marks in place of the tags. Release it with free(). */
static char *replace_tags(const char *text)
{
    static const char *const tags[][2] = {
        {"b>", BOLD}, {"faint>", FAINT}, {"good>", GOOD}, {"bad>", BAD}, {"unsure>", UNSURE}};
    char *copy = memory_text(text);
    for (char *at = strchr(copy, '<'); at; at = strchr(at + 1, '<')) {
        const bool closes = at[1] == '/';
        for (int i = 0; i < COUNT_OF(tags); i++) {
            if (strncmp(at + 1 + closes, tags[i][0], strlen(tags[i][0])) != 0)
                continue;
            const char *rest = strchr(at, '>') + 1;
            *at = *(closes ? PLAIN : tags[i][1]);
            memmove(at + 1, rest, strlen(rest) + 1);
            break;
        }
    }
    return copy;
}

void writer_add_list(Writer *writer, const char *format, va_list arguments)
{
    if (writer->overflowed)
        return;
    char *marked = strchr(format, '<') ? replace_tags(format) : NULL;
    format = marked ? marked : format;
    va_list again;
    va_copy(again, arguments);
    const size_t room = writer->size - writer->length;
    const int printed = vsnprintf(writer->text + writer->length, room, format, arguments);
    const size_t wanted = (size_t)MAX(printed, 0);
    if (wanted >= room && writer->grows) {
        writer->size = 2 * (writer->length + wanted);
        writer->text = memory_resize(writer->text, writer->size);
        vsnprintf(writer->text + writer->length, wanted + 1, format, again);
    }
    va_end(again);
    free(marked);
    if (wanted >= room && !writer->grows)
        mark_cut(writer);
    else
        writer->length += wanted;
}

void writer_add_markup(Writer *writer, const char *text)
{
    char *marked = replace_tags(text);
    writer_add(writer, "%s", marked);
    free(marked);
}

void writer_add(Writer *writer, const char *format, ...)
{
    WRITER_ADD_ARGUMENTS(writer, format);
}

void writer_add_choice(Writer *writer, const char *item, int index, int count)
{
    writer_add(writer, index == 0 ? "%s" : index == count - 1 ? _(" or %s") : _(", %s"), item);
}

Label label_of(const char *format, ...)
{
    Label label;
    Writer writer = WRITER(label.text);
    WRITER_ADD_ARGUMENTS(&writer, format);
    return label;
}

bool text_copy(char *buffer, size_t size, const char *text)
{
    Writer writer = writer_start(buffer, size);
    writer_add(&writer, "%s", text);
    return !writer.overflowed;
}

/* The bytes of the longest start of `text` within both limits. */
static size_t fitting_length(const char *text, int columns, size_t bytes)
{
    const char *end = text;
    for (const char *next = text; *next; end = next) {
        columns -= unicode_width(utf8_next(&next));
        if (columns < 0 || (size_t)(next - text) > bytes)
            break;
    }
    return (size_t)(end - text);
}

Label text_shorten(const char *text, int columns)
{
    const size_t room = sizeof(Label) - sizeof "'...'";
    if (text[fitting_length(text, columns, room)] == '\0')
        return label_of("%s", text);
    int dots = CLAMP(columns, 0, 3);
    return label_of("%.*s%.*s", (int)fitting_length(text, columns - dots, room), text, dots, "...");
}

void writer_add_ends(Writer *writer, const char *text, int columns)
{
    int width = text_width(text);
    if (width > columns) {
        const size_t start = fitting_length(text, columns / 4, SIZE_MAX);
        writer_add(writer, "%.*s...", (int)start, text);
        while (*text && width > columns - columns / 4 - 3)
            width -= unicode_width(utf8_next(&text));
    }
    writer_add(writer, "%s", text);
}

Label text_pad(const char *text, int columns)
{
    const int width = text_width(text);
    return label_of("%*s%s%*s", MAX(columns - width, 0), "", text, MAX(-columns - width, 0), "");
}

Label text_as_sentence(const char *clause)
{
    Label sentence = label_of(_("%s."), clause);
    sentence.text[0] = (char)to_upper(sentence.text[0]);
    return sentence;
}

Label text_quote(const char *text)
{
    return label_of("'%s'", text_shorten(text, 40).text);
}

int text_width(const char *text)
{
    int width = 0;
    while (*text)
        width += unicode_width(utf8_next(&text));
    return width;
}

bool text_is_utf8(const char *text)
{
    while (*text)
        if (utf8_next(&text) == UNICODE_INVALID)
            return false;
    return true;
}

bool text_starts_with(const char *text, const char *start)
{
    return strncasecmp(text, start, strlen(start)) == 0;
}

bool text_ends_with(const char *text, const char *end)
{
    size_t length = strlen(text);
    return length >= strlen(end) && strcasecmp(text + length - strlen(end), end) == 0;
}

bool text_contains(const char *text, const char *part)
{
    for (; !text_starts_with(text, part); text++)
        if (!*text)
            return false;
    return true;
}

size_t text_wrap(const char *text, int columns, const char **rest)
{
    size_t length = fitting_length(text, MAX(columns, 2), strcspn(text, "\n"));
    if (text[length] && text[length] != '\n') {
        const size_t word = utf8_line_break(text, length);
        length = word > 0 ? word : length;
    }
    *rest = text + length + (text[length] == '\n' ? 1 : strspn(text + length, " "));
    return length;
}

/* Replaces each character by one that takes no more bytes. */
static void rewrite(char *text, uint32_t (*replace)(uint32_t))
{
    char *out = text;
    for (const char *in = text; *in;) {
        uint32_t character = replace(utf8_next(&in));
        out += utf8_put(character == UNICODE_INVALID ? '?' : character, out);
    }
    *out = '\0';
}

static uint32_t make_safe(uint32_t character)
{
    if (character == '\t')
        return ' ';
    return unicode_is_text(character) ? character : '?';
}

void text_clean(char *text)
{
    rewrite(text, make_safe);
}

void text_fold(char *text)
{
    rewrite(text, unicode_fold);
}

char *text_trim(char *text)
{
    char *start = NULL;
    char *end = text;
    for (const char *next = text; *next;) {
        char *here = text + (next - text);
        uint32_t character = unicode_fold(utf8_next(&next));
        bool invisible = character == 0xfeff || character == 0x200b;
        if (character == ' ' || (character >= '\t' && character <= '\r') || invisible)
            continue;
        start = start ? start : here;
        end = text + (next - text);
    }
    *end = '\0';
    return start ? start : end;
}

/* Levenshtein's distance between the first bytes of two names. */
static int edit_distance(const char *a, const char *b)
{
    enum { LONGEST = 48 };
    int columns = (int)strnlen(b, LONGEST);
    int row[LONGEST + 1];
    for (int j = 0; j <= columns; j++)
        row[j] = j;
    for (int i = 0; i < LONGEST && a[i]; i++) {
        int diagonal = row[0]++;
        for (int j = 1; j <= columns; j++) {
            int replaced = diagonal + (to_lower(a[i]) != to_lower(b[j - 1]));
            diagonal = row[j];
            row[j] = MIN(replaced, 1 + MIN(row[j], row[j - 1]));
        }
    }
    return row[columns];
}

void suggestion_offer(Suggestion *suggestion, const char *name)
{
    bool begun = strlen(suggestion->typed) >= 3 && text_starts_with(name, suggestion->typed);
    const int distance = MIN(edit_distance(suggestion->typed, name), begun ? 1 : INT_MAX);
    if (!suggestion->nearest || distance < suggestion->distance) {
        suggestion->nearest = name;
        suggestion->distance = distance;
    }
}

/* Two letters that change places count as two edits, so a short name may have both. */
bool suggestion_is_close(const Suggestion *suggestion)
{
    const char *nearest = suggestion->nearest;
    const int length = (int)strlen(suggestion->typed);
    const bool same_letters = nearest && strspn(suggestion->typed, nearest) == strlen(nearest);
    return nearest && suggestion->distance <= MAX(length / 3, 1 + same_letters);
}
