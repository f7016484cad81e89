#include "shuffle/language/language.h"

enum { BRIEF_PARAMS_BYTES = 22 };

typedef struct {
    Writer writer;
    const char *space; /* a text near the limit may fit only without its spaces */
    bool brief;
} SequencePrinter;

static void print_params(SequencePrinter *printer, const Step *step)
{
    const Move *move = step->move;
    const size_t start = printer->writer.length;
    bool any = false;
    for (int i = 0; i < move_param_count(move); i++) {
        const Param *param = &move->params[i];
        if (param_is_default(param, step->values[i]))
            continue;
        writer_add(&printer->writer, "%s%s", any ? "," : "(", any ? printer->space : "");
        if (i > 0 || (move->names_first_param && *printer->space))
            writer_add(&printer->writer, "%s=", param->name);
        writer_add(&printer->writer, "%s", param_print(param, step->values[i]).text);
        any = true;
    }
    if (printer->brief && printer->writer.length - start > BRIEF_PARAMS_BYTES) {
        printer->writer.length = start;
        writer_add(&printer->writer, "(...");
    }
    if (any)
        writer_add(&printer->writer, ")");
    else if (move == &move_mash) /* without any parameter it would read back as a plain mash */
        writer_add(&printer->writer, "(%s)", param_print(move->params, step->values[0]).text);
}

static void print_steps(SequencePrinter *printer, const Step *first, const Step *end)
{
    for (const Step *step = first; step < end; step = step_next(step)) {
        if (step != first)
            writer_add(&printer->writer, ",%s", printer->space);
        if (step->plain || step->typical) {
            writer_add(&printer->writer, "%s", (step->plain ? move_mash : move_typical_mash).name);
        } else if (step->move) {
            writer_add(&printer->writer, "%s", step->move->name);
            print_params(printer, step);
        }
        if (!step->move || step->inner > 0) {
            writer_add(&printer->writer, "(");
            print_steps(printer, step + 1, step_next(step));
            writer_add(&printer->writer, ")");
        }
        if (step->count != 1)
            writer_add(&printer->writer, "%s%d", *printer->space ? " x" : "*", step->count);
    }
}

static bool print(const Step *first, const Step *end, bool brief, SequenceText *out)
{
    static const char *const spaces[] = {" ", ""};
    for (int i = 0; i < COUNT_OF(spaces); i++) {
        SequencePrinter printer = {WRITER(out->text), spaces[i], brief};
        print_steps(&printer, first, end);
        if (!printer.writer.overflowed)
            return true;
    }
    return false;
}

static SequenceText text_of(const Step *first, const Step *end, bool brief)
{
    SequenceText out;
    print(first, end, brief, &out);
    return out;
}

SequenceText sequence_print(const Sequence *sequence)
{
    return text_of(sequence->steps, sequence_end(sequence), false);
}

SequenceText sequence_print_briefly(const Sequence *sequence)
{
    return text_of(sequence->steps, sequence_end(sequence), true);
}

SequenceText step_print(const Step *step)
{
    return text_of(step, step_next(step), false);
}

SequenceText step_print_briefly(const Step *step)
{
    return text_of(step, step_next(step), true);
}

static int depth_of(const Step *step, const Step *end)
{
    int deepest = 0;
    for (; step < end; step = step_next(step)) {
        int depth = step->inner == 0 ? 0 : 1 + depth_of(step + 1, step_next(step));
        deepest = MAX(deepest, depth);
    }
    return deepest;
}

bool sequence_check_limits(const Sequence *sequence, Error *error)
{
    SequenceText out;
    if (sequence_operations(sequence) > MAX_MOVES)
        return FAIL(error, _("the sequence has more than the limit of %s moves"),
                    number_grouped(MAX_MOVES).text);
    if (depth_of(sequence->steps, sequence_end(sequence)) > MAX_GROUP_DEPTH)
        return FAIL(error, _("groups go deeper than the limit of %d"), MAX_GROUP_DEPTH);
    if (!print(sequence->steps, sequence_end(sequence), false, &out))
        return FAIL(error, _("the sequence is longer than the limit of %d bytes"),
                    MAX_SEQUENCE_BYTES);
    return true;
}
