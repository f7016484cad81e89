/* What each command but `audit` prints, as text and as JSON. */
#include "base/text/text.h"
#include "shuffle/move.h"
#include "tests/cli/reply.h"

#define WRITE_DECK "printf '4 Ace\\n6 Land\\n\\nSideboard\\n2 Spare\\n' >deck.txt; "

TEST(run_prints_a_plain_report_into_a_pipe)
{
    const Outcome run = shell("TERM=xterm-256color shufflelab run -t 10k --seed 7");
    assert_status(run, 0); /* bias is an exit status only in an audit */
    ck_assert(text_starts_with(run.out, "riffle x3\n40 cards, 10,000 trials, seed 7"));
    ASSERT_CONTAINS(run.out, "NOT MIXED");
    ASSERT_CONTAINS(run.out, "chi-square");
    ASSERT_CONTAINS(run.out, "footrule");
    ASSERT_CONTAINS(run.out, "Mean card");
    ck_assert_ptr_null(strchr(run.out, '\033'));
    ck_assert_str_eq(run.err, "");
}

TEST(run_has_every_promised_key)
{
    static const char *const figures[] = {
        "positions.chi_square",
        "positions.p",
        "positions.log10_p",
        "positions.pearson",
        "positions.effect",
        "positions.mean_card.39",
        "neighbours.chi_square",
        "neighbours.p",
        "neighbours.log10_p",
        "statistics.footrule.mean",
        "statistics.footrule.sd",
        "statistics.footrule.z",
        "statistics.footrule.log10_p",
        "order.distance.lower",
        "order.distance.upper",
        "order.distance.estimate",
        "order.distance.measured",
        "order.distance.margin",
        "hand.distance.lower",
    };
    const json_t *run = reply_of(shell_ok("shufflelab run -t 20k --seed 7 --json riffle x7"));
    for (int i = 0; i < COUNT_OF(figures); i++)
        ck_assert_double_finite(reply_number(run, figures[i]));
    ck_assert_str_ne(reply_text(run, "version"), "");
    ck_assert_str_eq(reply_text(run, "sequence"), "riffle x7");
    ck_assert_int_eq(reply_count(run, "cards"), 40);
    ck_assert_int_eq(reply_count(run, "trials"), 20000);
    ck_assert_int_eq(reply_count(run, "seed"), 7);
    ck_assert(!reply_flag(run, "partial"));
    ck_assert_double_eq(reply_number(run, "seconds_by_hand"), 28);
    ck_assert_int_eq(reply_count(run, "positions.df"), 1521);
    ck_assert_int_eq(reply_count(run, "neighbours.df"), 1559);
    ck_assert_double_eq_tol(reply_number(run, "statistics.footrule.fair_mean"), 533, 1e-6);
    ck_assert_double_eq_tol(reply_number(run, "statistics.footrule.fair_sd"), 54.05, 0.01);
    ck_assert_double_eq(reply_number(run, "randomness.bits"), 280);
    ck_assert_double_eq_tol(reply_number(run, "randomness.needed"), 159.16, 0.01);
    ck_assert(reply_is_null(run, "period"));
    ck_assert_str_eq(reply_text(run, "goal"), "order");
    ck_assert_double_eq(reply_number(run, "tolerance"), 0.05);
    ck_assert_str_eq(reply_text(run, "order.verdict"), "unfair");
    ck_assert_str_ne(reply_text(run, "order.distance.witness"), "");
    ck_assert_int_eq(reply_count(run, "hand.size"), 5);
    ck_assert_str_ne(reply_text(run, "hand.verdict"), "");
    ck_assert_str_eq(reply_text(run, "verdict"), "unfair");
    ck_assert(reply_flag(run, "bias_detected"));
}

TEST(what_was_not_measured_is_null)
{
    const json_t *run = reply_of(shell_ok("shufflelab run -t 1k --positions-only --json"));
    ck_assert_double_gt(reply_number(run, "positions.chi_square"), 0);
    ck_assert(reply_is_null(run, "neighbours.chi_square"));
    ck_assert(reply_is_null(run, "statistics.footrule.sd"));

    run = reply_of(shell_ok("shufflelab run -t 3 --json fisher-yates"));
    ck_assert(reply_is_null(run, "positions.p"));
    ck_assert(reply_is_null(run, "seconds_by_hand"));
}

