/* Each option is described once, in the program's table. The manual's lists are made from it, and
 * `make docs` rewrites them. */
#include <stdlib.h>

#include "cli/settings_from_args.h"
#include "run/setting_table.h"
#include "tests/support/shell.h"

static void add_escaped(Writer *page, const char *text, char special)
{
    for (; *text; text++)
        writer_add(page, "%s%c", *text == special ? "\\" : "", *text);
}

static Label usage_of(const Option *option)
{
    return label_of("%s--%s%s%s", option->letter ? label_of("-%c, ", option->letter).text : "",
                    option->name, option->value ? " " : "", option->value ? option->value : "");
}

static Label takers_of(const Option *option)
{
    Label takers;
    Writer writer = WRITER(takers.text);
    for (int id = 0; command_at(id); id++)
        if (option->commands & command_at(id)->bit)
            writer_add(&writer, "%s%s", writer.length ? ", " : "",
                       id ? command_at(id)->name : "laboratory");
    return takers;
}

static void add_markdown(Writer *page)
{
    writer_add(page, "| Option | Meaning |\n|---|---|\n");
    for (int i = 0; option_at(i); i++) {
        writer_add(page, "| `");
        add_escaped(page, usage_of(option_at(i)).text, '|');
        writer_add(page, "` | %s |\n", option_help(option_at(i)));
    }
}

static void add_roff(Writer *page)
{
    for (int i = 0; option_at(i); i++) {
        writer_add(page, ".TP\n.B ");
        add_escaped(page, usage_of(option_at(i)).text, '-');
        writer_add(page, "\n");
        add_escaped(page, option_help(option_at(i)), '-');
        writer_add(page, "\n");
        if (__builtin_popcount(option_at(i)->commands) <= 2) /* it makes sense only with them */
            writer_add(page, ".RI [ \"%s\" ]\n", takers_of(option_at(i)).text);
    }
}

static const struct {
    const char *path, *begins, *ends;
    void (*add)(Writer *page);
} lists[] = {
    {"docs/commands.md", "<!-- make docs -->\n\n", "\n<!-- end -->", add_markdown},
    {"docs/shufflelab.1", ".\\\" make docs\n", ".\\\" end", add_roff},
};

TEST_EACH(the_lists_of_options_are_those_of_the_table, COUNT_OF(lists))
{
    const char *old = shell_ok("cat \"$SOURCE/%s\"", lists[_i].path);
    const char *begin = strstr(old, lists[_i].begins);
    const char *end = strstr(old, lists[_i].ends);
    ck_assert(begin && end);
    GROWING(page);
    writer_add(&page, "%.*s%s", (int)(begin - old), old, lists[_i].begins);
    lists[_i].add(&page);
    writer_add(&page, "%s", end);
    FILE *stream = getenv("REWRITE_MANUAL") ? fopen(lists[_i].path, "w") : NULL;
    if (stream)
        ck_assert(fputs(page.text, stream) >= 0 && fclose(stream) == 0);
    else
        ck_assert_msg(strcmp(page.text, old) == 0, "%s is stale; run 'make docs'", lists[_i].path);
}

/* Everything that an option can decide, as text. */
static void describe(const Request *request, Writer *text)
{
    Settings settings = request->settings;
    settings.hand = settings_hand(&settings);
    for (SettingId id = 0; id < SETTING_COUNT; id++)
        setting_print(id, &settings, text);
    for (RuleId id = 0; id < RULE_COUNT; id++)
        rule_at(id)->print(&request->rules, text);
    writer_add(text, " %d %d %d", (int)request->count, request->export.matrix,
               request->export.scale);
}

/* "(default 40)" names a value, where "(default: a new one)" only describes it. */
TEST(a_default_that_the_help_names_is_the_default)
{
    int named = 0;
    for (const Option *option = option_at(0); option;
         option = option_at((int)(option - option_at(0)) + 1)) {
        const char *value = strstr(option_help(option), "(default ");
        if (!value)
            continue;
        value += strlen("(default ");
        GROWING(before);
        GROWING(after);
        Request *request = request_create();
        describe(request, &before);
        ck_assert(
            option->read(request, option, label_of("%.*s", (int)strcspn(value, ")"), value).text));
        describe(request, &after);
        ck_assert_str_eq(after.text, before.text);
        free(request);
        named++;
    }
    ck_assert_int_ge(named, 9);
}
