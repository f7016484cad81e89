/* Check, without the lists: a test registers itself, and its folder and file name it.
 *
 *     TEST(a_cut_keeps_the_order) { ck_assert(...); }
 *     TEST_EACH(every_move_parses, MOVE_COUNT) { ... move_at(_i) ... }
 *
 * Arguments choose the tests whose path or name holds one of them. Tests run from the top of the
 * source tree, each in a process of its own, as many at a time as there are cores. */
#pragma once

#include <check.h>

#include "base/error.h"

void test_register(const TTest *test, int count);

#define TEST_EACH(name, rounds)                                      \
    static void name(int _i);                                        \
    __attribute__((constructor)) static void register_##name(void)   \
    {                                                                \
        static const TTest test = {#name, name, __FILE__, __LINE__}; \
        test_register(&test, rounds);                                \
    }                                                                \
    static void name(int _i __attribute__((unused)))

#define TEST(name) TEST_EACH(name, 1)

/* For a call that takes &error, a local Error. */
#define ASSERT_OK(call) ck_assert_msg(call, "%s: %s", #call, error.message)
#define ASSERT_REFUSED(call, words)                       \
    do {                                                  \
        ck_assert_msg(!(call), "%s was accepted", #call); \
        ASSERT_CONTAINS(error.message, words);            \
    } while (0)

#define ASSERT_CONTAINS(text, part) assert_contains(text, part, __FILE__, __LINE__)
void assert_contains(const char *text, const char *part, const char *file, int line);

/* Ends a test that cannot be made on this machine. It counts as skipped, not as passed. */
_Noreturn void test_skip(const char *why);

/* An empty folder for this test alone, which is also its HOME. It is removed after the run. */
const char *test_folder(void);

/* Whether a sanitizer is on, under which long simulations are left to the plain run. */
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
#define TEST_IS_SANITIZED 1
#else
#define TEST_IS_SANITIZED 0
#endif

static inline void test_skip_if_sanitized(void)
{
    if (TEST_IS_SANITIZED)
        test_skip("not under a sanitizer");
}
