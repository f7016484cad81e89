#include "run/advice/situations.h"

#include "run/advice/fewest.h"
#include "run/setting_table.h"

enum { USUAL_SEEN = 3, USUAL_REPEATS = 10 };

SituationChoice situation_choice_of(const Settings *settings)
{
    const Game *game = settings->game;
    const int cards = settings->cards;
    SituationChoice choice = {
        .known = {0, settings->revealed ? settings->revealed : DIVIDE_UP(cards, 4),
                  settings_hand(settings), MIN(USUAL_SEEN, cards - 1)},
        .group = game ? game->groups - 1 : -1};
    if (!game)
        return choice;
    const Situation *situation = &game->situation;
    const int known = situation->known_end - situation->known_first;
    choice.moment = known == cards               ? MOMENT_NEW
                    : situation->known_first > 0 ? MOMENT_BETWEEN_GAMES
                    : known == game->hand        ? MOMENT_MULLIGAN
                                                 : MOMENT_SEEN;
    choice.known[choice.moment] = known;
    if (game_spec_text(&game->game_spec, SPEC_ALIKE))
        choice.concern = game->by_group ? CONCERN_GROUP : CONCERN_NAMES;
    const int named = game->by_group
                          ? game_find_group(game, game->by_group->group->name)
                          : MAX(game_find_group(game, "lands"), game_find_group(game, "land"));
    choice.group = named >= 0 ? named : choice.group;
    return choice;
}

bool situation_choice_apply(const SituationChoice *choice, Settings *settings, Arena *arena,
                            int *dropped, Error *error)
{
    GameSpec *spec = &settings->game_spec;
    if (choice->concern == CONCERN_NAMES && !settings->list)
        return FAIL(error, _("names need a deck list"));
    if (choice->concern == CONCERN_GROUP && choice->group < 0)
        return FAIL(error, _("the deck has no groups"));
    const Label known = label_of(choice->moment == MOMENT_BETWEEN_GAMES ? "bottom %d" : "top %d",
                                 choice->known[choice->moment]);
    const char *alike =
        choice->concern == CONCERN_GROUP ? settings->game->group[choice->group].name : "names";
    game_spec_remove_kind(spec, SPEC_KNOWN);
    game_spec_remove_kind(spec, SPEC_ALIKE);
    return (choice->moment == MOMENT_NEW ||
            game_spec_add(spec, SPEC_KNOWN, known.text, arena, error)) &&
           (choice->concern == CONCERN_CARDS ||
            game_spec_add(spec, SPEC_ALIKE, alike, arena, error)) &&
           settings_settle(settings, arena, dropped, error);
}

void situation_table_init(SituationTable *table, const Settings *settings,
                          const SituationChoice *choice, Arena *arena)
{
    const Sequence *sequence = &settings->sequence;
    *table = (SituationTable){.settings = *settings, .choice = *choice};
    table->settings.trials = DEFAULT_TRIALS; /* too few could never pass, and more take long */
    game_spec_remove_kind(&table->settings.game_spec, SPEC_ASK);
    for (int row = 1; row < sequence_rows(sequence); row++) {
        const Step *best = sequence_row(sequence, table->row);
        const Step *step = sequence_row(sequence, row);
        if (step->count > best->count ||
            (step->count == best->count && step->move && step->move->weaves))
            table->row = row;
    }
    SituationChoice each = *choice;
    for (each.moment = 0; each.moment < MOMENTS; each.moment++) {
        for (each.concern = 0; each.concern < CONCERNS; each.concern++) {
            Settings applied = table->settings;
            Error unused;
            const bool possible = situation_choice_apply(&each, &applied, arena, NULL, &unused);
            table->answers[each.moment][each.concern] =
                (SituationAnswer){.possible = possible, .game = applied.game};
        }
    }
}

/* NULL once all are sure. */
static SituationAnswer *next_answer(SituationTable *table)
{
    for (int i = 0; i < 2 * MOMENTS * CONCERNS; i++) {
        SituationAnswer *answer = &table->answers[i / CONCERNS % MOMENTS][i % CONCERNS];
        if (answer->possible && (i < MOMENTS * CONCERNS ? !answer->repeats : !answer->sure))
            return answer;
    }
    return NULL;
}

bool situation_table_is_for(const SituationTable *table, const Settings *settings)
{
    Settings same = *settings;
    same.trials = table->settings.trials;
    game_spec_remove_kind(&same.game_spec, SPEC_ASK);
    return !settings_differ(&same, &table->settings);
}

/* The part of the progress that the next figure has. The rough figures take next to no time. */
static Progress progress_of_next(const SituationTable *table, bool rough, const Progress *progress)
{
    double all = 0;
    double sure = 0;
    for (Moment moment = 0; moment < MOMENTS; moment++) {
        for (Concern concern = 0; concern < CONCERNS; concern++) {
            all += table->answers[moment][concern].possible;
            sure += table->answers[moment][concern].sure;
        }
    }
    return progress_part(progress, sure / all, (sure + !rough) / all);
}

bool situation_table_advance(SituationTable *table, const Progress *progress, Error *error)
{
    SituationAnswer *answer = next_answer(table);
    RepeatSearch search = {table->settings,
                           table->row,
                           1,
                           MOST_SITUATION_REPEATS,
                           progress_of_next(table, !answer->repeats, progress),
                           .error = error};
    search.settings.game = answer->game;
    const int repeats = answer->repeats ? fewest_surely(&search, answer->repeats, NULL)
                                        : fewest_roughly(&search, USUAL_REPEATS);
    if (!search.failed && !progress_is_cancelled(progress)) {
        answer->sure = answer->repeats > 0;
        answer->repeats = repeats;
        table->done = !next_answer(table);
    }
    return !search.failed;
}
