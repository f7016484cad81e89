/* Lists that can be read in two ways: the question, and what settles it. */
#include <stdlib.h>

#include "base/rng.h"
#include "tests/io/deck_sample.h"

static const char *const samples[DECK_RULE_COUNT] = {
    [DECK_TITLE] = "Burn\n\n4 Shock",
    [DECK_HEADING] = "Burn\n4 Shock\n\nMana\n9 Hill",
    [DECK_PROSE] = "4 Shock\nIt won us the cup.",
    [DECK_REMARK] = "4 Shock\n\nGood luck",
    [DECK_FIRST_OF_BLOCK] = "Burn\nShock\n\nMana\nHill",
    [DECK_STRAY] = "4 Shock\nLotus\n55 Hill",
    [DECK_SINGLES] = "4 Shock\nLotus\nMox\n9 Hill",
    [DECK_NAMES] = "Opt\nLotus\nMox\nRing\n9x Hill",
    [DECK_COUNTED_PROSE] = "4 Shock\n9 Hill\n2 wins so far",
    [DECK_SUBTOTALS] = "4 Spells\n4 Shock\n9 Lands\n9 Hill",
    [DECK_ONE_SUBTOTAL] = "9 Shock\n9 Lands",
    [DECK_NUMBER_IN_NAME] = "Opt\nAgent 47\nHill",
    [DECK_COUNT_AMONG_NAMES] = "1 Opt\n2 Mox\n3 Elf\n4 Ox\n5 Hill",
    [DECK_PARTNER] = "Commander\n1 Ezuri\n1 Opt\n98 Hill",
    [DECK_SIDEBOARD_GOES_ON] = "9 Hill\nSideboard\n2 Dam\n\n2 Opt",
    [DECK_BELOW_WHOLE_DECK] = "Deck\n40 Hill\nRunes:\n12 Fire",
    [DECK_BELOW_SIDEBOARD] = "9 Hill\nSideboard\n2 Dam\nSpells\n2 Opt",
    [DECK_SMALL_DECK] = "9 Hill\nEgg Deck:\n2 Egg",
    [DECK_TWO_BLOCKS] = "60 Hill\n\n15 Dam",
    [DECK_FIRST_BLOCK] = "1 Hero\n\n20 Opt\n20 Hill",
    [DECK_LAST_BLOCK] = "20 Opt\n\n20 Hill\n\n18 Dam",
    [DECK_LATER_BLOCKS] = "42 Hill\n\n15 Wyrm\n\n15 Dam",
    [DECK_FIRST_CARD] = "1 Ezuri\n99 Hill",
    [DECK_LAST_CARD] = "50 Hill\n1 Ezuri",
    [DECK_ANY_SINGLE] = "1 Ant\n1 Bee\n1 Cat\n1 Dog\n1 Elf\n95 Hill",
    [DECK_WRONG_SUBTOTAL] = "Spells (9)\n4 Shock",
    [DECK_WRONG_TOTAL] = "4 Shock\nTotal: 9",
    [DECK_TWO_CARDS] = "9 Hill 8 Bog",
    [DECK_SEVERAL] = "Deck\n4 Opt\nDeck\n9 Hill",
};

TEST_EACH(each_rule_alone_decides_its_sample, DECK_RULE_COUNT)
{
    Error error;
    ck_assert_msg(samples[_i], "rule %d has no sample", _i);
    read_text(samples[_i], &error);
    ck_assert_msg(reading, "%s", error.message);
    DeckRuleSet rules = 0;
    bool matters = false;
    for (const DeckLine *line = reading->lines; line < reading->lines + reading->count; line++) {
        rules |= line->rules;
        matters |= deck_line_taken(line, deck_rules_usual()) !=
                   deck_line_taken(line, deck_rules_usual() ^ 1U << _i);
    }
    ck_assert_msg(rules == 1U << _i, "%s: rules %#x", samples[_i], rules);
    ck_assert(matters || reading->doubts);
}

