/* Single characters, through ICU: reading and writing UTF-8, width on the screen, what is safe to
 * show, and whether two names are the same. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { UTF8_MAX = 4, UNICODE_INVALID = 0x110000 };

/* Takes the user's character set, and not the locale's numbers, since a decimal comma would
 * change how numbers are read. Returns whether that is UTF-8, even if the locale that says so has
 * not been generated. */
bool unicode_start(void);

/* Reads one character and steps past it. A stray byte reads as UNICODE_INVALID. At the
 * terminating NUL it returns 0 and stays put. */
uint32_t utf8_next(const char **text);

/* Writes one character, unterminated, and returns its length. */
size_t utf8_put(uint32_t character, char *out);

/* Returns the text after its first character as a reader sees it, with all its accents. */
const char *utf8_after_grapheme(const char *text);

/* The last offset up to `most` at which a line may end, or 0: at a space, or in Japanese and
 * Chinese wherever their rules allow. */
size_t utf8_line_break(const char *text, size_t most);

/* Whether a byte continues a character rather than starting one. */
static inline bool utf8_continues(char byte)
{
    return ((unsigned char)byte & 0xc0) == 0x80;
}

/* False for characters that would command a terminal, reorder a line or break an XML file. */
bool unicode_is_text(uint32_t character);

/* Columns on the screen: 0, 1 or 2. Control characters take none. */
int unicode_width(uint32_t character);

/* The ASCII for a full-width form or an odd space, dash or quote; anything else is unchanged. */
uint32_t unicode_fold(uint32_t character);

/* Names that differ only in Unicode form, letter case or kind of punctuation have the same key.
 * Release it with free(). */
char *name_key(const char *name);
bool names_are_one(const char *a, const char *b);
