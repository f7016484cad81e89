/* From a player's recordings to their routine, by commands. */
#include "tests/cli/reply.h"
#include "tests/support/trials.h"

static void record(const char *mash, int cards)
{
    shell_ok("printf '%s' > mine.txt", recordings_text(mash, cards, 10));
}

TEST(a_run_calls_the_advice_mixed_and_much_less_not)
{
    test_skip_if_sanitized();
    record("mash(neatness=0.5, wobble=3)", 24);
    const json_t *reply = reply_of(shell_ok("shufflelab calibrate mine.txt --keep --json"));
    const long long count = reply_count(reply, "needed.order.count");
    ck_assert_int_eq(reply_count(reply, "recordings"), 10);
    ck_assert_int_le(reply_count(reply, "needed.order.low"), count);
    ck_assert_int_le(reply_count(reply, "needed.hand.count"), count);
    ck_assert_double_lt(reply_number(reply, "fit.neatness.low"), 0.5);
    const char *run = "shufflelab run -n 24 --seed 1 my-mash x%lld";
    ASSERT_CONTAINS(shell_ok(run, count), reply_text(reply, "sequence"));
    ASSERT_CONTAINS(shell_ok(run, count), "Whole deck   MIXED");
    ck_assert_ptr_null(strstr(shell_ok(run, count * 2 / 3), "Whole deck   MIXED"));
    ASSERT_CONTAINS(shell_ok("shufflelab run -n 48 -t 1k my-mash"), "recorded with 24 cards");
    ASSERT_CONTAINS(shell_ok("shufflelab search -n 8 --within 3"), "my-mash");
}

TEST(a_recorded_half_is_the_reach_and_rows_show_their_counts)
{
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
    const json_t *reply =
        reply_of(shell_ok("shufflelab search -n 24 --reach 12 --moves mash,cut --seed 1 --json"));
    const char *best = reply_text(reply, "best.sequence");
    ASSERT_CONTAINS(best, "s(mash)");
    for (const char *mash = best; (mash = strstr(mash, "mash")); mash++)
        ck_assert_int_eq(mash[-1], '(');
}

TEST(the_search_cuts_between_mashes_that_leave_the_top_card)
{
    test_skip_if_sanitized();
    const json_t *reply = reply_of(
        shell_ok("shufflelab search -n 20 --moves 'mash(0.6, offset=-1),cut' --seed 1 --json"));
    ASSERT_CONTAINS(reply_text(reply, "best.sequence"), ", cut, mash");
}

TEST(a_repair_adds_mashes_and_never_a_second_deal)
{
    test_skip_if_sanitized();
    const json_t *reply = reply_of(shell_ok(
        "shufflelab mixing -n 60 --seed 1 --json 'pile(6), mash x4, overhand, mash x2, cut'"));
    const char *repaired = reply_text(reply, "repair.sequence");
    ck_assert_ptr_null(strstr(repaired + 1, "pile"));
    ck_assert_double_le(reply_number(reply, "repair.seconds_by_hand"), 47);
    ASSERT_CONTAINS(shell_ok("shufflelab run -n 60 --seed 1 '%s'", repaired), "Whole deck   MIXED");
}
