#include "base/text/number.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

/* The number digits × 10^exponent. */
typedef struct {
    uint64_t digits;
    int exponent;
} Decimal;

/* Folds full-width forms and trims. Too long a text becomes an empty one, which is no number. */
static const char *tidy(const char *text, Label *storage)
{
    if (!text_copy(storage->text, sizeof storage->text, text))
        return "";
    text_fold(storage->text);
    return text_trim(storage->text);
}

/* A comma counts only before exactly three digits, so that "1,5" is not read as 15. */
static bool is_group_mark(const char *text)
{
    return (*text == '_' && is_digit(text[1])) ||
           (*text == ',' && strspn(text + 1, "0123456789") == 3);
}

/* Reads digits with an optional point. Returns what follows, or NULL if there is no number. */
static const char *scan_decimal(const char *text, bool grouped, Decimal *decimal)
{
    bool any = false;
    bool past_point = false;
    *decimal = (Decimal){0};
    for (;; text++) {
        if (is_digit(*text)) {
            if (decimal->digits > (UINT64_MAX - 9) / 10)
                return NULL;
            decimal->digits = decimal->digits * 10 + (uint64_t)(*text - '0');
            decimal->exponent -= past_point;
            any = true;
        } else if (*text == '.' && !past_point) {
            past_point = true;
        } else if (!grouped || !decimal->digits || past_point || !is_group_mark(text)) {
            return any ? text : NULL;
        }
    }
}

static bool scan_scale(const char *text, int *exponent)
{
    static const char suffixes[] = "kmgt";
    if (!*text)
        return true;
    const char *suffix = strchr(suffixes, to_lower(*text));
    if (suffix && !text[1]) {
        *exponent += 3 * (int)(suffix - suffixes + 1);
        return true;
    }
    if (to_lower(*text) != 'e')
        return false;
    text += text[1] == '+' ? 2 : 1;
    size_t length = strspn(text, "0123456789");
    if (length < 1 || length > 2 || text[length])
        return false;
    *exponent += (int)strtol(text, NULL, 10);
    return true;
}

static bool scan_count(const char *text, uint64_t *count)
{
    Decimal decimal;
    const char *rest = scan_decimal(text, true, &decimal);
    if (!rest || !scan_scale(rest, &decimal.exponent))
        return false;
    for (; decimal.exponent < 0 && decimal.digits % 10 == 0; decimal.exponent++)
        decimal.digits /= 10;
    for (; decimal.exponent > 0 && decimal.digits <= UINT64_MAX / 10; decimal.exponent--)
        decimal.digits *= 10;
    *count = decimal.digits;
    return decimal.exponent == 0;
}

bool number_read_count(const char *text, uint64_t low, uint64_t high, uint64_t *count, Error *error)
{
    Label storage;
    uint64_t value = 0;
    if (!scan_count(tidy(text, &storage), &value) || value < low || value > high)
        return FAIL(error, _("%s is not a whole number from %s to %s"), text_quote(text).text,
                    number_grouped(low).text, number_grouped(high).text);
    *count = value;
    return true;
}

bool number_read_int(const char *text, int low, int high, int *value, Error *error)
{
    Label storage;
    const char *digits = tidy(text, &storage);
    int64_t sign = *digits == '-' ? -1 : 1;
    uint64_t size = 0;
    bool read = scan_count(digits + (*digits == '-' || *digits == '+'), &size) && size <= INT32_MAX;
    if (!read || sign * (int64_t)size < low || sign * (int64_t)size > high)
        return FAIL(error, _("%s is not a whole number from %d to %d"), text_quote(text).text, low,
                    high);
    *value = (int)(sign * (int64_t)size);
    return true;
}

bool number_read_real(const char *text, double *value)
{
    Label storage;
    const char *digits = tidy(text, &storage);
    /* strtod alone would also take "nan", a sign and hexadecimal. */
    if ((!is_digit(*digits) && *digits != '.') || strpbrk(digits, "xX"))
        return false;
    char *end = NULL;
    double read = strtod(digits, &end);
    bool percent = strcmp(end + strspn(end, " "), "%") == 0;
    if (end == digits || (*end && !percent) || !isfinite(read))
        return false;
    *value = percent ? read / 100 : read;
    return true;
}

bool number_read_seconds(const char *text, double *seconds)
{
    Label number = label_of("%s", text);
    if (text_ends_with(number.text, "s"))
        number.text[strlen(number.text) - 1] = '\0';
    return !strchr(text, '%') && number_read_real(number.text, seconds);
}

bool number_read_fraction(const char *text, Fraction *fraction)
{
    enum { LARGEST = 1000000000 };
    Label storage;
    Decimal top;
    Decimal bottom = {.digits = 1};
    const char *rest = scan_decimal(tidy(text, &storage), false, &top);
    if (!rest)
        return false;
    rest += strspn(rest, " ");
    if (*rest == '%') {
        top.exponent -= 2;
        rest++;
    } else if (*rest == '/') {
        rest = scan_decimal(rest + 1 + strspn(rest + 1, " "), false, &bottom);
    }
    if (!rest || *rest || bottom.exponent != 0 || bottom.digits == 0)
        return false;
    for (; top.exponent < -9; top.exponent++) /* no deck has a billionth of a card to lose */
        top.digits /= 10;
    for (; top.exponent < 0 && bottom.digits <= LARGEST; top.exponent++)
        bottom.digits *= 10;
    if (top.digits > LARGEST || bottom.digits > LARGEST)
        return false;
    *fraction = (Fraction){(int32_t)top.digits, (int32_t)bottom.digits};
    return true;
}

Label number_grouped(uint64_t count)
{
    Label plain = label_of("%" PRIu64, count);
    Label grouped;
    Writer writer = WRITER(grouped.text);
    for (size_t i = 0, length = strlen(plain.text); i < length; i++)
        writer_add(&writer, "%s%c", i > 0 && (length - i) % 3 == 0 ? "," : "", plain.text[i]);
    return grouped;
}

Label number_exact(double value)
{
    for (int digits = 15; digits < 17; digits++) {
        Label label = label_of("%.*g", digits, value);
        if (strtod(label.text, NULL) == value)
            return label;
    }
    return label_of("%.17g", value);
}

uint64_t number_gcd(uint64_t a, uint64_t b)
{
    while (b) {
        uint64_t rest = a % b;
        a = b;
        b = rest;
    }
    return a;
}
