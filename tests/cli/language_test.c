/* The commands in other languages. */
#include "tests/support/language.h"

#include "base/text/text.h"
#include "tests/support/shell.h"

#define FILES                                                          \
    "printf 'Deck\\n4 Opt\\n8 Fog\\n\\nSideboard\\n1 Duh\\n' >d.txt; " \
    "shufflelab shuffle -n 6 --count 3k --seed 1 naive-swap >l.txt; "  \
    "printf 'UUUTUTTUTUTU\\nUTUTTUUTUTTT\\nTUUTUTUTUTUT\\n' >m.txt; "
#define GAME \
    "--deck d.txt --hand 3 --group a=Opt --start 'woven a' --ask '1+ of a in 3' --revealed 2"

static const struct {
    const char *command;
    bool draws;
} commands[] = {
    {"run -n 8 -t 2k --seed 1 'mash x2, cut'", true},
    {"run -n 8 -t 2k --seed 1 --odds 'riffle x9'", true},
    {"run -t 2k --seed 1 " GAME " --odds faro", true},
    {"run -n 6 -t 2k --seed 1 --known 'top 2' --handout -o h.svg riffle", true},
    {"mixing -n 6 -t 2k --seed 1 'pile, riffle'", true},
    {"search -n 4 -t 20k --seed 1 --moves riffle,cut", true},
    {"audit l.txt", true},
    {"audit --odds l.txt", true},
    {"audit -n 60 --group a=24 --ask '0-1 of a in 7' --seen 34/200", false},
    {"calibrate --seed 1 --tolerance 0.5 m.txt", false},
    {"deck d.txt", false},
    {"moves", false},
    {"presets", false},
};

TEST_EACH(a_report_has_no_english_in_another_language, COUNT_OF(commands))
{
    test_skip_if_sanitized();
    speak(PSEUDO_LANGUAGE);
    const Outcome report = shell(FILES "shufflelab %s 2>&1", commands[_i].command);
    const Label given = label_of("%s Deck Opt Fog Sideboard Duh", commands[_i].command);
    assert_no_english(report.out, given.text);
    if (commands[_i].draws)
        assert_no_english(
            shell("shufflelab %s --svg | sed 's/<[^>]*>/ /g'", commands[_i].command).out,
            given.text);
}

TEST_EACH(what_scripts_read_is_the_same_in_any_language, COUNT_OF(commands))
{
    test_skip_if_sanitized();
    const Label script = label_of("shufflelab %s --json; echo $?; shufflelab %s --csv; echo $?",
                                  commands[_i].command, commands[_i].command);
    const char *english = shell_ok(FILES "%s", script.text);
    speak(PSEUDO_LANGUAGE);
    ck_assert_str_eq(shell_ok("%s", script.text), english);
}

TEST(the_help_has_no_english_in_another_language)
{
    speak(PSEUDO_LANGUAGE);
    assert_no_english(
        shell_ok("for command in '' run mixing shuffle search calibrate audit deck; do "
                 "shufflelab $command --help | grep -v '^  .*shufflelab '; done"),
        "OPTIONS");
}
