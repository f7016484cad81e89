/* The forms of logs that are read with no question, and the faults that stop the reader. */
#include "tests/io/log_sample.h"
#include "tests/io/sample.h"

static bool read_text(const char *text, Error *error)
{
    return log_read_text(text, (LogOptions){0}, error);
}

/* Each holds the same two decks. */
static const struct {
    const char *text;
} forms[] = {
    /* Numbers */
    {"3 1 2\n1 3 2\n"},
    {"2,0,1\r\n\r\n0,2,1"},
    {"15;13;14\n13;15;14\n"},
    {"03\t01\t02\n1\t3\t2\n"},
    {"100000001 99999999 100000000\n99999999 100000001 100000000\n"},
    {"1 -1 0\n-1 1 0\n"},
    {"３　１　２\n1、3、2\n"},
    {"3,1,2,\n1,3,2,\n"},
    {"\"3\",\"1\",\"2\"\n\"1\",\"3\",\"2\"\n"},
    {"\"3 1 2\"\n\"1 3 2\"\n"},
    {"3E+00,1E+00,2E+00\n1,3,2\n"},
    /* Labels */
    {"KD 10♥ AS\n10♥️ KD AS\n"},
    {"c10 c1 c2\nc1 c10 c2\n"},
    {"King of Clubs, 2 of Clubs, Ace of Clubs\n"
     "2 of Clubs, King of Clubs, Ace of Clubs\n"},
    /* JavaScript and JSON */
    {"[ 3, 1, 2 ]\n[ 1, 3, 2 ]\n"},
    {"[\n  3, 1,\n  2\n]\n[\n  1, 3,\n  2\n]\n"},
    {"Uint8Array(3) [ 3, 1, 2 ]\nUint8Array(3) [ 1, 3, 2 ]\n"},
    {"[ \033[33m3\033[39m, 1, 2 ]\n[ 1, 3, 2 ]\n"},
    {"[[3,1,2],[1,3,2]]"},
    {"{\"seed\":5,\"deck\":[3,1,2]}\n{\"deck\":[1,3,2],\"seed\":6}\n"},
    {"[ { r: 3 }, { r: 1 }, { r: 2 } ]\n[\n  { r: 1 },\n  { r: 3 },\n  { r: 2 }\n]\n"},
    {"> game@1.0.0 start\n> node shuffle.js\n\n3 1 2\n1 3 2\n"},
    /* Python, numpy and pandas */
    {"['c', 'a', 'b']\n['a', 'c', 'b']\n"},
    {"[(3, 1, 2), (1, 3, 2)]\n"},
    {"[[3 1 2]\n [1 3 2]]\n"},
    {"[3. 1. 2.]\n[1. 3. 2.]\n"},
    {"3.000e+00 1.000e+00 2.000e+00\n1.000e+00 3.000e+00 2.000e+00\n"},
    {"array(['c', 'a', 'b'], dtype='<U1')\narray(['a', 'c',\n"
     "       'b'], dtype='<U1')\n"},
    {"[np.int64(3), np.int64(1), np.int64(2)]\n"
     "[np.int64(1), np.int64(3), np.int64(2)]\n"},
    {"[(3, 'S'), (1, 'S'), (2, 'S')]\n[(1, 'S'), (3, 'S'), (2, 'S')]\n"},
    {"[Card(3, 0), Card(1, 0), Card(2, 0)]\n"
     "[Card(1, 0), Card(3, 0), Card(2, 0)]\n"},
    {",0,1,2\n0,2,0,1\n1,0,2,1\n"},
    /* Titles, headers, and names for the rows */
    {"Shuffling 3 cards\n3 1 2\n1 3 2\n"},
    {"Tuesday's log (kitchen table)\n\n3 1 2\n1 3 2\n"},
    {"top,middle,bottom\nc,a,b\na,c,b\n"},
    {"1,2,3\n2,0,1\n0,2,1\n"},
    {"Deck 1: 3 1 2\nDeck 2: 1 3 2\n"},
    {"1) 3 1 2\n2) 1 3 2\n"},
    {"1,3,1,2\n2,1,3,2\n"},
    {"Game 1 3 1 2\nGame 2 1 3 2\n"},
    {"[2024-05-01 12:00:01] 3 1 2\n[2024-05-01 12:00:02] 1 3 2\n"},
    {"2031-05-01 12:00:01,500 - INFO - c a b\n2031-05-01 12:00:02,750 - INFO - a c b\n"},
    {"[] c a b\n[] a c b\n"},
    {"May 1 12:00:01 host app[7]: 3 1 2\nMay 1 12:00:02 host app[7]: 1 3 2\n"},
    {"Game 1\n3 1 2\nGame 2\n1 3 2\nDone in 0.3s.\n"},
    {"{\"s\":\"\\u0000\",\"d\":[3,1,2]}\n{\"s\":18446744073709551615,\"d\":[1,3,2]}\n"},
    {"# monday\n3 1 2 # sleeved\n-----\n1 3 2\n"},
};

