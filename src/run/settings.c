#include "run/settings.h"
#include "base/memory.h"
#include "shuffle/grouping.h"
#include "stats/fair_chance.h"

#include <inttypes.h>
#include <math.h>
#include <strings.h>

enum { DEFAULT_CARDS = 40, DEFAULT_HAND = 5 };

static bool read_description(Settings *settings, const char *text, Error *error)
{
    char clean[sizeof settings->description];
    if (!text_copy(clean, sizeof clean, text))
        return FAIL(error, "it is longer than the limit of %zu bytes", sizeof clean - 1);
    text_clean(clean);
    return text_copy(settings->description, sizeof settings->description, text_trim(clean));
}

static void print_description(const Settings *settings, Writer *writer)
{
    writer_add(writer, "%s", settings->description);
}

static bool read_trials(Settings *settings, const char *text, Error *error)
{
    return number_read_count(text, 1, MAX_TRIALS, &settings->trials, error);
}

static void print_trials(const Settings *settings, Writer *writer)
{
    writer_add(writer, "%" PRIu64, settings->trials);
}

static bool read_seed(Settings *settings, const char *text, Error *error)
{
    if (!number_read_count(text, 0, MAX_EXACT, &settings->seed, error))
        return false;
    settings->seed_chosen = true;
    return true;
}

static void print_seed(const Settings *settings, Writer *writer)
{
    if (settings->seed_chosen)
        writer_add(writer, "%" PRIu64, settings->seed);
}

static bool read_tolerance(Settings *settings, const char *text, Error *error)
{
    double tolerance = 0;
    if (!number_read_real(text, &tolerance) || tolerance <= 0 || tolerance >= 1)
        return FAIL(error, "%s is not a number between 0 and 1, such as 0.05",
                    text_quote(text).text);
    settings->tolerance = tolerance;
    return true;
}

static void print_tolerance(const Settings *settings, Writer *writer)
{
    writer_add(writer, "%s", number_exact(settings->tolerance).text);
}

static bool read_goal(Settings *settings, const char *text, Error *error)
{
    for (Goal goal = 0; goal < GOAL_COUNT; goal++) {
        if (strcasecmp(text, goal_key(goal)) == 0) {
            settings->goal = goal;
            return true;
        }
    }
    return FAIL(error, "%s is not a goal; give order or hand", text_quote(text).text);
}

static void print_goal(const Settings *settings, Writer *writer)
{
    writer_add(writer, "%s", goal_key(settings->goal));
}

/* "riffle=3, cut=1". Moves that it does not name keep their times. */
static bool read_move_times(Settings *settings, const char *text, Error *error)
{
    char list[1024];
    if (!text_copy(list, sizeof list, text))
        return FAIL(error, "the list is longer than the limit of %zu bytes", sizeof list - 1);
    text_fold(list);
    char *rest = NULL;
    char *item = strtok_r(list, ",", &rest);
    do {
        char *equals = item ? strchr(item, '=') : NULL;
        if (!equals)
            return FAIL(error, "%s is not MOVE=SECONDS, as in riffle=3.5,cut=1",
                        text_quote(item ? item : text).text);
        *equals = '\0';
        if (!move_times_set(&settings->times, text_trim(item), text_trim(equals + 1), error))
            return false;
    } while ((item = strtok_r(NULL, ",", &rest)));
    return true;
}

static void print_move_times(const Settings *settings, Writer *writer)
{
    const char *joint = "";
    for (int i = 0; i < MOVE_COUNT; i++) {
        if (!isnan(settings->times.seconds[i])) {
            writer_add(writer, "%s%s=%s", joint, move_at(i)->name,
                       number_exact(settings->times.seconds[i]).text);
            joint = ", ";
        }
    }
}

#define WHOLE(name, least, most) .field = offsetof(Settings, name), .low = (least), .high = (most)

static const Setting settings_table[SETTING_COUNT] = {
    [SETTING_DESCRIPTION] = {"description", "one line about a preset, for the list of presets",
                             true, .read = read_description, .print = print_description},
    [SETTING_CARDS] = {"cards", "size of the deck, 2 to 1000 (default 40)", true,
                       WHOLE(cards, MIN_CARDS, MAX_CARDS)},
    [SETTING_TRIALS] = {"trials", "decks to shuffle, such as 100k or 1e7 (default 1M)", true,
                        .read = read_trials, .print = print_trials},
    [SETTING_SEED] = {"seed", "the same seed gives the same counts (default: a new one)", true,
                      .read = read_seed, .print = print_seed},
    [SETTING_TOLERANCE] = {"tolerance", "distance from fair that counts as mixed (default 0.05)",
                           true, .read = read_tolerance, .print = print_tolerance},
    [SETTING_GOAL] = {"goal", "judge the whole order, or only the opening hand (default order)",
                      true, .read = read_goal, .print = print_goal},
    [SETTING_HAND] = {"hand", "cards in the opening hand, 1 to 20 (default 5)", true,
                      WHOLE(hand, 1, MAX_HAND)},
    [SETTING_REVEALED] = {"revealed", "cards seen in the last game and put on the bottom", true,
                          WHOLE(revealed, 0, MAX_CARDS)},
    [SETTING_MOVE_TIME] = {"move-time", "your own seconds for moves, as in riffle=3,cut=1", false,
                           .read = read_move_times, .print = print_move_times},
    [SETTING_THREADS] = {"threads", "never changes a result (default: the cores available)", false,
                         WHOLE(threads, 1, MAX_THREADS)},
};

