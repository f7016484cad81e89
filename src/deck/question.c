#include "deck/question.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/macros.h"

#define IN_A_ROW " in a row"

enum { MAX_QUESTION_BYTES = 2400 };

const char *join_word(Join join)
{
    static const char *const words[JOIN_KINDS] = {" and ", " or ", " given "};
    return words[join];
}

/* "2", "2-4", or where `open` allows "2+". Returns what follows, or NULL. */
static const char *read_range(const char *text, bool open, int *low, int *high)
{
    int *const ends[] = {low, high};
    for (int i = 0; i < 2; i++) {
        const size_t digits = strspn(text, "0123456789");
        if (digits == 0 || digits > 6)
            return NULL;
        *ends[i] = *high = (int)strtol(text, NULL, 10);
        text += digits;
        const char *mark = text + strspn(text, " ");
        if (i == 0 && open && *mark == '+') {
            *high = MAX(MAX_CARDS, *low);
            return mark + 1;
        }
        if (i == 1 || *mark != '-')
            break;
        text = mark + 1 + strspn(mark + 1, " ");
    }
    return text;
}

/* Reads "2-4 of ", and returns what follows it; or NULL. */
static const char *read_count(const char *text, Clause *clause)
{
    text = read_range(text + strspn(text, " "), true, &clause->low, &clause->high);
    text = text ? text + strspn(text, " ") : "";
    return text_starts_with(text, "of ") ? text + strlen("of ") : NULL;
}

/* Cuts a closing "in 7" or "in 8-13" off the text. */
static bool cut_places(char *text, Clause *clause, const Game *game, Error *error)
{
    char *in = NULL;
    for (char *at = text; *at; at++)
        in = text_starts_with(at, " in ") ? at : in;
    const char *places = in ? in + strlen(" in ") + strspn(in + strlen(" in "), " ") : "";
    int first = 0;
    int last = 0;
    const char *rest = read_range(places, false, &first, &last);
    clause->end = game->hand;
    clause->of_hand = !in || !rest || *rest;
    if (clause->of_hand)
        return true;
    clause->first = strchr(places, '-') ? first - 1 : 0;
    clause->end = last;
    if (clause->first < 0 || clause->first >= last || last > game->cards)
        return FAIL(error,
                    _("%s are not places of a deck of %d; write 7 for the top seven, or 8-13"),
                    text_quote(places).text, game->cards);
    *in = '\0';
    return true;
}

/* A name may begin with "not", so the whole text is tried first. */
static bool read_cards(Clause *clause, const char *text, const Game *game, Error *error)
{
    clause->any = strcasecmp(text, "any") == 0;
    if (clause->any)
        return game->list || FAIL(error, _("'any' means any one name, so it needs a deck list"));
    if (game_mark(game, text, clause->member, error))
        return true;
    if (!text_starts_with(text, "not ") ||
        !game_mark(game, text + 4 + strspn(text + 4, " "), clause->member, error))
        return false;
    for (int card = 0; card < game->cards; card++)
        clause->member[card] = !clause->member[card];
    return true;
}

/* Likewise a name may end with "in a row". */
static bool read_subject(Clause *clause, const char *text, const Game *game, Error *error)
{
    char storage[MAX_QUESTION_BYTES + 1];
    if (!text_copy(storage, sizeof storage, text))
        return FAIL(error, _("it is longer than the limit of %d bytes"), MAX_QUESTION_BYTES);
    char *what = text_trim(storage);
    if (!cut_places(what, clause, game, error))
        return false;
    what = text_trim(what);
    if (read_cards(clause, what, game, error))
        return true;
    if (!text_ends_with(what, IN_A_ROW))
        return false;
    what[strlen(what) - strlen(IN_A_ROW)] = '\0';
    clause->in_a_row = true;
    clause->end = clause->of_hand ? game->cards : clause->end;
    clause->of_hand = false;
    return read_cards(clause, text_trim(what), game, error);
}

bool clause_parse_subject(Clause *clause, const char *text, const Game *game, Error *error)
{
    return read_subject(clause, text, game, error) &&
           (!clause->in_a_row || FAIL(error, _("'in a row' belongs in a question; see --seen")));
}

bool clause_check_places(const Clause *clause, int hand, Error *error)
{
    return !clause->of_hand || hand > 0 ||
           FAIL(error, _("say how many cards you look at, as in 'lands in 7', or give the size of "
                         "your opening hand with --hand"));
}

bool game_check_places(const Game *game, int hand, Error *error)
{
    for (int i = 0; game && i < game->questions; i++)
        for (int clause = 0; clause < game->question[i].count; clause++)
            if (!clause_check_places(&game->question[i].clauses[clause], hand, error))
                return FAIL_AT(error, "--ask %s", text_quote(game->question[i].text).text);
    return true;
}

/* Finds the next joining word that comes before a count and outside quotes, or else the end. */
static char *find_join(char *text, Join *join)
{
    Clause unused;
    for (bool quoted = false; *text; text++) {
        quoted ^= *text == '"' && (quoted || strchr(text + 1, '"'));
        for (*join = 0; *join < JOIN_KINDS && !quoted; ++*join)
            if (text_starts_with(text, join_word(*join)) &&
                read_count(text + strlen(join_word(*join)), &unused))
                return text;
    }
    return text;
}