TEST_EACH(every_form_gives_the_same_decks, COUNT_OF(forms))
{
    Error error;
    ASSERT_OK(read_text(forms[_i].text, &error));
    ck_assert_str_eq(log_outcome.decks, "2 0 1|0 2 1|");
}

static const char *const printed[] = {"tests/data/log/node.txt", "tests/data/log/numpy.txt"};

/* Real output of console.log and repr, for decks with card (7 × place + deck) mod 30. */
TEST_EACH(wrapped_output_is_read, COUNT_OF(printed))
{
    Error error;
    char expected[512];
    Writer writer = WRITER(expected);
    for (int i = 0; i < 90; i++)
        writer_add(&writer, "%d%c", (7 * i + i / 30) % 30, i % 30 == 29 ? '|' : ' ');
    const Source source = source_open(printed[_i], NULL, &error);
    ASSERT_OK(source.stream && log_read_sources(&source, 1, (LogOptions){0}, &error));
    ck_assert_str_eq(log_outcome.decks, expected);
}

static const struct {
    const char *text, *decks, *note;
} short_logs[] = {
    {"2 1", "1 0|", "read 1 deck of 2 cards; assumed that each started sorted, as 1 2"},
    {"B A\nA B\n", "1 0|0 1|", "started sorted, as A B"},
    {"My shuffles\n2 1\n", "1 0|", "skipped 1 line with no deck"},
    {"Results of the test\n3 1 2\n", "2 0 1|", "skipped 1 line with no deck"},
    {"1,A,B\n2,B,A\n", "0 1|1 0|", "left out '2' in line 2"},
    {"Joker 1 2 3\n3 Joker 2 1\n", "3 0 1 2|2 3 1 0|", "as 1 2 3 Joker"},
    {"1 2 3 4 5 6 7 8\n2 1 3 4 5 6 7 8\n", "0 1 2 3 4 5 6 7|1 0 2 3 4 5 6 7|", "read 2 decks"},
    {"1 2 3 4 5 6 7 8\n2 8 3 1 5 7 6 4\n", "1 7 2 0 4 6 5 3|", "skipped 1 line"},
    {"312\n132\n213\n", "2 0 1|0 2 1|1 0 2|", "3 decks of 3"},
};

TEST_EACH(a_short_log_is_read_and_says_how, COUNT_OF(short_logs))
{
    Error error;
    ASSERT_OK(read_text(short_logs[_i].text, &error));
    ck_assert_str_eq(log_outcome.decks, short_logs[_i].decks);
    ck_assert(notes_hold(&log_outcome.notes, short_logs[_i].note));
}

static const struct {
    const char *text, *message;
} broken[] = {
    {"", "has no decks"},
    {"title\n", "line 1: has 1 card"},
    {"3 1 2\n2 1\n", "line 2: card '3' is missing"},
    {"3 1 2\n\n2 1 4\n", "line 3: unknown card '4'"},
    {"3 1 2\n2 1 1\n", "line 2: card '1' is repeated"},
    /* The first line is at fault, not all the others */
    {"1 2\n3 1 2\n2 1 3\n", "line 1: card '3' is missing"},
    {"1 2 9\n3 1 2\n2 1 3\n", "line 1: unknown card '9'"},
    {"1 9\n2 1\n1 2\n", "line 1: unknown card '9'"},
    {"1 1 2\n3 1 2\n2 1 3\n", "line 1: card '1' is repeated"},
    /* A fault must not pass for a title, a column of names or a comment */
    {"1 1 2\n3 1 2\n", "line 1: card '1' is repeated"},
    {"my title\n1 1 2\n1 2 2\n", "card '1' appears twice"},
    {"1,2,3\n2,2,3\n1,3,2\n", "line 2: card '2' is repeated"},
    {"1 2 2 4\n1 2 3 4\n1 1 3 4\n2 2 3 3\n", "line 1: card '2'"},
    {"3,1,2\n#REF!,1,2\n2,1,3\n", "line 2: unknown card '#REF!'"},
    /* What programs print when something is wrong */
    {"[ 2, undefined, 1 ]\n[ 1, 2, undefined ]\n", "line 1: 'undefined' is not a card"},
    {"[\n  1, 0, 2,\n  ... 20 more items\n]\n", "line 1: the deck is cut short"},
    {"[\n  [ 1, 0 ], [ 0, 1 ],\n  ... 20 more items\n]\n", "line 3: decks were left out"},
    {"[3, 1, 2]\n[1, 3\n", "line 2: a bracket is opened here"},
};

