/* UTF-8 strings. Nothing here overflows or splits a character. */
#pragma once

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>

#include "base/macros.h"
#include "base/text/markup.h"
#include "base/text/translate.h"

/* A phrase or a number, returned by value: printf("%s", label_of("%d", 3).text). It has room for
 * a card's name and some words about it. */
typedef struct {
    char text[512];
} Label;

/* A string that is built by adding to it. `text` always ends in a NUL. */
typedef struct {
    char *text;
    size_t size;
    size_t length;
    bool grows;      /* `text` may move at any addition, so never add a part of it */
    bool overflowed; /* text was cut; never, if it grows */
} Writer;

/* Declares a writer that takes text of any length, and is released at the end of its block. */
#define GROWING(name) __attribute__((cleanup(writer_release))) Writer name = writer_growing()

/* A writer that fills an array. Text that does not fit is cut, and then ends in "...". */
#define WRITER(array) writer_start(array, sizeof(array))

Writer writer_growing(void);
void writer_release(Writer *writer);
Writer writer_start(char *buffer, size_t size);
void writer_clear(Writer *writer);
void writer_add(Writer *writer, const char *format, ...) PRINTF_LIKE(2);
void writer_add_list(Writer *writer, const char *format, va_list arguments)
    __attribute__((format(printf, 2, 0)));

/* Adds a text with the tags of markup.h, such as a translated line of keys. It is no format. */
void writer_add_markup(Writer *writer, const char *text);
/* In a function that takes a format and "...". */
#define WRITER_ADD_ARGUMENTS(writer, format)        \
    do {                                            \
        va_list arguments;                          \
        va_start(arguments, format);                \
        writer_add_list(writer, format, arguments); \
        va_end(arguments);                          \
    } while (0)

/* Adds item `index` of `count` to a list that reads "a, b or c". */
void writer_add_choice(Writer *writer, const char *item, int index, int count);

/* Like sprintf(). */
Label label_of(const char *format, ...) PRINTF_LIKE(1);

/* Copies text into an array. Returns false if it had to be cut. */
bool text_copy(char *buffer, size_t size, const char *text);

/* As much as fits in `columns`, ending in "..." if that is not all. */
Label text_shorten(const char *text, int columns);

/* Adds as much as fits in `columns`, leaving out the middle. It suits a message that has a long
 * path in front of its cause. */
void writer_add_ends(Writer *writer, const char *text, int columns);
/* Pads with spaces to so many columns, as "%*s" pads to bytes: on the right if they are negative.
 */
Label text_pad(const char *text, int columns);
/* A clause with a capital and a full stop. */
Label text_as_sentence(const char *clause);
/* A user's text in quotes, short enough for a message. */
Label text_quote(const char *text);

int text_width(const char *text); /* in columns */
bool text_is_utf8(const char *text);
bool text_starts_with(const char *text, const char *start); /* in any letter case */
bool text_ends_with(const char *text, const char *end);     /* in any letter case */
bool text_contains(const char *text, const char *part);     /* in any letter case */

/* The length in bytes of the first line of `text` when it is wrapped between words. The next
 * line starts at *rest. */
size_t text_wrap(const char *text, int columns, const char **rest);

/* These work in place. */
void text_clean(char *text); /* a tab becomes a space, anything else that is not text a '?' */
void text_fold(char *text);  /* unicode_fold on every character */
char *text_trim(char *text); /* drops spaces of every kind at both ends; returns the new start */

/* Finds the known name nearest to a mistyped one. Set `typed`, and then offer each known name. */
typedef struct {
    const char *typed;
    const char *nearest;
    int distance;
} Suggestion;

void suggestion_offer(Suggestion *suggestion, const char *name);

/* Whether the nearest is near enough to be what was meant. */
bool suggestion_is_close(const Suggestion *suggestion);

static inline bool is_digit(int character)
{
    return character >= '0' && character <= '9';
}

static inline bool is_letter(int character)
{
    return (character | 0x20) >= 'a' && (character | 0x20) <= 'z';
}

static inline int to_lower(int character)
{
    return is_letter(character) ? character | 0x20 : character;
}

static inline int to_upper(int character)
{
    return is_letter(character) ? character & ~0x20 : character;
}
