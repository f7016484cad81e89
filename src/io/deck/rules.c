#include "io/deck/rules.h"

#include "base/text/translate.h"

static const char card_or_not[] = N_("this may be a card, a heading or a remark");
static const char cards_or_total[] = N_("this may be cards, or the total of other lines");
static const char count_or_name[] = N_("the number may be a count, or part of the name");
static const char in_or_out[] = N_("these cards may be in the deck, or set aside like a sideboard");
static const char commander_or_not[] =
    N_("one of the single cards may be a commander or a leader, which is not shuffled");
static const char wrong_number[] = N_("the number does not match the cards that are listed");
static const char several[] = N_("the file seems to hold more than one deck");

/* clang-format off */
const DeckRule deck_rules[DECK_RULE_COUNT] = {
    [DECK_TITLE] = {"title", WHETHER_CARD, false, IF_ONLY_OTHER_FITS,
        N_("title"), card_or_not, "Burn\n\n4 Shock"},
    [DECK_HEADING] = {"heading", WHETHER_CARD, false, IF_ONLY_OTHER_FITS,
        N_("heading"), card_or_not, "Burn\n4 Shock\n\nMana\n9 Hill"},
    [DECK_PROSE] = {"prose", WHETHER_CARD, false, IF_ONLY_OTHER_FITS,
        N_("remark"), card_or_not, "4 Shock\nIt won us the cup."},
    [DECK_REMARK] = {"remark", WHETHER_CARD, false, UNLESS_ONLY_IT_FITS,
        N_("remark"), card_or_not, "4 Shock\n\nGood luck"},
    [DECK_FIRST_OF_BLOCK] = {"first of block", WHETHER_CARD, true, UNLESS_ONLY_IT_FITS,
        N_("heading"), card_or_not, "Burn\nShock\n\nMana\nHill"},
    [DECK_STRAY] = {"stray", WHETHER_CARD, true, ALWAYS,
        N_("remark"), card_or_not, "4 Shock\nLotus\n55 Hill"},
    [DECK_SINGLES] = {"singles", WHETHER_CARD, true, UNLESS_ONLY_IT_FITS,
        N_("remark"), card_or_not, "4 Shock\nLotus\nMox\n9 Hill"},
    [DECK_NAMES] = {"names", WHETHER_CARD, true, IF_ONLY_OTHER_FITS,
        N_("remark"), card_or_not, "Opt\nLotus\nMox\nRing\n9x Hill"},
    [DECK_COUNTED_PROSE] = {"counted prose", WHETHER_CARD, true, UNLESS_ONLY_IT_FITS,
        N_("remark"), card_or_not, "4 Shock\n9 Hill\n2 wins so far"},
    [DECK_SUBTOTALS] = {"subtotals", WHETHER_CARD, false, IF_OTHER_FITS,
        N_("heading"), cards_or_total, "4 Spells\n4 Shock\n9 Lands\n9 Hill"},
    [DECK_ONE_SUBTOTAL] = {"one subtotal", WHETHER_CARD, false, ALWAYS,
        N_("heading"), cards_or_total, "9 Shock\n9 Lands"},
    [DECK_NUMBER_IN_NAME] = {"number in name", WHETHER_COUNT, false, UNLESS_ONLY_IT_FITS,
        "", count_or_name, "Opt\nAgent 47\nHill"},
    [DECK_COUNT_AMONG_NAMES] = {"count among names", WHETHER_COUNT, true, UNLESS_ONLY_IT_FITS,
        "", count_or_name, "1 Opt\n2 Mox\n3 Elf\n4 Ox\n5 Hill"},
    [DECK_PARTNER] = {"partner", WHETHER_IN_DECK, true, IF_OTHER_FITS,
        N_("commander"), commander_or_not, "Commander\n1 Ezuri\n1 Opt\n98 Hill"},
    [DECK_SIDEBOARD_GOES_ON] = {"sideboard goes on", WHETHER_IN_DECK, false, IF_ONLY_OTHER_FITS,
        N_("set-aside"), in_or_out, "9 Hill\nSideboard\n2 Dam\n\n2 Opt"},
    [DECK_BELOW_WHOLE_DECK] = {"below whole deck", WHETHER_IN_DECK, false, IF_OTHER_FITS,
        N_("set-aside"), in_or_out, "Deck\n40 Hill\nRunes:\n12 Fire"},
    [DECK_BELOW_SIDEBOARD] = {"below sideboard", WHETHER_IN_DECK, true, UNLESS_ONLY_IT_FITS,
        N_("set-aside"), in_or_out, "9 Hill\nSideboard\n2 Dam\nSpells\n2 Opt"},
    [DECK_SMALL_DECK] = {"small deck", WHETHER_IN_DECK, false, IF_ONLY_OTHER_FITS,
        N_("set-aside"), in_or_out, "9 Hill\nEgg Deck:\n2 Egg"},
    [DECK_TWO_BLOCKS] = {"two blocks", WHETHER_IN_DECK, false, IF_ONLY_OTHER_FITS,
        N_("sideboard"), in_or_out, "60 Hill\n\n15 Dam"},
    [DECK_FIRST_BLOCK] = {"first block", WHETHER_IN_DECK, true, IF_ONLY_OTHER_FITS,
        N_("set-aside"), in_or_out, "1 Hero\n\n20 Opt\n20 Hill"},
    [DECK_LAST_BLOCK] = {"last block", WHETHER_IN_DECK, true, IF_ONLY_OTHER_FITS,
        N_("set-aside"), in_or_out, "20 Opt\n\n20 Hill\n\n18 Dam"},
    [DECK_LATER_BLOCKS] = {"later blocks", WHETHER_IN_DECK, true, ALWAYS,
        N_("set-aside"), in_or_out, "42 Hill\n\n15 Wyrm\n\n15 Dam"},
    [DECK_FIRST_CARD] = {"first card", WHETHER_IN_DECK, true, ALWAYS,
        N_("commander"), commander_or_not, "1 Ezuri\n99 Hill"},
    [DECK_LAST_CARD] = {"last card", WHETHER_IN_DECK, true, ALWAYS,
        N_("commander"), commander_or_not, "50 Hill\n1 Ezuri"},
    [DECK_ANY_SINGLE] = {"any single", WHETHER_RIGHT, true, ALWAYS,
        N_("commander"), commander_or_not, "1 Ant\n1 Bee\n1 Cat\n1 Dog\n1 Elf\n95 Hill"},
    [DECK_WRONG_SUBTOTAL] = {"wrong subtotal", WHETHER_RIGHT, true, UNLESS_ONLY_IT_FITS,
        "", wrong_number, "Spells (9)\n4 Shock"},
    [DECK_WRONG_TOTAL] = {"wrong total", WHETHER_RIGHT, true, ALWAYS,
        "", wrong_number, "4 Shock\nTotal: 9"},
    [DECK_SEVERAL] = {"several", WHETHER_RIGHT, true, ALWAYS,
        N_("other-deck"), several, "Deck\n4 Opt\nDeck\n9 Hill"},
};
/* clang-format on */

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
