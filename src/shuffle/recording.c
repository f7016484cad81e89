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

static void redeal(const Args *args, Rng *rng, uint16_t *order)
{
    const Recordings *recordings = args->data;
    const Recording *recording = &recordings->lines[rng_below(rng, recordings->count)];
    const Weave weave = weave_of(recording);
    int side = recording->sides[0] == SIDE_BOTTOM;
    int next[2] = {0, weave.tops};
    /* What the inner runs have left, by side. */
    int cards[2] = {weave.tops, args->cards - weave.tops};
    int runs[2];
    cards[side] -= weave.first;
    cards[recording->sides[args->cards - 1] == SIDE_BOTTOM] -= weave.last;
    runs[side] = (weave.runs - 2) / 2;
    runs[!side] = (weave.runs - 1) / 2;

    for (int place = 0; place < args->cards; place++) {
        order[place] = (uint16_t)next[side]++;
        bool ends = place == weave.first - 1;
        if (place >= weave.first && place < args->cards - weave.last) {
            /* Each gap that is left is as likely as any other to end a run. */
            ends = --cards[side] == 0 || rng_below(rng, cards[side]) < runs[side] - 1;
            runs[side] -= ends;
        }
        side ^= ends;
    }
}

static Entropy plenty(const Args *args)
{
    return (Entropy){.bits = 2 * log2_factorial(args->cards)};
}

Move recordings_redeal(const Recordings *recordings)
{
    return (Move){.name = "redeal", .data = recordings, .entropy = plenty, .arrange = redeal};
}
