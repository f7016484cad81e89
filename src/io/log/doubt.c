#include "io/log/doubt.h"

#include <string.h>

enum { SHOWN_COLUMNS = 52 };

void fields_add(LogFields *fields, const char *name, size_t length)
{
    Label label = label_of("%.*s", (int)length, name);
    text_clean(label.text);
    for (int i = 0; i < fields->count; i++)
        if (strcmp(fields->names[i].text, label.text) == 0)
            return;
    fields->has_more |= fields->count == MAX_ANSWERS;
    if (length > 0 && !fields->has_more)
        fields->names[fields->count++] = label;
}

/* As they are typed, each after a space. */
static Label options_of(LogAnswer answer)
{
    const LogOptions *set = &answer.options;
    return label_of("%s%s%s%s%s%s", set->cards ? label_of(" -n %d", set->cards).text : "",
                    set->counted ? " --counted" : "", set->uncounted ? " --uncounted" : "",
                    set->unordered ? " --unordered" : "", set->ordered ? " --ordered" : "",
                    set->hand ? label_of(" --hand %d", set->hand).text : "");
}

void doubt_offer(LogDoubt *doubt, char *line, Label question, LogAnswer answer)
{
    text_clean(line);
    Writer shown = WRITER(doubt->line.text);
    writer_add_ends(&shown, text_trim(line), SHOWN_COLUMNS);
    error_set(&doubt->question, "%s", question.text);
    doubt->answers[0] = answer;
}

bool doubt_ask(LogDoubt *doubt, const Record *line, Label question, LogAnswer yes, LogAnswer no,
               Error *error)
{
    GROWING(words);
    writer_add(&words, "%s ", line->outside.before);
    for (int i = 0; i < line->count; i++)
        writer_add(&words, line->separated && i < line->count - 1 ? "%s, " : "%s ",
                   record_word(line, i));
    writer_add(&words, "%s", line->outside.after);
    doubt_offer(doubt, words.text, question, yes);
    doubt->answers[1] = no;
    return FAIL(error, _("%s If so, give %s; if not, give %s"), question.text,
                options_of(yes).text + 1, options_of(no).text + 1);
}

bool doubt_ask_field(LogDoubt *doubt, const LogFields *fields, Error *error)
{
    GROWING(names);
    for (int i = 0; i < fields->count; i++)
        writer_add_choice(&names, label_of("'%s'", fields->names[i].text).text, i,
                          fields->count + fields->has_more);
    if (fields->has_more)
        writer_add_choice(&names, "...", 1, 2);
    *doubt = (LogDoubt){.fields = *fields};
    error_set(&doubt->question, _("Which field holds the shuffled deck?"));
    return FAIL(error, _("%s Give --field %s"), doubt->question.message, names.text);
}

int doubt_answers(const LogDoubt *doubt)
{
    return doubt->answers[0].words ? 1 + (doubt->answers[1].words != NULL) : doubt->fields.count;
}

const char *doubt_words(const LogDoubt *doubt, int answer)
{
    return doubt->fields.count ? doubt->fields.names[answer].text : doubt->answers[answer].words;
}

void doubt_settle(const LogDoubt *doubt, int answer, LogOptions *options)
{
    if (doubt->fields.count) {
        options->field = doubt_words(doubt, answer);
        return;
    }
    const LogOptions *set = &doubt->answers[answer].options;
    options->cards = set->cards ? set->cards : options->cards;
    options->hand = set->hand ? set->hand : options->hand;
    options->counted |= set->counted;
    options->uncounted |= set->uncounted;
    options->unordered = (options->unordered || set->unordered) && !set->ordered;
    options->ordered |= set->ordered;
}