/* `cards` is what -n then gives, and 0 stands for a size that must not settle it. */
static const struct {
    const char *file;
    bool asks;
    int size, cards;
} files[] = {
    {"bare-singles.txt", true, 12, 12},
    {"name-number.txt", true, 9, 9},
    {"blocks-side-pile.txt", true, 40, 40},
    {"blocks-side-pile.txt", true, 48, 48},
    {"blocks-side-pile.txt", true, 44, 0},
    {"alphabetical-100.txt", true, 100, 100},
    {"alphabetical-100.txt", true, 99, 0},
    {"two-decks.txt", true, 60, 0},
    {"display-commander.txt", false, 0, 99},
    {"ydke-title.txt", false, 0, 40},
    {"gbk.txt", false, 0, 40},
};

TEST_EACH(the_size_settles_a_saved_list, COUNT_OF(files))
{
    Error error;
    ck_assert(read_file(files[_i].file, 0, &error) != files[_i].asks);
    const bool read = read_file(files[_i].file, files[_i].size, &error);
    ck_assert_int_eq(read ? reading->list->cards : 0, files[_i].cards);
    if (!read)
        ASSERT_CONTAINS(error.message, "--leave-out");
}

TEST(the_details_of_saved_lists_are_right)
{
    Error error;
    ASSERT_OK(read_file("name-number.txt", 9, &error));
    ASSERT_CONTAINS(cards_read(), "|1 Walker 4|");
    ASSERT_OK(read_text("1 Drops:\n4 Opt\n2 Drops:\n26 Ox\n", &error));
    ck_assert_str_eq(reading->list->group[1], "2 Drops");
    ASSERT_OK(read_file("gbk.txt", 0, &error));
    ck_assert_str_eq(reading->list->name[0], "闪电击");
    ASSERT_OK(read_file("cockatrice-text.txt", 0, &error));
    ck_assert_str_eq(reading->list->group[1], "Land");
    ck_assert_int_eq(deck_list_group_size(reading->list, 1), 24);
    ASSERT_OK(read_file("bare-singles.txt", 12, &error));
    ck_assert_str_eq(reading->list->group[2], "SHIPS");
    ck_assert_int_eq(deck_list_group_size(reading->list, 2), 2);
    ck_assert(!read_file("alphabetical-100.txt", 0, &error) && !strstr(error.message, "Brine"));
}

static const char *const typed[][2] = {
    {"23 Opt\n\nLands: 17 Hill\n", "23 Opt|17 Hill"},
    {"Main: 4 Opt\n56 Hill\n", "4 Opt|56 Hill"},
    {"Ramp: 4 Elf\n56 Hill\n", "4 Elf|56 Hill"},
    {"Ramp: 4 Elf\nLands (56)\n56 Hill\n", "4 Elf|56 Hill"},
    {"60 Hill\n2 Dam (sideboard)\n1 Opt (SB)\n", "60 Hill"},
    {"40 Hill\n1 Zeus (extra deck)\n2 Dam - side\n1 Opt (in sideboard)\n", "40 Hill"},
    {"36 Hill\n4 Alarm (tokens)\n", "36 Hill|4 Alarm (tokens)"},
    {"1 Drops:\n4 Opt\n2 Drops:\n9 Ox\nLands:\n17 Hill\n", "4 Opt|9 Ox|17 Hill"},
    {"1 Mana\n4 Opt\n\n2 Mana\n26 Ox\n", "4 Opt|26 Ox"},
    {"1 mana: 4 Opt\n2 mana: 9 Ox\nLands: 17 Hill\n", "4 Opt|9 Ox|17 Hill"},
    {"37 Hill\n3 Number 39 Utopia\n", "37 Hill|3 Number 39 Utopia"},
    {"A\n2\n3\nJ\n10\n", "1 A|1 2|1 3|1 J|1 10"},
};