const Setting *setting_at(SettingId id)
{
    return &settings_table[id];
}

bool setting_read(SettingId id, Settings *settings, const char *text, Error *error)
{
    const Setting *setting = &settings_table[id];
    const bool read =
        setting->read ? setting->read(settings, text, error)
                      : number_read_int(text, setting->low, setting->high,
                                        (int *)(void *)((char *)settings + setting->field), error);
    if (settings->list && settings->list->cards != settings->cards) /* it cannot stay */
        settings->list = NULL;
    return read;
}

void setting_print(SettingId id, const Settings *settings, Writer *writer)
{
    const Setting *setting = &settings_table[id];
    const int *whole = (const void *)((const char *)settings + setting->field);
    if (setting->print)
        setting->print(settings, writer);
    else if (*whole >= setting->low)
        writer_add(writer, "%d", *whole);
}

void settings_init(Settings *settings)
{
    *settings = (Settings){.cards = DEFAULT_CARDS,
                           .trials = DEFAULT_TRIALS,
                           .seed = rng_fresh_seed(),
                           .tolerance = 0.05,
                           .coverage = COVERS_MOVES | COVERS_DECKS,
                           .kernels = cpu_level(),
                           .times = move_times_default()};
}

void settings_use_list(Settings *settings, const DeckList *deck)
{
    settings->list = deck;
    settings->cards = deck->cards;
}

static bool grant(Game *game, Wish wish, Error *error)
{
    if (wish.kind != WISH_ASK)
        return (wish.kind == WISH_GROUP ? grouping_add : grouping_start)(game, wish.text, error);
    Question *question = &game->question[game->questions];
    if (!question_parse(question, wish.text, game, error))
        return false;
    fair_chance_find(question, game);
    game->questions++;
    return true;
}

bool settings_settle(Settings *settings, DeckPool *pool, int *dropped, Error *error)
{
    const Game *old = settings->game;
    Wishes *wishes = &settings->wishes;
    if (old && old->listed == settings->list && old->cards == settings->cards &&
        old->hand == settings_hand(settings) && !wishes_differ(&old->wishes, wishes))
        return true;
    settings->game = NULL;
    if (wishes->count == 0 && !(settings->list && settings->list->groups > 0))
        return true;
    Game *game = deck_pool_keep(pool, NEW(Game));
    game->listed = settings->list;
    game->cards = settings->cards;
    game->hand = settings_hand(settings);
    grouping_begin(game);
    for (WishKind kind = 0; kind < WISH_KINDS; kind++) {
        for (int i = 0; i < wishes->count; i++) {
            if (wishes->items[i].kind != kind || grant(game, wishes->items[i], error))
                continue;
            if (!dropped)
                return FAIL_AT(error, "%s %s", wish_key(kind),
                               text_quote(wishes->items[i].text).text);
            wishes_remove(wishes, i--);
            ++*dropped;
        }
    }
    game->wishes = *wishes;
    settings->game = game;
    return true;
}

const DeckList *settings_names(const Settings *settings)
{
    return settings->game ? settings->game->list : settings->list;
}

bool settings_check(const Settings *settings, Error *error)
{
    if (settings->hand >= settings->cards)
        return FAIL(error, "a hand of %d is too large for %d cards; set hand to %d or less",
                    settings->hand, settings->cards, settings->cards - 1);
    if (settings->revealed > settings->cards)
        return FAIL(error,
                    "%d revealed cards are more than the deck has; set revealed to %d or less",
                    settings->revealed, settings->cards);
    return sequence_check_deck(&settings->sequence, settings->cards, error);
}

bool settings_differ(const Settings *a, const Settings *b)
{
    for (SettingId id = 0; id < SETTING_THREADS; id++) {
        GROWING(first);
        GROWING(second);
        setting_print(id, a, &first);
        setting_print(id, b, &second);
        if (strcmp(first.text, second.text) != 0)
            return true;
    }
    return a->list != b->list || wishes_differ(&a->wishes, &b->wishes) ||
           strcmp(sequence_print(&a->sequence).text, sequence_print(&b->sequence).text) != 0;
}

int settings_hand(const Settings *settings)
{
    return settings->hand ? settings->hand : MIN(DEFAULT_HAND, settings->cards - 1);
}

int settings_threads(const Settings *settings)
{
    return settings->threads ? settings->threads : cpu_cores();
}

TallyShape settings_shape(const Settings *settings)
{
    const Game *game = settings->game;
    return (TallyShape){.cards = settings->cards,
                        .coverage =
                            settings->coverage | (settings->list ? COVERS_NAMES : 0U) |
                            (settings->revealed ? COVERS_REVEALED : 0U) |
                            (settings->sight.unseen < settings->cards ? COVERS_PLACES : 0U) |
                            (game && game->groups ? COVERS_GROUPS : 0U) |
                            (game && game->questions ? COVERS_QUESTIONS : 0U),
                        .hand = settings_hand(settings),
                        .revealed = settings->revealed,
                        .list = settings_names(settings),
                        .game = game,
                        .sight = settings->sight};
}

double settings_seconds(const Settings *settings)
{
    return sequence_seconds(&settings->sequence, settings->cards, &settings->times);
}
