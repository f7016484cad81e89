#include "io/store/preset.h"

#include "io/store/preset_store.h"
#include "tests/io/sample.h"

#define FORMAT_1 "tests/data/preset/format-1.ini"

static Settings settings;
static Arena arena;

static bool read_text(const char *text, Error *error)
{
    Source source = source_of(text);
    bool read = preset_read(source, &settings, &arena, error);
    fclose(source.stream);
    return read;
}

static void save_and_load(void)
{
    Error error;
    ASSERT_OK(preset_save("saved", &settings, true, &error));
    settings_init(&settings);
    ASSERT_OK(preset_load("saved", &settings, &arena, &error));
}

static void assert_format_1(void)
{
    static const char *const names[] = {"Ghalta, Primal Hunger", "Wait ; what = #1", "青銅の鎧",
                                        "+2 Mace"};
    static const uint16_t name_of[] = {0, 0, 0, 0, 1, 1, 2, 2, 2, 3, 0, 0};
    MoveTimes times = move_times_default();
    times.seconds[move_index(&move_riffle)] = 3.5;
    times.seconds[move_index(&move_cut)] = 1;
    Sequence sequence;
    Error error;
    ASSERT_OK(sequence_parse(
        &sequence, "pile(4), (mash(neatness=0.8) x2, cut(middle)) x3, riffle x7", &error));

    ck_assert_str_eq(settings.description, "Every key; with a ; and a # in it");
    ck_assert_int_eq(settings.cards, 12);
    ck_assert_uint_eq(settings.trials, 250000);
    ck_assert(settings.seed_chosen && settings.seed == MAX_EXACT);
    ck_assert_double_eq(settings.tolerance, 0.125);
    ck_assert_int_eq(settings.goal, GOAL_HAND);
    ck_assert_int_eq(settings.hand, 7);
    ck_assert_int_eq(settings.revealed, 3);
    ck_assert_mem_eq(&settings.times, &times, sizeof times);
    const SequenceText loaded = sequence_print(&settings.sequence);
    const SequenceText expected = sequence_print(&sequence);
    ck_assert_str_eq(loaded.text, expected.text);
    ck_assert_int_eq(settings.list->names, COUNT_OF(names));
    ck_assert_mem_eq(settings.list->name_of, name_of, sizeof name_of);
    for (int i = 0; i < COUNT_OF(names); i++)
        ck_assert_str_eq(settings.list->name[i], names[i]);
}

/* Every later version must open this file. Never change it. */
TEST(format_1_still_opens_and_saves_unchanged)
{
    Error error;
    ASSERT_OK(preset_load(FORMAT_1, &settings, &arena, &error));
    assert_format_1();
    save_and_load();
    assert_format_1();
}

TEST(long_values_survive)
{
    Error error;
    char step[MAX_SEQUENCE_BYTES];
    Writer writer = WRITER(step);
    for (int i = 0; i < 200; i++)
        writer_add(&writer, "%sriffle x2, cut", i ? ", " : "(");
    writer_add(&writer, ") x2");
    char name[MAX_NAME_BYTES + 1] = "";
    memset(name, 'n', MAX_NAME_BYTES);
    DeckList *deck = deck_list_create(&arena);
    settings_init(&settings);
    ASSERT_OK(deck && deck_list_add(deck, name, MAX_CARDS, &error));
    ASSERT_OK(sequence_parse(&settings.sequence, step, &error));
    settings_use_list(&settings, deck);
    memset(settings.description, 'd', sizeof settings.description - 1);

    save_and_load();
    ck_assert(strcmp(sequence_print(&settings.sequence).text, step) == 0);
    ck_assert_str_eq(settings.list->name[0], name);
    ck_assert_int_eq(settings.cards, MAX_CARDS);
    ck_assert_uint_eq(strlen(settings.description), sizeof settings.description - 1);
}

TEST(what_was_left_open_stays_open)
{
    settings_init(&settings);
    save_and_load();
    ck_assert(!settings.seed_chosen && settings.hand == 0 && !settings.list);
    ck_assert_int_eq(settings.sequence.length, 0);
}

TEST(a_preset_typed_by_hand_is_read)
{
    Error error;
    ASSERT_OK(preset_load("tests/data/preset/by-hand.ini", &settings, &arena, &error));
    ck_assert(settings.cards == 52 && settings.trials == 100000);
    ck_assert(strcmp(sequence_print(&settings.sequence).text, "riffle x3, cut") == 0);
    ASSERT_OK(read_text("cards = \"６０\"\ngoal = 'hand'\n", &error));
    ck_assert(settings.cards == 60 && settings.goal == GOAL_HAND);
}

TEST(a_key_on_the_line_of_its_heading_is_read)
{
    Error error;
    ASSERT_OK(
        read_text("[sequence] step = cut\nstep = box\n[move-time] ; mine\ncut = 3\n", &error));
    const SequenceText text = sequence_print(&settings.sequence);
    ck_assert_str_eq(text.text, "cut, box");
    ck_assert_double_eq(settings_seconds(&settings), 6);
}

static const struct {
    const char *text, *message;
} broken[] = {
    {"", "is empty"},
    {"format = 2\nnew = 1\n", "line 1: format 2 needs a later version"},
    {"format = 1\ntrails = 5\n", "line 2: unknown key 'trails'; did you mean 'trials'?"},
    {"cards = 40\n\ncards = 52\n", "line 3: cards is already set on line 1"},
    {"cards = 1001\n", "line 1: cards: '1001' is not a whole number from 2 to 1000"},
    {"cards = 40\nriffle x3\n", "line 2: is neither 'key = value' nor a heading"},
    {"[sequence] cut\nstep = box\n", "line 1: is neither 'key = value' nor a heading"},
    {"step = riffle\n", "line 1: a step belongs under the heading [sequence]"},
    {"[moves]\nstep = riffle\n", "line 2: unknown section 'moves'"},
    {"[sequence]\nstep = cut\nstep = rifle\n", "line 3: "},
    {"[move-time]\nriffle = soon\n", "line 2: "},
    {"[deck]\ncard = Opt\n", "line 2: [deck] holds lines like"},
    {"cards = 40\n[deck]\ncard = 4 Opt\n", "cards is 40, but [deck] lists 4"},
    {"cards = 5\nhand = 5\n", "a hand of 5 is too large"},
};

TEST_EACH(a_broken_preset_is_refused_and_changes_nothing, COUNT_OF(broken))
{
    Error error;
    settings.cards = 17;
    ASSERT_REFUSED(read_text(broken[_i].text, &error), broken[_i].message);
    ck_assert_int_eq(settings.cards, 17);
}