TEST_EACH(a_heading_on_the_line_of_a_card_takes_no_card_away, COUNT_OF(typed))
{
    Error error;
    ASSERT_OK(read_text(typed[_i][0], &error));
    ck_assert_str_eq(cards_read(), typed[_i][1]);
}

static const char *const run_together[][2] = {
    {"23 Opt\n\nLands: 10 Hill, 7 Bog\n", "several cards"},
    {"23 Opt\n9 Hill and 8 Bog\n", "several cards"},
    {"23 Opt\n9 Hill + 8 Bog\n", "several cards"},
    {"23 Opt\nHill x9, Bog x8\n", "several cards"},
    {"23 Opt\n9 Hill 8 Bog\n", "if these are two cards"},
    {"23 Opt\n16 Hill and a Bog\n", "if these are two cards"},
    {"Opt\nx4\nHill\nx20\n", "line 2: has a count by itself"},
    {"4\nOpt\n20\nHill\n", "line 1: has a count by itself"},
    {"Opt\n4x\nHill\n20x\n", "line 2: has a count by itself"},
};

TEST_EACH(a_list_with_other_than_a_card_to_a_line_is_refused, COUNT_OF(run_together))
{
    Error error;
    ASSERT_REFUSED(read_text(run_together[_i][0], &error), run_together[_i][1]);
}

#define SORTED "1 Ant\n1 Bee\n1 Cat\n94 Hill\n1 Ox\n1 Yak\n"
#define SORTED_READ "1 Ant|1 Bee|1 Cat|94 Hill|1 Ox|1 Yak"

