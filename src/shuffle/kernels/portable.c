/* The kernels for any processor. */
#include "shuffle/kernels/cut.h"
#include "shuffle/kernels/fair.h"
#include "shuffle/kernels/weave.h"

/* The bit selects an index, not a branch, which would be mispredicted half the time. */
SIMD_INLINE void weave_deck(uint8_t *out, const uint8_t *top, const uint8_t *bottom,
                            const uint64_t *bits, int cards, bool wide)
{
    size_t next_bottom = (size_t)(bottom - top) >> wide;
    size_t next_top = 0;
    for (size_t first = 0; first < (size_t)cards; first += 8) {
        uint64_t eight = bits[first / 64] >> first % 64;
#pragma GCC unroll 8
        for (size_t i = 0; i < 8; i++) {
            size_t bit = eight >> i & 1;
            card_put(out, first + i, card_get(top, bit ? next_bottom : next_top, wide), wide);
            next_bottom += bit;
            next_top += bit ^ 1;
        }
    }
}

const ShuffleKernels *shuffle_kernels(CpuLevel level)
{
    static const ShuffleKernels portable = {
        toss, toss_biased, plan_mash, weave, cut, arrange_card_by_card, deal_fair,
    };
    static const ShuffleKernels *const builds[CPU_LEVELS] = {
        [CPU_PORTABLE] = &portable,
#ifdef __x86_64__
        [CPU_AVX2] = &shuffle_kernels_avx2,
        [CPU_AVX512] = &shuffle_kernels_avx512,
#endif
    };
    return builds[level];
}
