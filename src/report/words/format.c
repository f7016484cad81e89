#include "report/words/format.h"

#include <math.h>
#include <string.h>

#include "base/text/number.h"

static const Label withheld = {"-"};

Label format_count(double count)
{
    static const char *const units[] = {"", "k", "M", "G", "T", "P"};
    int unit = 0;
    for (; fabs(count) >= 999.5 && unit < COUNT_OF(units) - 1; unit++)
        count /= 1000;
    return label_of("%.3g%s", count, units[unit]);
}

static int decimals_for(double value)
{
    return fabs(value) < 9.995 ? 2 : fabs(value) < 9999.95;
}

Label format_figure(double value)
{
    if (isnan(value))
        return withheld;
    return fabs(value) < 999999.5 ? label_of("%.*f", decimals_for(value), value)
                                  : format_count(value);
}

Label format_signed(double value)
{
    if (isnan(value))
        return withheld;
    if (fabs(value) >= 9999.5)
        return label_of("%s%s", value > 0 ? "+" : "", format_count(value).text);
    return fabs(value) < 0.05 ? label_of("0.0") : label_of("%+.*f", fabs(value) < 99.95, value);
}

Label format_percent(double chance)
{
    double percent = 100 * chance;
    if (isnan(chance))
        return withheld;
    if (percent == 0 || percent >= 100 - 1e-9)
        return label_of("%.0f%%", percent);
    /* Two digits of whatever is left over at either end. */
    const double rest = fmin(percent, 100 - percent);
    if (rest < 1e-6)
        return percent < 1 ? label_of("%.1e%%", percent) : label_of("99.999999%%");
    return label_of("%.*f%%", (int)fmax(1 - floor(log10(rest * 1.005)), 1), percent);
}

Label format_odds(double chance)
{
    const double rest = fmin(chance, 1 - chance);
    if (!(rest > 1e-15 && rest < 0.01))
        return (Label){""};
    const double unit = pow(10, floor(log10(1 / rest)) - 1);
    const double odds = round(1 / rest / unit) * unit;
    return label_of(chance > 0.5 ? _("all but 1 in %s") : _("1 in %s"),
                    odds < 1e7 ? number_grouped((uint64_t)odds).text : format_count(odds).text);
}

Label format_seconds(double seconds)
{
    if (isnan(seconds))
        return withheld;
    if (seconds < 120)
        return label_of(_("%g s"), round(seconds * 100) / 100);
    long whole = lround(seconds);
    if (whole >= 7200)
        return label_of(_("%s h"), format_count(seconds / 3600).text);
    if (whole % 60 == 0)
        return label_of(_("%ld min"), whole / 60);
    return label_of(_("%ld min %ld s"), whole / 60, whole % 60);
}

Label format_p(double log_p)
{
    double exponent = -log_p / M_LN10;
    if (isnan(log_p))
        return withheld;
    if (exponent < 3)
        return label_of("%.*f", exponent < 1 ? 2 : 3, exp(log_p));
    if (exponent < 99) {
        Label label = label_of("%.0e", exp(log_p));
        char *zero = strstr(label.text, "e-0");
        if (zero)
            memmove(zero + 2, zero + 3, strlen(zero + 3) + 1);
        return label;
    }
    return label_of("<1e-99");
}

Label format_roughly(double count)
{
    double unit = pow(10, fmax(floor(log10(fmax(count, 1))) - 1, 0));
    count = ceil(count / unit) * unit;
    return count < 1e6 ? number_grouped((uint64_t)count) : format_count(count);
}

void format_pair(double a, double b, Label *first, Label *second)
{
    *first = format_figure(a);
    *second = format_figure(b);
    for (int more = 1; more <= 2 && strcmp(first->text, second->text) == 0; more++) {
        *first = label_of("%.*f", decimals_for(a) + more, a);
        *second = label_of("%.*f", decimals_for(a) + more, b);
    }
}

Label format_ordinal(int number)
{
    static const char *const forms[] = {N_("%dth"), N_("%dst"), N_("%dnd"), N_("%drd")};
    return label_of(_(forms[number % 10 > 3 || number % 100 / 10 == 1 ? 0 : number % 10]), number);
}

Label describe_move_name(const Move *move)
{
    const char *local = move->software ? move->name : _(move->name);
    return strcmp(local, move->name) == 0 ? label_of("%s", local)
                                          : label_of("%s %s", move->name, local);
}

Label describe_trials(Origin origin, double count)
{
    return label_of(origin == ORIGIN_RUN     ? P_("%s trial", "%s trials", count)
                    : origin == ORIGIN_DECKS ? P_("%s deck", "%s decks", count)
                    : origin == ORIGIN_HANDS ? P_("%s hand", "%s hands", count)
                                             : P_("%s game", "%s games", count),
                    number_grouped((uint64_t)count).text);
}

Label describe_more_trials(Origin origin, double count)
{
    count = fmin(ceil(count), (double)MAX_TRIALS * 1e6);
    return label_of(origin == ORIGIN_GAMES   ? P_("%s more game", "%s more games", count)
                    : origin == ORIGIN_HANDS ? P_("%s more hand", "%s more hands", count)
                                             : P_("%s more deck", "%s more decks", count),
                    format_roughly(count).text);
}
