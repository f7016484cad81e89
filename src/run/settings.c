#include "run/settings.h"

#include <inttypes.h>
#include <math.h>
#include <strings.h>

enum { DEFAULT_CARDS = 40, DEFAULT_TRIALS = 1000000, DEFAULT_HAND = 5 };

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

/* A deck list of another size cannot stay. */
static bool read_cards(Settings *settings, const char *text, Error *error)
{
    if (!number_read_int(text, MIN_CARDS, MAX_CARDS, &settings->cards, error))
        return false;
    if (settings->deck && settings->deck->cards != settings->cards)
        settings->deck = NULL;
    return true;
}

static void print_cards(const Settings *settings, Writer *writer)
{
    writer_add(writer, "%d", settings->cards);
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

static bool read_hand(Settings *settings, const char *text, Error *error)
{
    return number_read_int(text, 1, MAX_HAND, &settings->hand, error);
}

static void print_hand(const Settings *settings, Writer *writer)
{
    if (settings->hand)
        writer_add(writer, "%d", settings->hand);
}

static bool read_revealed(Settings *settings, const char *text, Error *error)
{
    return number_read_int(text, 0, MAX_CARDS, &settings->revealed, error);
}

static void print_revealed(const Settings *settings, Writer *writer)
{
    writer_add(writer, "%d", settings->revealed);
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

static bool read_threads(Settings *settings, const char *text, Error *error)
{
    return number_read_int(text, 1, MAX_THREADS, &settings->threads, error);
}

static void print_threads(const Settings *settings, Writer *writer)
{
    if (settings->threads)
        writer_add(writer, "%d", settings->threads);
}

static const Setting settings_table[SETTING_COUNT] = {
    [SETTING_DESCRIPTION] = {"description", "one line about a preset, for the list of presets",
                             true, read_description, print_description},
    [SETTING_CARDS] = {"cards", "size of the deck, 2 to 1000 (default 40)", true, read_cards,
                       print_cards},
    [SETTING_TRIALS] = {"trials", "decks to shuffle, such as 100k or 1e7 (default 1M)", true,
                        read_trials, print_trials},
    [SETTING_SEED] = {"seed", "the same seed gives the same counts (default: a new one)", true,
                      read_seed, print_seed},
    [SETTING_TOLERANCE] = {"tolerance", "distance from fair that counts as mixed (default 0.05)",
                           true, read_tolerance, print_tolerance},
    [SETTING_GOAL] = {"goal", "judge the whole order (default), or only the opening hand", true,
                      read_goal, print_goal},
    [SETTING_HAND] = {"hand", "cards in the opening hand, 1 to 20 (default 5)", true, read_hand,
                      print_hand},
    [SETTING_REVEALED] = {"revealed", "cards seen in the last game and put on the bottom", true,
                          read_revealed, print_revealed},
    [SETTING_MOVE_TIME] = {"move-time", "your own seconds for moves, as in riffle=3,cut=1", false,
                           read_move_times, print_move_times},
    [SETTING_THREADS] = {"threads", "never changes a result (default: the cores available)", false,
                         read_threads, print_threads},
};

const Setting *setting_at(SettingId id)
{
    return &settings_table[id];
}

void settings_init(Settings *settings)
{
    *settings = (Settings){.cards = DEFAULT_CARDS,
                           .trials = DEFAULT_TRIALS,
                           .seed = rng_fresh_seed(),
                           .tolerance = 0.05,
                           .kernels = cpu_level(),
                           .times = move_times_default()};
}

void settings_use_deck(Settings *settings, const DeckList *deck)
{
    settings->deck = deck;
    settings->cards = deck->cards;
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
        char texts[2][1024];
        Writer writers[2] = {WRITER(texts[0]), WRITER(texts[1])};
        settings_table[id].print(a, &writers[0]);
        settings_table[id].print(b, &writers[1]);
        if (strcmp(texts[0], texts[1]) != 0)
            return true;
    }
    return a->deck != b->deck ||
           strcmp(sequence_print(&a->sequence).text, sequence_print(&b->sequence).text) != 0;
}

int settings_hand(const Settings *settings)
{
    return settings->hand ? settings->hand : MIN(DEFAULT_HAND, settings->cards - 1);
}

TallyShape settings_shape(const Settings *settings)
{
    return (TallyShape){.cards = settings->cards,
                        .positions_only = settings->positions_only,
                        .hand = settings_hand(settings),
                        .revealed = settings->revealed,
                        .deck = settings->deck};
}

double settings_seconds(const Settings *settings)
{
    return sequence_seconds(&settings->sequence, settings->cards, &settings->times);
}
