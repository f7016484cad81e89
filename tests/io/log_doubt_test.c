/* Logs that can be read in more than one way: the rules that decide, and the questions. */
#include <stdlib.h>

#include "base/rng.h"
#include "io/log/layout/survey.h"
#include "shuffle/batch.h"
#include "tests/io/log_sample.h"
#include "tests/io/sample.h"

#define ASKS NULL

/* Five decks of three, with a text before and after each; and the same as hands of a deck of 9. */
#define DECKS(before, after)                                                             \
    before "3 1 2" after "\n" before "1 3 2" after "\n" before "2 1 3" after "\n" before \
           "2 3 1" after "\n" before "3 2 1" after "\n" before "1 2 3" after "\n" before \
           "3 1 2" after "\n"
#define DECKS_READ "2 0 1|0 2 1|1 0 2|1 2 0|2 1 0|0 1 2|2 0 1|"
#define HANDS(before) before "5 2\n" before "9 1\n" before "3 7\n" before "2 8\n" before "6 4\n"
#define HANDS_READ "4 1|8 0|2 6|1 7|5 3|"

/* One for each rule, in the rules' order. */
static const struct {
    const char *text;
    LogOptions options;
    const char *decks;
} samples[] = {
    {"1 Joker 2\nJoker 2 1\n", {0}, "0 2 1|2 1 0|"},
    {DECKS("INFO ", ""), {0}, DECKS_READ},
    {DECKS("deck ", ""), {0}, DECKS_READ},
    {"1 2 1 3\n1 1 3 2\n", {.cards = 4}, "0 1 0 2|0 0 2 1|"},
    {"seed,a,b\n70,1,2\n41,2,1\n", {0}, "0 1|1 0|"},
    {"1 2\n2 2\n3 1\n4 2\n", {.cards = 4}, ASKS},
    {"1 3 1 2\n2 1 3 2\n3 2 1 3\n", {0}, "2 0 1|0 2 1|1 0 2|"},
    {HANDS(""), {.cards = 9}, HANDS_READ},
    {DECKS("", " 4"), {0}, "2 0 1 3|0 2 1 3|1 0 2 3|1 2 0 3|2 1 0 3|0 1 2 3|2 0 1 3|"},
    {"10 1 2\n13 2 1\n17 1 2\n18 1 2\n25 2 1\n", {0}, "0 1|1 0|0 1|0 1|1 0|"},
    {"70 1 2\n41 2 1\n", {0}, ASKS},
    {"ann 1 2\nbob 2 1\n", {0}, "0 1|1 0|"},
    {"ann 5 2\nbob 9 1\ncyd 3 7\n", {.cards = 9}, "4 1|8 0|2 6|"},
    {DECKS("", " ok"), {.cards = 3}, DECKS_READ},
    {HANDS("Joker "), {.cards = 10, .hand = 3}, "0 4 9|0 7 6|0 5 1|0 9 2|0 3 8|"},
    {DECKS("[", " Joker]"), {0}, "2 0 1 3|0 2 1 3|1 0 2 3|1 2 0 3|2 1 0 3|0 1 2 3|2 0 1 3|"},
    {"Opt Bolt Swamp\nBolt Opt Swamp\n", {0}, "1 0 2|0 1 2|"},
    {"2 X 1\n2 X 1\n2 X 1\n", {0}, "1 2 0|1 2 0|1 2 0|"},
};

/* The decks, or NULL for a question, or "" for a refusal. */
static const char *outcome_of(const char *text, LogOptions options)
{
    Error error;
    if (log_read_text(text, options, &error))
        return log_outcome.decks;
    return doubt_answers(&log_outcome.doubt) > 0 ? ASKS : "";
}

TEST_EACH(each_rule_alone_decides_its_sample, COUNT_OF(samples))
{
    LogOptions options = samples[_i].options;
    ck_assert_ptr_null(log_rules_name(COUNT_OF(samples)));
    ck_assert_pstr_eq(outcome_of(samples[_i].text, options), samples[_i].decks);
    options.without_rule = log_rules_name(_i);
    ck_assert_ptr_nonnull(options.without_rule);
    ck_assert_pstr_ne(outcome_of(samples[_i].text, options), samples[_i].decks);
}

