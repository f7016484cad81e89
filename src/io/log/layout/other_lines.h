/* The lines of a log that are no decks: titles and remarks, or so many that the file is no log. */
#pragma once

#include "io/log/layout/survey.h"

/* Whether a record is a title, a header or a remark. The columns must have their roles. */
bool survey_is_title(const Survey *survey, const Record *record);

/* Whether a title is one from the top of the file again, but for its numbers, as in "Game 2". */
bool survey_repeats_title(const Survey *survey, const Record *record);

/* Refuses a game's history, a table of shares, and lines of two decks. */
bool survey_check_lines(const Survey *survey, Error *error);
