/* A recursive-descent parser for
 *
 *     steps  = step { ("," | new line) step } [","]
 *     step   = (name ["(" (params | steps) ")"] | "(" steps ")") [("x" | "*") count]
 *     params = [name "="] value { "," name "=" value }
 */
#include "base/text/unicode.h"
#include "shuffle/language/language.h"

typedef struct {
    const char *typed;
    /* One byte for each typed character, folded to lower-case ASCII, so an index is a column. */
    char text[MAX_SEQUENCE_BYTES + 1];
    const char *at;
    Sequence *sequence;
    Error *error;
} Parser;

enum { FOREIGN = 0x7f }; /* stands for any character that the language has no use for */

static void fold(Parser *parser)
{
    char *out = parser->text;
    for (const char *in = parser->typed; *in;) {
        uint32_t character = unicode_fold(utf8_next(&in));
        if (character == '\t' || character == '\r' || character == 0xfeff)
            character = ' ';
        if (character == U'ー') /* what a Japanese keyboard gives for a hyphen */
            character = '-';
        *out++ = (char)(character < FOREIGN ? to_lower((int)character) : FOREIGN);
    }
    *out = '\0';
}

/* What the user typed for the folded text from..to. */
static Label as_typed(const Parser *parser, const char *from, const char *to)
{
    const char *start = parser->typed;
    for (const char *at = parser->text; at < from; at++)
        utf8_next(&start);
    const char *end = start;
    for (; from < to; from++)
        utf8_next(&end);
    return label_of("%.*s", (int)(end - start), start);
}

/* Adds the place to the error that has been set. */
static bool fail_at(const Parser *parser, const char *place)
{
    int line = 1;
    const char *line_start = parser->text;
    for (const char *at = parser->text; at < place; at++) {
        if (*at == '\n') {
            line++;
            line_start = at + 1;
        }
    }
    int column = (int)(place - line_start) + 1;
    if (line > 1)
        return FAIL_AT(parser->error, _("line %d, column %d"), line, column);
    return FAIL_AT(parser->error, _("column %d"), column);
}

static bool fail_expecting(const Parser *parser, const char *expected)
{
    const char *at = parser->at;
    size_t length = strcspn(at, " ,()\n");
    if (*at && *at != '\n')
        error_set(parser->error, _("expected %s, not %s"), expected,
                  text_quote(as_typed(parser, at, at + MAX(length, 1)).text).text);
    else
        error_set(parser->error, _("expected %s before the end"), expected);
    return fail_at(parser, at);
}

/* Sets an error, with the line and column of `place` in front. */
#define FAIL_HERE(parser, place, ...) \
    (error_set((parser)->error, __VA_ARGS__), fail_at(parser, place))

static void skip(Parser *parser, const char *characters)
{
    parser->at += strspn(parser->at, characters);
}

static bool accept(Parser *parser, char character)
{
    skip(parser, " ");
    bool found = *parser->at == character;
    parser->at += found;
    return found;
}

/* Takes the text up to any of `stops`. Foreign characters come back as typed, for messages. */
static Label take_until(Parser *parser, const char *stops)
{
    const char *from = parser->at;
    const char *to = parser->at += strcspn(from, stops);
    while (to > from && to[-1] == ' ')
        to--;
    if (memchr(from, FOREIGN, (size_t)(to - from)))
        return as_typed(parser, from, to);
    return label_of("%.*s", (int)(to - from), from);
}

static bool find_param(const Move *move, const char *name, int *index, Error *error)
{
    Label known;
    Writer writer = WRITER(known.text);
    for (int i = 0; i < move_param_count(move); i++) {
        if (strcmp(name, move->params[i].name) == 0) {
            *index = i;
            return true;
        }
        writer_add_choice(&writer, move->params[i].name, i, move_param_count(move));
    }
    return FAIL(error, _("%s has no parameter %s; it takes %s"), move->name, text_quote(name).text,
                known.text);
}

static bool parse_param(Parser *parser, Step *step, bool first)
{
    const Move *move = step->move;
    const char *start = parser->at;
    int index = 0;
    Label word = take_until(parser, "=,()\n");
    if (accept(parser, '=')) {
        if (!find_param(move, word.text, &index, parser->error))
            return fail_at(parser, start);
        skip(parser, " ");
        start = parser->at;
        word = take_until(parser, "=,()\n");
    } else if (!first) {
        return FAIL_HERE(parser, start,
                         _("only the first parameter may go without its name; write NAME=%s"),
                         text_shorten(word.text, 20).text);
    }
    if (step->typed >> index & 1)
        return FAIL_HERE(parser, start, _("%s is given twice"), move->params[index].name);
    Value value;
    if (!param_read(&move->params[index], word.text, &value, parser->error))
        return fail_at(parser, start);
    step_set(step, index, value);
    return true;
}

