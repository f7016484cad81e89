#include "run/search/search.h"

#include <math.h>
#include <stdlib.h>

#include "base/memory.h"
#include "run/advice/rough.h"
#include "run/search/candidate.h"

/* Hand time is cut into levels, which widen as it grows so that their number stays small. */
#define LEVEL_SECONDS 0.5 /* or the time of the quickest move, if that is less */
#define LEAST_LEVEL_SECONDS 0.01
#define LEVEL_GROWTH 0.025

#define WORTH_LISTING 0.7 /* a slower point must cut the distance to this share */
#define HOPELESS 0.95     /* a distance */

enum {
    MAX_LEVELS = 512,
    LEVEL_ROOM = 256,
    BEAM = 6, /* candidates of a level that are extended */
    MOST_CARDS_FOR_MIXTURES = 256,
    CONFIRMATIONS = 3, /* mixtures of moves in a level that may get a full run */
};

typedef struct {
    Candidate *candidates;
    int count;
} Level;

typedef struct {
    Search *search;
    const Rules *rules;
    Choices choices;
    Progress progress;   /* of the current run */
    Progress confirming; /* what is left for the full runs of candidates */
    Error *error;
    Experiment *experiment;
    Settings settings; /* of the current candidate */
    double level_seconds;
    Level levels[MAX_LEVELS];
    Candidate leaders[MAX_LEVELS]; /* the best of a level, if well nearer to fair than all before */
    int leader_count;
    Candidate nearest; /* to fair, of all so far */
    Summary winner;
    Summary near_miss; /* the last full run that was not mixed */
} Searcher;

static int level_of(const Searcher *searcher, double seconds)
{
    int level = 0;
    for (double end = searcher->level_seconds; seconds >= end - 1e-9; level++)
        end += fmax(searcher->level_seconds, end * LEVEL_GROWTH);
    return level;
}

static void enqueue(Searcher *searcher, const Candidate *candidate, int index)
{
    if (index >= MAX_LEVELS)
        return;
    Level *level = &searcher->levels[index];
    if (!level->candidates)
        level->candidates = memory_new(LEVEL_ROOM, sizeof *level->candidates);
    /* The last places are kept for plain repeats, which are always tried. */
    if (level->count < LEVEL_ROOM - (candidate->runs > 1 ? MAX_CHOICES : 0))
        level->candidates[level->count++] = *candidate;
}

/* Adds as many repeats of a choice as it takes to reach a later level. */
static void extend(Searcher *searcher, const Candidate *parent, int level, int choice)
{
    const Choices *choices = &searcher->choices;
    Candidate child = *parent;
    if (!candidate_extend(&child, choices, choice, 1) || child.seconds > searcher->search->within)
        return;
    for (Candidate longer = child;
         choices->seconds[choice] > 0 && level_of(searcher, child.seconds) <= level; child = longer)
        if (!candidate_extend(&longer, choices, choice, 1) ||
            longer.seconds > searcher->search->within)
            break;
    enqueue(searcher, &child, MAX(level_of(searcher, child.seconds), level + 1));
}

/* Starts an experiment on a candidate. Ranking has seeds of its own, and counts only the goal. */
static bool start(Searcher *searcher, const Candidate *candidate, bool to_rank)
{
    Search *search = searcher->search;
    const Settings *settings = &search->settings;
    searcher->settings.seed =
        to_rank ? rng_mix(~settings->seed) + (uint64_t)search->tried++ : settings->seed;
    searcher->settings.coverage =
        settings->coverage &
        (to_rank && settings->goal == GOAL_HAND ? ~(Coverage)COVERS_ORDER : ~0U);
    if (!candidate_sequence(candidate, searcher->rules, &searcher->choices,
                            &searcher->settings.sequence))
        return FAIL(searcher->error, _("begin-with and end-with leave no room for other moves"));
    experiment_free(searcher->experiment);
    searcher->experiment = experiment_create(&searcher->settings, searcher->error);
    return searcher->experiment != NULL;
}

/* A plain repeat is the answer that players expect, so it gets more benefit of the doubt. */
static bool rank(Searcher *searcher, Candidate *candidate)
{
    if (!start(searcher, candidate, true))
        return false;
    candidate->rough =
        rough_estimate(searcher->experiment, &searcher->settings,
                       candidate->runs <= 1 ? EFFORT_USUAL : EFFORT_LEAST, &searcher->progress);
    return true;
}

