#include "base/text/text.h"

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

static void drop_split_character(Writer *writer)
{
    size_t start = writer->length;
    while (start > 0 && writer->length - start < UTF8_MAX - 1 &&
           utf8_continues(writer->text[start - 1]))
        start--;
    if (start > 0 && !text_is_utf8(writer->text + start - 1))
        writer->length = start - 1;
    writer->text[writer->length] = '\0';
}

void writer_add_list(Writer *writer, const char *format, va_list arguments)
{
    if (writer->overflowed)
        return;
    va_list again;
    va_copy(again, arguments);
    size_t room = writer->size - writer->length;
    int wanted = vsnprintf(writer->text + writer->length, room, format, arguments);
    if (writer->grows && wanted >= 0 && (size_t)wanted >= room) {
        writer->size = 2 * (writer->length + (size_t)wanted);
        writer->text = memory_resize(writer->text, writer->size);
        room = writer->size - writer->length;
        vsnprintf(writer->text + writer->length, room, format, again);
    }
    va_end(again);
    if (wanted >= 0 && (size_t)wanted < room) {
        writer->length += (size_t)wanted;
        return;
    }
    writer->overflowed = true;
    writer->length = strnlen(writer->text, writer->size - 1);
    drop_split_character(writer);
}

void writer_add(Writer *writer, const char *format, ...)
{
    WRITER_ADD_ARGUMENTS(writer, format);
}

void writer_add_choice(Writer *writer, const char *item, int index, int count)
{
    const char *joint = index == count - 1 ? " or " : ", ";
    writer_add(writer, "%s%s", index == 0 ? "" : joint, item);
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

Label text_quote(const char *text)
{
    return label_of("'%s'", text_shorten(text, 40).text);
}

const char *text_plural(double count)
{
    return count == 1 ? "" : "s";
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
        size_t word = length;
        while (word > 0 && text[word] != ' ')
            word--;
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
    int distance = begun ? 1 : edit_distance(suggestion->typed, name);
    if (!suggestion->nearest || distance < suggestion->distance) {
        suggestion->nearest = name;
        suggestion->distance = distance;
    }
}

/* Two letters that change places count as two edits, so a short name may have both. */
bool suggestion_is_close(const Suggestion *suggestion)
{
    const int length = (int)strlen(suggestion->typed);
    const bool same_letters =
        suggestion->nearest &&
        strspn(suggestion->typed, suggestion->nearest) == strlen(suggestion->nearest);
    return suggestion->nearest && suggestion->distance <= MAX(length / 3, 1 + same_letters);
}
