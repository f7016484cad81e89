/* The manual must be true: its commands run and print what it shows, its links lead somewhere, and
 * it leaves out no option or move. */
#include <glob.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/files/path.h"
#include "base/text/text.h"
#include "cli/options.h"
#include "tests/support/test.h"

enum { TEXT_BYTES = 1 << 16 };

typedef struct {
    char text[TEXT_BYTES];
} Text;

static void read_all(FILE *stream, Text *text)
{
    ck_assert_ptr_nonnull(stream);
    const size_t length = fread(text->text, 1, sizeof text->text, stream);
    ck_assert_uint_lt(length, sizeof text->text);
    text->text[length] = '\0';
}

static void read_page(const char *path, Text *page)
{
    FILE *stream = fopen(path, "r");
    ck_assert_msg(stream != NULL, "%s is missing", path);
    read_all(stream, page);
    fclose(stream);
}

/* Runs a script in the test's folder, with the program on the PATH and the source tree in $TOP. */
static bool run_script(const char *shell, const char *script, Text *output)
{
    ck_assert_msg(getenv("SHUFFLELAB") != NULL, "SHUFFLELAB must name the program");
    setenv("FOLDER", test_folder(), 1);
    setenv("SCRIPT", script, 1);
    setenv("RUN_WITH", shell, 1);
    FILE *stream = popen("export TOP=\"$PWD\" PATH=\"${SHUFFLELAB%/*}:$PATH\"; cd \"$FOLDER\" && "
                         "$RUN_WITH -c \"$SCRIPT\" </dev/null 2>&1",
                         "r");
    read_all(stream, output);
    return pclose(stream) == 0;
}

static bool has_tool(const char *tool)
{
    static Text output;
    return run_script("sh", label_of("command -v %s", tool).text, &output);
}

/* What a block lacks here, or NULL. */
static const char *lack_of(const char *block)
{
    static const char *const tools[] = {"node", "python3", "parallel", "cc"};
    for (int i = 0; i < COUNT_OF(tools); i++)
        if (strstr(block, label_of("\n%s ", tools[i]).text) && !has_tool(tools[i]))
            return tools[i];
    return NULL;
}

/* "Quickest found: mash x8, 20 s by hand." must stand on the page as "`mash x8`, 20 s", and several
 * answers in the order in which they were printed. */
static void assert_answers_shown(const char *path, const char *page, const char *output)
{
    static const char opening[] = "Quickest found: ";
    while ((output = strstr(output, opening))) {
        output += strlen(opening);
        const char *end = strstr(output, " by hand");
        ck_assert_ptr_nonnull(end);
        const char *comma = end;
        while (comma > output && *comma != ',')
            comma--;
        const Label answer =
            label_of("`%.*s`%.*s", (int)(comma - output), output, (int)(end - comma), comma);
        page = strstr(page, answer.text);
        ck_assert_msg(page != NULL, "%s does not give the search's answer %s", path, answer.text);
    }
}

static void join_lines(char *text)
{
    for (char *at = text; (at = strchr(at, '\n'));)
        *at = ' ';
}

/* A `text` block right after a command shows a part of its output, however the lines were broken.
 */
static void assert_output_shown(const char *path, const char *after_command, char *output)
{
    static const char fence[] = "\n```\n```text\n";
    static Text shown;
    if (!text_starts_with(after_command, fence))
        return;
    const char *first = after_command + strlen(fence);
    snprintf(shown.text, sizeof shown.text, "%.*s", (int)(strstr(first, "\n```") - first), first);
    join_lines(shown.text);
    join_lines(output);
    ck_assert_msg(strstr(output, shown.text), "%s shows\n%.500s\nand not\n%.2000s", path,
                  shown.text, output);
}

/* Returns what a block lacked, or NULL. They share a folder, so each can use the files of those
 * before. */
static const char *run_page(const char *path)
{
    static const char fence[] = "\n```sh\n";
    static Text page, block, output;
    const char *lacking = NULL;
    read_page(path, &page);
    for (const char *at = page.text; (at = strstr(at, fence));) {
        at += strlen(fence) - 1; /* so that every line of the block follows a newline */
        const char *end = strstr(at, "\n```");
        ck_assert_msg(end != NULL, "%s: a block is never closed", path);
        snprintf(block.text, sizeof block.text, "%.*s\n", (int)(end - at), at);
        if (lack_of(block.text)) {
            lacking = lack_of(block.text);
            continue;
        }
        ck_assert_msg(run_script("sh -e", block.text, &output), "%s:%.1000s\nfailed:\n%.2000s",
                      path, block.text, output.text);
        if (strcmp(path_name(path), "quickest-shuffle.md") == 0)
            assert_answers_shown(path, page.text, output.text);
        assert_output_shown(path, end, output.text);
    }
    return lacking;
}

static glob_t pages;

static int find_pages(void)
{
    globfree(&pages);
    glob("README.md", 0, NULL, &pages);
    glob("docs/*.md", GLOB_APPEND, NULL, &pages);
    return MAX((int)pages.gl_pathc, 1);
}

