/* The audit command. */
#include <math.h>
#include <stdio.h>

#include "base/text/text.h"
#include "tests/cli/reply.h"
#include "tests/support/zoo.h"

/* Writes decks.txt, with cards counted from 0 as a programmer would. */
static void write_decks(Shuffle *shuffle, int cards, int count)
{
    FILE *file = fopen(label_of("%s/decks.txt", test_folder()).text, "w");
    ck_assert_ptr_nonnull(file);
    for (int line = 0; line < count; line++) {
        int deck[ZOO_CARDS];
        for (int i = 0; i < cards; i++)
            deck[i] = i;
        shuffle(deck, cards);
        for (int i = 0; i < cards; i++)
            fprintf(file, "%d%c", deck[i], i < cards - 1 ? ' ' : '\n');
    }
    ck_assert_int_eq(fclose(file), 0);
}

/* The exit status must say the same as the JSON. */
static const json_t *audit(const char *arguments, bool biased)
{
    const Outcome outcome = shell("shufflelab audit --json %s", arguments);
    assert_status(outcome, biased);
    const json_t *reply = reply_of(outcome.out);
    ck_assert(reply_flag(reply, "bias_detected") == biased);
    return reply;
}

static const struct {
    Shuffle *shuffle;
    const char *name;
} bugs[] = {{zoo_naive_swap, "naive-swap"},
            {zoo_naive_swap_from_the_end, "naive-swap"},
            {zoo_off_by_one, "sattolo"},
            {zoo_coin_flip_sort, "random-sort"}};

TEST_EACH(a_known_bug_is_named_with_its_fix, COUNT_OF(bugs))
{
    static const int sizes[] = {52, 13, 4};
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        write_decks(bugs[_i].shuffle, sizes[i], 20000);
        ck_assert_str_eq(reply_text(audit("decks.txt", true), "looks_like"), bugs[_i].name);
    }
    const Outcome text = shell("shufflelab audit <decks.txt");
    assert_status(text, 1);
    ASSERT_CONTAINS(text.out, bugs[_i].name);
    ASSERT_CONTAINS(text.out, "Fix:");
}

TEST(label_index_of_one_label_are_one_card_unless_both_are_cards)
{
    const char *csv = "card,1,2,3\n1,2,1,0\n2,1,2,0\n3,0,0,3\n";
    ck_assert_str_eq(shell_ok("printf 'a é z\\nE\\314\\201 A z\\na é Z\\n' | shufflelab audit "
                              "--csv --start-order 'a é z'"),
                     csv);
    ck_assert_str_eq(shell_ok("printf 'A a z\\na A z\\nA a z\\n' | shufflelab audit --csv"), csv);
}

TEST(a_bias_that_fits_no_bug_gets_no_name)
{
    write_decks(zoo_only_a_cut, 13, 20000); /* its position matrix is flat */
    ck_assert(reply_is_null(audit("decks.txt", true), "looks_like"));
}

TEST(a_small_seed_shows_as_repeated_orders)
{
    write_decks(zoo_correct_with_a_20_bit_seed, 52, 10000);
    const json_t *reply = audit("decks.txt", true);
    ck_assert(reply_is_null(reply, "looks_like"));
    ck_assert_int_gt(reply_count(reply, "repeated_orders"), 0);
    ck_assert_str_eq(label_of("%lld\n", 10000 - reply_count(reply, "repeated_orders")).text,
                     shell_ok("sort -u decks.txt | grep -c ''"));
}

TEST(a_dozen_fair_decks_are_too_few_to_tell)
{
    write_decks(zoo_correct, 52, 12);
    const char *report = shell_ok("shufflelab audit decks.txt");
    ASSERT_CONTAINS(report, "CANNOT TELL");
    ASSERT_CONTAINS(report, "more decks");
    ck_assert_int_gt(reply_count(audit("decks.txt", false), "order.trials_needed"), 1000);
}

TEST(a_dozen_badly_shuffled_decks_are_enough)
{
    write_decks(zoo_too_few_swaps, 52, 12);
    ck_assert_int_eq(reply_count(audit("decks.txt", true), "trials"), 12);
}