/* Each is a doubt, which the size or the card to leave out settles as `cards`; or not, if NULL. */
static const struct {
    const char *text;
    int size;
    const char *left_out, *cards;
} doubts[] = {
    /* Lines that may be set aside, or no cards */
    {"Deck:\n39 Hill\nFields:\n3 Bog\nRunes:\n12 Fire\n", 39, NULL, "39 Hill"},
    {"60 Hill\nSideboard: 3 Dam\n2 Opt\n", 60, NULL, "60 Hill"},
    {"5 Color Control\n4 Opt\n56 Hill\n", 60, NULL, "4 Opt|56 Hill"},
    {"Record: 3 Wins\n4 Opt\n56 Hill\n", 60, NULL, "4 Opt|56 Hill"},
    /* Commanders and leaders */
    {"1 Ring\n1 Ezuri\n97 Hill\n1 Mox\n", 98, NULL, NULL},
    {"1 Ezuri\n99 Hill\n", 99, NULL, "99 Hill"},
    {"1 Ezuri\n99 Hill\n", 100, NULL, "1 Ezuri|99 Hill"},
    {"1 Ezuri\n\n1 Opt\n97 Hill\n1 Elf\n", 99, NULL, "1 Opt|97 Hill|1 Elf"},
    {"1 Ezuri\n98 Hill\n1 Elf\n", 99, NULL, NULL},
    {"1 Ezuri\n98 Hill\n1 Elf\n", 0, "ezuri", "98 Hill|1 Elf"},
    {"1 Ezuri\n98 Hill\n1 Elf\n", 0, "line 1", "98 Hill|1 Elf"},
    {"1 Tana\n1 Tymna\n98 Hill\n", 98, NULL, NULL},
    {"1 Ezuri\n" SORTED, 99, NULL, SORTED_READ},
    {SORTED "1 Ezuri\n", 99, NULL, SORTED_READ},
    {"1 Ezuri\n99 Hill\n\nSideboard\n3 Dam\n", 99, NULL, "99 Hill"},
    {"1xZZ01-001\n50xZZ01-002\n", 50, NULL, "50 ZZ01-002"},
    {"Name,Qty\nEzuri,1\nHill,99\n", 99, NULL, "99 Hill"},
    {"{\"cards\":{\"Ezuri\":1,\"Hill\":99}}", 99, NULL, "99 Hill"},
    {"Commander\n1 Tana\n1 Tymna\n98 Hill\n", 98, NULL, "98 Hill"},
    {"1 Hero\n1 Base\n\n25 Opt\n25 Hill\n", 50, NULL, "25 Opt|25 Hill"},
    /* Blocks and sections */
    {"40 Hill\n\n23 Dam\n", 40, NULL, "40 Hill"},
    {"40 Hill\n\n23 Dam\n", 0, "line 3", "40 Hill"},
    {"45 Opt\n\n15 Hill\n", 60, NULL, "45 Opt|15 Hill"},
    {"40 Ash\n\n15 Wyrm\n\n15 Dam\n", 40, NULL, "40 Ash"},
    {"42 Ash\n\n15 Wyrm\n\n9 Dam\n", 42, NULL, "42 Ash"},
    {"36 Opt\n\n24 Hill\n\n15 Dam\n\n1 Lurrus\n", 60, NULL, "36 Opt|24 Hill"},
    {"20 Ash\n\n20 Pot\n\n15 Wyrm\n\n15 Dam\n", 40, NULL, "20 Ash|20 Pot"},
    {"40 Ash\n\nZone A\n8 Wyrm\n\nZone B\n12 Cog\n", 40, NULL, "40 Ash"},
    {"Pakka (40)\n40 Ash\nLisä (15)\n15 Wyrm\nSivu (3)\n3 Dam\n", 40, NULL, "40 Ash"},
    {"Deck\n40 Opt\n\nMana\n20 Hill\n", 60, NULL, "40 Opt|20 Hill"},
    {"4 Opt\nSideboard\n2 Dam\nAgainst red:\n2 Chill\n", 4, NULL, "4 Opt"},
    {"## Burn\n36 Opt\n\n## Mana\n24 Hill\n\n## Cuts\n3 Dam\n", 60, NULL, "36 Opt|24 Hill"},
    {"4 Colour Control\n\n36 Opt\n24 Hill\n", 60, NULL, "36 Opt|24 Hill"},
    /* Several decks */
    {"60 Hill\n\n60 Isle\n", 60, NULL, NULL},
    {"60 Hill\n\n60 Isle\n", 0, "lines 1-2", "60 Isle"},
    {"Red\n60 Hill\n\nBlue\n40 Isle\n", 40, NULL, "40 Isle"},
    {"Red\n60 Hill\nSideboard\n2 Dam\n\nBlue\n60 Isle\nSideboard\n2 Dam\n", 60, NULL, NULL},
    {"Red deck:\n20 Hill\nBlue deck:\n20 Isle\nGreen deck:\n20 Wood\n", 20, NULL, NULL},
    {"Red deck:\n30 Hill\nBlue deck:\n30 Isle\n", 30, NULL, NULL},
    {"4 Opt\n4 Hill\nSideboard\n2 Dam\n\n4 Elf\n5 Isle\nSideboard\n2 Dam\n", 9, NULL,
     "4 Elf|5 Isle"},
    {"60 Hill\n\n15 Dam\n\n60 Isle\n\n15 Dam\n", 60, NULL, NULL},
    {"Deck,Name,Qty\nRed,Hill,9\nBlue,Isle,8\n", 8, NULL, "8 Isle"},
    {"ydke://AQAAAAEAAAAAAQAA!!!\nydke://AgAAAAIAAAA=!!!\n", 2, NULL, "2 2"},
    {"### A\n# 2x (1) Rope\nAAE\n### B\n# 3x (1) Gull\nAAE\n", 3, NULL, "3 Gull"},
    {"[{\"name\":\"A\",\"cards\":{\"Opt\":4}},{\"name\":\"B\",\"cards\":{\"Elf\":5}}]", 5, NULL,
     "5 Elf"},
    /* Lines */
    {"4 Opt\nLotus\n20 Hill\n", 25, NULL, "4 Opt|1 Lotus|20 Hill"},
    {"4 Opt\nLotus\n20 Hill\n", 0, "Lotus", "4 Opt|20 Hill"},
    {"4 Opt\n4\n20 Hill\n", 24, NULL, "4 Opt|20 Hill"},
    {"Lotus\n4 Opt\n55 Hill\n", 60, NULL, "1 Lotus|4 Opt|55 Hill"},
    {"Lotus\n2 Opt\nMox\n3 Hill\n", 7, NULL, "1 Lotus|2 Opt|1 Mox|3 Hill"},
    {"4 Opt\n20 Hill\n\nGood luck\n", 24, NULL, "4 Opt|20 Hill"},
    {"4 Opt\n56 Hill\n3 wins and a loss\n", 60, NULL, "4 Opt|56 Hill"},
    {"My cube\n\nOpt\nBolt\nElf\n", 3, NULL, "1 Opt|1 Bolt|1 Elf"},
    {"- Opt\n- Bolt\n- Elf\n- Keep any hand with lands\n", 3, NULL, "1 Opt|1 Bolt|1 Elf"},
    {"8 Draw\n4 Opt\n4 Peek\n\n6 Mana\n3 Hill\n3 Isle\n", 14, NULL, "4 Opt|4 Peek|3 Hill|3 Isle"},
    {"Draw (8)\nOpt (4)\nPeek (4)\n\nMana (6)\nHill (3)\nIsle (3)\n", 14, NULL,
     "4 Opt|4 Peek|3 Hill|3 Isle"},
    {"20 Goblin\n20 Lands\n", 40, NULL, "20 Goblin|20 Lands"},
    /* Numbers */
    {"Opt\nAgent 47\nHill\n", 3, NULL, "1 Opt|1 Agent 47|1 Hill"},
    {"Opt\nOpt\nOpt\nOpt\n7 Colored Fish\n", 5, NULL, "4 Opt|1 7 Colored Fish"},
    {"稲妻4\n山20\n", 24, NULL, "4 稲妻|20 山"},
    {"4Opt\n20Hill\n", 24, NULL, "4 Opt|20 Hill"},
    {"Name,Anzahl\nOpt,4\nHill,20\n", 24, NULL, "4 Opt|20 Hill"},
    {"Ice (4)\n2x Wall\n", 2, NULL, "2 Wall"},
    {"Trainer: 10\n4 Nest Ball\n", 4, NULL, "4 Nest Ball"},
    {"4 Opt\nTotal: 41\n", 4, NULL, "4 Opt"},
};

