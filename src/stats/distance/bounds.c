#include "stats/distance/bounds.h"

#include "stats/fair/law.h"

/* Bayer and Diaconis: after an a-shuffle, as k riffles are with a = 2^k, an order with r rising
 * sequences is (1 + (1-r)/a) (1 + (2-r)/a) ... (1 + (n-r)/a) times as likely as in a fair deck.
 * Sets excess[r - 1] to that ratio less 1. */
static void riffle_excess(int n, double log2_a, double *excess)
{
    const double per_a = exp2(-log2_a);
    double log_ratio = 0;
    for (int j = 1; j < n; j++)
        log_ratio += log1p(j * per_a);
    for (int r = 1; r <= n; r++) {
        excess[r - 1] = expm1(log_ratio);
        log_ratio += log1p(-fmin(r * per_a, 1)) - log1p((n - r) * per_a);
    }
}

/* `law` is the fair law of the rising sequences. */
static double riffle_distance(const Law *law, double log2_a)
{
    double excess[MAX_CARDS];
    double distance = 0;
    riffle_excess(law->values - 1, log2_a, excess);
    for (int r = 1; r < law->values; r++)
        distance -= exp(law->log_chance[r]) * fmin(excess[r - 1], 0);
    return fmin(distance, 1);
}

/* Diaconis, Fulman and Holmes (2013): after m shelves, the chance of an order with k valleys is the
 * mean of its chances after an m-shuffle, over 1 + k + Binomial(n-1-2k, 1/2) rising sequences.
 * Taking the means of neighbours n-1-2k times gives that mean. */
static double shelf_distance(int cards, double log2_shelves)
{
    double excess[MAX_CARDS];
    double log_chance[MAX_CARDS];
    double distance = 0;
    riffle_excess(cards, log2_shelves, excess);
    law_valleys(cards, log_chance);
    for (int left = cards; left > 0; left--) {
        if (left % 2 == 1)
            distance -= exp(log_chance[left / 2]) * fmin(excess[left / 2], 0);
        for (int i = 0; i + 1 < left; i++)
            excess[i] = excess[i] / 2 + excess[i + 1] / 2;
    }
    return fmin(distance, 1);
}

static bool is_rotation(const uint16_t *from, int cards)
{
    for (int i = 1; i < cards; i++)
        if (from[i] != (from[0] + i) % cards)
            return false;
    return true;
}

static Role role_of(const Plan *plan, int index)
{
    const Operation *operation = &plan->operations[index];
    if (operation->move && operation->args.cards < plan->cards)
        return ROLE_OTHER; /* nothing done to a packet proves anything of the deck */
    if (operation->move)
        return move_role(operation->move, &operation->args);
    return is_rotation(operation->from, plan->cards) ? ROLE_CUT : ROLE_OTHER;
}

static bool is_cut(Role role)
{
    return role == ROLE_CUT || role == ROLE_UNIFORM_CUT;
}

/* Scatters in a row are one scatter, with the product of their piles. Shelves are too, with two
 * piles to a shelf. Returns log2 of the largest such product, or 0 if the move is not used. */
static double most_piles(const Plan *plan, int length, const Move *move, bool *is_all)
{
    double in_a_row = 0;
    double best = 0;
    *is_all = true;
    for (int i = 0; i < length; i++) {
        const Operation *operation = &plan->operations[i];
        const bool counts = operation->move == move && operation->args.cards == plan->cards;
        in_a_row = counts ? in_a_row + log2(operation->args.values[0]) + (move == &move_shelf) : 0;
        best = fmax(best, in_a_row);
        *is_all &= counts;
    }
    return best;
}

/* A sequence is never further from fair than any unbroken part of it. Four kinds of part have a
 * known distance: riffles, scatters or shelves in a row, and a uniform cut followed by riffles and
 * cuts, which is like the same riffles on one card fewer (Fulman). */
