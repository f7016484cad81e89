#include "run/setting_table.h"

#include <inttypes.h>
#include <math.h>
#include <strings.h>

static bool read_description(Settings *settings, const char *text, Error *error)
{
    char clean[sizeof settings->description];
    if (!text_copy(clean, sizeof clean, text))
        return FAIL(error, _("it is longer than the limit of %zu bytes"), sizeof clean - 1);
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
        return FAIL(error, _("%s is not a number between 0 and 1, such as 0.05"),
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
    return FAIL(error, _("%s is not a goal; give order or hand"), text_quote(text).text);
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
        return FAIL(error, _("the list is longer than the limit of %zu bytes"), sizeof list - 1);
    text_fold(list);
    char *rest = NULL;
    char *item = strtok_r(list, ",", &rest);
    do {
        char *equals = item ? strchr(item, '=') : NULL;
        if (!equals)
            return FAIL(error, _("%s is not MOVE=SECONDS, as in riffle=3.5,cut=1"),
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
    [SETTING_DESCRIPTION] = {"description", N_("one line about a preset, for the list of presets"),
                             true, .read = read_description, .print = print_description},
    [SETTING_CARDS] = {"cards", N_("size of the deck, 2 to 1000 (default 40)"), true,
                       WHOLE(cards, MIN_CARDS, MAX_CARDS)},
    [SETTING_TRIALS] =
        {"trials",
         N_("decks to shuffle, such as 100k or 1e7 (default 1M), or to audit (default: all)"), true,
         .read = read_trials, .print = print_trials},
    [SETTING_SEED] = {"seed", N_("the same seed gives the same counts (default: a new one)"), true,
                      .read = read_seed, .print = print_seed},
    [SETTING_TOLERANCE] = {"tolerance",
                           N_("distance from fair that counts as mixed (default 0.05)"), true,
                           .read = read_tolerance, .print = print_tolerance},
    [SETTING_GOAL] = {"goal", N_("judge the whole order, or only the opening hand (default order)"),
                      true, .read = read_goal, .print = print_goal},
    [SETTING_HAND] = {"hand", N_("cards in the opening hand, 1 to 20 (default 5)"), true,
                      WHOLE(hand, 1, MAX_HAND)},
    [SETTING_REVEALED] = {"revealed", N_("cards seen in the last game and put on the bottom"), true,
                          WHOLE(revealed, 0, MAX_CARDS)},
    [SETTING_MOVE_TIME] = {"move-time", N_("your own seconds for moves, as in riffle=3,cut=1"),
                           false, .read = read_move_times, .print = print_move_times},
    [SETTING_THREADS] = {"threads", N_("never changes a result (default: the cores available)"),
                         false, WHOLE(threads, 1, MAX_THREADS)},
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
    return a->list != b->list || game_spec_differ(&a->game_spec, &b->game_spec) ||
           strcmp(sequence_print(&a->sequence).text, sequence_print(&b->sequence).text) != 0;
}
