/* Bad input, and input past a limit: exit status 2 and one line that says what is wrong. */
#include "base/text/text.h"
#include "tests/support/language.h"
#include "tests/support/shell.h"

typedef struct {
    const char *command, *words;
} Refusal;

static const Refusal mistakes[] = {
    {"shufflelab", "use 'shufflelab run'"},
    {"shufflelab rnu", "did you mean 'run'?"},
    {"shufflelab run --sead 1", "did you mean --seed?"},
    {"shufflelab run -seed 1", "did you mean --seed?"},
    {"shufflelab run -json", "did you mean --json?"},
    {"shufflelab run -jsno", "did you mean --json?"},
    {"shufflelab run -png", "did you mean --png?"},
    {"shufflelab run -odds", "did you mean --odds?"},
    {"shufflelab run -tolerance=0.1", "did you mean --tolerance?"},
    {"shufflelab run -hand 7", "did you mean --hand?"},
    {"shufflelab run --deck $(printf 'f/%.0s' $(seq 1400))a.txt", "No such file"},
    {"shufflelab run -x", "unknown option '-x'"},
    {"shufflelab run -n", "--cards needs a value"},
    {"shufflelab run --save --json", "--save needs a value"},
    {"shufflelab run --json=yes", "takes no value"},
    {"shufflelab run --json --csv", "only one of"},
    {"shufflelab run --count 5", "--count means nothing to run; it is for shuffle"},
    {"shufflelab --csv",
     "--csv means nothing to the laboratory; it is for run, mixing, search or audit"},
    {"shufflelab audit --seed 1", "--seed means nothing to audit"},
    {"shufflelab run --force", "without --save"},
    {"shufflelab run --encoding utf-8", "without --deck"},
    {"shufflelab run -n many", "--cards: 'many'"},
    {"shufflelab run -n ''", "--cards: ''"},
    {"shufflelab run -n \"$(printf '4\\n\\033[0')\"", "--cards"},
    {"shufflelab run -t 1.5", "--trials"},
    {"shufflelab run --seed -1", "--seed"},
    {"shufflelab run --tolerance 1", "between 0 and 1"},
    {"shufflelab run --tolerance nan", "between 0 and 1"},
    {"shufflelab run --goal fun", "order or hand"},
    {"shufflelab run -n 5 --hand 5", "too large for 5 cards"},
    {"shufflelab run --revealed 41", "41"},
    {"shufflelab run --move-time riffle", "MOVE=SECONDS"},
    {"shufflelab run --matrix all", "positions, neighbours, names or groups"},
    {"shufflelab run --matrix names", "--deck"},
    {"shufflelab run --matrix neighbours --positions-only", "only positions"},
    {"shufflelab run --scale loud", "frequency or significance"},
    {"shufflelab run cut, rifle", "column 6: unknown move 'rifle'; did you mean 'riffle'?"},
    {"shufflelab run '(riffle'", "never closed"},
    {"shufflelab run 'cut(40)'", "1 to 39"},
    {"shufflelab run -p hindoo", "did you mean 'hindu'?"},
    {"shufflelab run -p last", "'last'"},
    {"shufflelab run -p missing.ini", "missing.ini: cannot read"},
    {"shufflelab run -p ./", "is a folder"},
    {"echo 'format = 2' >new.ini; shufflelab run -p new.ini", "new.ini, line 1"},
    {"echo 4 Opt > d.txt; shufflelab search d.txt", "put --deck before"},
    {"echo 'f([1' > s.js; shufflelab audit s.js", "pipe the decks"},
    {"shufflelab run --save last", "kept for unsaved work"},
    {"shufflelab run --deck missing.txt", "missing.txt: cannot read"},
    {"echo 4 Ace >d.txt; shufflelab run --deck d.txt -n 5", "d.txt has 4"},
    {"echo 4 Ace >d.txt; shufflelab run --deck d.txt -o missing/a.csv", "missing/a.csv"},
    {"shufflelab calibrate -o fit.csv", "only JSON"},
    {"shufflelab shuffle --take 41", "40 cards"},
    {"shufflelab shuffle --count 0", "--count"},
    {"shufflelab search riffle", "only options"},
    {"shufflelab search --moves rifle", "--moves"},
    {"shufflelab search --within 0", "--within"},
    {"shufflelab search --end-with 'cut(40)'", "1 to 39"},
    {"shufflelab deck", "one file"},
    {"shufflelab deck /dev/null", "/dev/null"},
    {"shufflelab deck --encoding morse /dev/null", "unknown encoding 'morse'"},
    {"shufflelab audit", "has no decks"},
    {"shufflelab audit missing.txt", "missing.txt: cannot read"},
    {"printf '1 2 3\\n1 2 2\\n' | shufflelab audit", "line 2: card '2' is repeated"},
    {"printf '1 2 3\\n1 2\\n' | shufflelab audit", "line 2: card '3' is missing"},
    {"printf '1 2 3\\n1 2 4\\n' | shufflelab audit", "line 2: unknown card '4'"},
    {"echo 2 1 3 | shufflelab audit --chained", "two lines"},
    {"echo 2 1 3 | shufflelab audit --hand 3", "too large for 3 cards"},
    {"echo 4 Ace >d.txt; echo 2 1 3 5 4 | shufflelab audit --deck d.txt", "the list has 4 cards"},
    {"shufflelab audit --from-matrix --chained", "nothing with --from-matrix"},
    {"printf '1,2\\n3,4\\n' | shufflelab audit --from-matrix", "must total"},
    {"for n in 3 4; do shufflelab run -n $n -t 9 -o $n.csv >/dev/null; done\n"
     "shufflelab audit --from-matrix 3.csv 4.csv",
     "4.csv: is for 4 cards"},
    {"shufflelab run -t 99 -o a.csv -o c.csv >/dev/null; shufflelab run -t 99 -o b.csv >/dev/null\n"
     "shufflelab audit --from-matrix a.csv b.csv c.csv",
     "c.csv: has the same counts as a.csv"},
    {"shufflelab calibrate --kept a", "give it no file"},
    {"shufflelab calibrate --kept", "fewer than 3 recordings"},
    {"echo U 2 0 1 3 | shufflelab calibrate", "a run of no cards"},
    {"echo seconds = soon | shufflelab calibrate", "not the seconds"},
    {"shufflelab search --moves draw", "only moves by hand"},
    {"shufflelab search --begin-with pile --within 2", "alone take 15 s"},
    {"shufflelab run --move-time draw=1", "takes no hand time"},
    {"shufflelab run --leave-out Ox", "without --deck"},
    {"echo 2 Ox >d; shufflelab run --deck d --leave-out Ox", "at least 2 cards"},
    {"shufflelab run --group a=30 --group b=30", "has 10 left"},
    {"shufflelab run --group any=3", "something else"},
    {"shufflelab run --matrix groups --csv", "needs groups"},
    {"echo format = x >p.ini; shufflelab run -p p.ini", "is not a format"},
    {"printf '[sequence]\\nmove = cut' >p.ini; shufflelab run -p p.ini", "unknown key 'move'"},
    {"printf '[game]\\n win = 1' >p.ini; shufflelab run -p p.ini", "unknown key 'win'"},
    {"printf '[deck]\\ncard = 1 Ox' >p.ini; shufflelab run -p p.ini", "has one card"},
};