TEST_EACH(the_commands_in_the_manual_run, find_pages())
{
    test_skip_if_sanitized();
    ck_assert_uint_gt(pages.gl_pathc, 1);
    const char *lacking = run_page(pages.gl_pathv[_i]);
    if (lacking)
        test_skip(label_of("a block of %s needs %s", pages.gl_pathv[_i], lacking).text);
}

/* `link` is a path from the folder of `page`, or an anchor, or both. */
static bool leads_somewhere(const char *page, const char *link)
{
    static Text output;
    setenv("PAGE", page, 1);
    setenv("LINK", link, 1);
    return run_script("sh",
                      "cd \"$TOP/$(dirname $PAGE)\"; file=${LINK%#*}; file=${file:-${PAGE##*/}}\n"
                      "case $LINK in *#*) ;; *) exec test -e \"$file\" ;; esac\n"
                      "sed -n 's/^##* //p' \"$file\" | tr 'A-Z ' 'a-z-' | tr -cd 'a-z0-9\\n-' |"
                      "grep -qx -- \"${LINK#*#}\"",
                      &output);
}

TEST_EACH(the_links_in_the_manual_lead_somewhere, find_pages())
{
    static Text page;
    const char *path = pages.gl_pathv[_i];
    read_page(path, &page);
    for (const char *at = page.text; (at = strstr(at, "](")); at += 2) {
        const Label link = label_of("%.*s", (int)strcspn(at + 2, ")"), at + 2);
        ck_assert_msg(leads_somewhere(path, link.text), "%s: no %s", path, link.text);
    }
}

static void assert_mentions(const char *path, const char *before, const char *name)
{
    static Text page;
    read_page(path, &page);
    char *kept = page.text; /* roff writes a hyphen as \- */
    for (const char *at = page.text; *at; at++)
        if (*at != '\\')
            *kept++ = *at;
    *kept = '\0';

    const Label words = label_of("%s%s", before, name);
    const char *at = page.text;
    do {
        at = strstr(at, words.text);
        ck_assert_msg(at != NULL, "%s does not mention %s", path, words.text);
        at += strlen(words.text);
    } while (is_letter(*at) || *at == '-');
}

TEST(the_manual_has_every_command_and_move)
{
    for (int id = 1; command_at(id); id++) {
        assert_mentions("docs/commands.md", "`shufflelab ", command_at(id)->name);
        assert_mentions("docs/shufflelab.1", ".B ", command_at(id)->name);
    }
    for (int i = 0; i < MOVE_COUNT; i++) {
        assert_mentions("docs/sequences.md", "| `", move_at(i)->name);
        assert_mentions("docs/shufflelab.1", " ", move_at(i)->name);
    }
}

/* What bash offers for the last of some words, each offer followed by a space. */
static const char *complete(const char *words)
{
    static Text output;
    setenv("WORDS", words, 1);
    ck_assert_msg(run_script("bash",
                             ". \"$TOP/src/cli/completion.bash\"; touch deck.txt mine.ini\n"
                             "eval \"COMP_WORDS=(shufflelab $WORDS)\"\n"
                             "COMP_CWORD=$((${#COMP_WORDS[@]} - 1))\n"
                             "_shufflelab shufflelab \"${COMP_WORDS[COMP_CWORD]}\" "
                             "\"${COMP_WORDS[COMP_CWORD - 1]}\"\n"
                             "for offer in \"${COMPREPLY[@]}\"; do printf '%s ' \"$offer\"; done",
                             &output),
                  "%.2000s", output.text);
    return output.text;
}

static const struct {
    const char *words, *offers;
} completions[] = {
    {"''", "run mixing shuffle search calibrate audit deck moves presets "},
    {"mi", "mixing "},
    {"rif", "riffle "},
    {"run --to", "--tolerance "},
    {"-n 60 search --wi", "--within "},
    {"run --wi", ""},
    {"run -n ''", ""},
    {"run --json ov", "overhand "},
    {"run pil", "pile "},
    {"run --goal ''", "order hand "},
    {"run --goal = h", "hand "},
    {"run --matrix n", "neighbours names "},
    {"run --move-time ri", "riffle= "},
    {"search --moves riffle,ma", "riffle,mash "},
    {"-p sev", "seven-riffles "},
    {"run --preset mi", "mine.ini "},
    {"run --deck de", "deck.txt "},
    {"audit de", "deck.txt "},
};

TEST_EACH(bash_completes, COUNT_OF(completions))
{
    const char *offers = complete(completions[_i].words);
    ck_assert_str_eq(offers, completions[_i].offers);
}

TEST_EACH(bash_offers_the_options_of_each_command, __builtin_popcount(FOR_ALL))
{
    const char *name = command_at(_i)->name;
    const char *offers = complete(label_of("%s --", name ? name : "").text);
    for (int i = 0; option_at(i); i++) {
        const bool offered = strstr(offers, label_of("--%s ", option_at(i)->name).text) != NULL;
        ck_assert_msg(offered == ((option_at(i)->commands & command_at(_i)->bit) != 0),
                      "--%s in: %s", option_at(i)->name, offers);
    }
}
