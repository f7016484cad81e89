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

int tokens_of_card(const char *card, Token tokens[MAX_CARD_TOKENS])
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
