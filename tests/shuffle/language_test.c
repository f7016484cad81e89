#include "tests/support/trials.h"

static const char *const readings[][2] = {
    {"", ""},
    {" Riffle *3 ,CUT, ", "riffle x3, cut"},
    {"riffle x 3\ncut\n", "riffle x3, cut"},
    {"rifflex3", "riffle x3"},
    {"ｒｉｆｆｌｅ　×３、ｃｕｔ（ｍｉｄｄｌｅ）", "riffle x3, cut(middle)"},
    {"( riffle x3,cut )x2", "(riffle x3, cut) x2"},
    {"top_to_random x1", "top-to-random"},
    {"deal(piles=8, pickup=RANDOM), strip(4)", "pile(8, pickup=random), box"},
    {"mash(neatness=70%), mash(), Typical_Mash x2, mash(top=0)",
     "mash(0.7), mash, typical-mash x2, mash(0.7)"},
    {"mash(80%) x5", "mash(neatness=0.8) x5"},
    {"mash(0.70, offset=-3, error=4)", "mash(offset=-3)"},
    {"faro(out, split=0.33), faro(in, split=2/6)", "faro(split=33%), faro(in, split=1/3)"},
    {"cut(.5), cut(12), cut(any), cut()", "cut(1/2), cut(12), cut, cut"},
    {"((((((((cut))))))))", "((((((((cut))))))))"},
    {"(cut x1000) x100", "(cut x1000) x100"},
};

TEST_EACH(what_people_type_is_read, COUNT_OF(readings))
{
    const Settings settings = settings_for(readings[_i][0], 40, 1);
    const SequenceText printed = sequence_print(&settings.sequence);
    ck_assert_str_eq(printed.text, readings[_i][1]);
}

static const char *const refusals[][2] = {
    {"riffle, rifle", "column 9: unknown move 'rifle'; did you mean 'riffle'?"},
    {"ｃｕｔ、mush", "column 5: unknown move 'mush'; did you mean 'mash'?"},
    {"cut\nriffle 3", "line 2, column 8: expected a count with its x"},
    {"riffle cut", "column 8: expected a comma"},
    {"riffle,, cut", "column 8: expected a move"},
    {"riffle x0", "column 9: the count '0'"},
    {"riffle(3)", "riffle takes no parameters"},
    {"(riffle, cut", "column 1: this '(' is never closed"},
    {"riffle)", "column 7"},
    {"()", "empty"},
    {"mash(neat=1)", "it takes neatness, error, offset, split, wobble, top or bottom"},
    {"typical-mash(0.8)", "typical-mash takes no parameters"},
    {"mash(0.705)", "steps of 0.01"},
    {"mash(error=129)", "from 0 to 128"},
    {"mash(0.5, neatness=0.6)", "given twice"},
    {"pile(4, random)", "without its name"},
    {"cut(1.5)", "at cannot be '1.5'"},
    {"(((((((((cut)))))))))", "limit of 8"},
    {"(cut x1000) x101", "limit of 100,000 moves"},
    {"(((cut x99999) x99999) x99999) x99999", "limit of 100,000 moves"},
};

TEST_EACH(a_mistake_is_pointed_at, COUNT_OF(refusals))
{
    Sequence sequence;
    Error error;
    ASSERT_REFUSED(sequence_parse(&sequence, refusals[_i][0], &error), refusals[_i][1]);
}

TEST(what_is_printed_reads_back)
{
    Rng rng;
    rng_seed(&rng, NULL, 3, 0);
    for (int round = 0; round < 500; round++) {
        Sequence sequence;
        random_sequence(&rng, 40, 6, &sequence);
        const Settings read = settings_for(sequence_print(&sequence).text, 40, 1);
        int same = 0;
        for (int i = 0; i < sequence.length; i++)
            same += step_same_move(&sequence.steps[i], &read.sequence.steps[i]) &&
                    sequence.steps[i].count == read.sequence.steps[i].count;
        ck_assert(same == sequence.length && same == read.sequence.length);
    }
}

TEST(the_longest_text_reads_back_and_a_longer_one_is_refused)
{
    char text[MAX_SEQUENCE_BYTES + 2];
    Writer writer = WRITER(text);
    Sequence sequence;
    Error error;
    while (writer.length < MAX_SEQUENCE_BYTES)
        writer_add(&writer, "cut,");
    ASSERT_OK(sequence_parse(&sequence, text, &error));
    ASSERT_OK(sequence_parse(&sequence, sequence_print(&sequence).text, &error));
    ck_assert_int_eq(sequence_moves(&sequence), 1024);
    writer_add(&writer, " ");
    ASSERT_REFUSED(sequence_parse(&sequence, text, &error), "4096 bytes");
}

TEST(a_default_shrinks_to_fit_and_a_typed_value_does_not)
{
    Error error;
    Settings settings = settings_for("pile, cut(1%), cut(99%), cut(1/2)", 3, 1);
    const int resolved[] = {3, 1, 2, 2};
    ASSERT_OK(settings_check(&settings, &error));
    for (int i = 0; i < COUNT_OF(resolved); i++)
        ck_assert_int_eq(step_args(&settings.sequence.steps[i], 3).values[0], resolved[i]);
    settings = settings_for("pile(5)", 3, 1);
    ASSERT_REFUSED(settings_check(&settings, &error), "it takes 2 to 3");
    settings = settings_for("cut(3)", 3, 1);
    ASSERT_REFUSED(settings_check(&settings, &error), "it takes 1 to 2");
}

TEST(the_moves_so_far_are_a_sequence)
{
    static const struct {
        const char *whole;
        int moves;
        const char *start;
    } cases[] = {
        {"riffle x3", 2, "riffle x2"},
        {"riffle x3", 10, "riffle x10"},
        {"(riffle x3, cut) x3", 5, "riffle x3, cut, riffle"},
        {"(riffle x3, cut) x3", 10, "(riffle x3, cut) x2, riffle x2"},
        {"mash, cut", 5, "(mash, cut) x2, mash"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const Settings settings = settings_for(cases[i].whole, 40, 1);
        Sequence start;
        ck_assert(sequence_take(&settings.sequence, cases[i].moves, &start));
        const SequenceText printed = sequence_print(&start);
        ck_assert_str_eq(printed.text, cases[i].start);
    }
}