TEST(the_largest_seed_is_printed_exactly)
{
    const json_t *run = reply_of(shell_ok("shufflelab run -t 1 --seed 9007199254740992 --json"));
    ck_assert_int_eq(reply_count(run, "seed"), 1LL << 53);
}

TEST(perfect_faros_have_a_period)
{
    const json_t *run = reply_of(shell_ok("shufflelab run -n 52 -t 100 --json faro"));
    ck_assert_int_eq(reply_count(run, "period"), 8);
}

static const char *const extremes[] = {"-n 2 -t 1", "-n 2 -t 5k", "-n 3 -t 1 ''", "-n 1000 -t 40"};

TEST_EACH(the_smallest_and_largest_runs_print_only_real_numbers, COUNT_OF(extremes))
{
    const char *report = shell_ok("shufflelab run %s -o run.json", extremes[_i]);
    ck_assert_msg(!strstr(report, "nan") && !strstr(report, " inf"), "%.3000s", report);
    ck_assert(!reply_flag(reply_of(shell_file("run.json")), "partial"));
}

TEST(the_goal_picks_the_verdict)
{
    const json_t *run = reply_of(shell_ok("shufflelab run -t 20k --seed 7 --goal hand --hand 1 "
                                          "--tolerance 0.2 --json cut"));
    ck_assert_str_eq(reply_text(run, "order.verdict"), "unfair");
    ck_assert_str_ne(reply_text(run, "verdict"), "unfair");
    ck_assert_str_eq(reply_text(run, "verdict"), reply_text(run, "hand.verdict"));
}

TEST(a_deck_list_sets_the_size_and_gives_odds_by_name)
{
    const json_t *run = reply_of(
        shell_ok(WRITE_DECK "shufflelab run --deck deck.txt --hand 2 -t 64 --json 'cut(4)'"));
    ck_assert_int_eq(reply_count(run, "cards"), 10);
    ck_assert_str_eq(reply_text(run, "hand.names.0.name"), "Ace");
    ck_assert_double_eq(reply_number(run, "hand.names.0.at_least_one"), 0);
    ck_assert_double_eq_tol(reply_number(run, "hand.names.0.fair_at_least_one"), 2.0 / 3, 1e-9);
}

TEST(shuffle_prints_cards_from_the_top)
{
    ck_assert_str_eq(shell_ok("shufflelab shuffle -n 6 faro"), "1 4 2 5 3 6\n");
    ck_assert_str_eq(shell_ok("shufflelab shuffle -n 6 --count 2 --take 2 faro"), "1 4\n1 4\n");
    const json_t *decks = reply_of(shell_ok("shufflelab shuffle -n 6 --count 33 --json faro"));
    ck_assert_int_eq(reply_length(decks, "decks"), 33);
    ck_assert_int_eq(reply_count(decks, "decks.32.1"), 4);
    ck_assert(!reply_flag(decks, "partial"));
}

TEST(mixing_has_a_step_for_each_move)
{
    const char *text = shell_ok("shufflelab mixing -n 52 -t 2k riffle x12 -o curve.json");
    const json_t *curve = reply_of(shell_file("curve.json"));
    ASSERT_CONTAINS(text, "riffle x11\n");
    ck_assert_int_eq(reply_length(curve, "steps"), 12);
    ck_assert_str_eq(reply_text(curve, "steps.6.sequence"), "riffle x7");
    ck_assert_double_eq(reply_number(curve, "steps.6.seconds_by_hand"), 28);
    /* Bayer and Diaconis's figure. */
    ck_assert_double_eq_tol(reply_number(curve, "steps.6.order.distance.estimate"), 0.334, 0.001);
    ck_assert_int_eq(reply_count(curve, "steps.6.hand.size"), 5);
    ck_assert_str_eq(reply_text(curve, "steps.6.verdict"), "unfair");
    ck_assert_str_eq(reply_text(curve, "steps.11.verdict"), "fair");
}

TEST(mixing_spreads_32_steps_over_a_long_sequence)
{
    const json_t *curve = reply_of(shell_ok("shufflelab mixing -n 8 -t 64 --json overhand x100"));
    ck_assert_int_eq(reply_length(curve, "steps"), 32);
    ck_assert_str_eq(reply_text(curve, "steps.31.sequence"), "overhand x100");
}