/* Gives a candidate an ordinary run, and makes it the winner if it is mixed. */
static bool try_to_win(Searcher *searcher, const Candidate *candidate)
{
    const Settings *settings = &searcher->settings;
    if (!start(searcher, candidate, false))
        return false;
    searcher->progress = progress_take(&searcher->confirming, 0.25);
    if (rough_estimate(searcher->experiment, settings, EFFORT_MOST, &searcher->progress).may_mix &&
        experiment_finish(searcher->experiment, &searcher->progress)) {
        Summary run;
        experiment_summarise(searcher->experiment, &run);
        searcher->search->found = verdict_is_mixed(run.distances[settings->goal].verdict);
        *(searcher->search->found ? &searcher->winner : &searcher->near_miss) = run;
    }
    return true;
}

/* Tries the best of a level, quickest first. The level comes sorted by rank. */
static bool confirm(Searcher *searcher, Level *level)
{
    for (int i = 0, chosen = 0; i < level->count; i++) {
        RoughEstimate *rough = &level->candidates[i].rough;
        if (rough->may_mix && !rough->proved && level->candidates[i].runs > 1)
            rough->may_mix = ++chosen <= CONFIRMATIONS;
    }
    qsort(level->candidates, (size_t)level->count, sizeof(Candidate), candidate_compare_time);
    for (int i = 0; i < level->count && !searcher->search->found; i++)
        if (level->candidates[i].rough.may_mix && !try_to_win(searcher, &level->candidates[i]))
            return false;
    return true;
}

static void note_leader(Searcher *searcher, const Level *level)
{
    const Candidate *best = &level->candidates[0];
    for (int i = 1; i < level->count; i++)
        if (level->candidates[i].rough.distance < best->rough.distance)
            best = &level->candidates[i];
    int count = searcher->leader_count;
    if (count == 0 || best->rough.distance < searcher->nearest.rough.distance)
        searcher->nearest = *best;
    bool nearer = count == 0 || best->rough.distance <
                                    WORTH_LISTING * searcher->leaders[count - 1].rough.distance;
    /* Of the many that are as far from fair as can be, keep only the least bad. */
    if (count == 1 && searcher->leaders[0].rough.distance > HOPELESS &&
        (nearer || best->rough.rank < 0.9 * searcher->leaders[0].rough.rank))
        searcher->leaders[0] = *best;
    else if (nearer)
        searcher->leaders[searcher->leader_count++] = *best;
}

static bool search_level(Searcher *searcher, int index)
{
    Level *level = &searcher->levels[index];
    for (int i = 0; i < level->count; i++)
        if (!rank(searcher, &level->candidates[i]))
            return false;
    if (progress_is_cancelled(&searcher->progress))
        return true;
    qsort(level->candidates, (size_t)level->count, sizeof(Candidate), candidate_compare_rank);
    note_leader(searcher, level);

    /* Time grows with the cards, so a large deck gets a narrower beam. */
    const int beam = search_is_plain(&searcher->settings) && !searcher->choices.cut_between
                         ? 0
                         : CLAMP(BEAM * 60 / searcher->settings.cards, 2, BEAM);
    for (int i = 0; i < level->count; i++) {
        const Candidate *parent = &level->candidates[i];
        for (int choice = 0; choice < searcher->choices.count; choice++) {
            bool plain =
                parent->runs == 0 || (parent->runs == 1 && parent->run[0].choice == choice);
            if (i < beam || plain)
                extend(searcher, parent, index, choice);
        }
    }
    return confirm(searcher, level);
}

static double figure_of(const Search *search, const Summary *summary)
{
    return distance_figure(&summary->distances[search->settings.goal]);
}

/* A full run may rank two neighbours the other way round; then the slower is no use. */
static void add_to_frontier(Search *search, const Summary *point, bool winner)
{
    while (search->length > 0 && search->frontier[search->length - 1].seconds >= point->seconds)
        search->length--;
    if (winner) {
        while (search->length > 0 &&
               figure_of(search, &search->frontier[search->length - 1]) <= figure_of(search, point))
            search->length--;
    } else if (search->length > 0 && figure_of(search, point) >=
                                         figure_of(search, &search->frontier[search->length - 1])) {
        return;
    }
    search->frontier[search->length++] = *point;
}

static bool run_leader(Searcher *searcher, const Candidate *leader, Summary *point)
{
    const Settings *settings = &searcher->settings;
    if (!start(searcher, leader, false))
        return false;
    *point = searcher->near_miss;
    if (point->trials &&
        strcmp(point->sequence.text, sequence_print(&settings->sequence).text) == 0)
        return true;
    /* After a cancellation, a few trials are better than none. */
    if (!rough_or_full_run(searcher->experiment, settings, &searcher->progress))
        experiment_advance(searcher->experiment, MIN(settings->trials, 10000), &(Progress){0});
    experiment_summarise(searcher->experiment, point);
    return true;
}

