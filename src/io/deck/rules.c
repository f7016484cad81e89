#include "io/deck/rules.h"

#include "base/text/translate.h"

static const char card_or_not[] = N_("this may be a card, a heading or a remark");
static const char cards_or_total[] = N_("this may be cards, or the total of other lines");
static const char count_or_name[] = N_("the number may be a count, or part of the name");
static const char in_or_out[] = N_("these cards may be in the deck, or set aside like a sideboard");
static const char commander_or_not[] =
    N_("one of the single cards may be a commander or a leader, which is not shuffled");
static const char wrong_number[] = N_("the number does not match the cards that are listed");
static const char two_cards[] = N_("if these are two cards, put each on a line of its own");
static const char several[] = N_("the file seems to hold more than one deck");

const DeckRule deck_rules[DECK_RULE_COUNT] = {
    [DECK_TITLE] = {WHETHER_CARD, false, IF_ONLY_OTHER_FITS, N_("title"), card_or_not},
    [DECK_HEADING] = {WHETHER_CARD, false, IF_ONLY_OTHER_FITS, N_("heading"), card_or_not},
    [DECK_PROSE] = {WHETHER_CARD, false, IF_ONLY_OTHER_FITS, N_("remark"), card_or_not},
    [DECK_REMARK] = {WHETHER_CARD, false, UNLESS_ONLY_IT_FITS, N_("remark"), card_or_not},
    [DECK_FIRST_OF_BLOCK] = {WHETHER_CARD, true, UNLESS_ONLY_IT_FITS, N_("heading"), card_or_not},
    [DECK_STRAY] = {WHETHER_CARD, true, ALWAYS, N_("remark"), card_or_not},
    [DECK_SINGLES] = {WHETHER_CARD, true, UNLESS_ONLY_IT_FITS, N_("remark"), card_or_not},
    [DECK_NAMES] = {WHETHER_CARD, true, IF_ONLY_OTHER_FITS, N_("remark"), card_or_not},
    [DECK_COUNTED_PROSE] = {WHETHER_CARD, true, UNLESS_ONLY_IT_FITS, N_("remark"), card_or_not},
    [DECK_SUBTOTALS] = {WHETHER_CARD, false, IF_OTHER_FITS, N_("heading"), cards_or_total},
    [DECK_ONE_SUBTOTAL] = {WHETHER_CARD, false, ALWAYS, N_("heading"), cards_or_total},
    [DECK_NUMBER_IN_NAME] = {WHETHER_COUNT, false, UNLESS_ONLY_IT_FITS, "", count_or_name},
    [DECK_COUNT_AMONG_NAMES] = {WHETHER_COUNT, true, UNLESS_ONLY_IT_FITS, "", count_or_name},
    [DECK_PARTNER] = {WHETHER_IN_DECK, true, IF_OTHER_FITS, N_("commander"), commander_or_not},
    [DECK_SIDEBOARD_GOES_ON] = {WHETHER_IN_DECK, false, IF_ONLY_OTHER_FITS, N_("set-aside"),
                                in_or_out},
    [DECK_BELOW_WHOLE_DECK] = {WHETHER_IN_DECK, false, IF_OTHER_FITS, N_("set-aside"), in_or_out},
    [DECK_BELOW_SIDEBOARD] = {WHETHER_IN_DECK, true, UNLESS_ONLY_IT_FITS, N_("set-aside"),
                              in_or_out},
    [DECK_SMALL_DECK] = {WHETHER_IN_DECK, false, IF_ONLY_OTHER_FITS, N_("set-aside"), in_or_out},
    [DECK_TWO_BLOCKS] = {WHETHER_IN_DECK, false, IF_ONLY_OTHER_FITS, N_("sideboard"), in_or_out},
    [DECK_FIRST_BLOCK] = {WHETHER_IN_DECK, true, IF_ONLY_OTHER_FITS, N_("set-aside"), in_or_out},
    [DECK_LAST_BLOCK] = {WHETHER_IN_DECK, true, IF_ONLY_OTHER_FITS, N_("set-aside"), in_or_out},
    [DECK_LATER_BLOCKS] = {WHETHER_IN_DECK, true, ALWAYS, N_("set-aside"), in_or_out},
    [DECK_FIRST_CARD] = {WHETHER_IN_DECK, true, ALWAYS, N_("commander"), commander_or_not},
    [DECK_LAST_CARD] = {WHETHER_IN_DECK, true, ALWAYS, N_("commander"), commander_or_not},
    [DECK_ANY_SINGLE] = {WHETHER_RIGHT, true, ALWAYS, N_("commander"), commander_or_not},
    [DECK_WRONG_SUBTOTAL] = {WHETHER_RIGHT, true, UNLESS_ONLY_IT_FITS, "", wrong_number},
    [DECK_WRONG_TOTAL] = {WHETHER_RIGHT, true, ALWAYS, "", wrong_number},
    [DECK_TWO_CARDS] = {WHETHER_RIGHT, true, UNLESS_ONLY_IT_FITS, "", two_cards},
    [DECK_SEVERAL] = {WHETHER_RIGHT, true, ALWAYS, N_("other-deck"), several},
};

DeckRuleSet deck_rules_usual(void)
{
    DeckRuleSet rules = 0;
    for (int id = 0; id < DECK_RULE_COUNT; id++)
        rules |= (DeckRuleSet)deck_rules[id].usually << id;
    return rules;
}

DeckRuleSet deck_rules_of_kind(DeckRuleKind kind)
{
    DeckRuleSet rules = 0;
    for (int id = 0; id < DECK_RULE_COUNT; id++)
        rules |= (DeckRuleSet)(deck_rules[id].kind == kind) << id;
    return rules;
}

bool deck_size_is_usual(int cards)
{
    return cards == 30 || cards == 40 || cards == 50 || cards == 60 || cards == 98 || cards == 99;
}
