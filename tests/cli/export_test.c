/* Files and matrices: their kinds, and that each is written whole or not at all. */
#ifdef __linux__
#include <linux/capability.h>
#include <sys/prctl.h>
#endif

#include "base/text/text.h"
#include "tests/cli/reply.h"

#define CUT_OF_THREE "shufflelab run -n 3 -t 10 --seed 7 'cut(1)' "
#define ITS_POSITIONS "card,1,2,3\n1,0,0,10\n2,10,0,0\n3,0,10,0\n"
#define ENDLESS_RUN "shufflelab run -t 1e12 "

TEST(rows_are_cards_and_columns_are_positions)
{
    ck_assert_str_eq(shell_ok(CUT_OF_THREE "--csv"), ITS_POSITIONS);
}

TEST(the_neighbour_matrix_has_a_top_and_a_bottom)
{
    const char *csv = "card,1,2,3,bottom\n1,0,0,0,10\n2,0,0,10,0\n3,10,0,0,0\ntop,0,10,0,0\n";
    ck_assert_str_eq(shell_ok(CUT_OF_THREE "--csv --matrix neighbours"), csv);
    ck_assert_str_eq(shell_ok(CUT_OF_THREE "--csv --matrix neighbors"), csv);
}

TEST(the_names_matrix_is_safe_in_a_spreadsheet)
{
    shell_ok("printf '2 +2 Mace\\n1 Jace, the Mind\\n' >deck.txt");
    ck_assert_str_eq(shell_ok(CUT_OF_THREE "--deck deck.txt --csv --matrix names"),
                     "\xef\xbb\xbfname,1,2,3\n'+2 Mace,10,0,10\n\"Jace, the Mind\",0,10,0\n");
}

TEST(each_output_is_of_the_kind_that_its_extension_says)
{
    ASSERT_CONTAINS(shell_ok(CUT_OF_THREE "-o a.csv -o a.svg --output a.json -o B.CSV"),
                    "NOT MIXED");
    ck_assert_str_eq(shell_file("a.csv"), ITS_POSITIONS);
    ck_assert_str_eq(shell_file("B.CSV"), ITS_POSITIONS);
    ck_assert_str_eq(shell_file("a.json"), shell_ok(CUT_OF_THREE "--json"));
    ck_assert_str_eq(shell_file("a.svg"), shell_ok(CUT_OF_THREE "--svg"));
    ck_assert(text_ends_with(shell_file("a.svg"), "</svg>\n"));
    ck_assert_str_ne(shell_file("a.svg"), shell_ok(CUT_OF_THREE "--svg --scale significance"));
}

TEST(the_flag_gives_the_kind_only_where_the_extension_does_not)
{
    shell_ok(CUT_OF_THREE "--csv -o counts.txt -o figures.json");
    ck_assert_str_eq(shell_file("counts.txt"), ITS_POSITIONS);
    ck_assert_int_eq(reply_count(reply_of(shell_file("figures.json")), "cards"), 3);
}

TEST(what_cannot_be_written_is_refused_before_the_run)
{
    assert_complaint(shell(ENDLESS_RUN "-o good.csv -o missing/a.csv"), "missing/a.csv");
    assert_complaint(shell("mkdir folder.csv; " ENDLESS_RUN "-o folder.csv"), "is a folder");
    assert_complaint(shell(ENDLESS_RUN "-o a.txt"), ".csv");
    assert_complaint(shell(ENDLESS_RUN "--save missing/a.ini"), "missing/a.ini");
    assert_complaint(shell("shufflelab mixing -t 1e12 -o missing/a.json"), "missing/a.json");
    assert_complaint(shell("shufflelab search -t 1e12 -o missing/a.json"), "missing/a.json");
    assert_complaint(shell("yes 2 1 | shufflelab audit -o missing/a.csv"), "missing/a.csv");
    ck_assert_str_eq(shell_ok("find . -type f ! -name '.std*'"), "");
}

TEST(a_read_only_folder_or_file_is_refused)
{
#ifdef __linux__
    prctl(PR_CAPBSET_DROP, CAP_DAC_OVERRIDE); /* so that root's commands obey permissions too */
#endif
    shell_ok("mkdir locked; echo old >old.csv; chmod a-w locked old.csv");
    if (shell("test -w locked").status == 0)
        test_skip("this root cannot give up its power");
    assert_complaint(shell(ENDLESS_RUN "-o locked/a.csv"), "Permission denied");
    assert_complaint(shell(ENDLESS_RUN "-o old.csv"), "Permission denied");
    assert_complaint(shell("HOME=$HOME/locked " ENDLESS_RUN "--save mine"), "Permission denied");
    ck_assert_str_eq(shell_file("old.csv"), "old\n");
}

