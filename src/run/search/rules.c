#include "run/search/rules.h"

enum { MAX_WITHIN = 3600, MAX_RULE_MOVES = 20, MAX_PILE_CHOICES = 8 };

static bool read_by_hand(Sequence *sequence, const char *text, Error *error)
{
    if (!sequence_parse(sequence, text, error))
        return false;
    for (const Step *step = sequence->steps; step < sequence_end(sequence); step++)
        if (step->move && step->move->software)
            return FAIL(error, _("%s is done in software; a search takes only moves by hand"),
                        step->move->name);
    return true;
}

static bool read_moves(Rules *rules, const char *text, Error *error)
{
    Sequence *moves = &rules->moves;
    if (!read_by_hand(moves, text, error))
        return false;
    bool plain = moves->length > 0;
    for (const Step *step = moves->steps; step < sequence_end(moves); step = step_next(step))
        plain &= step->move && step->count == 1 && step->inner < CHOICE_STEPS;
    rules->moves_chosen = true;
    if (!plain)
        return FAIL(error, _("list single moves without counts, as in riffle, mash(0.8), cut"));
    if (sequence_rows(moves) > MAX_RULE_MOVES)
        return FAIL(error, _("there are more than the limit of %d moves"), MAX_RULE_MOVES);
    return true;
}