TEST_EACH(a_doubt_is_asked_and_then_settled, COUNT_OF(doubts))
{
    Error error;
    const char *text = doubts[_i].text;
    ASSERT_REFUSED(read_text(text, &error), "--leave-out");
    /* Every size that the question offers must work. */
    for (const char *offer = strstr(error.message, "-n "); offer;
         offer = strstr(offer + 1, "-n ")) {
        const int size = (int)strtol(offer + strlen("-n "), NULL, 10);
        ck_assert(read_sized(text, size, &(Error){0}) && reading->list->cards == size);
    }
    const bool read =
        read_source(source_of_text(text, "sample"), doubts[_i].size, doubts[_i].left_out, &error);
    ck_assert_msg(read == (doubts[_i].cards != NULL), "%s", read ? cards_read() : error.message);
    if (read)
        ck_assert_str_eq(cards_read(), doubts[_i].cards);
}

TEST(a_size_does_not_make_a_card_of_a_clear_title)
{
    Error error;
    ASSERT_OK(read_sized("Burn\n\n60 Hill\n", 61, &error));
    ck_assert_int_eq(reading->list->cards, 60);
    ASSERT_OK(read_sized("40 Hill\n\n8 Dam\n", 48, &error));
    ck_assert_int_eq(reading->list->cards, 48);
}

