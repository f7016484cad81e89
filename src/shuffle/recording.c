#include "shuffle/recording.h"

#include <string.h>

Weave weave_of(const Recording *recording)
{
    Weave weave = {0};
    for (const char *side = recording->sides; *side; side++) {
        if (side == recording->sides || *side != side[-1]) {
            weave.runs++;
            weave.last = 0;
        }
        weave.last++;
        weave.first += weave.runs == 1;
        weave.tops += *side == SIDE_TOP;
    }
    return weave;
}

bool recordings_check(const Recordings *recordings, const Recording *recording, Error *error)
{
    const int cards = (int)strlen(recording->sides);
    const int runs = weave_of(recording).runs;
    if (recordings->cards && cards != recordings->cards)
        return FAIL(error,
                    P_("has %d card, where %d were expected",
                       "has %d cards, where %d were expected", cards),
                    cards, recordings->cards);
    if (runs < LEAST_RUNS)
        return FAIL(error,
                    P_("has %d run of cards from one packet; a mash has at least %d",
                       "has %d runs of cards from one packet; a mash has at least %d", runs),
                    runs, LEAST_RUNS);
    return true;
}

bool recordings_add(Recordings *recordings, const Recording *recording, Error *error)
{
    if (!recordings_check(recordings, recording, error))
        return false;
    if (recordings->count == MAX_RECORDINGS)
        return FAIL(error, _("is past the limit of %d recordings"), MAX_RECORDINGS);
    recordings->cards = (int)strlen(recording->sides);
    recordings->lines[recordings->count++] = *recording;
    return true;
}