TEST(an_audit_says_how_it_read_and_knows_no_sequence)
{
    const Outcome read =
        shell("printf '[\"KS\", \"AS\", \"2S\"]\\r\\n' >a; shufflelab audit a - <a");
    ASSERT_CONTAINS(read.err, "2 decks of 3 cards");
    ASSERT_CONTAINS(read.err, "assumed");
    const json_t *reply = audit("a", false);
    ck_assert(reply_is_null(reply, "sequence"));
    ck_assert(reply_is_null(reply, "seed"));
    ck_assert(reply_is_null(reply, "randomness.bits"));
}

TEST(the_starting_order_may_be_given_or_be_the_line_before)
{
    const char *two_cuts = "card,1,2,3\n1,0,0,2\n2,2,0,0\n3,0,2,0\n";
    ck_assert_str_eq(
        shell_ok("printf 'b a c\\nb a c\\n' | shufflelab audit --csv --start-order 'c b a'"),
        two_cuts);
    ck_assert_str_eq(
        shell_ok("printf '3 2 1\\n2 1 3\\n1 3 2\\n' | shufflelab audit --csv --chained"), two_cuts);
}

TEST(matrices_add_up_with_or_without_a_header)
{
    shell_ok("shufflelab run -n 2 -t 3 -o a.csv 'cut(1)'; printf '5,1\\r\\n1,5\\r\\n' >b.csv");
    ck_assert_str_eq(shell_ok("shufflelab audit --from-matrix --csv a.csv b.csv"),
                     "card,1,2\n1,5,4\n2,4,5\n");
}

TEST(an_export_reopens_with_the_same_figures)
{
    const json_t *run = reply_of(shell_ok("shufflelab run -t 5k --json -o run.csv"));
    const json_t *reopened = audit("--from-matrix run.csv", true);
    ck_assert(json_equal(reply_at(run, "positions"), reply_at(reopened, "positions")));
    ck_assert(reply_is_null(reopened, "neighbours.p"));
    ck_assert(reply_is_null(reopened, "repeated_orders"));
}

TEST(counts_from_node_are_named_as_the_coin_flip_sort)
{
    const json_t *reply =
        audit("--from-matrix \"$SOURCE\"/tests/data/reference/node-sort-13-cards.csv", true);
    ck_assert_str_eq(reply_text(reply, "looks_like"), "random-sort");
}

TEST(a_player_with_no_file_learns_whether_it_was_luck)
{
    const char *asked = "-n 60 --group lands=24 --ask '0-1 of lands in 7' --seen";
    const json_t *lucky = audit(label_of("%s 34/200", asked).text, false);
    ck_assert_int_eq(reply_count(lucky, "trials"), 200);
    ck_assert_double_eq_tol(reply_number(lucky, "questions.0.chance"), 0.17, 1e-9);
    ck_assert_double_eq_tol(reply_number(lucky, "questions.0.log10_p"), log10(0.315), 1e-3);
    const json_t *rigged = audit(label_of("%s 150/200", asked).text, true);
    ck_assert_double_eq_tol(reply_number(rigged, "questions.0.log10_p"), -82.2, 0.05);
    const char *words = shell_ok("shufflelab audit %s 34/200", asked);
    ASSERT_CONTAINS(words, "ordinary luck");
    ASSERT_CONTAINS(words, "chosen after seeing");
    ASSERT_CONTAINS(shell("shufflelab audit %s 201/200", asked).err, "--seen");
}

TEST(no_row_of_a_tally_is_misread_or_dropped_in_silence)
{
    const char *run = "printf '%s' | shufflelab audit -n 60 --group a=24 --tally 'a in 7' 2>&1";
    ASSERT_CONTAINS(shell_ok(run, "Games,Lands\\n5,2\\n6,3\\n"), "tally of 11 games");
    ASSERT_CONTAINS(shell_ok(run, "2,5\\n3,6\\nTotal,11\\n"), "tally of 11 games");
    ASSERT_CONTAINS(shell_ok(run, "  9 2\\n 11 3\\n 8 4\\n"), "tally of 28 games");
    ASSERT_CONTAINS(shell_ok(run, "Season,2031\\nx,y\\n2,5\\n"), "tally of 5 games");
    static const char *const doubts[][2] = {
        {"n/a,5\\n3,6\\n", "how many cards is 'n/a'"},
        {"2,5\\n3+,6\\n", "how many cards is '3+'"},
        {"2 5\\nthree or more 6\\n", "how many cards is 'three or more'"},
        {"2,5\\n3,6\\nTotal,12\\n", "add up to 11"},
        {"a,percent\\n2,40\\n3,60\\n", "has a column 'percent'"},
        {"game,a\\n1,3\\n2,2\\n3,4\\n", "has a column 'game'"},
        {"2;1.000\\n", "thousands"},
        {"3,1\\n5,2\\n4,3\\n", "which column holds the games"}};
    for (int i = 0; i < COUNT_OF(doubts); i++) {
        const Outcome asked = shell(run, doubts[i][0]);
        assert_status(asked, 2);
        ASSERT_CONTAINS(asked.out, doubts[i][1]);
    }
}