/* In each, the order 2 1 3 came up three times and 1 3 2 once, or they would have. */
static const char *const counted[] = {
    "      3 2 1 3\n      1 1 3 2\n      0 3 2 1\n",
    "   3 2 1 3\n   1 1 3 2\n   0 3 2 1\n",
    "      3 b,a,c\n      1 a,c,b\n      0 c,b,a\n",
    ("      3 Red Elk, Blue Ox, Swamp\n      1 Blue Ox, Swamp, Red Elk\n"
     "      0 Swamp, Red Elk, Blue Ox\n"),
    "3: 2 1 3\n1: 1 3 2\n0: 3 2 1\n",
    "3x [2, 1, 3]\n1x [1, 3, 2]\n",
    "2 1 3 x3\n1 3 2 x1\n3 2 1 x0\n",
    "2,1,3: 3 (75.0%)\n1,3,2: 1 (25.0%)\n3,2,1: 0 (0.0%)\n",
    "2,1,3 -> 3\n1,3,2 -> 1\n3,2,1 -> 0\n",
    "213: 3\n132: 1\n",
    "| order | count |\n|---|---|\n| b a c | 3 |\n| a c b | 1 |\n",
    "213:3\n132:1\n",
    "bac\t3\nacb\t1\n",
    "order,count\n2-1-3,3\n1-3-2,1\n",
    "a,b,c,n,share\n2,1,3,3,75%\n1,3,2,1,25%\n3,2,1,0,0%\n",
    "[2, 1, 3] came up 3 times\n[1, 3, 2] came up 1 times\n",
    "count=3 order=[2, 1, 3]\ncount=1 order=[1, 3, 2]\n",
    "Counter({(2, 1, 3): 3, (1, 3, 2): 1})\n",
    "[((2, 1, 3), 3), ((1, 3, 2), 1)]\n",
    "{ '213': 3, '132': 1 }\n",
    "{\"bac\":3,\"acb\":1}\n",
    "{\n  \"2,1,3\": 3,\n  \"1,3,2\": 1,\n  \"3,2,1\": 0\n}\n",
    "Map(2) { 'b,a,c' => 3, 'a,c,b' => 1 }\n",
    "{\"order\":[2,1,3],\"count\":3}\n{\"order\":[1,3,2],\"count\":1}\n",
};

TEST(counts_that_go_up_by_one_are_not_taken_for_row_numbers)
{
    Error error;
    ASSERT_REFUSED(log_read_text("a b,500\nb a,501\n", (LogOptions){0}, &error), "give --counted");
    ASSERT_REFUSED(log_read_text("500 a b\n501 b a\n", (LogOptions){0}, &error), "give --counted");
    ASSERT_REFUSED(log_read_text("a b c 1\nb a c 2\n", (LogOptions){0}, &error), "give --counted");
}

TEST(the_other_cells_of_a_single_row_are_not_taken_for_cards)
{
    static const char table[] = "id,deck\n7,3 1 2 4 5\n";
    Error error;
    ASSERT_REFUSED(log_read_text(table, (LogOptions){0}, &error), "--field 'deck'");
    ASSERT_OK(log_read_text(table, (LogOptions){.field = "deck"}, &error));
    ck_assert_str_eq(log_outcome.decks, "2 0 1 3 4|");
    ASSERT_OK(log_read_text("My shuffle, Monday\n3 1 2 4 5\n", (LogOptions){0}, &error));
}

TEST_EACH(counts_are_asked_about_and_either_answer_works, COUNT_OF(counted))
{
    Error error;
    ASSERT_REFUSED(log_read_text(counted[_i], (LogOptions){0}, &error),
                   "give --counted; if not, give --uncounted");
    ASSERT_OK(log_read_text(counted[_i], (LogOptions){.counted = true}, &error));
    ck_assert_str_eq(log_outcome.decks, "1 0 2|1 0 2|1 0 2|0 2 1|");
    ASSERT_OK(log_read_text(counted[_i], (LogOptions){.uncounted = true}, &error));
    ck_assert_int_eq(strncmp(log_outcome.decks, "1 0 2|0 2 1|", 12), 0);
}

