/* One seed gives the same counts, however they are reached. */
#include <stdlib.h>

#include "base/text/text.h"
#include "tests/cli/reply.h"

#define SEQUENCE "--seed 7 'riffle x2, mash, cut, overhand, pile, fisher-yates, riffle'"

/* Each side of the sizes at which the kernels, or the width of a card, change. */
static const struct {
    int cards, trials;
} sizes[] = {{2, 1001}, {40, 20011}, {65, 10007}, {257, 2003}};

TEST_EACH(threads_and_kernels_never_change_a_result, COUNT_OF(sizes))
{
    static const char *const ways[] = {
        "shufflelab -j 2",
        "shufflelab -j 7",
        "SHUFFLELAB_KERNELS=portable shufflelab",
        "SHUFFLELAB_KERNELS=avx2 shufflelab",
    };
    const Label run = label_of("run -n %d -t %d --csv", sizes[_i].cards, sizes[_i].trials);
    shell_ok("shufflelab -j 1 %s " SEQUENCE " -o one.json >one.csv", run.text);
    for (int i = 0; i < COUNT_OF(ways); i++)
        shell_ok("%s %s " SEQUENCE " -o other.json | cmp - one.csv && cmp other.json one.json",
                 ways[i], run.text);
}

TEST(another_seed_gives_other_counts)
{
    ck_assert_str_ne(shell_ok("shufflelab run -n 5 -t 500 --csv --seed 7"),
                     shell_ok("shufflelab run -n 5 -t 500 --csv --seed 8"));
}

TEST(counting_only_positions_gives_the_same_matrix)
{
    ck_assert_str_eq(shell_ok("shufflelab run -n 9 -t 999 --csv --positions-only " SEQUENCE),
                     shell_ok("shufflelab run -n 9 -t 999 --csv " SEQUENCE));
}

TEST(shuffle_prints_the_decks_that_run_counts)
{
    enum { CARDS = 7, DECKS = 1001 };
    int counts[CARDS][CARDS] = {0};
    char *next = (char *)shell_ok("shufflelab shuffle -n %d --count %d " SEQUENCE, CARDS, DECKS);
    for (int i = 0; i < DECKS * CARDS; i++) {
        const long card = strtol(next, &next, 10);
        ck_assert(card >= 1 && card <= CARDS);
        counts[card - 1][i % CARDS]++;
    }
    char csv[1024];
    Writer writer = WRITER(csv);
    writer_add(&writer, "card,1,2,3,4,5,6,7\n");
    for (int card = 0; card < CARDS; card++) {
        writer_add(&writer, "%d", card + 1);
        for (int position = 0; position < CARDS; position++)
            writer_add(&writer, ",%d", counts[card][position]);
        writer_add(&writer, "\n");
    }
    ck_assert_str_eq(shell_ok("shufflelab run -n %d -t %d --csv " SEQUENCE, CARDS, DECKS), csv);
}

TEST_EACH(an_audit_of_shuffle_agrees_with_run, COUNT_OF(sizes))
{
    static const char *const parts[] = {"trials", "positions", "neighbours", "statistics"};
    const int cards = sizes[_i].cards;
    const json_t *run =
        reply_of(shell_ok("shufflelab run -n %d -t 1001 --json -o run.csv " SEQUENCE, cards));
    const json_t *audit = reply_of(shell_ok("shufflelab shuffle -n %d --count 1001 " SEQUENCE
                                            " | shufflelab audit --json -o audit.csv",
                                            cards));
    shell_ok("cmp run.csv audit.csv");
    for (int i = 0; i < COUNT_OF(parts); i++)
        ck_assert_msg(json_equal(reply_at(run, parts[i]), reply_at(audit, parts[i])),
                      "they differ in %s", parts[i]);
}

TEST(the_last_step_of_mixing_agrees_with_run)
{
    const json_t *run = reply_of(shell_ok("shufflelab run -n 9 -t 5k --seed 7 --json mash x3"));
    const json_t *curve =
        reply_of(shell_ok("shufflelab mixing -n 9 -t 5k --seed 7 --json mash x3"));
    ck_assert(json_equal(reply_at(run, "order"), reply_at(curve, "steps.2.order")));
}

TEST(a_search_does_not_depend_on_the_threads)
{
    shell_ok("for j in 1 3; do\n"
             "    shufflelab search -n 6 -t 30k --within 10 --seed 7 -j $j -o $j.json || exit\n"
             "done; cmp 1.json 3.json");
}