TEST(counted_games_never_get_a_hand_of_a_guessed_size)
{
    const char *deck = "-n 60 --group lands=24";
    assert_complaint(shell("shufflelab audit %s --ask '0-1 of lands' --seen 34/200", deck),
                     "how many cards");
    assert_complaint(shell("echo 3 200 | shufflelab audit %s --tally lands", deck),
                     "how many cards");
    audit(label_of("%s --ask '0-1 of lands' --hand 7 --seen 34/200", deck).text, false);
}

TEST(a_question_about_whole_decks_needs_the_size_of_the_hand)
{
    const char *run =
        "shufflelab shuffle --count 9 --seed 1 riffle x20 | shufflelab audit --group a=9 --ask";
    assert_complaint(shell("%s '1 of a'", run), "--hand");
    shell_ok("%s '1 of a' --hand 7", run);
}

TEST(whole_decks_are_not_taken_for_the_top_of_a_larger_one)
{
    shell_ok("shufflelab shuffle -n 52 --seed 1 --count 99 draw >whole; "
             "shufflelab shuffle -n 60 --seed 1 --count 99 --take 52 draw >top");
    assert_complaint(shell("shufflelab audit -n 60 whole"), "the same 52 cards");
    ck_assert_int_eq(reply_count(audit("-n 60 top", false), "cards_seen"), 52);
}

TEST(a_name_with_a_comma_is_one_card)
{
    shell_ok(
        "printf '2 Ana, the Bold\\n2 Bo, Ro, Zo\\n6 Ox\\n' >deck.txt; for mark in ';' , '|'; do "
        "echo \"Ana, the Bold$mark ox$mark Bo, Ro, Zo\"; echo \"Ox$mark' Ox'${mark}ana,the bold\";"
        "done >hands");
    const json_t *reply = audit("--deck deck.txt hands", false);
    ck_assert_int_eq(reply_count(reply, "trials"), 6);
    ck_assert_int_eq(reply_count(reply, "cards_seen"), 3);
    ASSERT_CONTAINS(shell_ok("shufflelab audit --deck deck.txt hands --csv --matrix names"),
                    "Bold\",3,0,3\n");
}

TEST(a_tally_is_read_however_it_is_typed)
{
    const char *options = "-n 60 --group lands=24 --tally 'lands in 7'";
    shell_ok("printf 'lands;games\\r\\n2;1,000\\r\\n3;7\\r\\nTotal;1007\\r\\n' >a; printf '3: "
             "7\\n2 1000' >b");
    const json_t *first = audit(label_of("%s a", options).text, true);
    ck_assert_int_eq(reply_count(first, "trials"), 1007);
    ck_assert(json_equal(first, audit(label_of("%s b", options).text, true)));
    ASSERT_CONTAINS(shell("printf '2,5\\n2,6\\n' | shufflelab audit %s", options).err,
                    "line 2: is the second row");
    ASSERT_CONTAINS(shell("printf ',7\\n2,6\\n' | shufflelab audit %s", options).err,
                    "line 1: how many cards");
    ASSERT_CONTAINS(shell("echo 8,5 | shufflelab audit %s", options).err, "line 1");
}