static void bound_by_parts(Bounds *bounds, const Plan *plan, const Laws *laws)
{
    /* Moves without randomness at the end do not change the distance. */
    const int length = plan->length - (plan->operations[plan->length - 1].move == NULL);
    int in_a_row = 0;
    int most_in_a_row = 0;
    int after_cut = -1; /* riffles since a uniform cut; -1 outside such a part */
    int most_after_cut = -1;
    bool all_after_cut = true;
    bool perfect = false;
    for (int i = 0; i < length; i++) {
        Role role = role_of(plan, i);
        in_a_row = role == ROLE_RIFFLE ? in_a_row + 1 : 0;
        if (role == ROLE_RIFFLE)
            after_cut += after_cut >= 0;
        else if (role == ROLE_UNIFORM_CUT)
            after_cut = MAX(after_cut, 0);
        else if (role != ROLE_CUT)
            after_cut = -1;
        most_in_a_row = MAX(most_in_a_row, in_a_row);
        most_after_cut = MAX(most_after_cut, after_cut);
        all_after_cut &= after_cut >= 0;
        perfect |= role == ROLE_PERFECT;
    }

    bool all_scatters = false;
    bool all_shelves = false;
    const double log2_a =
        fmax(most_in_a_row, most_piles(plan, length, &move_scatter, &all_scatters));
    const double log2_shelves = most_piles(plan, length, &move_shelf, &all_shelves) - 1;
    if (log2_a > 0)
        bounds->upper = riffle_distance(&laws->of[STATISTIC_RISING], log2_a);
    if (most_after_cut >= 0)
        bounds->upper =
            fmin(bounds->upper, riffle_distance(&laws->of[STATISTIC_CYCLIC], most_after_cut));
    if (log2_shelves >= 0)
        bounds->upper = fmin(bounds->upper, shelf_distance(plan->cards, log2_shelves));
    if (perfect)
        bounds->upper = 0;
    bounds->exact =
        perfect || all_after_cut || all_scatters || all_shelves || most_in_a_row == length;
    bounds->flattened = most_after_cut >= 0 && !perfect;
}

static Entropy entropy_of(const Plan *plan)
{
    Entropy total = {0};
    bool cut_counted = false; /* cuts in a row are one cut */
    for (int i = 0; i < plan->length; i++) {
        const Operation *operation = &plan->operations[i];
        bool cut = is_cut(role_of(plan, i));
        if (operation->move && !(cut && cut_counted)) {
            Entropy spent = move_entropy(operation->move, &operation->args);
            total.bits += spent.bits;
            total.variance += spent.variance;
        }
        cut_counted = cut && (cut_counted || operation->move);
    }
    return total;
}

/* The least common multiple of the lengths of the cycles. */
static uint64_t period_of(const uint16_t *order, int cards)
{
    uint64_t period = 1;
    for (int card = 0; card < cards; card++) {
        uint64_t length = 1;
        for (int at = order[card]; at != card; at = order[at])
            length++;
        period = period / number_gcd(period, length) * length;
        if (period > MAX_EXACT)
            return 0;
    }
    return period;
}

Bounds bounds_of(const Plan *plan)
{
    Bounds bounds = {.upper = 1,
                     .entropy = entropy_of(plan),
                     .followed = plan->prelude ? plan->prelude->followed : 0};
    if (plan->length > 0) {
        bound_by_parts(&bounds, plan, laws_of(plan->cards));
        return bounds;
    }
    bounds.fixed = true;
    bounds.exact = true;
    bounds.upper = 1 - exp2(-log2_factorial(plan->cards));
    bounds.period = period_of(plan->start, plan->cards);
    return bounds;
}

/* By Cantelli's inequality, outcomes of at most bits + d bits of surprise have a chance of at
 * least d²/(variance + d²), and there are at most 2^(bits + d) of them. Any d gives a bound. */
double bounds_lower(const Bounds *bounds, double needed)
{
    enum { TRIES = 2000 };
    const double shortfall = needed - bounds->entropy.bits;
    if (shortfall <= 0)
        return 0;
    if (bounds->entropy.variance == 0)
        return 1 - exp2(-shortfall);
    double best = 0;
    for (int i = 1; i < TRIES; i++) {
        double d = shortfall * i / TRIES;
        best = fmax(best, d * d / (bounds->entropy.variance + d * d) - exp2(d - shortfall));
    }
    return best;
}

bool bounds_spend_enough(const Bounds *bounds, double needed)
{
    return bounds->entropy.bits - 3 * sqrt(bounds->entropy.variance) >= needed;
}