#define PICK(rng, ...) \
    ((const char *[]){__VA_ARGS__}[rng_below(rng, COUNT_OF(((const char *[]){__VA_ARGS__})))])

/* Writes a deck of `size` in blocks, under headings or not. `clean` gets it as cards_read() would.
 */
static void write_deck(Rng *rng, int size, Writer *text, Writer *clean)
{
    const char *format = PICK(rng, "%d %s\n", "%dx %s\n", "- %d %s\n", "%d %s (XLN) 65\n",
                              "%2$s x%1$d\n", "%d: %s\n");
    const char *heading = PICK(rng, "", "", "Plan %c\n", "Plan %c:\n", "## Plan %c\n",
                               "Plan %c (%d)\n", "// %2$d Plan %1$c\n");
    const char *gap = PICK(rng, "", "\n", "\n", "\n\n");
    const bool bare_singles = rng_below(rng, 4) == 0;
    for (int name = 0, block = 0; size > 0; block++) {
        const int wanted = 4 + rng_below(rng, 24);
        int cards = MIN(size, wanted);
        size -= cards;
        writer_add(text, "%s", block ? gap : "");
        writer_add(text, heading, 'A' + block, cards);
        for (; cards > 0; name++) {
            const int drawn = 1 + rng_below(rng, 4);
            const int copies = MIN(cards, drawn);
            const Label card = label_of("%c%c Drake", 'Z' - name * 7 % 26, 'a' + name / 26);
            cards -= copies;
            if (copies == 1 && bare_singles)
                writer_add(text, "%s\n", card.text);
            else
                writer_add(text, format, copies, card.text);
            writer_add(clean, "%s%d %s", name ? "|" : "", copies, card.text);
        }
    }
}

/* The size may be left unsaid, or be given. Either way the result is the clean one or a question.
 */
TEST(a_decorated_list_gives_the_clean_deck_or_a_question)
{
    const char *rounds = getenv("DECK_LIST_ROUNDS");
    const long lists = rounds ? strtol(rounds, NULL, 10) : TEST_IS_SANITIZED ? 80 : 400;
    int unasked = 0;
    for (long round = 0; round < lists; round++) {
        Rng rng;
        rng_seed(&rng, NULL, 24, (uint64_t)round);
        const int size = (int[]){30, 40, 40, 60, 60, 99, 43, 61}[rng_below(&rng, 8)];
        GROWING(text);
        GROWING(clean);
        writer_add(&text, "%s",
                   PICK(&rng, "", "", "Spring Open\n\n", "Spring Open\nby Ann\n\n", "# Burn\n",
                        "Name: Burn\n", "Top 8\n\n", "This is what I played today.\n"));
        writer_add(&text, "%s", PICK(&rng, "", "", "", "Deck\n", "Commander\n1 Ezuri\n\n"));
        write_deck(&rng, size, &text, &clean);
        writer_add(&text, "%s",
                   PICK(&rng, "", "", "\nSideboard\n3 Dam\n4 Wall\n", "SB: 3 Dam\n",
                        "\nExtra Deck (4)\n4 Wyrm\n", "\nSideboard\n3 Dam\n\n4 Wall\n"));
        writer_add(&text, "%s",
                   PICK(&rng, "", "", "\nGood luck\n", "\nNotes\n- Race\n- 2 lands will do\n",
                        "\nhttps://example.org/1\n", "\n2 wins and 1 loss\n"));
        for (int cards = 0; cards <= size; cards += size) {
            Error error;
            const bool read = read_sized(text.text, cards, &error);
            unasked += read && cards == 0;
            ck_assert_msg(read ? strcmp(cards_read(), clean.text) == 0
                               : strstr(error.message, "--leave-out") != NULL,
                          "round %ld, -n %d:\n%s\n%s", round, cards, text.text,
                          read ? cards_read() : error.message);
        }
        arena_release(&arena);
    }
    ck_assert_int_gt(unasked, lists * 7 / 10); /* or a reader that always asked would pass */
}
