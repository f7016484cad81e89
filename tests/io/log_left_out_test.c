/* Text around the cards of a log: no card may be left out with it, and none of it is a card. */
#include "base/rng.h"
#include "tests/io/log_sample.h"
#include "tests/support/trials.h"

enum { CARDS = 52, HAND = 5, ROWS = 60, TEXT_BYTES = 1 << 16 };

typedef enum { NUMBERS, CODES, NAMES, SPELLINGS } Spelt;

/* A line is before, the first card, second, the other cards but the last, last, that card, after.
 * "#" stands for the number of the row. */
typedef struct {
    const char *before, *second, *last, *after;
} LineForm;

static const LineForm clean = {"", ", ", ", ", ""};

static Label card_of(int card, Spelt spelt)
{
    static const char *const ranks[] = {"Ace",   "Two",  "Three", "Four", "Five",  "Six", "Seven",
                                        "Eight", "Nine", "Ten",   "Jack", "Queen", "King"};
    static const char *const suits[] = {"Spades", "Hearts", "Diamonds", "Clubs"};
    if (spelt == NUMBERS)
        return label_of("%d", card);
    return spelt == CODES ? label_of("%c%c", "A23456789TJQK"[card % 13], *suits[card / 13])
                          : label_of("%s of %s", ranks[card % 13], suits[card / 13]);
}

static void add_text(Writer *log, const char *text, int row)
{
    for (; *text; text++)
        writer_add(log, "%s", *text == '#' ? label_of("%d", row).text : (char[]){*text, '\0'});
}

/* With `stuck`, the first and the last card of each line never change. */
static bool read_log(LineForm form, Spelt spelt, int seen, bool stuck, Error *error)
{
    static char text[TEXT_BYTES];
    Writer log = WRITER(text);
    Rng rng;
    rng_seed(&rng, NULL, 1, 0);
    for (int row = 1; row <= ROWS; row++) {
        uint16_t order[CARDS];
        for (int card = 0; card < CARDS; card++)
            order[card] = (uint16_t)card;
        rng_shuffle(&rng, order + stuck, CARDS - 2 * stuck);
        order[seen - 1] = stuck ? CARDS - 1 : order[seen - 1];
        for (int place = 0; place < seen; place++) {
            const char *const gaps[] = {form.before, form.second, ", ", form.last};
            add_text(&log, gaps[place == seen - 1 ? 3 : MIN(place, 2)], row);
            writer_add(&log, "%s", card_of(order[place], spelt).text);
        }
        add_text(&log, form.after, row);
        writer_add(&log, "\n");
    }
    return log_read_text(text, (LogOptions){.cards = seen < CARDS ? CARDS : 0}, error);
}

/* Of the first deck. */
static int cards_read(void)
{
    int cards = 1;
    for (const char *at = log_outcome.decks; *at != '|'; at++)
        cards += *at == ' ';
    return cards;
}

static bool reads_like_clean(LineForm form, Spelt spelt, int seen, Error *error)
{
    static LogOutcome expected;
    ck_assert(read_log(clean, spelt, seen, false, error));
    expected = log_outcome;
    return read_log(form, spelt, seen, false, error) &&
           strcmp(log_outcome.decks, expected.decks) == 0;
}

static const LineForm plain[] = {
    {"#. ", ", ", ", ", ""},
    {"Hand: ", ", ", ", and ", "."},
    {"", ", ", ", ", ". "},
    {"", ", ", ", ", " (52 cards)"},
    {"[Server thread/INFO]: ", ", ", ", ", ""},
    {"[Sat Mar 01 12:00:00 2025] ", ", ", ", ", ""},
    {"Array\n(\n    [0] => ", "\n    [1] => ", "\n    [51] => ", "\n)"},
    {"worker 0: [", ", ", ", ", "] players=4 pid=31337"},
    {"[Test worker]", ", ", ", ", ""},
    {"deque([", ", ", ", ", "], maxlen=52)"},
};

TEST_EACH(text_around_the_cards_changes_nothing, 2 * SPELLINGS * COUNT_OF(plain))
{
    Error error = {""};
    const LineForm form = plain[_i / (2 * SPELLINGS)];
    ck_assert_msg(reads_like_clean(form, (Spelt)(_i % SPELLINGS), _i % 2 ? HAND : CARDS, &error),
                  "%s: %s", form.before, error.message);
}

static const LineForm unclear[] = {
    {"hand=", ", ", ", ", ""},
    {"#:", ", ", ", ", ""},
    {"Dealt ", ", ", ", ", ""},
    {"", ", ", ", ", "!"},
    {"", ", ", ", ", "/ok"},
    {"", ", ", ", ", " seed=#"},
    {"top: ", " rest: ", ", ", ""},
    {"[", ", ", "] trump: ", ""},
    {"", " [", ", ", "]"},
    {"msg=\"dealt\" cards=\"", ", ", ", ", "\" n=5"},
    {"[", ", ", "] and the last card is ", "."},
    {"[The Table] ", ", ", ", ", ""},
};