/* "pile(5)" prints as "pile", which here would mean any number of piles. */
static void print_moves(const Rules *rules, Writer *writer)
{
    for (int i = 0; i < sequence_rows(&rules->moves); i++) {
        const Step *step = sequence_row(&rules->moves, i);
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
    if (*text && (!number_read_seconds(text, &seconds) || seconds <= 0 || seconds > MAX_WITHIN))
        return FAIL(error, _("%s is not a number of seconds above 0 and up to %d"),
                    text_quote(text).text, MAX_WITHIN);
    rules->within = seconds;
    return true;
}

static void print_within(const Rules *rules, Writer *writer)
{
    if (rules->within > 0)
        writer_add(writer, "%s", number_exact(rules->within).text);
}

static bool read_reach(Rules *rules, const char *text, Error *error)
{
    rules->reach = 0;
    return !*text || number_read_int(text, LEAST_REACH, MAX_CARDS, &rules->reach, error);
}

static void print_reach(const Rules *rules, Writer *writer)
{
    if (rules->reach > 0)
        writer_add(writer, "%d", rules->reach);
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
    [RULE_MOVES] = {"moves", N_("the moves you can do (default riffle, mash, pile, cut)"),
                    read_moves, print_moves},
    [RULE_WITHIN] = {"within",
                     N_("most seconds of shuffling (default: 60, or 900 beyond your reach)"),
                     read_within, print_within},
    [RULE_BEGIN_WITH] = {"begin-with", N_("steps that always come first, like a counting deal"),
                         read_begin_with, print_begin_with},
    [RULE_END_WITH] = {"end-with", N_("steps that always come last, like the opponent's cut"),
                       read_end_with, print_end_with},
    [RULE_REACH] = {"reach", N_("most cards that you can weave at once; more are split up"),
                    read_reach, print_reach},
};

const Rule *rule_at(RuleId id)
{
    return &rules_table[id];
}

void rules_init(Rules *rules)
{
    const Move *const usual[] = {&move_riffle, &move_mash, &move_pile, &move_cut};
    *rules = (Rules){0};
    for (int i = 0; i < COUNT_OF(usual); i++)
        rules->moves.steps[rules->moves.length++] = step_by_name(usual[i]);
}

static bool take_move(const Step *step, void *context)
{
    Sequence *moves = context;
    const int rows = sequence_rows(moves);
    for (int row = 0; row < rows; row++)
        if (step_same_move(sequence_row(moves, row), step))
            return true;
    for (const Step *part = step; part < step_next(step); part++)
        if (part->move && part->move->software)
            return true;
    if (step->move != &move_cut && step->inner < CHOICE_STEPS) {
        sequence_splice(moves, rows, 0, step, 1 + step->inner);
        moves->steps[moves->length - 1 - step->inner].count = 1;
    }
    return rows < MAX_RULE_MOVES - 3;
}

void rules_take_moves(Rules *rules, const Sequence *sequence, bool with_mash)
{
    Sequence *moves = &rules->moves;
    moves->length = 0;
    sequence_walk(sequence, take_move, moves);
    with_mash |= !sequence_uses(moves, &move_mash) && !sequence_uses(moves, &move_riffle);
    if (with_mash)
        sequence_insert(moves, sequence_rows(moves), &move_mash, NULL);
    sequence_insert(moves, sequence_rows(moves), &move_cut, NULL);
}

bool rules_use_own_mash(const Rules *rules)
{
    for (const Step *step = rules->moves.steps; step < sequence_end(&rules->moves); step++)
        if (step->plain || step->move == &move_my_mash)
            return true;
    return false;
}

static bool is_beyond_reach(const Rules *rules, int cards)
{
    return rules->reach > 0 && cards > rules->reach;
}

double rules_within(const Rules *rules, int cards)
{
    return rules->within > 0 ? rules->within : is_beyond_reach(rules, cards) ? 900 : 60;
}

/* A packet that is still too large is quartered again. */
static void add_divided(Sequence *moves, const Rules *rules, int cards, const Move *way,
                        const Step *weave)
{
    Step steps[CHOICE_STEPS];
    int depth = 0;
    for (; is_beyond_reach(rules, cards); way = &move_quarters) {
        cards = MAX(way->divide(cards), cards - way->divide(cards));
        steps[depth++] = step_of(way);
    }
    steps[depth] = *weave;
    for (int i = 0; i < depth; i++)
        steps[i].inner = (int16_t)(depth - i);
    sequence_splice(moves, sequence_rows(moves), 0, steps, depth + 1);
}

void rules_divide(Rules *rules, int cards)
{
    Sequence moves = {0};
    for (const Step *step = rules->moves.steps; step < sequence_end(&rules->moves);
         step = step_next(step)) {
        if (step->move->weaves && is_beyond_reach(rules, cards)) {
            add_divided(&moves, rules, cards, &move_quarters, step);
            add_divided(&moves, rules, cards, &move_halves, step);
        } else {
            sequence_splice(&moves, sequence_rows(&moves), 0, step, 1 + step->inner);
        }
    }
    rules->moves = moves;
}

static void add_choice(Choices *choices, const Step *step, const Settings *settings)
{
    for (int i = 0; i < choices->count; i++)
        if (step_same_move(choices->steps[i], step))
            return;
    if (choices->count == MAX_CHOICES)
        return;
    memcpy(choices->steps[choices->count], step, sizeof *step * (size_t)(1 + step->inner));
    choices->seconds[choices->count++] = step_seconds(step, settings->cards, &settings->times);
}

static bool add_piles(Choices *choices, const Step *step, const Settings *settings, Error *error)
{
    const int most = settings->cards / 4;
    if (step->typed & 1) {
        if (step->values[0].number > most)
            return FAIL(error, _("moves: %d piles are too many for %d cards; a table allows %d"),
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
        .one_weave = !rules->moves_chosen,
        .cut_between = rules->end_sticks && sequence_uses(&rules->moves, &move_cut),
        .fixed_seconds = sequence_seconds(&rules->begin_with, settings->cards, &settings->times) +
                         sequence_seconds(&rules->end_with, settings->cards, &settings->times)};
    if (choices->fixed_seconds > rules_within(rules, settings->cards))
        return FAIL(error,
                    _("begin-with and end-with alone take %g s; set within to more than that"),
                    choices->fixed_seconds);
    const bool dealt = sequence_deals(&rules->begin_with) + sequence_deals(&rules->end_with) > 0;
    for (const Step *step = rules->moves.steps; step < sequence_end(&rules->moves);
         step = step_next(step)) {
        if (step_deals(step) > 0 && dealt)
            continue;
        if (step->move != &move_pile)
            add_choice(choices, step, settings);
        else if (!add_piles(choices, step, settings, error))
            return false;
    }
    return true;
}