static bool parse_clause(Clause *clause, const char *text, const Game *game, Error *error)
{
    *clause = (Clause){.join = clause->join};
    const char *subject = read_count(text, clause);
    if (!subject)
        return FAIL(error,
                    _("write a question like '2-4 of lands in 7' or '5+ of lands in a row'"));
    if (clause->low > clause->high)
        return FAIL(error, _("the count %d-%d runs backwards"), clause->low, clause->high);
    return read_subject(clause, subject, game, error) &&
           (!clause->in_a_row || clause->high >= MAX_CARDS ||
            FAIL(error, _("a row has only a least length; write %d+"), clause->low));
}

/* Parses the shortest clause that the text starts with, since a name may hold a joining word.
 * Returns the end of the clause, or NULL. */
static char *take_clause(Clause *clause, char *text, const Game *game, Join *next, Error *error)
{
    Error later;
    for (char *end = find_join(text, next);; end = find_join(end + 1, next), error = &later) {
        const char cut = *end;
        *end = '\0';
        const bool parsed = parse_clause(clause, text, game, error);
        *end = cut;
        if (parsed || !cut)
            return parsed ? end : NULL;
    }
}

/* With `alike`, nothing tells apart two cards that are both in the group, or both outside it. */
static bool check_coarse_enough(const Clause *clause, const Game *game, Error *error)
{
    int counted[2] = {0, 0};
    if (!game->by_group)
        return true;
    const Group *group = game->by_group->group;
    for (int card = 0; card < game->cards; card++)
        counted[game->situation.kind[card]] += clause->member[card];
    return (!clause->any && (counted[1] == 0 || counted[1] == group->cards) &&
            (counted[0] == 0 || counted[0] == game->cards - group->cards)) ||
           FAIL(error, _("all that counts is which cards are %s, so ask only about those"),
                text_quote(group->name).text);
}

bool question_parse(Question *question, const char *text, const Game *game, Error *error)
{
    char folded[MAX_QUESTION_BYTES + 1];
    *question = (Question){.text = text};
    if (!text_copy(folded, sizeof folded, text))
        return FAIL(error, _("it is longer than the limit of %d bytes"), MAX_QUESTION_BYTES);
    text_fold(folded);
    Join join = JOIN_AND;
    int conditions = 0;
    for (char *rest = folded; question->count < MAX_CLAUSES; rest += strlen(join_word(join))) {
        Clause *clause = &question->clauses[question->count++];
        clause->join = join;
        if ((conditions += join == JOIN_GIVEN) > 1)
            return FAIL(error, _("it may have only one 'given'; join conditions with 'and'"));
        rest = take_clause(clause, rest, game, &join, error);
        if (!rest || !check_coarse_enough(clause, game, error))
            return false;
        if (!*rest)
            return true;
    }
    return FAIL(error, _("it has more than the limit of %d clauses"), MAX_CLAUSES);
}

static bool holds_for_a_name(const Clause *clause, const DeckList *list, const uint16_t *order)
{
    uint16_t held[MAX_CARDS];
    bool holds = false;
    memset(held, 0, sizeof *held * (size_t)list->names);
    for (int place = clause->first; place < clause->end; place++)
        held[list->name_of[order[place]]]++;
    for (int name = 0; name < list->names; name++)
        holds |= held[name] >= clause->low && held[name] <= clause->high;
    return holds;
}

static int longest_row(const Clause *clause, const DeckList *list, const uint16_t *order)
{
    int longest = 0;
    for (int place = clause->first, row = 0; place < clause->end; place++) {
        if (!clause->any)
            row = (row + 1) * clause->member[order[place]];
        else if (row > 0 && list->name_of[order[place]] == list->name_of[order[place - 1]])
            row++;
        else
            row = 1;
        longest = MAX(longest, row);
    }
    return longest;
}

static bool clause_holds(const Clause *clause, const Game *game, const uint16_t *order)
{
    if (clause->in_a_row)
        return longest_row(clause, game->list, order) >= clause->low;
    if (clause->any)
        return holds_for_a_name(clause, game->list, order);
    int held = 0;
    for (int place = clause->first; place < clause->end; place++)
        held += clause->member[order[place]];
    return held >= clause->low && held <= clause->high;
}

Answer question_answer_of_clauses(const Question *question, unsigned held)
{
    bool sides[2] = {false, true}; /* before "given", and after it */
    bool *side = sides;
    bool all = true;
    for (int i = 0; i < question->count; i++) {
        const Join join = question->clauses[i].join;
        if (join != JOIN_AND) {
            *side |= all;
            all = true;
        }
        if (join == JOIN_GIVEN)
            *++side = false;
        all &= held >> i & 1;
    }
    *side |= all;
    return !sides[1] ? ANSWER_LEFT_OUT : sides[0] ? ANSWER_YES : ANSWER_NO;
}

Answer question_answer(const Question *question, const Game *game, const uint16_t *order)
{
    unsigned held = 0;
    for (int i = 0; i < question->count; i++)
        held |= (unsigned)clause_holds(&question->clauses[i], game, order) << i;
    return question_answer_of_clauses(question, held);
}

int question_depth(const Question *question)
{
    int depth = 0;
    for (int i = 0; i < question->count; i++)
        depth = MAX(depth, question->clauses[i].end);
    return depth;
}

bool question_is_of_hand(const Question *question, int hand)
{
    bool of_hand = true;
    for (int i = 0; i < question->count; i++)
        of_hand &= question->clauses[i].first == 0 && question->clauses[i].end == hand &&
                   !question->clauses[i].in_a_row;
    return of_hand;
}
