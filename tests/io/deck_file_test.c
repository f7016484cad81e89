/* The formats of deck lists, each in a form that leaves no doubt. */
#include "tests/io/deck_sample.h"

/* `cards` is like "4 Opt|20 Island"; `left_out` is how describe_deck_reading ends. */
static void assert_reading(const char *cards, const char *left_out)
{
    char text[1024];
    Writer writer = WRITER(text);
    ck_assert_str_eq(cards_read(), cards);
    describe_deck_reading(&writer, reading);
    const char *rest = strstr(text, "; left out ");
    ck_assert_str_eq(rest ? rest + strlen("; left out ") : "", left_out);
}

TEST(spellings_of_one_name_are_one_name)
{
    Error error;
    ASSERT_OK(read_text(
        "1 Élan\n2 E\u0301LAN\n1 Urza's Ｓaga\n1 urzaʼs saga\n1 Urza´s Saga\n1 ｶﾞ\n1 ガ\n1 Elan\n",
        &error));
    assert_reading("3 Élan|3 Urza's Ｓaga|2 ｶﾞ|1 Elan", "");
}

#define JAPANESE \
    "4 フェアリー・ライフ|4 青銅の鎧|4 デーモン・ハンド|4 ボルシャック・ドラゴン|24 呪文その１"

static const struct {
    const char *file, *cards, *left_out;
} files[] = {
    {"arena.txt", "4 Llanowar Elves|4 Fire // Ice|3 Ghalta, Primal Hunger|1 +2 Mace|28 Forest",
     "line 2 (about the deck), 2 sideboard cards"},
    {"blank-line-sideboard.txt", "4 Lightning Bolt|4 Goblin Guide|4 Lava Spike|28 Mountain",
     "3 sideboard cards"},
    {"commander.txt", "1 Sol Ring|1 Priest of Titania|97 Forest",
     "1 commander card, 1 maybeboard card"},
    {"pokemon.txt", "4 Ralts|4 Kirlia|4 Professor’s Research|4 Nest Ball|44 Basic {P} Energy", ""},
    {"pokemon-no-headings.txt", "4 Ralts|4 Kirlia|4 Nest Ball|36 Potion|12 Psychic Energy", ""},
    {"spreadsheet.csv", "3 Ghalta, Primal Hunger|4 Élan|33 Forest", "line 1 (title)"},
    {"notepad-utf16.txt", "20 Island|4 Counterspell|2 Opt|14 Swamp", ""},
    {"japanese.txt", JAPANESE, "2 extra deck cards"},
    {"japanese-shift-jis.txt", JAPANESE, "2 extra deck cards"},
    {"zones-ja.txt", "4 森の見張り|36 岩の巨人", "20 extra deck cards"},
    {"zones-zh.txt", "3 青岚剑士|37 石灯守卫", "15 extra deck cards, 3 sideboard cards"},
    {"count-colon.txt", "4 霧の谷/Mist Vale|20 丘/Hill|16 炎の犬/Flame Hound", ""},
    {"name-stars.txt", "3 Copper Myr|3 Glass Sentry|10 Hill", ""},
    {"forge-set.txt", "4 Daze|36 Island", ""},
    {"cockatrice-text.txt", "20 Goblin Guide|24 Mountain|16 Lightning Bolt", ""},
    {"notes.md", "1 Otter Scout|1 Heron Sage|1 Eel Knight|1 Pike Guard|1 Ford|5 Shallows",
     "4 lines (about the deck)"},
    {"ydke-name.txt", "2 1|1 2", "1 extra deck card"},
    {"deck.json", "4 Ram|16 Hill", "2 sideboard cards"},
    {"plain.o8d", "4 Ram|16 Hill", "2 sideboard cards"},
    {"hash-export.txt", "2 Rope Trick|2 Gull Rider|1 Old Leviathan", "line 9 (about the deck)"},
};

TEST_EACH(saved_files_are_read, COUNT_OF(files))
{
    Error error;
    ASSERT_OK(read_file(files[_i].file, 0, &error));
    assert_reading(files[_i].cards, files[_i].left_out);
    ck_assert(notes_hold(&reading->notes, "Shift-JIS, which is a guess") ==
              text_contains(files[_i].file, "shift-jis"));
}

TEST(a_ydk_file_gives_its_main_deck)
{
    Error error;
    char told[200];
    Writer writer = WRITER(told);
    ASSERT_OK(read_file("yugioh.ydk", 0, &error));
    describe_deck_reading(&writer, reading);
    ck_assert_str_eq(told, "40 cards, 14 names; left out 2 extra deck cards, 1 sideboard card");
}

