/* Questions about a shuffled deck, such as "2-4 of lands in 7 and 1+ of Sol Ring in 8-13".
 *
 *     question = either ["given" either]
 *     either   = all {"or" all}
 *     all      = clause {"and" clause}
 *     clause   = COUNT "of" ["not"] CARDS ["in a row"] ["in" PLACES] */
#pragma once

#include "deck/game.h"

/* The text must outlast the question. */
bool question_parse(Question *question, const char *text, const Game *game, Error *error);
/* The end of a clause: "lands in 7", or "lands" for the opening hand. */
bool clause_parse_subject(Clause *clause, const char *text, const Game *game, Error *error);

/* These fail if a clause has no "in", and so would go by a hand whose size is a guess. `hand` is
 * the size that the user gave, or 0. The game may be NULL. */
bool clause_check_places(const Clause *clause, int hand, Error *error);
bool game_check_places(const Game *game, int hand, Error *error);

/* A deck is left out if it fails the condition after "given". */
typedef enum { ANSWER_NO, ANSWER_YES, ANSWER_LEFT_OUT, ANSWER_KINDS } Answer;

/* The answer when just these clauses hold, one to a bit. */
Answer question_answer_of_clauses(const Question *question, unsigned held);
/* The answer for a deck. `order` need hold only the places that are asked about. */
Answer question_answer(const Question *question, const Game *game, const uint16_t *order);
/* The word in a question's text. */
const char *join_word(Join join);
/* The places from the top down to the last that it asks about. */
int question_depth(const Question *question);
/* Whether it depends only on which cards are in the opening hand. */
bool question_is_of_hand(const Question *question, int hand);
