#include "io/log/layout/spelling.h"

#include <math.h>
#include <string.h>

#include "io/log/word.h"

static bool has(const uint64_t *hashes, int count, uint64_t hash)
{
    while (count > 0 && hashes[count - 1] != hash)
        count--;
    return count > 0;
}

static void split(const Token *first, int count, uint64_t *start, uint64_t *end)
{
    Label word = tokens_text(first, 1);
    char *last = word.text + strlen(word.text) - 1;
    while (last > word.text && (*last & 0xc0) == 0x80)
        last--;
    *end = count > 1 ? first[count - 1].hash : word_anagram(last);
    *last = '\0';
    *start = count > 1 ? tokens_hash(first, count - 1) : word_anagram(word.text);
}

static void learn_card(Spelling *spelling, const char *card)
{
    Token tokens[MAX_CARD_TOKENS];
    const int count = tokens_of_card(card, tokens);
    const int next = spelling->cards;
    if (count == 0 || next == MAX_CARDS || spelling_knows(spelling, tokens, count))
        return;
    spelling->whole[spelling->cards++] = tokens_hash(tokens, count);
    split(tokens, count, &spelling->start[next], &spelling->end[next]);
    spelling->least = fmin(spelling->least, count == 1 ? tokens->value : NAN);
    spelling->most = fmax(spelling->most, count == 1 ? tokens->value : NAN);
}

void spelling_learn(Spelling *spelling, const Opening *opening, const Labels *labels)
{
    *spelling = (Spelling){.least = NAN, .most = NAN};
    for (int name = 0; name < labels->count; name++)
        learn_card(spelling, labels->label[name] ? labels->label[name] : "");
    for (int i = 0; labels->vacant && i < opening->count; i++)
        for (int place = 0; place < opening->at[i]->count; place++)
            learn_card(spelling, record_word(opening->at[i], place));
}

bool spelling_knows(const Spelling *spelling, const Token *first, int count)
{
    return has(spelling->whole, spelling->cards, tokens_hash(first, count));
}

bool spelling_allows(const Spelling *spelling, const Token *first, int count)
{
    uint64_t start = 0;
    uint64_t end = 0;
    split(first, count, &start, &end);
    return (count > 1 || isnan(first->value)) && has(spelling->start, spelling->cards, start) &&
           has(spelling->end, spelling->cards, end);
}