static const char *const histories[] = {
    ("Hand #1: Hold'em No Limit\nSeat 1: ann (1500 in chips)\nSeat 2: bob (1500 in chips)\n"
     "ann: posts small blind 10\n*** HOLE CARDS ***\nDealt to ann [Ah Kd]\nann: raises 40 to 60\n"
     "bob: folds\n*** FLOP *** [2c 7d Js]\nHand #2: Hold'em No Limit\nSeat 1: ann (1520 in chips)\n"
     "Seat 2: bob (1480 in chips)\n*** HOLE CARDS ***\nDealt to ann [9h 9d]\nbob: calls 10\n"
     "ann: checks\n*** FLOP *** [Qc 3d 4s]\n"),
    ("Alice draws Forest\nAlice plays Swamp\nBob draws Island\nBob plays Plains\nAlice draws "
     "Shock\n"
     "Alice plays Forest\nBob draws Daze\nBob plays Island\n"),
    "hole: AS KD\nboard: 2C 7H 9D\nhole: 3S 4D\nboard: QC JH TD\nhole: 5S 6D\nboard: 8C 2H AD\n",
    "[1, 2, 3] -> [3, 1, 2]\n[1, 2, 3] -> [2, 1, 3]\n[1, 2, 3] -> [3, 2, 1]\n",
    "before: 1 2 3\nafter: 3 1 2\nbefore: 1 2 3\nafter: 2 1 3\nbefore: 1 2 3\nafter: 3 2 1\n",
};

TEST_EACH(a_history_gets_no_verdict_with_or_without_a_size, 2 * COUNT_OF(histories))
{
    Error error;
    ASSERT_REFUSED(log_read_text(histories[_i / 2], (LogOptions){.cards = _i % 2 ? 52 : 0}, &error),
                   "A log has one deck or hand on each line");
}

/* Hands of 5 from 52, sorted by a key that is the card's number modulo this, which leaves ties. */
static const int sort_keys[] = {53, 13, 4};

TEST_EACH(hands_in_any_order_of_the_cards_are_asked_about, COUNT_OF(sort_keys))
{
    GROWING(text);
    Rng rng;
    Error error;
    uint16_t deck[52];
    rng_seed(&rng, NULL, 1, 0);
    order_reset(deck, 52);
    for (int line = 0; line < 100; line++) {
        rng_shuffle(&rng, deck, 52);
        for (int key = 0; key < sort_keys[_i]; key++)
            for (int place = 0; place < 5; place++)
                if (deck[place] * 7 % sort_keys[_i] == key)
                    writer_add(&text, "%d ", deck[place]);
        writer_add(&text, "\n");
    }
    ASSERT_REFUSED(log_read_text(text.text, (LogOptions){.cards = 52}, &error),
                   "give --unordered;");
    ASSERT_OK(log_read_text(text.text, (LogOptions){.cards = 52, .unordered = true}, &error));
}

/* A fair log, and the ways in which it is written. */
typedef struct {
    int cards, shown, lines;
    int labels, brackets, separator, prefix, suffix, title, blocks, footer;
    uint64_t seed;
} Decoration;

static const char *const separators[] = {", ", ",", ";", "\t", " | ", " "};
static const char *const titles[] = {"", "Tuesday at the kitchen table\n", "Shuffling 52 cards\n\n",
                                     "> game@1.0.0 start\n> node deal.js\n", "# seed 5\n"};
static const char *const footers[] = {"", "Done in 0.31s.\n", "\nThat was all for today, thanks\n"};

enum { PLAIN_PREFIXES = 8, PREFIXES = 12, PLAIN_SUFFIXES = 3, SUFFIXES = 5 };

/* The plain ones, which need no question, come first. */
static Label prefix_of(const Decoration *how, int line, int random)
{
    const char *gap = how->brackets ? " " : separators[how->separator];
    const Label all[PREFIXES] = {{""},
                                 label_of("%d%s", line + 1, gap),
                                 label_of("Deck %d: ", line + 1),
                                 label_of("%d) ", line + 1),
                                 label_of("2031-05-01 12:%02d:%02d INFO ", line / 60, line % 60),
                                 label_of("[12:00:%02d] ", line % 60),
                                 label_of("game%d%s", line + 1, gap),
                                 label_of("Shuffled: "),
                                 label_of("%d%s", 1000 + random, gap),
                                 label_of("%7d ", 1),
                                 label_of("dealer%s", gap),
                                 label_of("%s%s", random % 2 ? "alice" : "robert", gap)};
    return all[how->prefix];
}

static Label suffix_of(const Decoration *how, int line, int random)
{
    const char *gap = how->brackets ? " " : separators[how->separator];
    const Label all[SUFFIXES] = {{""},
                                 {" # sleeved"},
                                 label_of("%s2031-05-%02d", gap, line % 28 + 1),
                                 label_of("%s%d", gap, 2000 + random),
                                 label_of("%sfinished", gap)};
    return all[how->suffix];
}

