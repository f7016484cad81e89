/* Testing in another language than English. */
#pragma once

/* The made-up language whose catalog has another script for every letter. */
#define PSEUDO_LANGUAGE "qq_QQ"

/* Gives this test, and the commands that it runs, a UTF-8 locale such as "ja_JP". */
void speak(const char *language);

/* Fails if the text has a word in Latin letters, other than those of `given` and those that are the
 * same in every language: commands, options, moves and keys. */
void assert_no_english(const char *text, const char *given);