static bool parse_params(Parser *parser, const Move *move, Step *step)
{
    for (bool first = true;; first = false) {
        skip(parser, " \n");
        if (accept(parser, ')'))
            return true;
        if (!*parser->at)
            return fail_expecting(parser, "')'");
        if (move_param_count(move) == 0)
            return FAIL_HERE(parser, parser->at,
                             _("%s takes no parameters; to repeat it, write '%s x3'"), move->name,
                             move->name);
        if (!parse_param(parser, step, first))
            return false;
        skip(parser, " \n");
        if (!accept(parser, ',') && *parser->at != ')')
            return fail_expecting(parser, _("',' or ')'"));
    }
}

static bool parse_group(Parser *parser, Step *group, int depth);

/* Without steps of its own, a move that divides the deck mashes each packet. */
static bool parse_packets(Parser *parser, Step *step, int depth)
{
    if (accept(parser, '('))
        return parse_group(parser, step, depth);
    if (parser->sequence->length == MAX_STEPS)
        return fail_expecting(parser, "'('");
    parser->sequence->steps[parser->sequence->length++] = step_by_name(&move_mash);
    step->inner = 1;
    return true;
}

static bool parse_move(Parser *parser, Step *step, int depth)
{
    const char *start = parser->at;
    if (!is_letter(*start) && *start != FOREIGN)
        return fail_expecting(parser, _("a move, such as riffle"));
    Label name = take_until(parser, " ,()*=;\n0123456789");
    const Move *move = move_find(name.text, parser->error);
    if (!move && is_digit(*parser->at) && parser->at[-1] == 'x' && *name.text) { /* "rifflex3" */
        parser->at--;
        name.text[strlen(name.text) - 1] = '\0';
        move = move_find(name.text, parser->error);
    }
    if (!move)
        return fail_at(parser, start);
    *step = step_by_name(move);
    step->note = move_note_on_name(name.text);
    if (move->divide)
        return parse_packets(parser, step, depth);
    return !accept(parser, '(') || parse_params(parser, move, step);
}

static bool parse_count(Parser *parser, Step *step)
{
    if (!accept(parser, 'x') && !accept(parser, '*'))
        return true;
    skip(parser, " ");
    const char *start = parser->at;
    Label count = take_until(parser, " ,()\n;");
    return number_read_int(count.text, 1, MAX_MOVES, &step->count, parser->error) ||
           FAIL_HERE(parser, start,
                     _("the count %s is not a whole number from 1 to the limit of %s moves"),
                     text_quote(count.text).text, number_grouped(MAX_MOVES).text);
}

static bool parse_steps(Parser *parser, int depth);

static bool parse_group(Parser *parser, Step *group, int depth)
{
    const char *start = parser->at - 1;
    if (depth == MAX_GROUP_DEPTH)
        return FAIL_HERE(parser, start, _("groups go deeper than the limit of %d"),
                         MAX_GROUP_DEPTH);
    if (!parse_steps(parser, depth + 1))
        return false;
    group->inner = (int16_t)(sequence_end(parser->sequence) - group - 1);
    if (!accept(parser, ')'))
        return FAIL_HERE(parser, start, _("this '(' is never closed"));
    return group->inner > 0 ||
           FAIL_HERE(parser, start,
                     _("the group is empty; put moves in it, as in (riffle, cut) x2"));
}

static bool parse_step(Parser *parser, int depth)
{
    Sequence *sequence = parser->sequence;
    if (sequence->length == MAX_STEPS)
        return FAIL_HERE(parser, parser->at, _("the sequence has more than the limit of %d steps"),
                         MAX_STEPS);
    Step *step = &sequence->steps[sequence->length++];
    *step = (Step){.count = 1};
    bool parsed = (accept(parser, '(') ? parse_group : parse_move)(parser, step, depth);
    return parsed && parse_count(parser, step);
}

/* Stops at the end of the text, or at the ')' that ends a group. */
static bool parse_steps(Parser *parser, int depth)
{
    for (;;) {
        skip(parser, " \n");
        if (!*parser->at || (*parser->at == ')' && depth > 0))
            return true;
        if (!parse_step(parser, depth))
            return false;
        skip(parser, " ");
        if (is_digit(*parser->at))
            return fail_expecting(parser, _("a count with its x, as in 'riffle x3'"));
        if (*parser->at && !strchr(depth > 0 ? ",\n)" : ",\n", *parser->at))
            return fail_expecting(parser, _("a comma between steps"));
        skip(parser, " \n");
        accept(parser, ',');
    }
}

bool sequence_parse_more(Sequence *sequence, const char *text, Error *error)
{
    if (strlen(text) > MAX_SEQUENCE_BYTES)
        return FAIL(error, _("the sequence is longer than the limit of %d bytes"),
                    MAX_SEQUENCE_BYTES);
    Parser parser = {.typed = text, .sequence = sequence, .error = error};
    parser.at = parser.text;
    fold(&parser);
    return parse_steps(&parser, 0) && sequence_check_limits(sequence, error);
}

bool sequence_parse(Sequence *sequence, const char *text, Error *error)
{
    sequence->length = 0;
    return sequence_parse_more(sequence, text, error);
}