TEST(search_finds_the_fewest_riffles_and_saves_them)
{
    const char *text = shell_ok("shufflelab search -n 52 -t 2k --seed 7 --moves riffle "
                                "--move-time riffle=2 --save best.ini -o search.json");
    const json_t *search = reply_of(shell_file("search.json"));
    ck_assert_str_eq(reply_text(search, "best.sequence"), "riffle x10");
    ck_assert_double_eq(reply_number(search, "best.seconds_by_hand"), 20);
    ck_assert_int_gt(reply_length(search, "frontier"), 1);
    ASSERT_CONTAINS(text, "riffle x10");
    ASSERT_CONTAINS(shell_file("best.ini"), "step = riffle x10\n");
}

TEST(search_keeps_the_first_and_last_steps)
{
    const json_t *search = reply_of(shell_ok("shufflelab search -n 8 -t 2k --seed 7 --moves riffle "
                                             "--begin-with monge --end-with cut --json"));
    ck_assert(text_starts_with(reply_text(search, "best.sequence"), "monge, riffle"));
    ck_assert(text_ends_with(reply_text(search, "best.sequence"), ", cut"));
}

TEST(search_may_find_nothing_in_the_time)
{
    ck_assert(
        reply_is_null(reply_of(shell_ok("shufflelab search -t 1k --within 5 --json")), "best"));
    assert_complaint(shell("shufflelab search -t 1k --within 5 --save best"), "good enough");
}

TEST(a_search_of_a_large_deck_says_first_what_it_needs)
{
    const char *large = shell_ok("shufflelab search -n 257 -t 1k --within 1 2>&1");
    ck_assert(text_starts_with(large, "A deck this large can take a few minutes"));
    ASSERT_CONTAINS(large, "only repeats");
    ck_assert(!strstr(shell_ok("shufflelab search -n 256 -t 1k --within 1 2>&1"), "large"));
}

TEST(deck_shows_what_was_read_and_left_out)
{
    ASSERT_CONTAINS(shell_ok(WRITE_DECK "shufflelab deck deck.txt"), "Left out");
    const json_t *deck = reply_of(shell_ok("shufflelab deck deck.txt --json"));
    ck_assert_int_eq(reply_count(deck, "cards"), 10);
    ck_assert_int_eq(reply_length(deck, "names"), 2);
    ck_assert_str_eq(reply_text(deck, "names.1.name"), "Land");
    ck_assert_int_eq(reply_count(deck, "names.1.copies"), 6);
    ck_assert_int_ge(reply_count(deck, "skipped.0.line"), 4);
    ck_assert_str_ne(reply_text(deck, "skipped.0.reason"), "");
}

TEST(deck_reads_the_encoding_that_is_named)
{
    ASSERT_CONTAINS(shell_ok("printf '4 Pok\\351mon\\n' >deck.txt\n"
                             "shufflelab deck --encoding windows-1252 deck.txt"),
                    "Pokémon");
}

TEST(moves_lists_every_move_by_a_name_that_works)
{
    const char *text = shell_ok("shufflelab moves");
    const json_t *list = reply_of(shell_ok("shufflelab moves --json"));
    ck_assert_int_eq(reply_length(list, "moves"), MOVE_COUNT);
    for (int i = 0; i < MOVE_COUNT; i++) {
        const char *name = reply_text(list, label_of("moves.%d.name", i).text);
        ASSERT_CONTAINS(text, label_of("\n%s ", name).text);
        ck_assert_str_eq(shell_ok("shufflelab shuffle -n 3 %s | tr ' ' '\\n' | sort", name),
                         "1\n2\n3\n");
    }
}

TEST(an_unclear_list_stops_a_command_until_an_option_settles_it)
{
    shell_ok("printf '20 Ace\\n\\n20 Land\\n\\n8 Spare\\n' > deck.txt");
    assert_complaint(shell("shufflelab run --deck deck.txt"), "-n 40 or -n 48");
    ASSERT_CONTAINS(shell("shufflelab run --deck deck.txt -n 40 -t 64").err, "left out 8");
    ASSERT_CONTAINS(shell_ok("shufflelab deck -n 40 deck.txt"), "8 Spare  Left out: 8");
    ASSERT_CONTAINS(shell_ok("shufflelab deck --leave-out 'line 5' deck.txt"), "40 cards");
}
