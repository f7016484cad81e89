#include "shuffle/move.h"

#include <assert.h>
#include <math.h>
#include <stdlib.h>
#include <strings.h>

#include "base/limits.h"
#include "base/text/unicode.h"

enum { MAX_MOVE_SECONDS = 3600 };

/* In the order of the menu: first what people do most, and last what only software does. */
static const Move *const moves[] = {
    &move_riffle,       &move_mash,          &move_cut,           &move_pile,       &move_overhand,
    &move_hindu,        &move_box,           &move_halves,        &move_quarters,   &move_scatter,
    &move_faro,         &move_monge,         &move_top_to_random, &move_transpose,  &move_shelf,
    &move_fisher_yates, &move_draw,          &move_random_sort,   &move_naive_swap, &move_sattolo,
    &move_modulo_bias,  &move_rounded_index, &move_short_range,
};
_Static_assert(COUNT_OF(moves) == MOVE_COUNT, "MOVE_COUNT must match the table");

const Move *move_at(int index)
{
    return moves[index];
}

int move_index(const Move *move)
{
    int index = 0;
    while (index < MOVE_COUNT && strcmp(moves[index]->name, move->name) != 0)
        index++;
    assert(index < MOVE_COUNT);
    return index;
}

int move_param_count(const Move *move)
{
    int count = 0;
    while (count < MAX_PARAMS && move->params[count].name)
        count++;
    return count;
}

typedef struct {
    const char *name;
    const Move *move;
    const char *note;
} OtherName;

/* A name with no move is of a shuffle that we cannot model, and its note is the refusal. */
static const OtherName others[] = {
    {"typical-mash", &move_typical_mash, NULL},
    {"my-mash", &move_my_mash, NULL},
    {"wash", NULL, N_("there is no measured model of a wash, so it cannot be judged")},
    {"リフル", &move_riffle, NULL},
    {"鸽尾", &move_riffle, NULL},
    {"鸽尾式", &move_riffle, NULL},
    {"マッシュ", &move_mash, NULL},
    {"ファロー", &move_mash,
     N_("ファロー was taken as mash, the weave by hand. For the magician's perfect weave, write "
        "faro.")},
    {"插洗", &move_mash, NULL},
    {"对插", &move_mash, NULL},
    {"カット", &move_cut, NULL},
    {"切牌", &move_cut, NULL},
    {"ディール", &move_pile, NULL},
    {"分堆", &move_pile, NULL},
    {"ヒンズー", &move_hindu, NULL},
    {"ヒンドゥー", &move_hindu, NULL},
    {"印度", &move_hindu, NULL},
    {"印度式", &move_hindu, NULL},
    {"オーバーハンド", &move_overhand, NULL},
    {"过手", &move_overhand, NULL},
    {"パーフェクト", &move_faro, NULL},
    {"完美", &move_faro, NULL},
};

/* Players may add "shuffle" to a name in their own language. */
static const OtherName *other_name(const char *name)
{
    static const char *const endings[] = {"", "シャッフル", "洗牌"};
    char *key = name_key(name);
    const OtherName *found = NULL;
    for (const OtherName *other = others; other < others + COUNT_OF(others); other++)
        for (int i = 0; i < COUNT_OF(endings); i++)
            if (strcmp(key, label_of("%s%s", other->name, endings[i]).text) == 0)
                found = other;
    free(key);
    return found;
}

const Move *move_find(const char *name, Error *error)
{
    Label plain = label_of("%s", name);
    for (char *mark = strchr(plain.text, '_'); mark; mark = strchr(mark, '_'))
        *mark = '-';
    Suggestion suggestion = {.typed = plain.text};
    for (int i = 0; i < MOVE_COUNT; i++) {
        const char *names[] = {moves[i]->name, moves[i]->alias};
        for (int j = 0; j < COUNT_OF(names) && names[j]; j++) {
            if (strcasecmp(plain.text, names[j]) == 0)
                return moves[i];
            suggestion_offer(&suggestion, names[j]);
        }
    }
    const OtherName *other = other_name(plain.text);
    if (other && !other->move)
        error_set(error, "%s", _(other->note));
    if (other)
        return other->move;
    suggestion_offer(&suggestion, move_typical_mash.name);
    suggestion_offer(&suggestion, move_my_mash.name);
    if (suggestion_is_close(&suggestion))
        error_set(error, _("unknown move %s; did you mean '%s'?"), text_quote(name).text,
                  suggestion.nearest);
    else
        error_set(error, _("unknown move %s; 'shufflelab moves' lists them"),
                  text_quote(name).text);
    return NULL;
}

bool move_is_called(const Move *move, const char *start)
{
    const OtherName *whole = other_name(start);
    bool called =
        (whole && whole->move == move) || (move->alias && text_starts_with(move->alias, start));
    for (const OtherName *other = others; other < others + COUNT_OF(others); other++)
        called |= other->move == move && text_starts_with(other->name, start);
    return called;
}

const char *move_note_on_name(const char *name)
{
    return other_name(name) ? other_name(name)->note : NULL;
}

void move_apply(const Move *move, const Args *args, Batch *batch)
{
    if (move->run) {
        move->run(args, batch);
        return;
    }
    uint16_t unmoved[MAX_CARDS];
    uint16_t order[MAX_CARDS];
    order_reset(unmoved, batch->cards);
    for (int deck = 0; deck < BATCH_DECKS; deck++) {
        memcpy(order, unmoved, sizeof *order * (size_t)batch->cards);
        move->arrange(args, &batch->rng, order);
        batch_arrange(batch, deck, order);
    }
    batch_flip(batch);
}

bool move_is_fixed(const Move *move, const Args *args)
{
    return move->fixed_with ? move->fixed_with(args) : move->fixed;
}

Entropy move_entropy(const Move *move, const Args *args)
{
    return move_is_fixed(move, args) ? (Entropy){0} : move->entropy(args);
}

Role move_role(const Move *move, const Args *args)
{
    return move->role_with ? move->role_with(args) : move->role;
}

double move_seconds(const Move *move, const Args *args, const MoveTimes *times)
{
    if (move->software)
        return NAN;
    double own = times->seconds[move_index(move)];
    if (!isnan(own))
        return own;
    if (move->cuts)
        return move->cuts * move_seconds(&move_cut, args, times);
    return move->seconds + (move->extra_seconds ? move->extra_seconds(args) : 0);
}

MoveTimes move_times_default(void)
{
    MoveTimes times = {.recorded = 0};
    for (int i = 0; i < MOVE_COUNT; i++)
        times.seconds[i] = NAN;
    return times;
}

bool move_times_set(MoveTimes *times, const char *name, const char *seconds, Error *error)
{
    const Move *move = move_find(name, error);
    if (!move)
        return false;
    move = move == &move_typical_mash || move == &move_my_mash ? &move_mash : move;
    if (move->software)
        return FAIL(error, _("%s is done in software and takes no hand time"), move->name);
    double value = 0;
    if (!number_read_seconds(seconds, &value) || value > MAX_MOVE_SECONDS)
        return FAIL(error, _("%s is not a time for %s; give 0 to %d seconds, such as 2.5"),
                    text_quote(seconds).text, move->name, MAX_MOVE_SECONDS);
    times->seconds[move_index(move)] = value;
    return true;
}
