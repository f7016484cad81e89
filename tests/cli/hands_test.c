/* From a player's recordings to their routine, by commands. */
#include "tests/cli/reply.h"
#include "tests/support/trials.h"

static void record(const char *mash, int cards)
{
    shell_ok("printf '%s' > mine.txt", recordings_text(mash, cards, 10));
}

TEST(calibrate_run_mixing_and_search_give_one_number)
{
    test_skip_if_sanitized();
    record("mash(neatness=0.5, wobble=3)", 12);
    const json_t *reply = reply_of(shell_ok("shufflelab calibrate mine.txt --keep --json"));
    const long long count = reply_count(reply, "needed.order.count");
    const Label routine = label_of("mash x%lld", count);
    ck_assert_int_eq(reply_count(reply, "recordings"), 10);
    ck_assert_int_le(reply_count(reply, "needed.order.low"), count);
    ck_assert_int_ge(reply_count(reply, "needed.order.high"), count);
    ck_assert_int_le(reply_count(reply, "needed.hand.count"), count);
    ck_assert_double_lt(reply_number(reply, "fit.neatness.low"), 0.5);

    const char *ask = "shufflelab %s -n 12 -t 200k --seed 1 --json %s";
    const json_t *run = reply_of(shell_ok(ask, "run", routine.text));
    ck_assert_str_eq(reply_text(run, "verdict"), "passes");
    ck_assert_str_eq(reply_text(run, "mash.hands"), "mine");
    ck_assert_str_eq(reply_text(run, "mash.sequence"), reply_text(reply, "sequence"));
    ck_assert_str_eq(reply_text(reply_of(shell_ok(ask, "mixing", "mash x4")), "repair.sequence"),
                     routine.text);
    ck_assert_str_eq(reply_text(reply_of(shell_ok(ask, "search", "--moves mash")), "best.sequence"),
                     routine.text);
    ASSERT_CONTAINS(shell_ok("shufflelab run -n 12 -t 1k my-mash"), "mash(neatness=0.");
    ASSERT_CONTAINS(shell_ok("shufflelab run -n 24 -t 1k my-mash"), "recorded with 12 cards");
}

TEST(a_plain_mash_follows_the_hands_of_whoever_opens_it)
{
    const char *run = "shufflelab run -t 1k %s";
    ASSERT_CONTAINS(shell_ok(run, "--save plain.ini mash x2"), "typical mash, 5 s by hand");
    const json_t *typical = reply_of(shell_ok(run, "--json -n 60 'halves(mash)'"));
    ck_assert_str_eq(reply_text(typical, "mash.hands"), "typical");
    ck_assert_str_eq(reply_text(typical, "mash.sequence"),
                     "mash(error=24, offset=6, split=58%, wobble=18)");

    shell_ok("mkdir -p .config/shufflelab/recordings; printf 'seconds = 4\n%s' > "
             ".config/shufflelab/recordings/40.txt",
             recordings_text("mash(0.4)", 40, 3));
    ASSERT_CONTAINS(shell_ok(run, "-p plain.ini --save again.ini"), "your own mash, 8 s by hand");
    ck_assert_str_eq(shell_ok("grep mash again.ini"), "step = mash x2\n");
    ck_assert(reply_is_null(reply_of(shell_ok(run, "--json 'typical-mash, mash(0.7), my-mash'")),
                            "mash"));
}

/* The bottom card stays in four of these. Without that they would take about 8 mashes. */
TEST(an_end_card_that_may_stick_brings_cuts)
{
    test_skip_if_sanitized();
    shell_ok("printf '%%s\\n' UUTUTTUTTUTTTU UTUTUUTTUTTTTU UUTTUTUTTUTTTU UTUUTTUTUTTTTU "
             "UUTUTUTTUUTTTT > mine.txt");
    const json_t *reply = reply_of(shell_ok("shufflelab calibrate mine.txt --keep --json"));
    const long long with_cuts = reply_count(reply, "needed.order.with_cuts");
    ASSERT_CONTAINS(reply_text(reply, "routine"), label_of("), cut) x%lld", with_cuts).text);
    ck_assert_int_gt(reply_count(reply, "needed.order.count"), with_cuts + 5);
    ck_assert_str_eq(reply_text(reply, "habit.parameter"), "bottom");
    const char *ask = "shufflelab %s -n 14 -t 200k --seed 1";
    ASSERT_CONTAINS(shell_ok(ask, "run mash x10"), "Whole deck   NOT MIXED");
    ASSERT_CONTAINS(shell_ok(ask, "run mash x30"), "may be sticking");
    const char *best =
        reply_text(reply_of(shell_ok(ask, "search --json --moves mash,cut")), "best.sequence");
    ck_assert_msg(strstr(best, "cut, mash") > strstr(best, "mash") || strstr(best, "cut) x"), "%s",
                  best);
}