static Label label_of_card(int style, int card)
{
    const Label all[] = {
        label_of("%d", card + 1), label_of("%d", card),
        label_of("%c%c", "23456789TJQKA"[card / 4], "SHDC"[card % 4]),
        label_of("%s %s", (const char *[]){"Red", "Blue", "Green", "Black"}[card % 4],
                 (const char *[]){"Elk", "Wolf", "Bear", "Crow", "Toad", "Lynx", "Boar", "Hare",
                                  "Newt", "Moth", "Pike", "Wren", "Mole"}[card / 4])};
    return all[style];
}

static void write_log(Writer *text, const Decoration *how)
{
    Rng rng;
    rng_seed(&rng, NULL, how->seed, 0);
    writer_add(text, "%s", titles[how->title]);
    for (int line = 0; line < how->lines; line++) {
        uint16_t deck[MAX_CARDS];
        order_reset(deck, how->cards);
        rng_shuffle(&rng, deck, how->cards);
        const int random = rng_below(&rng, 900);
        if (how->blocks && line % 10 == 0 && line > 0)
            writer_add(text, how->blocks == 1 ? "\n" : "-----\n");
        writer_add(text, "%s%s", prefix_of(how, line, random).text, how->brackets ? "[" : "");
        for (int place = 0; place < how->shown; place++)
            writer_add(text, "%s%s", place ? separators[how->separator] : "",
                       label_of_card(how->labels, deck[place]).text);
        writer_add(text, "%s%s\n", how->brackets ? "]" : "", suffix_of(how, line, random).text);
    }
    writer_add(text, "%s", footers[how->footer]);
}

/* Whether the log, or some chain of answers to its questions, gives these decks. Anything but those
 * decks or a question, with no answer given, fails the test. */
static bool leads_to(const char *text, LogOptions options, const char *decks, int answers_given)
{
    static Error error; /* the last one tells most */
    const bool read = log_read_text(text, options, &error);
    const LogDoubt doubt = log_outcome.doubt;
    bool right = read && strcmp(log_outcome.decks, decks) == 0;
    for (int i = 0; !read && !right && answers_given < 3 && i < doubt_answers(&doubt); i++) {
        LogOptions settled = options;
        doubt_settle(&doubt, i, &settled);
        right = !settled.counted && leads_to(text, settled, decks, answers_given + 1);
    }
    ck_assert_msg(right || answers_given > 0, "%s, from:\n%.300s...%s",
                  read ? "misread" : error.message, text, text + MAX(strlen(text), 99) - 99);
    return right;
}

TEST_EACH(a_decorated_log_gives_the_clean_decks_or_a_question, 4)
{
    static const int sizes[] = {4, 6, 13, 52};
    const char *more = getenv("DECORATED_LOGS");
    const long rounds = more ? strtol(more, NULL, 10) : TEST_IS_SANITIZED ? 20 : 150;
    Rng rng;
    rng_seed(&rng, NULL, 24, (uint64_t)_i);
    for (long round = 0; round < rounds; round++) {
        Decoration how = {sizes[_i], .lines = 12 + rng_below(&rng, 30), .seed = rng_next(&rng)};
        how.shown = how.cards > 6 && rng_below(&rng, 2) ? 3 + rng_below(&rng, 5) : how.cards;
        how.labels = rng_below(&rng, 4);
        const LogOptions options = {.cards = how.shown < how.cards ? how.cards : 0};
        Error error;
        GROWING(text);
        write_log(&text, &how);
        ASSERT_OK(log_read_text(text.text, options, &error));
        char *clean = memory_text(log_outcome.decks);

        how.separator = rng_below(&rng, COUNT_OF(separators) - (how.labels == 3));
        how.brackets = rng_below(&rng, 3) == 0;
        how.prefix = rng_below(&rng, PREFIXES);
        how.suffix = rng_below(&rng, SUFFIXES);
        how.title = rng_below(&rng, COUNT_OF(titles));
        how.blocks = rng_below(&rng, 3);
        how.footer = rng_below(&rng, COUNT_OF(footers));
        writer_clear(&text);
        write_log(&text, &how);
        leads_to(text.text, options, clean, 0);
        if (how.prefix < PLAIN_PREFIXES && how.suffix < PLAIN_SUFFIXES)
            ck_assert_msg(log_read_text(text.text, options, &error), "%s, from:\n%.400s",
                          error.message, text.text);
        free(clean);
    }
}