TEST_EACH(a_fault_names_its_line_and_card, COUNT_OF(broken))
{
    Error error;
    ASSERT_REFUSED(read_text(broken[_i].text, &error), broken[_i].message);
}

TEST(a_fault_far_down_names_its_line)
{
    static char text[200000];
    Error error;
    Writer writer = WRITER(text);
    for (int line = 1; line <= 20000; line++)
        writer_add(&writer, "%s\r\n", line == 19999 ? "3 3 2" : "3 1 2");
    ASSERT_REFUSED(read_text(text, &error), "line 19999: card '3' is repeated");
}

TEST(a_deck_may_fill_the_limit_and_no_more)
{
    char text[8192];
    Error error;
    Writer writer = WRITER(text);
    for (int card = MAX_CARDS; card > 0; card--)
        writer_add(&writer, "%d ", card);
    ASSERT_OK(read_text(text, &error));
    ck_assert(notes_hold(&log_outcome.notes, "1 deck of 1000 cards"));
    writer_add(&writer, "0");
    ASSERT_REFUSED(read_text(text, &error), "1000");
}

/* More spellings than the table of a small deck remembers. */
TEST(a_number_may_have_any_count_of_leading_zeros)
{
    char text[16384];
    char expected[512];
    Error error;
    Writer writer = WRITER(text);
    Writer wanted = WRITER(expected);
    for (int width = 1; width <= 60; width++) {
        writer_add(&writer, "%0*d %0*d\n", width, 2 - width % 2, width, 1 + width % 2);
        writer_add(&wanted, "%d %d|", 1 - width % 2, width % 2);
    }
    ASSERT_OK(read_text(text, &error));
    ck_assert_str_eq(log_outcome.decks, expected);
}

TEST(a_start_order_numbers_the_cards)
{
    Error error;
    ASSERT_OK(log_read_text("A K Q\nQ K A\n", (LogOptions){.start_order = "K,Q,A"}, &error));
    ck_assert_str_eq(log_outcome.decks, "2 0 1|1 0 2|");
    ck_assert(notes_hold(&log_outcome.notes, "each started as K Q A"));
    ASSERT_REFUSED(log_read_text("A K J\n", (LogOptions){.start_order = "K Q A"}, &error),
                   "line 1: unknown card 'J'");
    ASSERT_REFUSED(log_read_text("A K\n", (LogOptions){.start_order = "K K"}, &error),
                   "--start-order: card 'K' appears twice");
    ASSERT_REFUSED(log_read_text("A K\n", (LogOptions){.start_order = ""}, &error),
                   "--start-order: list the cards");
}

/* Each line moves the top card of the one before to the bottom. */
TEST(a_chained_line_is_relative_to_the_one_before)
{
    Error error;
    ASSERT_OK(log_read_text("C A B\nA B C\nB C A\n", (LogOptions){.chained = true}, &error));
    ck_assert_str_eq(log_outcome.decks, "1 2 0|1 2 0|");
    ASSERT_OK(
        log_read_text("C A B\n", (LogOptions){.start_order = "B C A", .chained = true}, &error));
    ck_assert_str_eq(log_outcome.decks, "1 2 0|");
}

TEST(each_file_may_have_its_own_form_but_not_its_own_cards)
{
    Error error;
    const Source alike[] = {source_of("3 1 2\n"), source_of("Second evening\n[01, 03, 02]\n")};
    ASSERT_OK(log_read_sources(alike, 2, (LogOptions){0}, &error));
    ck_assert_str_eq(log_outcome.decks, "2 0 1|0 2 1|");
    const Source unlike[] = {source_of("3 1 2\n"), source_of("4 1 3 2\n")};
    ASSERT_REFUSED(log_read_sources(unlike, 2, (LogOptions){0}, &error),
                   "line 1: unknown card '4'");
}