TEST(a_search_keeps_to_the_packets_of_its_preset)
{
    const char *search = "shufflelab search -p halved -t 1k --moves mash --within 5 %s";
    shell_ok("shufflelab run -n 25 -t 64 --save halved 'halves(mash)'");
    ASSERT_CONTAINS(shell_ok(search, ""), " halves(mash)");
    ck_assert_ptr_null(strstr(shell_ok(search, "--reach 25"), "halves(mash)"));
}

TEST(a_weave_of_too_many_cards_has_no_time_by_hand)
{
    test_skip_if_sanitized();
    const char *run = shell_ok("shufflelab run -n 400 -t 64 faro");
    ASSERT_CONTAINS(run, "--reach");
    ck_assert_ptr_null(strstr(run, "s by hand\n"));
    ck_assert_ptr_null(strstr(shell_ok("shufflelab run -n 200 -t 64 'halves(faro)'"), "--reach"));
    const char *search = "shufflelab search -n 130 -t 1k --within 30 --moves mash %s";
    ASSERT_CONTAINS(shell_ok(search, ""), "--reach");
    ck_assert_ptr_null(strstr(shell_ok(search, "--reach 130"), "--reach"));
}

TEST(a_recorded_half_is_the_reach_and_rows_show_their_counts)
{
    test_skip_if_sanitized();
    record("mash(neatness=0.5, wobble=3)", 12);
    shell_ok("shufflelab calibrate mine.txt --keep --tolerance 0.5");
    const char *search = "shufflelab search -n 24 --moves my-mash --within 16 -t 2k --seed 1 %s";
    ASSERT_CONTAINS(shell_ok(search, ""), "s(mash(...))");
    ASSERT_CONTAINS(shell_ok(search, "--reach 24"), "  mash(...) x6\n");
}

TEST(without_recordings_my_mash_says_how_to_make_them)
{
    assert_complaint(shell("shufflelab run my-mash"), "press h in the laboratory");
    assert_complaint(shell("echo UTUTUT | shufflelab calibrate"), "1 recording is too few");
}

TEST(a_deck_beyond_reach_is_searched_in_packets)
{
    test_skip_if_sanitized();
    const json_t *reply = reply_of(shell_ok("shufflelab search -n 12 --reach 10 --moves mash,cut "
                                            "-t 100k --tolerance 0.2 --seed 1 --json"));
    const char *best = reply_text(reply, "best.sequence");
    ASSERT_CONTAINS(best, "s(mash)");
    for (const char *mash = best; (mash = strstr(mash, "mash")); mash++)
        ck_assert_int_eq(mash[-1], '(');
}

TEST(the_search_cuts_between_mashes_that_leave_the_top_card)
{
    test_skip_if_sanitized();
    const json_t *reply = reply_of(shell_ok(
        "shufflelab search -n 12 -t 100k --moves 'mash(0.6, offset=-1),cut' --seed 1 --json"));
    ASSERT_CONTAINS(reply_text(reply, "best.sequence"), ", cut, mash");
}

TEST(a_repair_adds_mashes_and_never_a_second_deal)
{
    test_skip_if_sanitized();
    const json_t *reply = reply_of(shell_ok("shufflelab mixing -n 24 -t 200k --seed 1 --json "
                                            "'pile(6), mash x4, overhand, mash x2, cut'"));
    const char *repaired = reply_text(reply, "repair.sequence");
    ck_assert_ptr_null(strstr(repaired + 1, "pile"));
    ASSERT_CONTAINS(reply_text(reply, "repair.step"), "mash");
    /* Eleven mashes mix 24 cards by themselves, and the other steps take 15.5 s. */
    ck_assert_double_le(reply_number(reply, "repair.seconds_by_hand"), 11 * 2.5 + 15.5);
    ASSERT_CONTAINS(shell_ok("shufflelab run -n 24 -t 200k --seed 1 '%s'", repaired),
                    "Whole deck   MIXED");
}
