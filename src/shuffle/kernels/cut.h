/* The kernel that cuts every deck of a batch. */
#pragma once

#include "base/simd.h"
#include "shuffle/kernels/kernels.h"

SIMD_INLINE void copy_vectors(uint8_t *out, const uint8_t *in, size_t size)
{
    for (size_t done = 0; done < size; done += SIMD_BYTES)
        *(I8s *)(out + done) = *(const I8s *)(in + done);
}

/* Two copies of a whole deck's length, whatever the cut, so that no branch depends on it. The
 * second overwrites the excess of the first, and the next deck that of the second. */
SIMD void cut(Batch *batch, const uint16_t *tops)
{
    const Batch local = *batch;
    const size_t size = card_bytes(local.cards, local.wide);
    for (int deck = 0; deck < BATCH_DECKS; deck++) {
        size_t top = card_bytes(tops[deck], local.wide);
        copy_vectors(batch_spare(&local, deck), batch_deck(&local, deck) + top, size);
        copy_vectors(batch_spare(&local, deck) + size - top, batch_deck(&local, deck), size);
    }
    batch_flip(batch);
}
