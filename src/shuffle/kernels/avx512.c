/* The kernels for x86-64 processors with AVX-512 and its byte instructions. */
#include "shuffle/kernels/kernels.h"

#ifdef __x86_64__
#define SIMD_BYTES 64
#include "shuffle/kernels/cut.h"
#include "shuffle/kernels/fair.h"
#include "shuffle/kernels/weave.h"

/* "Expand" deals consecutive cards to the places of a mask, which is half a weave. */
SIMD_INLINE void weave_deck(uint8_t *out, const uint8_t *top, const uint8_t *bottom,
                            const uint64_t *bits, int cards, bool wide)
{
    const unsigned step = wide ? 32 : 64;
    for (unsigned first = 0; first < (unsigned)cards; first += step, out += 64) {
        uint64_t mask = bits[first / 64] >> first % 64 & bits_low((int)step);
        __m512i upper = _mm512_loadu_si512(top);
        __m512i lower = _mm512_loadu_si512(bottom);
        if (wide) {
            upper = _mm512_mask_expand_epi16(upper, (__mmask32)~mask, upper);
            _mm512_storeu_si512(out, _mm512_mask_expand_epi16(upper, (__mmask32)mask, lower));
        } else {
            upper = _mm512_mask_expand_epi8(upper, ~mask, upper);
            _mm512_storeu_si512(out, _mm512_mask_expand_epi8(upper, mask, lower));
        }
        size_t taken = card_bytes(bits_count(mask), wide);
        bottom += taken;
        top += 64 - taken;
    }
}

/* One instruction picks 64 bytes from any of 128. */
SIMD void arrange(Batch *batch, const uint16_t *from)
{
    uint8_t sources[128] = {0};
    if (batch->cards > COUNT_OF(sources)) {
        arrange_card_by_card(batch, from);
        return;
    }
    const Batch local = *batch;
    for (int i = 0; i < local.cards; i++)
        sources[i] = (uint8_t)from[i];
    for (int first = 0; first < local.cards; first += 64) {
        __m512i index = _mm512_loadu_si512(sources + first);
        for (int deck = 0; deck < BATCH_DECKS; deck++) {
            const uint8_t *in = batch_deck(&local, deck);
            __m512i picked = _mm512_permutex2var_epi8(_mm512_loadu_si512(in), index,
                                                      _mm512_loadu_si512(in + 64));
            _mm512_storeu_si512(batch_spare(&local, deck) + first, picked);
        }
    }
    batch_flip(batch);
}

const ShuffleKernels shuffle_kernels_avx512 = {
    toss, toss_biased, plan_mash, weave, cut, arrange, deal_fair,
};
#endif
