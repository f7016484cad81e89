/* Marks for the text that people read, so that gettext can translate it.
 *
 * Mark whole sentences, and never join one from pieces: other languages order the words in other
 * ways. Do not mark what programs read, such as JSON keys, options and the names of moves. */
#pragma once

#include <libintl.h>

/* Translates a text. */
#define _(text) gettext(text)
/* Only marks a text, as in a table. Pass it to _() where it is shown. */
#define N_(text) text
/* Translates a text that depends on a count: P_("%d card", "%d cards", cards). */
#define P_(one, many, count) ngettext(one, many, (unsigned long)(count))
