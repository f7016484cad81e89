/* Whole screens against their copies in tests/data/screens. `make screens` renews the copies.
 *
 * They are drawn without colour, so that the text shows the maps too. */
#include <stdlib.h>

#include "tests/support/language.h"
#include "tests/support/shell.h"
#include "tests/ui/driver.h"

#define FLAT "riffle x3, cut, riffle x3, cut" /* an even map of a deck that is not mixed */
#define LIST "8 Forest\n8 Island\n4 Llanowar Elves\n4 山札\n"
#define ASKED \
    "g  \x1b" \
    "A\t2\t4\n" /* two names are lands, and a question is about them */

static const struct {
    const char *name, *sequence;
    int cards;
    const char *list; /* to paste first, or NULL */
    const char *keys; /* a '|' waits for the work in hand */
} screens[] = {
    {"opening", "riffle x3", 40, NULL, ""},
    {"opening-140x45", "riffle x3", 40, NULL, ""},
    {"key-chart", FLAT, 40, NULL, ""},
    {"inspector", "riffle x8", 13, NULL, "ijj"},
    {"names", "riffle x2", 24, LIST, "\x1b"},
    {"neighbours", "riffle x2", 13, NULL, "2"},
    {"order", "riffle x2", 13, NULL, "3"},
    {"mixing", "riffle x3", 13, NULL, "4"},
    {"deck", "riffle, cut, overhand", 13, NULL, "5"},
    {"hands", "riffle x2", 24, LIST, ASKED "\x1b"},
    {"pins", "riffle x2", 13, NULL, "|p:\x15riffle x8\n7"},
    {"actions", "riffle", 13, NULL, "/"},
    {"moves", "riffle", 13, NULL, "acut"},
    {"step", "cut", 13, NULL, "\n"},
    {"refusal", "riffle", 13, NULL, ":, rifle\n"},
    {"settings", "riffle", 13, NULL, ","},
    {"deck-editor", "riffle", 24, LIST, "g  "},
    {"questions", "riffle", 24, LIST, ASKED},
    {"search", "riffle", 4, NULL, "|b"},
    {"presets", "riffle", 13, NULL, "o"},
    {"export", "riffle", 13, NULL, "e"},
    {"recorder", "riffle", 13, NULL, "hututt"},
    {"audit", "riffle", 13, NULL, "L"},
    {"help", "riffle", 13, NULL, "?"},
};

/* The side panel names the repair once the mixing curve has looked for one. */
static void await_repair(Lab *lab)
{
    for (; lab_needs_repair(lab); await_news(lab)) {
        const Curve *curve = tasks_state(lab->tasks, &task_curve).output;
        if (curve && curve->repaired)
            return;
    }
}

static void assert_same_as_copy(const char *screen, const char *path)
{
    FILE *file = fopen(getenv("REWRITE_SCREENS") ? path : "screen", "w");
    for (const char *line = screen; *line; line = strchr(line, '\n') + 1) {
        int length = (int)strcspn(line, "\n");
        while (length > 0 && line[length - 1] == ' ')
            length--;
        fprintf(file, "%.*s\n", length, line);
    }
    ck_assert_int_eq(fclose(file), 0);
    if (getenv("REWRITE_SCREENS"))
        return;
    const Outcome difference = shell("diff '%s' screen", path);
    ck_assert_msg(difference.status == 0, "%s differs; if rightly, run 'make screens'\n%.3000s%s",
                  path, difference.out, difference.err);
}

static Lab *open_screen(int index)
{
    Lab *lab = open_lab(screens[index].sequence, screens[index].cards, 10000);
    lab->look = (Look){0, true};
    lab->hinting = text_starts_with(screens[index].name, "opening");
    if (strstr(screens[index].name, "140x45")) {
        lab->width = 140;
        lab->height = 45;
    }
    if (screens[index].list) {
        type(lab, "l");
        paste(lab, screens[index].list);
    }
    for (const char *key = screens[index].keys; *key; key++) {
        if (*key == '|')
            settle(lab);
        else
            press(lab, (Event){.key = (uint32_t)*key});
    }
    settle(lab);
    await_repair(lab);
    return lab;
}

TEST_EACH(a_screen_is_as_its_stored_copy, COUNT_OF(screens))
{
    test_skip_if_sanitized();
    const Label path = label_of("%s/tests/data/screens/%s.txt", realpath(".", (char[PATH_MAX]){0}),
                                screens[_i].name);
    Lab *lab = open_screen(_i);
    assert_same_as_copy(look_at(lab), path.text);
    lab_free(lab);
}

TEST_EACH(a_screen_has_no_english_in_another_language, COUNT_OF(screens))
{
    test_skip_if_sanitized();
    speak(PSEUDO_LANGUAGE);
    Lab *lab = open_screen(_i);
    assert_no_english(look_at(lab), label_of("%s %s of lands XXX", LIST, screens[_i].keys).text);
    lab_free(lab);
}
