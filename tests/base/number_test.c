#include "base/text/number.h"

#include <stdlib.h>
#include <string.h>

#include "base/limits.h"
#include "tests/support/test.h"

static const char *const millions[] = {"1000000",   "1,000,000",      "1_000_000", "1e6",
                                       "1.0E+06",   "1000k",          "1M",        "0.001g",
                                       " 1000000 ", "１００００００", "1000000.00"};

TEST_EACH(a_count_has_many_spellings, COUNT_OF(millions))
{
    Error error;
    uint64_t count = 0;
    ASSERT_OK(number_read_count(millions[_i], 1, MAX_TRIALS, &count, &error));
    ck_assert_uint_eq(count, 1000000);
}

static const char *const not_counts[] = {"",       "0",       "-1", "1.5",  "1,5",
                                         "1,0000", "1 000",   "1e", "1e13", "1e99",
                                         "0x10",   "5 cards", "k",  "nan",  "18446744073709551617"};

TEST_EACH(a_count_is_the_whole_text_and_in_range, COUNT_OF(not_counts))
{
    Error error;
    uint64_t count = 7;
    ASSERT_REFUSED(number_read_count(not_counts[_i], 1, MAX_TRIALS, &count, &error),
                   "is not a whole number from 1 to 1,000,000,000,000");
    ck_assert_uint_eq(count, 7);
}

TEST(the_largest_seed_is_read_exactly)
{
    Error error;
    uint64_t seed = 0;
    ASSERT_OK(number_read_count("9007199254740992", 0, MAX_EXACT, &seed, &error));
    ck_assert_uint_eq(seed, MAX_EXACT);
    ck_assert(!number_read_count("9007199254740993", 0, MAX_EXACT, &seed, &error));
}

TEST(an_int_may_have_a_sign)
{
    Error error;
    int value = 0;
    ASSERT_OK(number_read_int("−3", -5, 5, &value, &error));
    ck_assert_int_eq(value, -3);
    ASSERT_REFUSED(number_read_int("--3", -5, 5, &value, &error), "from -5 to 5");
    ASSERT_REFUSED(number_read_int("4294967299", -5, 5, &value, &error), "from -5 to 5");
}

TEST(a_real_is_finite_and_not_negative)
{
    static const char *const good[] = {"0.05", ".05", "5%", "5 %", "5e-2"};
    static const char *const bad[] = {"", ".", "-1", "0,05", "inf", "nan", "1e999", "0x1p1", "5%%"};
    double value = 0;
    for (int i = 0; i < COUNT_OF(good); i++)
        ck_assert_msg(number_read_real(good[i], &value) && value == 0.05, "%s", good[i]);
    for (int i = 0; i < COUNT_OF(bad); i++)
        ck_assert_msg(!number_read_real(bad[i], &value), "%s", bad[i]);
    ck_assert(number_read_seconds("2.5s", &value) && value == 2.5);
    ck_assert(!number_read_seconds("5%", &value));
}

TEST(a_fraction_is_exact)
{
    static const char *const good[] = {"0.7", "70%", "7/10", "14 / 20", "0.700000000000"};
    static const char *const bad[] = {"", "7/0", "7/", "1/2.5", "-1/2", "1/2/3"};
    Fraction share;
    for (int i = 0; i < COUNT_OF(good); i++)
        ck_assert_msg(number_read_fraction(good[i], &share) &&
                          (int64_t)share.numerator * 10 == (int64_t)share.denominator * 7,
                      "%s", good[i]);
    for (int i = 0; i < COUNT_OF(bad); i++)
        ck_assert_msg(!number_read_fraction(bad[i], &share), "%s", bad[i]);
}

TEST(numbers_print_briefly_and_read_back)
{
    ck_assert(strcmp(number_grouped(999).text, "999") == 0);
    ck_assert(strcmp(number_grouped(1234567).text, "1,234,567") == 0);
    ck_assert(strcmp(number_exact(0.05).text, "0.05") == 0);
    ck_assert(strtod(number_exact(0.1 + 0.2).text, NULL) == 0.1 + 0.2);
}