/* Runs the leaders, or an even spread of them, and lists them. */
static bool draw_frontier(Searcher *searcher, const Progress *progress)
{
    Search *search = searcher->search;
    int leaders = searcher->leader_count;
    if (!search->found && leaders > 0 && leaders < MAX_LEVELS &&
        searcher->nearest.seconds > searcher->leaders[leaders - 1].seconds)
        searcher->leaders[leaders++] = searcher->nearest;
    while (search->found && leaders > 0 &&
           searcher->leaders[leaders - 1].seconds >= searcher->winner.seconds - 1e-6)
        leaders--;
    const int points = MIN(leaders, MAX_FRONTIER - 1);
    for (int i = 0; i < points; i++) {
        const Candidate *leader = &searcher->leaders[(i + 1) * leaders / points - 1];
        Summary point;
        searcher->progress = progress_part(progress, (double)i / points, (i + 1.0) / points);
        if (!run_leader(searcher, leader, &point))
            return false;
        if (verdict_is_mixed(point.distances[search->settings.goal].verdict)) {
            searcher->winner = point;
            search->found = true;
            break;
        }
        add_to_frontier(search, &point, false);
    }
    if (search->found)
        add_to_frontier(search, &searcher->winner, true);
    return true;
}

/* The share done: of the way to the tolerance, or of the time limit, whichever is more. */
static double progress_of(const Searcher *searcher, int level)
{
    double by_time = level / (level_of(searcher, searcher->search->within) + 1.0);
    double figure =
        searcher->leader_count ? searcher->leaders[searcher->leader_count - 1].rough.distance : 1;
    double by_distance = log(fmax(figure, 1e-9)) / log(searcher->settings.tolerance);
    return fmin(fmax(by_time, by_distance), 1);
}

static bool search_levels(Searcher *searcher, const Progress *progress)
{
    const Candidate nothing = {.seconds = searcher->choices.fixed_seconds};
    const Progress ranking = progress_part(progress, 0, 0.4);
    const Progress finishing = progress_part(progress, 0.7, 1);
    Search *search = searcher->search;
    searcher->confirming = progress_part(progress, 0.4, 0.7);
    searcher->level_seconds = LEVEL_SECONDS;
    for (int choice = 0; choice < searcher->choices.count; choice++)
        if (searcher->choices.seconds[choice] >= LEAST_LEVEL_SECONDS)
            searcher->level_seconds =
                fmin(searcher->level_seconds, searcher->choices.seconds[choice]);
    enqueue(searcher, &nothing, level_of(searcher, nothing.seconds));
    for (int level = 0; level < MAX_LEVELS && !search->found && !progress_is_cancelled(progress);
         level++) {
        if (searcher->levels[level].count == 0)
            continue;
        const double share = progress_of(searcher, level);
        searcher->progress = progress_part(&ranking, share, share);
        progress_report(&searcher->progress, 0);
        if (!search_level(searcher, level))
            return false;
    }
    bool drawn = draw_frontier(searcher, &finishing);
    search->partial = progress_is_cancelled(progress);
    return drawn;
}

Search *search_run(const Settings *settings, const Rules *rules, const Progress *progress,
                   Error *error)
{
    Search *search = NEW(Search);
    Searcher *searcher = NEW(Searcher);
    search->settings = searcher->settings = *settings;
    Writer moves = WRITER(search->moves.text);
    rule_at(RULE_MOVES)->print(rules, &moves);
    search->within = rules_within(rules, settings->cards);
    searcher->search = search;
    searcher->rules = rules;
    searcher->error = error;
    const bool searched = rules_choices(rules, settings, &searcher->choices, error) &&
                          search_levels(searcher, progress);
    for (int level = 0; level < MAX_LEVELS; level++)
        free(searcher->levels[level].candidates);
    experiment_free(searcher->experiment);
    free(searcher);
    if (searched)
        return search;
    free(search);
    return NULL;
}

bool search_is_long(const Settings *settings)
{
    return settings->cards > MOST_CARDS_FOR_MIXTURES;
}

bool search_is_plain(const Settings *settings)
{
    return settings->goal == GOAL_ORDER && search_is_long(settings);
}

const Summary *search_best(const Search *search)
{
    return search->found ? &search->frontier[search->length - 1] : NULL;
}