TEST(our_own_hands_can_pass_as_hands_and_never_as_decks)
{
    shell_ok("shufflelab shuffle -n 20 --seed 1 --count 50k --take 4 draw >a");
    const json_t *reply = audit("-n 20 a", false);
    ck_assert_int_eq(reply_count(reply, "cards_seen"), 4);
    ck_assert_str_eq(reply_text(reply, "hand.verdict"), "passes");
    ck_assert_str_eq(reply_text(reply, "order.verdict"), "undecided");
    ck_assert(reply_is_null(reply, "statistics.footrule.mean"));
    ASSERT_CONTAINS(shell_ok("shufflelab audit -n 20 a"), "?  only a rough figure");
    assert_status(shell("shufflelab audit -n 20 --require mixed a"), 1);
    assert_status(shell("shufflelab audit -n 20 --require mixed --goal hand a"), 0);
    ck_assert_str_eq(shell_ok("shufflelab audit -n 20 --csv a | head -1"), "card,1,2,3,4\n");
    ASSERT_CONTAINS(shell("shufflelab audit -n 20 --group a=5 --ask '1 of a in 5' a").err,
                    "more than the log shows");
}

TEST(the_seed_is_blamed_only_for_what_the_bias_does_not_explain)
{
    test_skip_if_sanitized();
    write_decks(zoo_naive_swap, 8, 100000);
    ASSERT_CONTAINS(shell("shufflelab audit decks.txt").out, "repeats orders");
    write_decks(zoo_coin_flip_sort, 13, 100000);
    ASSERT_CONTAINS(shell("shufflelab audit decks.txt").out, "repeats orders");
    write_decks(zoo_correct_with_a_20_bit_seed, 52, 10000);
    ASSERT_CONTAINS(shell("shufflelab audit decks.txt").out, "of about 20 bits");
    write_decks(zoo_correct, 52, 1000);
    ASSERT_CONTAINS(shell("shufflelab audit decks.txt").out, "Repeated orders: 0 in 1,000");
    ASSERT_CONTAINS(
        shell("(echo '# a'; cat decks.txt; sed -n 7p decks.txt) | shufflelab audit").out,
        "lines 8 and 1,002");
}

TEST(a_report_uses_the_labels_of_the_log)
{
    write_decks(zoo_correct, 6, 3000);
    ASSERT_CONTAINS(
        shell("sed 's/^/AS /' decks.txt | sed 's/[0-9]/&S/g' | shufflelab audit -n 7").out,
        "AS comes first");
}

/* Card i goes to about place i, give or take a good deal: Spearman's correlation is near 0.3. */
TEST(one_draw_with_a_trend_is_suspicious_but_no_failure)
{
    shell_ok(
        "seq 200 | awk '{print ($1 * 7919 %% 211) + 0.31 * $1, $1}' | sort -n | cut -d' ' -f2 >a");
    ck_assert(reply_flag(audit("a", false), "suspicious"));
    ASSERT_CONTAINS(shell_ok("shufflelab audit a | head -1"), "suspicious");
}

/* Each log is longer than the sample of the gaps, and the last two than that of the hands. */
static const char *const counted_logs[][2] = {
    {"-n 6 --count 300k", ""},
    {"-n 10 --count 300k", ""},
    {"-n 7 --count 1500k", "--hand 3"},
    {"-n 13 --take 3 --count 1500k", "-n 13 --goal hand"}};

TEST_EACH(a_long_counted_log_of_fair_decks_passes_though_it_is_sorted, COUNT_OF(counted_logs))
{
    test_skip_if_sanitized();
    shell_ok("shufflelab shuffle --seed 1 %s draw | LC_ALL=C sort | uniq -c > counts.txt",
             counted_logs[_i][0]);
    audit(label_of("--counted --require mixed %s counts.txt", counted_logs[_i][1]).text, false);
}

TEST(the_bet_on_pairs_finds_a_bias_in_a_counted_log)
{
    test_skip_if_sanitized();
    shell_ok("shufflelab shuffle --seed 1 -n 30 --count 150k 'faro, cut, riffle x8, cut, monge' | "
             "LC_ALL=C sort | uniq -c > counts.txt");
    ck_assert_double_lt(reply_number(audit("--counted counts.txt", true), "pair_bet.log10_p"), -6);
}

TEST_EACH(a_log_that_fills_only_a_part_of_a_batch_is_judged, 3)
{
    const int cards = ((int[]){31, 52, 416})[_i];
    shell_ok("shufflelab shuffle -n %d --count 12 --seed 1 draw > decks.txt", cards);
    ck_assert_int_eq(reply_count(audit("decks.txt", false), "trials"), 12);
}
