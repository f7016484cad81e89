/* The kernels for x86-64 processors with AVX2. */
#include "shuffle/kernels/kernels.h"

#ifdef __x86_64__
#define SIMD_BYTES 32
#include "shuffle/kernels/cut.h"
#include "shuffle/kernels/fair.h"
#include "shuffle/kernels/weave.h"

/* Where card i of a weave comes from, when a register holds `half` cards of the top packet and
 * then as many of the bottom one. */
#define ONES_BEFORE(bits, i) __builtin_popcount((bits) & ((1 << (i)) - 1))
#define SOURCE(bits, i, half) \
    (uint64_t)((bits) >> (i)&1 ? (half) + ONES_BEFORE(bits, i) : (i)-ONES_BEFORE(bits, i))

#define NARROW(bits, i) (SOURCE(bits, i, 8) << 8 * (i))
#define NARROW_ROW(bits)                                                                       \
    (NARROW(bits, 0) | NARROW(bits, 1) | NARROW(bits, 2) | NARROW(bits, 3) | NARROW(bits, 4) | \
     NARROW(bits, 5) | NARROW(bits, 6) | NARROW(bits, 7))
#define WIDE(bits, i) ((SOURCE(bits, i, 4) * 0x202 + 0x100) << 16 * (i))
#define WIDE_ROW(bits) (WIDE(bits, 0) | WIDE(bits, 1) | WIDE(bits, 2) | WIDE(bits, 3))

#define ROWS_4(row, at) row(at), row((at) + 1), row((at) + 2), row((at) + 3)
#define ROWS_16(row, at) \
    ROWS_4(row, at), ROWS_4(row, (at) + 4), ROWS_4(row, (at) + 8), ROWS_4(row, (at) + 12)
#define ROWS_64(row, at) \
    ROWS_16(row, at), ROWS_16(row, (at) + 16), ROWS_16(row, (at) + 32), ROWS_16(row, (at) + 48)

static const uint64_t narrow_sources[256] = {ROWS_64(NARROW_ROW, 0), ROWS_64(NARROW_ROW, 64),
                                             ROWS_64(NARROW_ROW, 128), ROWS_64(NARROW_ROW, 192)};
static const uint64_t wide_sources[16] = {ROWS_16(WIDE_ROW, 0)};

/* Eight bytes a step: load that much of each packet, and let a table say how to interleave them. */
SIMD_INLINE void weave_deck(uint8_t *out, const uint8_t *top, const uint8_t *bottom,
                            const uint64_t *bits, int cards, bool wide)
{
    const unsigned step = wide ? 4 : 8;
    const uint64_t *sources = wide ? wide_sources : narrow_sources;
    for (; cards > 0; cards -= 64) {
        uint64_t word = *bits++;
        for (int left = MIN(cards, 64); left > 0; left -= (int)step, word >>= step, out += 8) {
            uint64_t pattern = word & ((1U << step) - 1);
            __m128i packets = _mm_unpacklo_epi64(_mm_loadu_si64(top), _mm_loadu_si64(bottom));
            _mm_storeu_si64(out, _mm_shuffle_epi8(packets, _mm_loadu_si64(&sources[pattern])));
            size_t taken = card_bytes(bits_count(pattern), wide);
            bottom += taken;
            top += 8 - taken;
        }
    }
}

const ShuffleKernels shuffle_kernels_avx2 = {
    toss, toss_biased, plan_mash, weave, cut, arrange_card_by_card, deal_fair,
};
#endif