static const Refusal excesses[] = {
    {"shufflelab run -n 1", "2 to 1000"},
    {"shufflelab run -n 1001", "2 to 1000"},
    {"shufflelab run -t 0", "1 to 1,000,000,000,000"},
    {"shufflelab run -t 1000000000001", "1 to 1,000,000,000,000"},
    {"shufflelab run -t 18446744073709551617", "1 to 1,000,000,000,000"},
    {"shufflelab run --seed 9007199254740993", "9,007,199,254,740,992"},
    {"shufflelab run -j 0", "1 to 256"},
    {"shufflelab run -j 257", "1 to 256"},
    {"shufflelab run --hand 21", "1 to 20"},
    {"shufflelab run $(yes cut, | head -n 820) cut", "4096 bytes"},
    {"shufflelab run '(((((((((cut)))))))))'", "limit of 8"},
    {"shufflelab run cut x100000, cut", "100,000"},
    {"shufflelab run '(((cut x99999) x99999) x99999) x99999'", "100,000"},
    {"shufflelab run $(yes -- -oa.csv | head -n 17)", "16 files"},
    {"shufflelab run $(yes -- -n9 | head -n 257)", "256 options"},
    {"shufflelab run -p /dev/zero", "1 MiB"},
    {"shufflelab run --deck /dev/zero", "1 MiB"},
    {"shufflelab deck /dev/zero", "1 MiB"},
    {"shufflelab audit /dev/zero", "64 KiB"},
    {"shufflelab audit --from-matrix /dev/zero", "64 KiB"},
    {"yes '' | shufflelab run -p /dev/stdin", "1 MiB"},
    {"yes '' | shufflelab deck /dev/stdin", "1 MiB"},
    {"echo 1001 Land | shufflelab deck /dev/stdin", "1000 cards"},
    {"yes 1 | tr -d '\\n' | shufflelab audit", "64 KiB"},
    {"seq -s ' ' 1001 | shufflelab audit", "2 to 1000"},
    {"(echo [; yes 1,) | shufflelab audit", "line"},
    {"yes 1,2 | shufflelab audit --from-matrix", "1000 cards"},
    {"yes '' | shufflelab audit --from-matrix", "1000 cards"},
    {"(echo '\"'; yes) | shufflelab audit --from-matrix", "line"},
    {"yes UTUT | head -1001 | shufflelab calibrate", "limit of 1000 recordings"},
    {"shufflelab search --moves \"$(seq -s , -f 'cut(%g)' 21)\"", "limit of 20 moves"},
    {"shufflelab run --move-time $(seq -s , -f cut=%g 999)", "longer than the limit"},
    {"shufflelab run $(seq -f --leave-out=%g 99)", "more than the limit"},
    {"shufflelab run --group a$(seq -s '' 130)=3", "limit of 255 bytes"},
    {"shufflelab run --ask $(seq -s '' 999)", "longer than the limit"},
    {"shufflelab run --save $(seq -s '' 99)", "may have up to"},
    {"echo 4 a$(seq -s '' 200) >d; shufflelab deck d", "limit of 255 bytes"},
    {"seq -f '1 c%g' 5001 >d; shufflelab deck d", "far more than the limit"},
    {"(echo [deck]; seq -f 'card = 1 c%g' 40 | sed 'p; s/.* /group = /') >p.ini; shufflelab run -p "
     "p.ini",
     "limit of 32 groups"},
};