TEST_EACH(no_card_is_left_out_with_the_text_beside_it, 4 * SPELLINGS * COUNT_OF(unclear))
{
    Error error = {""};
    const LineForm form = unclear[_i / (4 * SPELLINGS)];
    const int seen = _i % 2 ? HAND : CARDS;
    const bool stuck = _i / 2 % 2;
    if (!read_log(form, (Spelt)(_i % SPELLINGS), seen, stuck, &error)) {
        ASSERT_CONTAINS(error.message, "sample");
        return;
    }
    ck_assert_msg(cards_read() == seen, "%s...%s: read %d cards", form.before, form.after,
                  cards_read());
}

TEST(a_card_outside_the_list_is_asked_about_and_the_answer_works)
{
    static const char log[] = "{\"flop\": [\"AS\", \"KD\", \"2H\"], \"turn\": \"KS\"}\n"
                              "{\"flop\": [\"KS\", \"2D\", \"AH\"], \"turn\": \"AS\"}\n"
                              "{\"flop\": [\"2S\", \"AD\", \"KH\"], \"turn\": \"2D\"}\n";
    Error error;
    ASSERT_REFUSED(log_read_text(log, (LogOptions){.cards = CARDS}, &error),
                   "line 1: is 'KS' a card too?");
    ASSERT_CONTAINS(error.message, "if not, give --hand 3");
    ASSERT_OK(log_read_text(log, (LogOptions){.cards = CARDS, .hand = 3}, &error));
}

TEST(a_copy_outside_the_hand_is_asked_about_though_the_hand_has_others)
{
    static const char log[] = "Drew Name A, Name A, Name B\nDrew Name A, Name B, Name A\n"
                              "Drew Name A, Name A, Name C\nDrew Name A, Name C, Name A\n";
    Arena arena = {0};
    Error error;
    ASSERT_REFUSED(log_read_text(log, (LogOptions){.list = even_deck(&arena, 3, 4)}, &error),
                   "a card too?");
    arena_release(&arena);
}

TEST(words_in_brackets_are_not_taken_for_a_deck_that_was_never_shuffled)
{
    static const char log[] = "a b c d e f g h [all dealt]\nh a b c d e f g [all dealt]\n"
                              "g h a b c d e f [all dealt]\n";
    Error error;
    ASSERT_REFUSED(log_read_text(log, (LogOptions){0}, &error), "does the deck begin with 'all'");
}

TEST(a_size_before_a_deck_from_0_is_not_taken_for_a_card)
{
    static const char log[] = "4 0 1 3 2\n4 3 0 2 1\n4 2 3 1 0\n4 1 2 0 3\n4 3 2 0 1\n4 0 3 1 2\n";
    Error error;
    ASSERT_REFUSED(log_read_text(log, (LogOptions){0}, &error), "Is it a card?");
}

static const char *const spelt_out[][2] = {
    {"[Card { rank: B, suit: X }, Card { rank: A, suit: X }]\n", "1 0|"},
    {"b, a & c\nc, b and a\n", "1 0 2|2 1 0|"},
    {"Ox, Mime Jr., Elk\nElk, Ox, Mime Jr.\nMime Jr., Ox, Elk\n", "2 1 0|0 2 1|1 2 0|"},
    {"[2, 1, 3] 0 errors\n[3, 2, 1] 0 errors\n[1, 3, 2] 0 errors\n", "1 0 2|2 1 0|0 2 1|"},
    {"Player 1: [A, 2, 3]\nPlayer 1: [3, 2, A]\nPlayer 1: [2, 3, A]\n", "2 0 1|1 0 2|0 1 2|"},
    {"2 1 3(ok)\n3 2 1(ok)\n1 3 2(ok)\n", "1 0 2|2 1 0|0 2 1|"},
};

TEST_EACH(marks_and_words_beside_a_card_add_and_take_away_none, COUNT_OF(spelt_out))
{
    Error error;
    ASSERT_OK(log_read_text(spelt_out[_i][0], (LogOptions){0}, &error));
    ck_assert_str_eq(log_outcome.decks, spelt_out[_i][1]);
}

TEST(a_header_does_not_crowd_out_a_card_that_never_moves)
{
    static char text[TEXT_BYTES];
    Writer log = WRITER(text);
    writer_add(&log, "first,second,third\n");
    for (int row = 0; row < 2 * CARDS; row++)
        writer_add(&log, "AS,%s,%s\n", card_of(1 + row * 7 % 51, CODES).text,
                   card_of(1 + (row * 7 + 1 + row * 13 % 50) % 51, CODES).text);
    Error error;
    ASSERT_OK(log_read_text(text, (LogOptions){.cards = CARDS}, &error));
    ck_assert_int_eq(cards_read(), 3);
}