/* Each holds the same two decks as `forms`. */
static const struct {
    const char *text;
    LogOptions options;
} told[] = {
    {"{\"who\":[\"a\"],\"deck\":[3,1,2]}\n{\"x\":1}\n{\"deck\":\"1 3 2\"}\n", {.field = "deck"}},
    {"{\"games\":[{\"p\":[7,8],\"g\":{\"d\":[3,1,2]}},\n{\"g\":{\"d\":[1,3,2]}}]}",
     {.field = "g.d"}},
    {"\xef\xbb\xbf[\r\n {\r\n  \"deck\": [3,\r\n 1, 2]\r\n },\r\n {\"deck\": [1, 3, 2]}\r\n]\r\n",
     {0}},
    {"{\"a\":[2,1,3],\"b\":[3,2,1]}\n{\"a\":[3,1,2],\"b\":[3,2,1]}\n",
     {.field = "b", .start_field = "a"}},
    {"id;Deck;note\n1;3,1,2;\"two\nlines\"\n;;\n2;\"1 3 2\";\n", {.field = "deck"}},
    {"from,to\n2 1 3,3 2 1\n3 1 2,3 2 1\n", {.field = "to", .start_field = "from"}},
    {"12:00 start\n12:01 mydeck=9 deck=3,1,2 took=4ms\n12:02 deck=[1, 3, 2] ok\n",
     {.field = "deck"}},
    {"a=2,1,3 b=\"3 2 1\"\na=3,1,2 b=\"3 2 1\"\n", {.field = "b", .start_field = "a"}},
    {"log {\"deck\": [3, 1, 2], \"n\": [4]}\nlog {\"deck\": [1, 3, 2]}\n", {.field = "deck"}},
    {"<c3><c1><c2>\nnothing\n<c1><c3><c2>\n", {.pattern = "c[0-9]"}},
    {"order,count\n\"3 1 2\",1\n(2, 1, 3): 0\n1 3 2: 1\n", {.counted = true}},
    {"card\n3\n1\n2\n\n1\n3\n2\n", {.cards = 3}},
};

TEST_EACH(every_format_gives_the_same_decks, COUNT_OF(told))
{
    Error error;
    ASSERT_OK(log_read_text(told[_i].text, told[_i].options, &error));
    ck_assert_str_eq(log_outcome.decks, "2 0 1|0 2 1|");
}

static const struct {
    const char *text;
    LogOptions options;
    const char *decks, *note;
} parts[] = {
    {"5 2\n1 9\n", {.cards = 9}, "4 1|0 8|", "2 hands: the top 2 of 9"},
    {"5 0\n1 8\n", {.cards = 9}, "5 0|1 8|", "2 hands"},
    {"1 5\n0 8\n2 3\n", {.cards = 9}, "1 5|0 8|2 3|", "3 hands"},
    {"0 5\n1 8\n2 3\n", {.cards = 9}, "0 5|1 8|2 3|", "3 hands"},
    {"order,count\n2 1,1\n1 2,1\n", {.counted = true}, "1 0|0 1|", "skipped 1 line"},
    {"{\"g1\":[2,1]}\n{\"g2\":[1,2]}\n", {0}, "1 0|0 1|", "2 decks"},
    {"{\"g1\":[2,1],\"g2\":[1,2],\"g3\":[1,2],\"g4\":[1,2],\"g5\":[2,1]}\n",
     {0},
     "1 0|0 1|0 1|0 1|1 0|",
     "5 decks"},
    {"game,a,b\ng1,5,2\ng2,1,9\ng3,2,3\n", {.cards = 9}, "4 1|0 8|1 2|", "left out 'g3'"},
    {"5 2 3\n1 9\n", {.cards = 9}, "4 1|0 8|", "2 cards of each are judged"},
    {"L S L\nS L L\n", {0}, "0 1 0|1 0 0|", "3 cards, with 2 names"},
    {"2 1 3 ok\n1 3 2 ok\n3 2 1 ok\n1 2 3 ok\n",
     {.cards = 3},
     "1 0 2|0 2 1|2 1 0|0 1 2|",
     "left out 'ok'"},
    {"b a c d\na c b d\nc b a d\na b c d\n", {0}, "1 0 2 3|0 2 1 3|2 1 0 3|0 1 2 3|", "4 cards"},
    {"[2, 1] 40\n[1, 2] 50\n", {.uncounted = true}, "1 0|0 1|", "left out '50'"},
    {"2\n3\n1\n", {0}, "1 2 0|", "one card a line"},
};

