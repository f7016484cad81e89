/* Vectors as wide as one level of processor has them.
 *
 * A kernel is written once, in a header, with these types. A file that defines SIMD_BYTES as 32
 * or 64 before including it gets the AVX2 or AVX-512 build; any other gets 16-byte vectors, which
 * every 64-bit processor has. Functions that use the types are marked SIMD or SIMD_INLINE. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "base/macros.h"

#ifndef SIMD_BYTES
#define SIMD_BYTES 16
#define SIMD_TARGET
#elif SIMD_BYTES == 32
#include <immintrin.h>
#define SIMD_TARGET __attribute__((target("avx2,bmi2,popcnt")))
#else
#include <immintrin.h>
#define SIMD_TARGET __attribute__((target("avx512bw,avx512vl,avx512vbmi,avx512vbmi2,bmi2,popcnt")))
#endif

#define SIMD static inline SIMD_TARGET
#define SIMD_INLINE ALWAYS_INLINE SIMD_TARGET

/* Unaligned and free to alias, so that a pointer to any array may be cast to one of them. */
#define SIMD_VECTOR __attribute__((vector_size(SIMD_BYTES), aligned(1), may_alias))
typedef int8_t I8s SIMD_VECTOR;
typedef int16_t I16s SIMD_VECTOR;
typedef uint16_t U16s SIMD_VECTOR;
typedef uint64_t U64s SIMD_VECTOR;

/* A vector of the lanes with these numbers, which count through `a` and on through `b`. */
#ifdef __clang__
#define SIMD_PICK(a, b, ...) __builtin_shufflevector(a, b, __VA_ARGS__)
#else
#define SIMD_PICK(a, b, ...) __builtin_shuffle(a, b, (__typeof__(a)){__VA_ARGS__})
#endif

enum { SIMD_16S = SIMD_BYTES / 2, SIMD_64S = SIMD_BYTES / 8 };

SIMD_INLINE bool simd_any(U64s vector)
{
    uint64_t all = 0;
    for (int lane = 0; lane < SIMD_64S; lane++)
        all |= vector[lane];
    return all != 0;
}

/* Baseline x86-64 has no instruction for this, and the compiler's stand-in is a call. */
SIMD_INLINE int bits_count(uint64_t word)
{
#if defined(__x86_64__) && SIMD_BYTES == 16
    word -= word >> 1 & 0x5555555555555555;
    word = (word & 0x3333333333333333) + (word >> 2 & 0x3333333333333333);
    return (int)(((word + (word >> 4)) & 0x0f0f0f0f0f0f0f0f) * 0x0101010101010101 >> 56);
#else
    return __builtin_popcountll(word);
#endif
}

/* A word with its lowest `count` bits set, for a count of 0..64. */
SIMD_INLINE uint64_t bits_low(int count)
{
#if SIMD_BYTES > 16
    return _bzhi_u64(UINT64_MAX, (unsigned)count);
#else
    return count < 64 ? (UINT64_C(1) << count) - 1 : UINT64_MAX;
#endif
}

/* Clears all but the lowest `count` set bits. PDEP does that, but AMD's processors before Zen 3
 * take hundreds of cycles over it. They, like those without it, find where to cut by halving. */
SIMD_INLINE uint64_t bits_keep(uint64_t word, int count)
{
#if SIMD_BYTES > 16
    if (SIMD_BYTES == 64 || !__builtin_cpu_is("amd") || __builtin_cpu_supports("vpclmulqdq"))
        return _pdep_u64(bits_low(count), word);
#endif
    uint64_t kept = 0;
#pragma GCC unroll 6
    for (int more = 32; more > 0; more /= 2) {
        const uint64_t wider = kept << more | bits_low(more);
        kept = bits_count(word & wider) <= count ? wider : kept;
    }
    return bits_count(word) <= count ? word : word & kept;
}

/* Adds one to each lane of `counts` where a is above b. */
SIMD_INLINE I8s simd_count_above(I8s counts, I8s a, I8s b)
{
#if SIMD_BYTES == 64
    __mmask64 above = _mm512_cmpgt_epi8_mask((__m512i)a, (__m512i)b);
    return (I8s)_mm512_mask_sub_epi8((__m512i)counts, above, (__m512i)counts, _mm512_set1_epi8(-1));
#else
    return counts - (a > b);
#endif
}

/* These two add `more` to each lane of `sums` where a is above b, or equal to it. */
SIMD_INLINE I16s simd_add_above(I16s sums, I16s a, I16s b, I16s more)
{
#if SIMD_BYTES == 64
    __mmask32 above = _mm512_cmpgt_epi16_mask((__m512i)a, (__m512i)b);
    return (I16s)_mm512_mask_add_epi16((__m512i)sums, above, (__m512i)sums, (__m512i)more);
#else
    return (I16s)((U16s)sums + (U16s)(more & (a > b)));
#endif
}

SIMD_INLINE I16s simd_add_equal(I16s sums, I16s a, I16s b, I16s more)
{
#if SIMD_BYTES == 64
    __mmask32 equal = _mm512_cmpeq_epi16_mask((__m512i)a, (__m512i)b);
    return (I16s)_mm512_mask_add_epi16((__m512i)sums, equal, (__m512i)sums, (__m512i)more);
#else
    return (I16s)((U16s)sums + (U16s)(more & (a == b)));
#endif
}

/* In how many of 64 places `a` is less than `b`. */
SIMD_INLINE int simd_count_less(const int16_t *a, const int16_t *b)
{
#if SIMD_BYTES == 64
    return bits_count(_mm512_kunpackd(
        _mm512_cmplt_epi16_mask(_mm512_loadu_si512(a), _mm512_loadu_si512(b)),
        _mm512_cmplt_epi16_mask(_mm512_loadu_si512(a + 32), _mm512_loadu_si512(b + 32))));
#else
    I16s less = {0};
#pragma GCC unroll 8
    for (int lane = 0; lane < 64; lane += SIMD_16S)
        less -= *(const I16s *)(a + lane) < *(const I16s *)(b + lane);
    uint64_t sums = 0;
#pragma GCC unroll 4
    for (int lane = 0; lane < SIMD_64S; lane++)
        sums += ((U64s)less)[lane];
    return (int)(sums * 0x0001000100010001 >> 48);
#endif
}