#define TALLY "shufflelab audit -n 40 --group a=2 --tally "

static const Refusal audits[] = {
    {"shufflelab audit -n 9 --seen 1/2 a", "takes no file"},
    {"shufflelab audit -n 9 --seen 1/2 --from-matrix", "does not go with --seen"},
    {"shufflelab audit --seen 1/2", "needs the deck"},
    {"shufflelab audit -n 9 --seen half", "like 34/200"},
    {"shufflelab audit -n 9 --seen 1/2", "needs one question"},
    {"shufflelab audit -n 9 --group a=2 --ask '1 of a in 2' --seen 1/2 --csv", "has no matrix"},
    {"shufflelab audit --require fair", "give mixed"},
    {"shufflelab audit --start-field a", "without --field"},
    {"shufflelab audit --field a --start-field b --chained", "leave --chained out"},
    {"shufflelab audit --counted --chained", "does not go with --chained"},
    {"shufflelab audit -n 4 --start-order 'a b c'", "--start-order has 3 cards"},
    {"shufflelab audit --pattern $(seq -s '' 200)", "limit of 256 bytes"},
    {"echo \"[1 2 3]\" | shufflelab audit --counted", "does not end in a count"},
    {"echo deck=1,2,3 | shufflelab audit --field deck --start-field old", "has no old="},
    {"echo '{\"deck\":[1,2]}' | shufflelab audit --field deck --start-field old",
     "a deck without 'old'"},
    {"printf 'id,deck\\n1,1 2\\n' | shufflelab audit --field deck --start-field old",
     "no column 'old'"},
    {"echo '{\"deck\":\"[1,2] [2,1]\"}' | shufflelab audit --field deck", "several lists"},
    {"echo '{\"deck\":[\"a\",\"\",\"b\"]}' | shufflelab audit --field deck", "card 2 has no label"},
    {"echo '[{\"deck\":[1,2]}' | shufflelab audit --field deck", "the JSON ends too soon"},
    {"(yes 1 2 3 | head -20; echo 1 2) | shufflelab audit -n 9", "--hand 2 takes such lines"},
    {"echo 1 2 3 | shufflelab audit -n 9 --hand 4", "shows 3 cards"},
    {"seq -s ' ' 21 | shufflelab audit -n 30 --unordered", "limit of 20 cards"},
    {"echo 9 Ox >d; echo a b | shufflelab audit --deck d", "neither the names"},
    {"shufflelab run -t 9 --seed 1 --csv >m; shufflelab audit -n 9 --from-matrix m",
     "is for 40 cards"},
    {"shufflelab run -t 9 --seed 1 --csv >m; shufflelab audit --group a=2 --ask '1 of a' "
     "--from-matrix m",
     "--ask means nothing"},
    {"echo 1,9 | " TALLY "'a in 3' --ask '1 of a'", "--ask means nothing"},
    {"echo 1,9 | " TALLY "'a in 30'", "in up to 20 cards"},
    {"echo 3,9 | " TALLY "'a in 3'", "no hand of 3 holds 3"},
    {"echo 1,9,9 | " TALLY "'a in 3'", "has 3 numbers"},
    {"echo a,games | " TALLY "'a in 3'", "has no rows"},
    {"printf '0,1e12\\n1,1\\n' | " TALLY "'a in 3'", "more than the limit"},
};