static const struct {
    const char *text, *cards, *left_out;
} lists[] = {
    /* Magic */
    {"Companion\n1 Lurrus (IKO) 226\n\nDeck\n4 Opt (XLN) 65\n\nSideboard\n"
     "1 Lurrus (IKO) 226\n",
     "4 Opt", "1 companion card, 1 sideboard card"},
    {"Mazo\n4 Optar (XLN) 65\n\nBanquillo\n2 Negar (M20) 69\n", "4 Optar", "2 sideboard cards"},
    {"Deck\n4 Île (ANB) 113\n\nRéserve\n2 Négation (M20) 69\n", "4 Île", "2 sideboard cards"},
    {"デッキ\n4 選択 (XLN) 65\n\nサイドボード\n2 否認 (M20) 69\n", "4 選択", "2 sideboard cards"},
    {"4 Opt\r\n36 Island\r\n\r\n2 Negate\r\n", "4 Opt|36 Island", "2 sideboard cards"},
    {"4 Opt\nSIDEBOARD:\n2 Negate\n", "4 Opt", "2 sideboard cards"},
    {"1 Sol Ring (C21) 263 *F*\n1 Opt (PLST) XLN-65\n"
     "1 Fire / Ice (MH2) 290 #!Ramp #Draw\n1 Opt (PXLN) 65p\n",
     "1 Sol Ring|2 Opt|1 Fire / Ice", ""},
    {"//Main\n4 [2XM#310] Opt\n1 Ezuri # !Commander\n\n//Ramp\n1 Cultivate #good\n"
     "//Sideboard\nSB: 2 Negate\n",
     "4 Opt|1 Cultivate", "1 commander card, 2 sideboard cards"},
    {"Commander\n1x Ezuri (cma) 100\n\nRamp\n1x Sol Ring (c21) 263\n\nLand\n"
     "30x Forest (m21) 274\n",
     "1 Sol Ring|30 Forest", "1 commander card, line 4 (heading)"},
    {"Creatures (4)\n4 Elf\nRamp (2)\n2 Cultivate\nSideboard (2)\n2 Negate\n", "4 Elf|2 Cultivate",
     "2 sideboard cards"},
    {"[metadata]\nName=Blue\n[Main]\n4 Opt|XLN|1\n[Sideboard]\n2 Negate|M20\n", "4 Opt",
     "line 2 (about the deck), 2 sideboard cards"},
    {"NAME:Blue\n4 [XLN:65] Opt\nSB: 2 [M20:69] Negate\n"
     "LAYOUT MAIN:(1,1)(CMC,false,50)|([XLN:65])\nLAYOUT SIDEBOARD:(1,1)(NONE,false,50)|()\n",
     "4 Opt", "3 lines (about the deck), 2 sideboard cards"},
    {"Format: Modern\n4 Opt\n2 Name: The Card\n", "4 Opt|2 Name: The Card",
     "line 1 (about the deck)"},
    {"Player: 4\nCoach: 2\n", "4 Player|2 Coach", ""},
    /* Other games */
    {"Pokémon (6)\n4 Ralts ASR 60\n2 Porygon2 PAR 143\nTrainer (4)\n"
     "4 Pokégear 3.0 SVI 186\nEnergy (5)\n5 Psychic Energy 5\n",
     "4 Ralts|2 Porygon2|4 Pokégear 3.0|5 Psychic Energy", ""},
    {"Energy: 2\n3 Basic {D} Energy Energy 15\n2 Basic {D} Energy SVE 7\n", "5 Basic {D} Energy",
     ""},
    {"****** Deck List ******\n\n##Pokémon - 4\n\n* 4 Ralts ASR 60\n\n"
     "Total Cards - 4\n",
     "4 Ralts", ""},
    {"#created by a tool\n#main\n483\n483\n89631139\n#extra\n!side\n", "2 483|1 89631139", ""},
    {"Main Deck:\nNumber 39: Utopia x1\nMaxx \"C\" x3\n7 Colored Fish x2\n"
     "Extra Deck:\nLink x1\n",
     "1 Number 39: Utopia|3 Maxx \"C\"|2 7 Colored Fish", "1 extra deck card"},
    {"Monster\n2 7 Colored Fish\nTrap\n1 Gadget 2\nSide\n2 Pot\n", "2 7 Colored Fish|1 Gadget 2",
     "2 sideboard cards"},
    {"4xOP01-016\n1xOP01-001\n", "4 OP01-016|1 OP01-001", ""},
    /* Japanese */
    {"ポケモン (6)\nピカチュウex 4\nポリゴン2 2\n", "4 ピカチュウex|2 ポリゴン2", ""},
    {"4枚 ピカチュウ\nポリゴン2 2枚\n4 × 《稲妻》\n", "4 ピカチュウ|2 ポリゴン2|4 稲妻", ""},
    {"20 《山》\n-土地（20）-\n\n4 《稲妻》\n-呪文（4）-\n"
     "2 《粉々》\n-サイドボード（2）-\n",
     "20 山|4 稲妻", "2 sideboard cards"},
    /* Headings and sections that are known by their place */
    {"Pokémon : 1\n4 Ralts ASR 60\n\nDresseur : 2\n4 Nest Ball SVI 181\n2 Poké Pad 30C "
     "126\n\nTotal de cartes : 10\n",
     "4 Ralts|4 Nest Ball|2 Poké Pad", "line 4 (heading)"},
    {"Lv0 5枚\n3x 剣士\n2x 薬師\nCX 2枚\n2x 誓い\n", "3 剣士|2 薬師|2 誓い", "2 lines (heading)"},
    {"骑士 3张\n弓手 2张\n", "3 骑士|2 弓手", ""},
    {"グレード2\n\n4x騎兵\n\nグレード1\n\n4x学者\n", "4 騎兵|4 学者", "2 lines (heading)"},
    {"Agenda (3)\n3x Merger ●●\n\nIce (2)\n2x Wall\n\n4 influence spent (max 15)\n5 cards (min "
     "5)\nCards up to Set Two\n",
     "3 Merger|2 Wall", "2 lines (remark)"},
    {"[shop]\nCredits=500\n[Avatar]\n[Main]\n4 Opt+|XLN\n2 Island|UST|[212]\n[Planes]\n1 "
     "Naya|HOP\n[Schemes]\n",
     "4 Opt|2 Island", "line 2 (title), 1 set-aside card"},
    {"COMMANDER: 1 Ezuri [foil]\n1 Sol Ring\n9 Forest\n", "1 Sol Ring|9 Forest",
     "1 commander card"},
    {"<?xml version=\"1.0\"?>\n<cockatrice_deck><zone name=\"main\">\n<card number=\"4\" "
     "name=\"Hill &amp; Dale\"/></zone>\n<zone name=\"side\"><card number=\"2\" "
     "name=\"Opt\"/></zone></cockatrice_deck>\n",
     "4 Hill & Dale", "2 sideboard cards"},
    {"<Deck>\n<Cards Quantity=\"4\" Sideboard=\"false\" Name=\"Opt\"/>\n<Cards Quantity=\"1\" "
     "Sideboard=\"true\" Name=\"Bolt\"/>\n</Deck>\n",
     "4 Opt", "1 sideboard card"},
    {"ydke://AQAAAAEAAAAAAQAA!AgAAAA==!!\n", "2 1|1 256", "1 extra deck card"},
    {"Name,Qty,Notes\nOpt,4,\"good\n#1 pick\"\n# a remark, with a comma\nBolt,2,\n", "4 Opt|2 Bolt",
     ""},
    {"Number,Name,Qty\n#025/165,Pikachu,4\nSVE 2,Fire,2\n", "4 Pikachu|2 Fire", ""},
    {"Qty,Name\n2,\"A\" Cell\n3,Ash\n4,Maxx \"C\"\n", "2 \"A\" Cell|3 Ash|4 Maxx \"C\"", ""},
    {"// Deck List\n4 Agumon\n// Egg Deck\n2 Koromon\n", "4 Agumon", "2 set-aside cards"},
    {"// Egg Deck\n2 Koromon\n// Digimon Deck\n9 Agumon\n", "9 Agumon", "2 set-aside cards"},
    {"Deck\n4 Opt\n\nPlanar Deck\n1 Naya\n\nDisplay\n1 Ezuri\n", "4 Opt",
     "2 lines (heading), 2 set-aside cards"},
    {"Leaders\n1 | Rell | Runner\n\nBase\n1 | Port\n\nDeck\n3 | Nine | Robot\n", "3 Nine | Robot",
     "2 lines (heading), 2 set-aside cards"},
    {"Hero: Brin\n\nArena cards\n1x Hood\n\nDeck cards\n2x Lunge (red)\n\nBuilt with a site\nSee "
     "https://example.org/1\n",
     "2 Lunge (red)", "line 1 (title), line 3 (heading), 1 set-aside card, 2 lines (remark)"},
    {"Deck\n60 Island\n\n2 Negate\n", "60 Island", "2 sideboard cards"},
    {"Blue\n4 Opt\n20 Island\n", "4 Opt|20 Island", "line 1 (heading)"},
    {"4 Opt\n15 Sideboard\n2 Negate\n", "4 Opt", "2 sideboard cards"},
    {"Commander\n1 Ezuri\n99 Forest\n", "99 Forest", "1 commander card"},
    /* Typed by hand */
    {"Card 1\nCard 2\nCard 3\n", "1 Card 1|1 Card 2|1 Card 3", ""},
    {"Opt\n1996 World Champion\n", "1 Opt|1 1996 World Champion", ""},
    {"Opt\nopt\nPip-Boy 3000\nBorrowing 100,000 Arrows\n",
     "2 Opt|1 Pip-Boy 3000|1 Borrowing 100,000 Arrows", ""},
    {"2 of Hearts\nAce of Spades\n10H\n", "1 2 of Hearts|1 Ace of Spades|1 10H", ""},
    {"Opt 4\nIsland 20\n", "4 Opt|20 Island", ""},
    {"Name: Blue\nFormat: Modern\n\n4 Opt\n", "4 Opt", "2 lines (about the deck)"},
    {"My blue deck\nfor Friday\n\n4 Opt\n", "4 Opt", "2 lines (title)"},
    {"4 Opt\n36 Island\n40 Cards\n", "4 Opt|36 Island", ""},
    {"4 Boss's Orders\n2 Boss’s Orders\n0 Opt\n", "6 Boss's Orders", "line 3 (no copies)"},
    {"24 Land\n36 Spell\n", "24 Land|36 Spell", ""},
    {"Lands: 17\nSpells: 23\n", "17 Lands|23 Spells", ""},
    {"```\n4 \033[32mOpt\033[0m\n```\n", "4 Opt", ""},
    /* Spreadsheets */
    {"Count,Tradelist Count,Name\n4,0,Opt\n2,0,\"Ghalta, Primal Hunger\"\n",
     "4 Opt|2 Ghalta, Primal Hunger", ""},
    {"Card Name\tQTY\nOpt\t4.0\n'+2 Mace\t2E+00\n", "4 Opt|2 +2 Mace", ""},
    {"Card Name,Quantity,Sideboarded\nOpt,4,No\nNegate,2,Yes\n", "4 Opt", "2 sideboard cards"},
    {"amount,card_name,is_foil,is_sideboard\n4,Opt,1,0\n2,Negate,0,1\n", "4 Opt",
     "2 sideboard cards"},
    {"Board,Qty,Name,Commander\nmain,4,Opt,False\nmain,1,Ezuri,True\n"
     "maybe,1,Bolt,\n",
     "4 Opt", "1 commander card, 1 maybeboard card"},
    {"Name;Qty\nOpt;4\nSideboard;\nNegate;2\nTotal;6\n", "4 Opt",
     "2 sideboard cards, line 5 (total)"},
    {"#,Name,Qty\n#1,Opt,4\n#2,Bolt,2\n", "4 Opt|2 Bolt", ""},
    {"| Qty | Name |\n|---|---|\n| 4 | Opt |\n", "4 Opt", ""},
    {"\"4\",\"Opt\"\n\"20\",\"Island\"\n", "4 Opt|20 Island", ""},
    {"Opt\t4\nIsland\t20\n", "4 Opt|20 Island", ""},
    {"Karte;Anzahl\nOpt;4\nInsel;20\n", "4 Opt|20 Insel", "line 1 (heading)"},
};

