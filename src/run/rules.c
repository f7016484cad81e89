#include "run/rules.h"

#include <math.h>

enum { MAX_WITHIN = 3600, MAX_RULE_MOVES = 20, MAX_PILE_CHOICES = 8 };

static bool read_by_hand(Sequence *sequence, const char *text, Error *error)
{
    if (!sequence_parse(sequence, text, error))
        return false;
    for (const Step *step = sequence->steps; step < sequence_end(sequence); step++)
        if (step->move && step->move->software)
            return FAIL(error, "%s is done in software; a search takes only moves by hand",
                        step->move->name);
    return true;
}

static bool read_moves(Rules *rules, const char *text, Error *error)
{
    Sequence *moves = &rules->moves;
    if (!read_by_hand(moves, text, error))
        return false;
    bool plain = moves->length > 0;
    for (const Step *step = moves->steps; step < sequence_end(moves); step++)
        plain &= step->move && step->count == 1;
    if (!plain)
        return FAIL(error, "list single moves without counts, as in riffle, mash(0.8), cut");
    if (moves->length > MAX_RULE_MOVES)
        return FAIL(error, "there are more than the limit of %d moves", MAX_RULE_MOVES);
    return true;
}

/* "pile(5)" prints as "pile", which here would mean any number of piles. */
static void print_moves(const Rules *rules, Writer *writer)
{
    for (int i = 0; i < rules->moves.length; i++) {
        const Step *step = &rules->moves.steps[i];
        const SequenceText text = step_print(step);
        const char *others = strchr(text.text, '(');
        writer_add(writer, "%s", i ? ", " : "");
        if (step->move == &move_pile && (step->typed & 1) &&
            param_is_default(&move_pile.params[0], step->values[0]))
            writer_add(writer, "pile(%d%s%s", step->values[0].number, others ? ", " : ")",
                       others ? others + 1 : "");
        else
            writer_add(writer, "%s", text.text);
    }
}

static bool read_within(Rules *rules, const char *text, Error *error)
{
    double seconds = 0;
    if (!number_read_seconds(text, &seconds) || seconds <= 0 || seconds > MAX_WITHIN)
        return FAIL(error, "%s is not a number of seconds above 0 and up to %d",
                    text_quote(text).text, MAX_WITHIN);
    rules->within = seconds;
    return true;
}

static void print_within(const Rules *rules, Writer *writer)
{
    writer_add(writer, "%s", number_exact(rules->within).text);
}

static bool read_begin_with(Rules *rules, const char *text, Error *error)
{
    return read_by_hand(&rules->begin_with, text, error);
}

static void print_begin_with(const Rules *rules, Writer *writer)
{
    writer_add(writer, "%s", sequence_print(&rules->begin_with).text);
}

static bool read_end_with(Rules *rules, const char *text, Error *error)
{
    return read_by_hand(&rules->end_with, text, error);
}

static void print_end_with(const Rules *rules, Writer *writer)
{
    writer_add(writer, "%s", sequence_print(&rules->end_with).text);
}

static const Rule rules_table[RULE_COUNT] = {
    [RULE_MOVES] = {"moves", "the moves you can do (default riffle, mash, pile, cut)", read_moves,
                    print_moves},
    [RULE_WITHIN] = {"within", "most seconds of shuffling (default 60)", read_within, print_within},
    [RULE_BEGIN_WITH] = {"begin-with", "steps that always come first, like a counting deal",
                         read_begin_with, print_begin_with},
    [RULE_END_WITH] = {"end-with", "steps that always come last, like the opponent's cut",
                       read_end_with, print_end_with},
};

const Rule *rule_at(RuleId id)
{
    return &rules_table[id];
}

void rules_init(Rules *rules)
{
    const Move *const usual[] = {&move_riffle, &move_mash, &move_pile, &move_cut};
    *rules = (Rules){.within = 60};
    for (int i = 0; i < COUNT_OF(usual); i++)
        rules->moves.steps[rules->moves.length++] = step_of(usual[i]);
}

static void add_choice(Choices *choices, const Step *step, const Settings *settings)
{
    for (int i = 0; i < choices->count; i++)
        if (step_same_move(&choices->steps[i], step))
            return;
    if (choices->count == MAX_CHOICES)
        return;
    Args args = step_args(step, settings->cards);
    choices->steps[choices->count] = *step;
    choices->seconds[choices->count++] = move_seconds(step->move, &args, &settings->times);
}

static bool add_piles(Choices *choices, const Step *step, const Settings *settings, Error *error)
{
    const int most = settings->cards / 4;
    if (step->typed & 1) {
        if (step->values[0].number > most)
            return FAIL(error, "moves: %d piles are too many for %d cards; a table allows %d",
                        step->values[0].number, settings->cards, most);
        add_choice(choices, step, settings);
        return true;
    }
    bool divisible = false;
    for (int piles = 2; piles <= most; piles++)
        divisible |= settings->cards % piles == 0;
    Step deal = *step;
    for (int piles = 2, added = 0; piles <= most && added < MAX_PILE_CHOICES; piles++) {
        if (divisible && settings->cards % piles != 0)
            continue;
        deal.values[0].number = piles;
        add_choice(choices, &deal, settings);
        added++;
    }
    return true;
}

bool rules_choices(const Rules *rules, const Settings *settings, Choices *choices, Error *error)
{
    const Sequence *lists[RULE_COUNT] = {[RULE_MOVES] = &rules->moves,
                                         [RULE_BEGIN_WITH] = &rules->begin_with,
                                         [RULE_END_WITH] = &rules->end_with};
    for (int id = 0; id < RULE_COUNT; id++)
        if (lists[id] && !sequence_check_deck(lists[id], settings->cards, error))
            return FAIL_AT(error, "%s", rules_table[id].key);

    *choices = (Choices){
        .fixed_seconds = sequence_seconds(&rules->begin_with, settings->cards, &settings->times) +
                         sequence_seconds(&rules->end_with, settings->cards, &settings->times)};
    if (choices->fixed_seconds > rules->within)
        return FAIL(error, "begin-with and end-with alone take %g s; set within to more than that",
                    choices->fixed_seconds);
    bool dealt = sequence_uses(&rules->begin_with, &move_pile) ||
                 sequence_uses(&rules->end_with, &move_pile);
    for (const Step *step = rules->moves.steps; step < sequence_end(&rules->moves); step++) {
        if (step->move != &move_pile)
            add_choice(choices, step, settings);
        else if (!dealt && !add_piles(choices, step, settings, error))
            return false;
    }
    return true;
}
