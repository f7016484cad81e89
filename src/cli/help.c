#include "cli/help.h"

#include "cli/options.h"

static Label usage_of(const Command *command)
{
    static const char *const operands[] = {[TAKES_NOTHING] = "",
                                           [TAKES_SEQUENCE] = " [SEQUENCE]",
                                           [TAKES_FILE] = " FILE",
                                           [TAKES_FILES] = " [FILE...]"};
    return label_of("shufflelab %s%s[OPTIONS]%s", command->name ? command->name : "",
                    command->name ? " " : "", operands[command->takes]);
}

static void add_options(Writer *sheet, const Command *command)
{
    writer_add(sheet, command->name ? _("\n<b>Options\n") : _("\n<b>Options of the laboratory\n"));
    for (int i = 0; option_at(i); i++) {
        const Option *option = option_at(i);
        if (option->commands & command->bit)
            writer_add(sheet, "  %-4s--%s %s\t" WRAP "%s\n",
                       option->letter ? label_of("-%c,", option->letter).text : "", option->name,
                       option->value ? option->value : "", option_help(option));
    }
}

void help_write(Writer *sheet, const Command *command)
{
    if (!command->name) {
        writer_add(sheet, _("A card-shuffle laboratory: is this shuffle fair, and what is the "
                            "quickest one that is?\n\n<b>Usage\n"));
        for (int id = 0; command_at(id); id++)
            writer_add(sheet, "  %s\t" WRAP "%s\n", usage_of(command_at(id)).text,
                       _(command_at(id)->summary));
        writer_add(sheet, _("\nEach command has its own --help.\n"));
    } else {
        writer_add(sheet, _("<b>Usage:</b> %s\n%s\n"), usage_of(command).text,
                   text_as_sentence(_(command->summary)).text);
    }
    if (command->takes == TAKES_SEQUENCE)
        writer_add(sheet,
                   _("\nA SEQUENCE is moves with counts, as in 'riffle x3, cut' or '(mash x2, "
                     "cut(middle)) x3'. 'shufflelab moves' lists them. With no sequence and no "
                     "preset it is riffle x3.\n"));
    if (command->detail)
        writer_add(sheet, "\n%s\n", _(command->detail));
    add_options(sheet, command);
    writer_add(sheet, _("\n<b>Examples\n"));
    for (const char *line = command->examples; *line; line = strchr(line, '\n') + 1)
        writer_add(sheet, "  %.*s\n", (int)strcspn(line, "\n"), line);
}