TEST_EACH(each_form_is_read_without_doubt, COUNT_OF(lists))
{
    Error error;
    ASSERT_OK(read_text(lists[_i].text, &error));
    assert_reading(lists[_i].cards, lists[_i].left_out);
    ck_assert_msg(reading->notes.count == 0, "%s", reading->notes.lines[0].message);
}

static const char *const grouped[] = {
    "Lands (3)\n3 Forest\nRamp:\n1 Cultivate\n",
    "3x Forest (m21) 274 [Lands]\n1x Cultivate [Ramp{top}]\n",
    "3 Forest #Lands\n1 Cultivate #!Ramp\n",
    "Qty,Name,Category\n3,Forest,Lands\n1,Cultivate,Ramp\n",
};

TEST_EACH(headings_tags_and_columns_make_groups, COUNT_OF(grouped))
{
    Error error;
    ASSERT_OK(read_text(grouped[_i], &error));
    ck_assert_int_eq(reading->list->groups, 2);
    ck_assert_str_eq(reading->list->group[0], "Lands");
    ck_assert_str_eq(reading->list->group[1], "Ramp");
    ck_assert_int_eq(deck_list_group_size(reading->list, 0), 3);
    ck_assert_int_eq(deck_list_group_size(reading->list, 1), 1);
}

