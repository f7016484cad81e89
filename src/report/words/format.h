/* Numbers for people. A large number is shortened, as in 1.2M, and NAN is a dash. */
#pragma once

#include "run/result.h"

Label format_count(double count);    /* 950, 12.3k, 1M */
Label format_figure(double value);   /* 0.98, 18.5, 1540.2, 1.2M */
Label format_signed(double value);   /* +1.2, -1083 */
Label format_percent(double chance); /* 43.1%, 0.042% */
Label format_odds(double chance);    /* "1 in 2,400", or nothing for a chance that is not extreme */
Label format_seconds(double seconds); /* 22.5 s, 4 min 10 s */
Label format_p(double log_p);         /* 0.36, 2e-9, <1e-99 */
Label format_roughly(double count);   /* rounded up to two digits: 1,300 or 4.5M */

/* Two figures to compare, with as many decimals as it takes to tell them apart. */
void format_pair(double a, double b, Label *first, Label *second);

Label format_ordinal(int number); /* "22nd" */

/* The name to type, with the local one beside it in other languages. */
Label describe_move_name(const Move *move);

/* "1,000 trials", or for an audit "1,000 decks". */
Label describe_trials(Origin origin, double count);
/* "1,300 more decks", rounded up, for an audit. */
Label describe_more_trials(Origin origin, double count);