static void assert_refused(const Refusal *refusal)
{
    const Outcome outcome =
        shell("%s%s", TEST_IS_SANITIZED ? "" : "ulimit -v 1048576; ", refusal->command);
    assert_complaint(outcome, refusal->words);
    ck_assert_ptr_null(strchr(outcome.err, '\033'));
    ck_assert_str_eq(outcome.out, "");
}

TEST_EACH(a_mistake_is_explained, COUNT_OF(mistakes))
{
    assert_refused(&mistakes[_i]);
}

TEST_EACH(a_limit_is_named, COUNT_OF(excesses))
{
    assert_refused(&excesses[_i]);
}

TEST_EACH(a_refused_audit_names_the_real_cause, COUNT_OF(audits))
{
    assert_refused(&audits[_i]);
}

TEST_EACH(a_refusal_has_no_english_in_another_language,
          COUNT_OF(mistakes) + COUNT_OF(excesses) + COUNT_OF(audits))
{
    test_skip_if_sanitized();
    const int audit = _i - COUNT_OF(mistakes) - COUNT_OF(excesses);
    const Refusal *refusal = audit >= 0                ? &audits[audit]
                             : _i < COUNT_OF(mistakes) ? &mistakes[_i]
                                                       : &excesses[_i - COUNT_OF(mistakes)];
    speak(PSEUDO_LANGUAGE);
    assert_no_english(
        shell("%s", refusal->command).err,
        label_of("%s %s", refusal->command, shell("ls; cat ./* | head -c 300").out).text);
}