TEST(the_last_letter_of_a_file_is_not_held_back)
{
    Error error;
    Source source = source_of("36 Rong");
    source.encoding = "windows-1258";
    ASSERT_OK(read_source(source, 0, NULL, &error));
    assert_reading("36 Rong", "");
}

TEST(the_list_is_the_starting_order)
{
    Error error;
    ASSERT_OK(read_text("2 Opt\n1 Island\n1 Opt\n", &error));
    ck_assert_mem_eq(reading->list->name_of, ((uint16_t[]){0, 0, 1, 0}), 4 * sizeof(uint16_t));
}

TEST(windows_1252_is_not_taken_for_japanese)
{
    Error error;
    ASSERT_OK(read_text("4 Pok\xe9mon Catcher\n2 Professor\x92s Research\n", &error));
    assert_reading("4 Pokémon Catcher|2 Professor’s Research", "");
    ck_assert(notes_hold(&reading->notes, "Windows-1252, which is a guess"));
}

static const struct {
    const char *text, *message;
} broken[] = {
    {"", "found 0 cards"},
    {"Sideboard\n4 Opt\n", "left out 4 sideboard cards"},
    {"600 Opt\n401 Island\n", "line 2: the deck has more than the limit of 1000"},
    {"1. Opt\n2. Island\n", "line 1: '1. Opt' does not begin"},
    {"4 Opt\n-1 Island\n", "line 2: '-1 Island'"},
    {"4 Opt\n2.5 Island\n", "line 2: '2.5 Island'"},
    {"<?xml version=\"1.0\"?>\n<Deck>\n", "line 2: the XML is damaged"},
    {"<?xml version=\"1.0\"?>\n<svg/>\n", "line 2: this is XML, but no"},
    {"<?xml version=\"1.0\"?>\n<!DOCTYPE d [<!ENTITY a \"b\">]>\n<Deck/>\n",
     "line 2: has a DOCTYPE"},
    {"ydke://AQAAAAEAAAAAAQ\n", "line 1: the ydke:// code is cut short"},
    {"4 Opt\n4 \x81\n", "--encoding shift-jis"},
    {"{\"main\": []}\n", "this JSON has no cards"},
    {"{\"main\": [\n{\"name\": \"Opt\",}]}\n", "line 2: the JSON is damaged"},
    {"[{\"name\": \"Opt\", \"count\": 2.5}]\n", "line 1: the count of 'Opt'"},
    {"4 Opt, 4 Bolt, 20 Hill\n", "line 1: '4 Opt, 4 Bolt, 20 Hill' seems to hold several"},
    {"4 Opt    4 Bolt\n20 Hill\n", "line 1: '4 Opt    4 Bolt' seems to hold several"},
    {"AAEBAQcAAAAA\n", "line 1: this is only a code"},
    {"Name,Qty\nOpt,four\n", "line 2: the count 'four'"},
    {"Name,Qty\nOpt,4\n,4\n", "line 3: the count '4' has no name"},
    {"Name,Qty\nOpt,\n", "line 2: 'Opt' has no count"},
    {"Qty,Name\n4,Opt\n#REF!,Bolt\n", "line 3: the count '#REF!'"},
    {"Name,Qty\n\"Opt,4\nBolt,2\n", "line 2: a quote"},
    {"Name,Qty\nGhalta, Primal Hunger,4\n", "line 2: has more cells"},
    {"Opt,4,XLN\nIsland,20,M20\n", "line 1: cannot tell which columns"},
    {"Qty\n4\n4\n20\n", "line 1: cannot tell which columns"},
};

TEST_EACH(a_broken_list_is_refused_with_its_line, COUNT_OF(broken))
{
    Error error;
    ASSERT_REFUSED(read_text(broken[_i].text, &error), broken[_i].message);
}

TEST(a_name_may_fill_its_limit_and_no_more)
{
    Error error;
    char text[MAX_NAME_BYTES + 4] = "4 ";
    memset(text + 2, 'a', MAX_NAME_BYTES);
    ASSERT_OK(read_text(text, &error));
    ck_assert_uint_eq(strlen(reading->list->name[0]), MAX_NAME_BYTES);
    text[2 + MAX_NAME_BYTES] = 'a';
    ASSERT_REFUSED(read_text(text, &error), "limit of 255 bytes");
}

TEST(what_is_no_text_file_is_refused)
{
    Error error;
    ASSERT_REFUSED(read_source(source_open("/dev/zero", NULL, &error), 0, NULL, &error),
                   "not a text file");
    ASSERT_REFUSED(read_source(source_open("tests", NULL, &error), 0, NULL, &error), "is a folder");
}
