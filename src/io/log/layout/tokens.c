#include "io/log/layout/tokens.h"

#include <math.h>
#include <string.h>

#include "base/rng.h"
#include "io/log/word.h"

static bool is_in_token(char character)
{
    return is_letter(character) || is_digit(character) || character & 0x80;
}

/* The length of the time, date or fraction that begins a text, or 0. */
static size_t length_of_time(const char *text)
{
    size_t length = strspn(text, "0123456789");
    int marks = 0;
    while (length > 0 && text[length] && strchr(":./-T", text[length]) &&
           is_digit(text[length + 1])) {
        marks += text[length] == '.' ? 2 : 1;
        length += 1 + strspn(text + length + 1, "0123456789");
    }
    return marks > 1 ? length : 0;
}

/* Fills in the next token of a text and steps past it. False if there is none. */
static bool next_token(const char **text, Token *token)
{
    const char *at = *text;
    while (*at && (!is_in_token(*at) || length_of_time(at) > 0))
        at += MAX(length_of_time(at), 1);
    for (*text = at; is_in_token(**text);)
        ++*text;
    *token = (Token){at, .length = (int)(*text - at)};
    const Label word = tokens_text(token, 1);
    token->hash = word_hash(word.text);
    if (!word_read_number(word.text, &token->value))
        token->value = token->length == 1 ? (double)*at : NAN;
    return token->length > 0;
}

/* Returns their number. */
static int tokens_of_card(const char *card, Token tokens[MAX_CARD_TOKENS])
{
    int count = 0;
    while (count < MAX_CARD_TOKENS && next_token(&card, &tokens[count]))
        count++;
    return count;
}

void tokens_add(Tokens *tokens, const char *text)
{
    while (tokens->count < MAX_TOKENS && next_token(&text, &tokens->at[tokens->count]))
        tokens->count++;
}

Label tokens_text(const Token *first, int count)
{
    const Token *last = &first[count - 1];
    return label_of("%.*s", (int)(last->text + last->length - first->text), first->text);
}

uint64_t tokens_hash(const Token *first, int count)
{
    uint64_t hash = 0;
    for (int i = 0; i < count; i++)
        hash = rng_mix(hash) + first[i].hash;
    return hash;
}

int tokens_take(Tokens *tokens, int from, const char *card)
{
    Token own[MAX_CARD_TOKENS];
    const int count = tokens_of_card(card, own);
    for (int at = from; at + count <= tokens->count; at++) {
        if (tokens_hash(&tokens->at[at], count) != tokens_hash(own, count))
            continue;
        for (int i = 0; i < count; i++)
            tokens->at[at + i].taken = true;
        return at + count;
    }
    return -1;
}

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
