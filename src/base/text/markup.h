/* Marks that style part of a text. They are control characters, which take no room on the screen.
 * A user's text cannot hold one, since text_clean() removes them.
 *
 * A sentence for translation must be one string, so it has tags in place of these macros:
 * "Press <b>Enter</b>". writer_add() and label_of() turn the tags of a format into marks, and leave
 * the arguments alone. Tags do not nest. */
#pragma once

#define PLAIN "\x01"  /* any closing tag */
#define BOLD "\x02"   /* <b> */
#define FAINT "\x03"  /* <faint> */
#define GOOD "\x04"   /* <good> */
#define BAD "\x05"    /* <bad> */
#define UNSURE "\x06" /* <unsure> */
