/* Lists as deck builders save them and as people type them. None may need a question. */
#include "tests/io/deck_sample.h"

#define SIXTY "4 Opt|32 Bolt|24 Hill"

static const struct {
    const char *text, *cards;
} lists[] = {
    /* Magic's clients and sites */
    {"About\nName Burn\n\nDeck\n4 Opt\n32 Bolt\n24 Hill\n\nSideboard\n15 Dam\n", SIXTY},
    {"4 Opt\n32 Bolt\n24 Hill\n\n\n10 Dam\n5 Wall\n\n", SIXTY},
    {"Burn by Ann\n\n4 Opt\n32 Bolt\n24 Hill\n\n15 Dam\n", SIXTY},
    {"Burn\nby Ann\n4 Opt\n32 Bolt\n24 Hill\n", SIXTY},
    {"2024 Regionals\nTop 8\n\n4 Opt\n32 Bolt\n24 Hill\n", SIXTY},
    {"24 LANDS\n24 Hill\n36 INSTANTS and SORC.\n4 Opt\n32 Bolt\nSIDEBOARD\n15 Dam\n",
     "24 Hill|4 Opt|32 Bolt"},
    {"// Deck file for Workstation\n// NAME : Burn\n        4 [XLN] Opt\n        32 [] Bolt\n      "
     "  24 [UNH] Hill\nSB:  3 [M10] Dam\n",
     SIXTY},
    {"4 Opt\n32 Bolt\n36 other spells\n\n24 Hill\n24 lands\n\nSideboard\n15 Dam\n15 sideboard "
     "cards\n",
     SIXTY},
    {"Spells [36]\n4 Opt\n32 Bolt\nLands [24]\n24 Hill\n60 Cards\nSideboard [15]\n15 Dam\n", SIXTY},
    {"Main (60)\nSpells (36)\n4 Opt\n32 Bolt\nLands (24)\n24 Hill\n\nSideboard (3)\nSpells (2)\n2 "
     "Dam\n\nLands (1)\n1 Cave\n",
     SIXTY},
    {"Spells - 36 cards\n4 Opt\n32 Bolt\n\nMana - 24 cards\n24 Hill\n", SIXTY},
    {"1 Opt\n98 Hill\n\n1 Ezuri\n", "1 Opt|98 Hill"},
    {"1 Opt\n97 Hill\n\n1 Tana\n1 Tymna\n", "1 Opt|97 Hill"},
    {"1 Opt\n98 Hill\n\nSIDEBOARD:\n1 Dam\n\n1 Ezuri\n", "1 Opt|98 Hill"},
    {"1x Ezuri *CMDR*\n1x Opt\n98x Hill\n", "1 Opt|98 Hill"},
    {"Commander (2)\n1 Tana\n1 Tymna\n1 Opt\n97 Hill\n", "1 Opt|97 Hill"},
    {"Commander\n1x Ezuri\n\nDraw\n1x Opt\n\nLand\n60x Hill\n\nMaybeboard\n1x Dam\n\nRamp\n38x "
     "Elf\n",
     "1 Opt|60 Hill|38 Elf"},
    {"Commander: Ezuri\n\nOpt\nBolt\nElf\nRing\n95 Hill\n", "1 Opt|1 Bolt|1 Elf|1 Ring|95 Hill"},
    {"Deck\n1 Ezuri\n99 Hill\n", "1 Ezuri|99 Hill"},
    {"Deck\n20 Opt\n\n20 Bolt\n\n8 Hill\n", "20 Opt|20 Bolt|8 Hill"},
    {"Deck: Burn\nAuthor: Ann\n\n4 Opt\n32 Bolt\n24 Hill\n", SIXTY},
    /* Sizes that are ordinary */
    {"3 Ash\n37 Pot\n1 Urn\n", "3 Ash|37 Pot|1 Urn"},
    {"1 Opt\n36 Bolt\n24 Hill\n", "1 Opt|36 Bolt|24 Hill"},
    {"20 Opt\n\n20 Bolt\n\n21 Hill\n", "20 Opt|20 Bolt|21 Hill"},
    {"40 Opt\n\n10 Bolt\n\n10 Hill\n", "40 Opt|10 Bolt|10 Hill"},
    {"40 Opt\n\n20 Hill\n", "40 Opt|20 Hill"},
    {"Spells\n40 Opt\n\nLands\n22 Hill\n", "40 Opt|22 Hill"},
    {"50 Opt\n50 Hill\n", "50 Opt|50 Hill"},
    {"45 Opt\n35 Hill\n\n15 Dam\n", "45 Opt|35 Hill"},
    /* Forums and notebooks */
    {"**Spells (36)**\n\n* 4 [[Opt]]\n* 32 [Bolt](https://example.org/b)\n\n**Lands (24)**\n\n* 24 "
     "**Hill**\n",
     SIXTY},
    {"# Burn\n\n## Cheap\n- [x] 4 Opt\n- [ ] 32 Bolt\n\n## Mana\n- 24 Hill\n\n## Notes\n1. Keep "
     "two lands\n2. Race\n",
     SIXTY},
    {"Here is the list that I played on Friday.\n\n4 Opt\n32 Bolt\n24 Hill\n\nAny "
     "advice?\nThanks!\n",
     SIXTY},
    {"4 Opt\n32 Bolt\n24 Hill\n\nNotes:\n4 Opt is too many\n\nMaybe cut one\n", SIXTY},
    {"Description\nA quick deck\n\n4 Opt\n32 Bolt\n24 Hill\n", SIXTY},
    {"4 Opt\n32 Bolt\n24 Hill\nhttps://example.org/deck/1\n", SIXTY},
    {"Draw\n4 Opt\nBurn\n32 Bolt\nMana\n24 Hill\n", SIXTY},
    {"Burn\n====\n\nDraw\n----\n4 Opt\n32 Bolt\n\nMana\n----\n24 Hill\n", SIXTY},
    {"4 - Opt\n32 - Bolt\n24 - Hill\n", SIXTY},
    {"(4) Opt\n(32) Bolt\n(24) Hill\n", SIXTY},
    {"Opt (x4)\nBolt (x32)\nHill (x24)\n", SIXTY},
    {"Opt (4)\nBolt (32)\nHill (24)\n", SIXTY},
    {"Spells (36)\nOpt: 4\nBolt: 32\nLands (24)\nHill: 24\n", SIXTY},
    {"Opt x4\n32 Bolt\n24x Hill\n", SIXTY},
    {"4 opt\n32 big bolt\n24 hill\n", "4 opt|32 big bolt|24 hill"},
    {"Opt x2\nBolt\nElf\nHill x26\n", "2 Opt|1 Bolt|1 Elf|26 Hill"},
    {"4 Opt\n\n32 Bolt\n\n24 Hill\n", SIXTY},
    {"Name,Set\nOpt,XLN\nBolt,M10\n", "1 Opt|1 Bolt"},
    {"4-0 with Burn\n\n4 Opt\n32 Bolt\n24 Hill\n\nSideboard\n2 Dam\n\nvs Red:\n+2 Dam\n-2 Opt\n",
     SIXTY},
    {"4\tOpt\n32\tBolt\n24\tHill\n\n15\tDam\n", SIXTY},
    /* Other games */
    {"[3] Lunge (red)\n[2] Parry (blue)\n", "3 Lunge (red)|2 Parry (blue)"},
    {"Monsters:\n20 Ash\nSpells:\n22 Pot\nExtra:\n15 Wyrm\nSide:\n15 Dam\n", "20 Ash|22 Pot"},
    {"== MONSTER CARDS (20 cards) ==\n20x Ash\n\n== SPELL CARDS (22 cards) ==\n22x Pot\n\n== EXTRA "
     "DECK (2 cards) ==\n2x Wyrm\n",
     "20 Ash|22 Pot"},
    {"Leader\n1 Rell (OP01-001)\n\nCharacter (50)\n50 Zed (OP01-016)\n", "50 Zed (OP01-016)"},
    {"// Digimon DeckList\n\n50 Agu BT1-010\n\n// Egg Deck\n4 Koro BT1-001\n", "50 Agu BT1-010"},
    {"Legend:\n1 Jin\n\nChampion:\n1 Jin, Rebel\n\nMainDeck:\n40 Punk\n\nBattlefields:\n3 "
     "Pit\n\nRunes:\n12 Fury\n\nSideboard:\n8 Dam\n",
     "40 Punk"},
    {"Runner One\n\nEvent (20)\n20x Gamble\n\nProgram (25)\n25x Corroder ••\n\n15 influence spent "
     "(max 15)\n45 cards (min 45)\nCards up to Set Two\n\nDeck built on https://example.org.\n",
     "20 Gamble|25 Corroder"},
    {"### One\n# Class: Sailor\n#\n# 2x (1) Rope\n# 1x (4) Band Manager\n#   1x (2) "
     "Drum\n#\nAAEBAQcAAAAA\n#\n# To use this deck, copy it\n",
     "2 Rope|1 Band Manager"},
    {"Try this: ydke://AQAAAAEA\nAAAAAQAA!AgAAAA==!!\n\nHave fun\n", "2 1|1 256"},
    {"<deck><section name=\"Ally\"><card qty=\"3\">Scout &amp; Dog</card></section><section "
     "name=\"Sideboard\"/><section name=\"Event\"><card qty=\"2\">Feint</card></section></deck>",
     "3 Scout & Dog|2 Feint"},
    {"<deck>\n<section name=\"Planes\"><card qty=\"1\">Naya</card></section>\n<section "
     "name=\"Main\"><card qty=\"4\">\nOpt\n</card></section>\n<section name=\"Schemes\"><card "
     "qty=\"1\">Plot</card></section>\n<notes>Hi</notes></deck>",
     "4 Opt"},
    /* JSON */
    {"// Saved today\n{\"Opt\":4}", "4 Opt"},
    {"[{\"name\":\"Opt\",\"qty\":\"4\"},{\"name\":\"Dam\",\"qty\":2,\"board\":\"side\"}]", "4 Opt"},
    {"{\"Opt\":4,\"Hill\":20}", "4 Opt|20 Hill"},
    {"[\"4 Opt\",\"Hill\",\"Hill\"]", "4 Opt|2 Hill"},
    {"{\"sideboard\":{\"Dam\":2},\"main\":{\"Opt\":4},\"stats\":{\"wins\":3},\"tags\":[\"fast\"]}",
     "4 Opt"},
    {"{\"name\":\"B\",\"tags\":[\"fast\"],\"cards\":[{\"name\":\"Opt\",\"count\":4}]}", "4 Opt"},
    {"{\"name\":\"B\",\"boards\":{\"mainboard\":{\"count\":4,\"cards\":{\"k1\":{\"quantity\":4,"
     "\"card\":{\"id\":\"k1\",\"name\":\"Opt\"}}}},\"sideboard\":{\"count\":0,\"cards\":{}},"
     "\"commanders\":{\"count\":1,\"cards\":{\"k2\":{\"quantity\":1,\"card\":{\"name\":\"Ezuri\"}}}"
     "}}}",
     "4 Opt"},
    {"{\"categories\":[{\"name\":\"Ramp\"}],\"cards\":[{\"quantity\":1,\"categories\":["
     "\"Commander\"],\"card\":{\"oracleCard\":{\"name\":\"Ezuri\"}}},{\"quantity\":4,"
     "\"categories\":[\"Ramp\"],\"card\":{\"oracleCard\":{\"name\":\"Opt\"}}}]}",
     "4 Opt"},
    {"{\"data\":{\"commander\":[{\"count\":1,\"name\":\"Ezuri\"}],\"mainBoard\":[{\"count\":4,"
     "\"name\":\"Opt\",\"colors\":[\"U\"]}],\"name\":\"B\",\"sideBoard\":[]}}",
     "4 Opt"},
    {"{\"metadata\":{\"name\":\"B\"},\"leader\":{\"id\":\"S_1\",\"count\":1},\"base\":{\"id\":\"S_"
     "2\",\"count\":1},\"deck\":[{\"id\":\"S_3\",\"count\":3}]}",
     "3 S_3"},
    {"{\"id\":7,\"name\":\"B\",\"slots\":{\"01006\":1,\"01020\":2},\"sideSlots\":{\"01030\":1}}",
     "1 01006|2 01020"},
    {"{\"main\":[483,483,77],\"extra\":[5],\"side\":[]}", "2 483|1 77"},
    {"{\"deck\":{\"spells\":[{\"name\":\"Opt\",\"count\":4}],\"mana\":[{\"name\":\"Hill\","
     "\"count\":9}]}}",
     "4 Opt|9 Hill"},
    {"{\"cards\":4,\"names\":[{\"name\":\"Opt\",\"copies\":4}],\"groups\":[{\"name\":\"Draw\","
     "\"cards\":4}],\"skipped\":[],\"notes\":[]}",
     "4 Opt"},
};

TEST_EACH(a_clear_list_needs_no_question, COUNT_OF(lists))
{
    Error error;
    ASSERT_OK(read_text(lists[_i].text, &error));
    ck_assert_str_eq(cards_read(), lists[_i].cards);
}
