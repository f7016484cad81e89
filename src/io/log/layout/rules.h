/* The rules that account for every word of a log: each column of the survey is a card, a count, or
 * something beside the deck. What no rule decides is a doubt, or shows that the file is no log. */
#pragma once

#include "io/log/layout/survey.h"

/* Gives every column a role. Fails with a doubt or a refusal. */
bool log_rules_apply(Survey *survey, Error *error);

/* The name of a rule, or NULL past the last. */
const char *log_rules_name(int rule);
