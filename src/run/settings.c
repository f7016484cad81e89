#include "run/settings.h"

#include "base/memory.h"
#include "deck/grouping.h"
#include "stats/fair/question_chance.h"

enum { DEFAULT_CARDS = 40, DEFAULT_HAND = 5 };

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

static bool add_item(Game *game, SpecItem item, Arena *arena, Error *error)
{
    if (item.kind == SPEC_KNOWN)
        return grouping_know(game, item.text, error);
    if (item.kind == SPEC_ALIKE)
        return grouping_liken(game, item.text, arena, error);
    if (item.kind != SPEC_ASK)
        return (item.kind == SPEC_GROUP ? grouping_add : grouping_start)(game, item.text, error);
    Question *question = &game->question[game->questions];
    if (!question_parse(question, item.text, game, error) ||
        !question_chance_find(question, game, error))
        return false;
    if (game->by_group)
        game->by_group->question[game->by_group->questions++] = *question;
    game->questions++;
    return true;
}

static void find_fair_streaks(Game *game)
{
    for (Group *group = game->group; group < game->group + game->groups; group++) {
        group->fair_longest[STREAK_RUN] = longest_run_mean(group->cards, game->cards);
        group->fair_longest[STREAK_DROUGHT] =
            longest_run_mean(game->cards - group->cards, game->cards);
    }
}

bool settings_settle(Settings *settings, Arena *arena, int *dropped, Error *error)
{
    const Game *old = settings->game;
    GameSpec *game_spec = &settings->game_spec;
    if (old && old->listed == settings->list && old->cards == settings->cards &&
        old->hand == settings_hand(settings) && !game_spec_differ(&old->game_spec, game_spec))
        return true;
    settings->game = NULL;
    if (game_spec->count == 0 && !(settings->list && settings->list->groups > 0))
        return true;
    Game *game = arena_keep(arena, NEW(Game));
    game->listed = settings->list;
    game->cards = settings->cards;
    game->hand = settings_hand(settings);
    grouping_begin(game);
    for (SpecKind kind = 0; kind < SPEC_KINDS; kind++) {
        for (int i = 0; i < game_spec->count; i++) {
            if (game_spec->items[i].kind != kind ||
                add_item(game, game_spec->items[i], arena, error))
                continue;
            if (!dropped)
                return FAIL_AT(error, "%s %s", spec_key(kind),
                               text_quote(game_spec->items[i].text).text);
            game_spec_remove(game_spec, i--);
            ++*dropped;
        }
    }
    find_fair_streaks(game->by_group ? game->by_group : game);
    game->game_spec = *game_spec;
    settings->game = game;
    return true;
}

bool settings_check(const Settings *settings, Error *error)
{
    if (settings->hand >= settings->cards)
        return FAIL(error, _("a hand of %d is too large for %d cards; set hand to %d or less"),
                    settings->hand, settings->cards, settings->cards - 1);
    if (settings->revealed > settings->cards)
        return FAIL(error,
                    _("%d revealed cards are more than the deck has; set revealed to %d or less"),
                    settings->revealed, settings->cards);
    return sequence_check_deck(&settings->sequence, settings->cards, error);
}

int settings_hand(const Settings *settings)
{
    return settings->hand ? settings->hand : MIN(DEFAULT_HAND, settings->cards - 1);
}

int settings_threads(const Settings *settings)
{
    return settings->threads ? settings->threads : cpu_cores();
}

/* The prelude exchanges cards that are alike, so those of the last game are then lost track of. */
static int revealed_of(const Settings *settings)
{
    const Game *game = settings->game;
    if (game && game_spec_text(&game->game_spec, SPEC_ALIKE))
        return 0;
    if (game && !settings->revealed && game->situation.known_first > 0)
        return game->cards - game->situation.known_first;
    return settings->revealed;
}

TallyShape settings_shape(const Settings *settings)
{
    const Game *game = settings->game;
    game = game && game->by_group ? game->by_group : game;
    const DeckList *list = game ? game->list : settings->list;
    const int revealed = revealed_of(settings);
    return (TallyShape){
        .cards = settings->cards,
        .coverage = settings->coverage | (list ? COVERS_NAMES : 0U) |
                    (revealed ? COVERS_REVEALED : 0U) |
                    (settings->observed.unseen < settings->cards ? COVERS_PLACES : 0U) |
                    (game && game->groups ? COVERS_GROUPS : 0U) |
                    (game && game->questions ? COVERS_QUESTIONS : 0U),
        .hand = settings_hand(settings),
        .revealed = revealed,
        .list = list,
        .game = game,
        .observed = settings->observed,
        .gaps = gap_layout(settings->cards, settings->tolerance, settings->observed.may_be_sorted)};
}

double settings_seconds(const Settings *settings)
{
    return sequence_seconds(&settings->sequence, settings->cards, &settings->times);
}