static const char *const self_overwrites[] = {
    "run --deck d.csv -o d.csv",
    "run --deck ./d.csv -o link.csv",
    "run --deck - -o d.csv <d.csv",
    "run -p p.ini --json -o p.ini",
    "search --deck d.csv --force --save ./d.csv",
    "audit l.csv -o l.csv",
    "audit -o l.csv <l.csv",
    "audit --deck d.csv l.csv -o d.csv",
    "audit --from-matrix --json m.txt -o m.txt",
};

TEST_EACH(an_input_is_never_written_over, COUNT_OF(self_overwrites))
{
    shell_ok("printf 'Qty,Name\\n2,A\\n1,B\\n' >d.csv; ln -s d.csv link.csv; echo 3,1,2 >l.csv;"
             "echo cards = 9 >p.ini;" CUT_OF_THREE "--csv >m.txt");
    const char *before = shell_ok("cat *.*");
    assert_complaint(shell("shufflelab %s", self_overwrites[_i]), "is also the input");
    ck_assert_str_eq(shell_ok("cat *.*"), before);
}

TEST(matrices_may_be_added_into_one_of_themselves)
{
    shell_ok(CUT_OF_THREE "-o a.csv; " CUT_OF_THREE "-t 5 -o b.csv");
    assert_status(shell("shufflelab audit --from-matrix a.csv b.csv -o a.csv"), 1);
    ck_assert_str_eq(shell_file("a.csv"), "card,1,2,3\n1,0,0,15\n2,15,0,0\n3,0,15,0\n");
}

TEST(the_folder_is_synced_after_the_rename)
{
    if (TEST_IS_SANITIZED || shell("strace true").status != 0)
        test_skip("it takes strace, and no sanitizer");
    shell_ok("strace -y -e trace=fsync,/rename -o calls " CUT_OF_THREE "-o a.csv");
    shell_ok("grep -A1 rename calls | grep \"fsync(.*<$PWD>)\"");
}

static const char *const large_writes[] = {
    "run -t 1k --seed 7 -o old.csv",
    "run -t 1k -o old.svg",
    "mixing -t 1k -o old.json",
    "shuffle --force --save old.ini $(yes cut, monge, | head -n 200) cut",
};

TEST_EACH(a_failed_write_leaves_the_old_file, COUNT_OF(large_writes))
{
    shell_ok("for kind in csv svg json ini; do echo old >old.$kind; done");
    assert_complaint(shell("ulimit -f 1; shufflelab %s >/dev/null", large_writes[_i]),
                     "cannot write it");
    ck_assert_str_eq(shell_ok("cat old.*; find . -name '*.tmp'"), "old\nold\nold\nold\n");
}

TEST(one_failed_file_does_not_lose_the_rest)
{
    const Outcome run = shell(CUT_OF_THREE "--csv -o /dev/full -o kept.csv");
    assert_complaint(run, "/dev/full: cannot write it: No space");
    ck_assert_str_eq(run.out, ITS_POSITIONS);
    ck_assert_str_eq(shell_file("kept.csv"), ITS_POSITIONS);
}

TEST(a_link_stays_a_link_and_a_file_keeps_its_permissions)
{
    shell_ok("mkdir d; echo old >d/real; chmod 600 d/real; ln -s real d/a.csv; ln -s new d/b.csv");
    shell_ok(CUT_OF_THREE "-o d/a.csv -o d/b.csv && test -L d/a.csv && test -L d/b.csv");
    ck_assert_str_eq(shell_file("d/real"), ITS_POSITIONS);
    ck_assert_str_eq(shell_file("d/new"), ITS_POSITIONS);
    ASSERT_CONTAINS(shell_ok("ls -l d/real"), "-rw-------");
}

TEST(a_pipe_is_written_in_place)
{
    ck_assert_str_eq(shell_ok("mkfifo pipe.csv; cat pipe.csv &\n" CUT_OF_THREE
                              "-o pipe.csv >/dev/null && wait && test -p pipe.csv"),
                     ITS_POSITIONS);
}

TEST(naming_the_standard_output_loses_nothing_printed_there)
{
    const char *out = shell_ok("echo first; ln -s /dev/stdout out.csv; " CUT_OF_THREE "-o out.csv");
    ck_assert(text_starts_with(out, "first\n" ITS_POSITIONS));
    ASSERT_CONTAINS(out, "NOT MIXED");
}

TEST(the_picture_of_a_search_names_the_moves_as_they_were_given)
{
    ASSERT_CONTAINS(shell_ok("shufflelab search -n 25 -t 10k --moves 'pile(5),riffle' --svg"),
                    "pile(5), riffle");
}
