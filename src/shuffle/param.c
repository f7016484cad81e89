#include "shuffle/param.h"

#include <string.h>

#include "base/limits.h"

static int word_count(const Param *param)
{
    int count = 0;
    while (count < MAX_PARAM_WORDS && param->words[count])
        count++;
    return count;
}

static bool read_chance(const char *text, Value *value)
{
    Fraction chance;
    if (!number_read_fraction(text, &chance) || chance.numerator > chance.denominator)
        return false;
    int64_t hundredths = (int64_t)chance.numerator * 100;
    value->number = (int32_t)(hundredths / chance.denominator);
    return hundredths % chance.denominator == 0;
}

static bool read_share(const char *text, Value *value)
{
    Fraction share;
    if (!number_read_fraction(text, &share) || share.numerator <= 0 ||
        share.numerator >= share.denominator)
        return false;
    int32_t common = (int32_t)number_gcd((uint64_t)share.numerator, (uint64_t)share.denominator);
    *value = (Value){share.numerator / common, share.denominator / common};
    return true;
}

static bool read_value(const Param *param, const char *text, Value *value)
{
    Error unused;
    for (int i = 0; i < word_count(param); i++) {
        if (strcmp(text, param->words[i]) == 0) {
            value->number = PARAM_WORD_AT(i);
            return true;
        }
    }
    switch (param->kind) {
    case PARAM_NUMBER:
        return number_read_int(text, param->low, param->high, &value->number, &unused);
    case PARAM_PACKETS:
        return number_read_int(text, 2, MAX_CARDS, &value->number, &unused);
    case PARAM_CHANCE:
        return read_chance(text, value);
    case PARAM_AMOUNT:
        if (strpbrk(text, "./%"))
            return read_share(text, value);
        return number_read_int(text, 1, MAX_CARDS - 1, &value->number, &unused);
    case PARAM_WORD:
        break;
    }
    return false;
}

bool param_read(const Param *param, const char *text, Value *value, Error *error)
{
    Value read = {0};
    if (!read_value(param, text, &read))
        return FAIL(error, _("%s cannot be %s; it takes %s"), param->name, text_quote(text).text,
                    param_describe(param).text);
    *value = read;
    return true;
}

Label param_print(const Param *param, Value value)
{
    if (value.number < 0 && param->kind != PARAM_NUMBER)
        return label_of("%s", param->words[-1 - value.number]);
    if (param->kind == PARAM_CHANCE)
        return label_of("%g", value.number / 100.0);
    if (value.per == 0)
        return label_of("%d", value.number);
    if (value.per >= 10 && 100000 % value.per == 0)
        return label_of("%g%%", 100.0 * value.number / value.per);
    return label_of("%d/%d", value.number, value.per);
}

Label param_describe(const Param *param)
{
    if (param->kind == PARAM_NUMBER)
        return label_of(_("a whole number from %d to %d"), param->low, param->high);
    if (param->kind == PARAM_PACKETS)
        return label_of(_("a whole number from 2 to the size of the deck"));
    if (param->kind == PARAM_CHANCE)
        return label_of(_("0 to 1, in steps of 0.01"));

    Label words;
    Writer writer = WRITER(words.text);
    const int count = word_count(param);
    for (int i = 0; i < count; i++)
        writer_add_choice(&writer, param->words[i], i,
                          param->kind == PARAM_WORD ? count : count + 1);
    if (param->kind == PARAM_WORD)
        return words;
    return label_of(_("%s, 1 to all but one of the cards, or a share such as 1/3 or 40%%"),
                    words.text);
}

bool param_is_default(const Param *param, Value value)
{
    return value.number == param->usual && value.per == 0;
}

bool param_check(const Param *param, Value value, int cards, Error *error)
{
    if (value.per != 0 || param_resolve(param, value, cards) == value.number)
        return true;
    bool packets = param->kind == PARAM_PACKETS;
    return FAIL(error, _("%s cannot be %d with %d cards; it takes %d to %d"), param->name,
                value.number, cards, packets ? 2 : 1, packets ? cards : cards - 1);
}

int param_resolve(const Param *param, Value value, int cards)
{
    if (param->kind == PARAM_PACKETS)
        return MIN(value.number, cards);
    if (param->kind != PARAM_AMOUNT || value.number < 0)
        return value.number;
    int64_t amount = value.number;
    if (value.per != 0)
        amount = (2 * amount * cards + value.per) / (2 * (int64_t)value.per); /* half up */
    return (int)CLAMP(amount, 1, cards - 1);
}
