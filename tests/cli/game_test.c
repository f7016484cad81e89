/* Groups, starting orders and questions, by commands. */
#include "tests/cli/reply.h"

#define LIST \
    "printf '1 Ezuri\\n3 Fire + Ice\\n2 Sword of War and Peace\\nLands:\\n4 Forest\\n' > d.txt; "

static const char *const starts[][2] = {{"list", "1 2 3 4 5 6 7\n"},
                                        {"woven a", "4 5 1 6 2 7 3\n"},
                                        {"top b", "4 5 1 2 3 6 7\n"},
                                        {"BOTTOM A", "4 5 6 7 1 2 3\n"}};

TEST_EACH(a_starting_order_moves_one_group_and_keeps_the_rest, COUNT_OF(starts))
{
    ck_assert_str_eq(
        shell_ok("shufflelab shuffle -n 7 --group a=3 --group b=2 --start '%s' ''", starts[_i][0]),
        starts[_i][1]);
}

TEST(a_preset_holds_the_whole_game)
{
    const char *first = shell_ok(
        LIST
        "shufflelab run -t 1k --seed 1 --json --deck d.txt --leave-out ezuri --hand 5 --save p "
        "--group 'spells=fire + ice + Sword of War and Peace' --start 'woven lands' "
        "--ask '1+ of Sword of War and Peace and 1 of \"Fire + Ice\" in 2' --ask '1 of lands "
        "in 3-3' riffle");
    ck_assert_str_eq(shell_ok("rm d.txt; shufflelab run -p p --json"), first);
    const json_t *reply = reply_of(first);
    ck_assert_int_eq(reply_count(reply, "cards"), 9);
    ck_assert_str_eq(reply_text(reply, "groups.0.name"), "Lands");
    ck_assert_int_eq(reply_count(reply, "groups.1.cards"), 5);
    ck_assert(reply_flag(reply, "questions.0.fair_is_exact"));
    ck_assert_double_eq_tol(reply_number(reply, "questions.1.fair"), 4 / 9.0, 1e-12);
    ck_assert_int_eq(reply_length(reply_of(shell_ok("shufflelab run -p p --json --ask '2 of any'")),
                                  "questions"),
                     1);
    ASSERT_CONTAINS(shell_ok("shufflelab run -p p --csv --matrix groups"), "\nspells,");
    ck_assert_ptr_null(strstr(shell_ok("shufflelab run -p p"), "card 1"));
}

TEST(a_question_never_gets_a_hand_of_a_guessed_size)
{
    const char *run = "shufflelab run -n 60 -t 64 --group lands=24 --json --ask";
    assert_complaint(shell("%s '2-4 of lands'", run), "--hand");
    assert_complaint(shell("%s '1 of lands in 9 and 2 of lands'", run), "--hand");
    shell_ok("%s '2-4 of lands' --hand 7; %s '2-4 of lands in 5' --save p", run, run);
    const char *saved = "sed 's/ in 5//' $(find . -name p.ini) > q.ini; shufflelab run --json -p";
    ck_assert_double_eq(reply_number(reply_of(shell_ok("%s ./q.ini", saved)), "questions.0.fair"),
                        reply_number(reply_of(shell_ok("%s p", saved)), "questions.0.fair"));
}

TEST(extreme_chances_are_given_as_odds)
{
    const char *report = shell_ok("shufflelab run -n 60 -t 1k --group lands=16 --ask '0 of lands "
                                  "in 20' --ask '1+ of lands in 20' draw");
    ASSERT_CONTAINS(report, "0.042%, 1 in 2,400");
    ASSERT_CONTAINS(report, "99.958%, all but 1 in 2,400");
}

TEST(a_far_tail_has_its_p_and_leaves_the_json_whole)
{
    const json_t *reply = reply_of(
        shell_ok("shufflelab run -n 60 --group lands=24 --start 'woven lands' --ask '5+ of lands "
                 "in 7' -t 20k --seed 1 --json 'mash(0.7) x2'"));
    ck_assert_double_lt(reply_number(reply, "questions.0.log10_p"), -600);
}

static const char *const mistakes[][2] = {
    {"--ask '2 of Forrest'", "did you mean 'Forest'?"},
    {"--ask 'two lands'", "like '2-4 of lands in 7'"},
    {"--ask '2 of lands in 11'", "not places of a deck of 10"},
    {"--ask '4-2 of lands'", "runs backwards"},
    {"--ask \"$(printf '1 of any or %.0s' 1 2 3 4 5 6 7 8)1 of any\"", "limit of 8 clauses"},
    {"--ask '2 of any in a row'", "write 2+"},
    {"--ask '1 of any given 1 of any given 2 of any'", "only one 'given'"},
    {"--ask '1 of any given 9+ of any'", "can never happen"},
    {"$(printf -- '--ask=x %.0s' 1 2 3 4 5 6 7 8 9)", "limit of 8 questions"},
    {"--group a=4", "with a deck list, name the cards"},
    {"--group a", "write it like"},
    {"--start 'under lands'", "give list, woven GROUP"},
    {"--leave-out Ezury", "did you mean 'Ezuri'?"},
};

TEST_EACH(a_mistake_about_the_game_is_named, COUNT_OF(mistakes))
{
    assert_complaint(shell(LIST "shufflelab run --deck d.txt %s", mistakes[_i][0]),
                     mistakes[_i][1]);
}
