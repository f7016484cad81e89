/* The kernels for x86-64 processors with AVX2. */
#include "shuffle/kernels/kernels.h"

#ifdef __x86_64__
#define SIMD_BYTES 32
#include "shuffle/kernels/cut.h"
#include "shuffle/kernels/fair.h"
#include "shuffle/kernels/weave.h"

/* For each pattern of 8 bits, where each of 8 cards comes from: 0..7 are the next cards of the top
 * packet, and 8..15 those of the bottom one. */
#define ONES_BEFORE(bits, i) __builtin_popcount((bits) & ((1 << (i)) - 1))
#define SOURCE(bits, i) ((bits) >> (i)&1 ? 8 + ONES_BEFORE(bits, i) : (i)-ONES_BEFORE(bits, i))
#define ROW(bits)                                                                            \
    {                                                                                        \
        SOURCE(bits, 0), SOURCE(bits, 1), SOURCE(bits, 2), SOURCE(bits, 3), SOURCE(bits, 4), \
            SOURCE(bits, 5), SOURCE(bits, 6), SOURCE(bits, 7)                                \
    }
#define ROWS_4(at) ROW(at), ROW((at) + 1), ROW((at) + 2), ROW((at) + 3)
#define ROWS_16(at) ROWS_4(at), ROWS_4((at) + 4), ROWS_4((at) + 8), ROWS_4((at) + 12)
#define ROWS_64(at) ROWS_16(at), ROWS_16((at) + 16), ROWS_16((at) + 32), ROWS_16((at) + 48)

/* With a spare row, since a whole register is loaded. */
static const uint8_t sources[256 + 1][8] = {ROWS_64(0), ROWS_64(64), ROWS_64(128), ROWS_64(192)};

/* Eight bytes of each packet fit one register, and one byte shuffle interleaves them. */
SIMD_INLINE void weave_narrow(uint8_t *out, const uint8_t *top, const uint8_t *bottom, __m128i from)
{
    __m128i packets =
        _mm_castps_si128(_mm_loadh_pi(_mm_castsi128_ps(_mm_loadu_si64(top)), (const void *)bottom));
    _mm_storeu_si64(out, _mm_shuffle_epi8(packets, from));
}

/* Source s is bytes 2s and 2s+1. Each packet is shuffled alone, with the other's sources pushed
 * to where their top bit is set, which gives zeros. */
SIMD_INLINE void weave_wide(uint8_t *out, const uint8_t *top, const uint8_t *bottom, __m128i from)
{
    from = _mm_unpacklo_epi8(from, from);
    from = _mm_add_epi8(_mm_add_epi8(from, from), _mm_set1_epi16(0x7170));
    __m128i upper = _mm_shuffle_epi8(_mm_loadu_si128((const void *)top), from);
    __m128i lower = _mm_shuffle_epi8(_mm_loadu_si128((const void *)bottom),
                                     _mm_xor_si128(from, _mm_set1_epi8(INT8_MIN)));
    _mm_storeu_si128((void *)out, _mm_or_si128(upper, lower));
}

SIMD_INLINE void weave_deck(uint8_t *out, const uint8_t *top, const uint8_t *bottom,
                            const uint64_t *bits, int cards, bool wide)
{
    const uint8_t *patterns = (const uint8_t *)bits;
#pragma GCC unroll 8
    for (size_t done = 0; done < card_bytes(cards, wide); done += card_bytes(8, wide)) {
        const size_t pattern = *patterns++;
        const __m128i from = _mm_loadu_si128((const void *)sources[pattern]);
        if (wide)
            weave_wide(out + done, top + done, bottom, from);
        else
            weave_narrow(out + done, top + done, bottom, from);
        const size_t taken = (size_t)bits_count(pattern) << wide;
        top -= taken;
        bottom += taken;
    }
}

const ShuffleKernels shuffle_kernels_avx2 = {
    toss, toss_biased, plan_mash, weave, cut, arrange_card_by_card, deal_fair,
};
#endif