TEST_EACH(hands_copies_and_odd_columns_are_read_and_told, COUNT_OF(parts))
{
    Error error;
    ASSERT_OK(log_read_text(parts[_i].text, parts[_i].options, &error));
    ck_assert_str_eq(log_outcome.decks, parts[_i].decks);
    ck_assert(notes_hold(&log_outcome.notes, parts[_i].note));
}

static const struct {
    const char *text;
    LogOptions options;
    const char *message;
} refused[] = {
    {"{\"before\":[1,2],\"after\":[2,1]}\n", {0}, "--field 'before' or 'after'"},
    {"{\"a\":[1,2]}\n",
     {.field = "b"},
     "no decks in a field 'b'. Which field holds the shuffled deck? Give --field 'a'"},
    {"{\"a\":[1,2]}\n{\"a\":[2,1}\n", {0}, "line 2: the JSON is damaged at column 10"},
    {"{\"a\":[1,null]}\n", {0}, "'null' is not a card"},
    {"{\"before\":[1,2]}\n{\"after\":[2,1]}\n", {0}, "--field 'before' or 'after'"},
    {"{\"a\":[1,2,3]}\n{\"a\":[2,1,3]}\n{\"a\":[2,2,3]}\n", {0}, "line 3: card '2' is repeated"},
    {"1 2 NaN\n2 1 NaN\n1 2 NaN\n2 1 NaN\n1 2 NaN\n2 1 NaN\n", {0}, "'NaN' is not a card"},
    {"1 2 -4\n2 1 5\n", {.counted = true}, "line 1: the count"},
    {"from,to\n\"a b c d\",\"b a d c\"\n\"a b c d\",\"d c b a\"\n", {0}, "--field 'from' or 'to'"},
    {"1 2 3 0.75\n2 3 1 0.15\n3 1 2 0.10\n", {0}, "an audit needs its count"},
    {"1 2\n3 4\n5 6\n7 1\n2 8\n9 3\n", {0}, "-n N or --deck FILE"},
    {"1 2 3 40\n2 1 3 41\n3 2 1 39\n1 3 2 7\n2 3 1 8\n", {0}, "give --counted"},
    {"ASKSKD\nKDASKS\nKSKDAS\n", {0}, "--pattern"},
    {"1\n2\n2\n1\n", {0}, "with -n"},
    {"1\n2\n3\n2\n", {.cards = 3}, "the last deck has 1 of its 3"},
    {"1 2\n0 9\n", {.cards = 9}, "unknown card '9'"},
    {"a b\nc c\n", {.cards = 9}, "unless --deck lists its copies"},
    {"1 2 3\n", {.unordered = true}, "--unordered is for hands"},
    {"1 2\n3 4\n", {.cards = 9, .chained = true}, "--chained needs whole decks"},
    {"1 2 3 9\n", {.counted = true, .cards = 2}, "-n is 2"},
    {"1 2 200000000\n", {.counted = true}, "limit of 100,000,000 decks"},
    {"1 2\n", {.pattern = "x"}, "no line matches"},
    {"1 2\n", {.pattern = "[0-9]*"}, "matches nothing at all"},
    {"1 2\n", {.pattern = "("}, "no regular expression"},
    {"1 2\n", {.pattern = "(a{99}){99}"}, "limit of 1000"},
    {"1 2\n", {.pattern = "\\d+"}, "a digit is [0-9]"},
};

TEST_EACH(a_refusal_names_the_option_that_helps, COUNT_OF(refused))
{
    Error error;
    ASSERT_REFUSED(log_read_text(refused[_i].text, refused[_i].options, &error),
                   refused[_i].message);
}

TEST_EACH(json_on_one_line_may_be_of_any_length, 3)
{
    static const char *const parts_of[][3] = {{"[", "[3,1,2]", "]"},
                                              {"[", "{\"d\":[3,1,2]}", "]"},
                                              {"{\"n\":1,\"d\":[", "[3,1,2]", "]}"}};
    Error error;
    GROWING(text);
    writer_add(&text, "%s", parts_of[_i][0]);
    for (int deck = 0; deck < 150000; deck++)
        writer_add(&text, "%s%s", deck ? "," : "", parts_of[_i][1]);
    writer_add(&text, "%s", parts_of[_i][2]);
    ASSERT_OK(log_read_text(text.text, (LogOptions){.field = _i ? "d" : NULL}, &error));
    ck_assert(notes_hold(&log_outcome.notes, "read 150,000 decks of 3"));
}
