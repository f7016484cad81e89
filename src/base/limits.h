/* The product's limits. Input past a limit is refused, with a message that names the limit. */
#pragma once

#include <stdint.h>

enum {
    MIN_CARDS = 2,
    MAX_CARDS = 1000,
    MAX_HAND = 20,
    MAX_THREADS = 256,
    MAX_SEQUENCE_BYTES = 4096,
    MAX_GROUP_DEPTH = 8,
    MAX_MOVES = 100000,
    MAX_NAME_BYTES = 255,
    MAX_FILE_BYTES = 1 << 20,
    MAX_LINE_BYTES = 1 << 16,
};

#define MAX_TRIALS UINT64_C(1000000000000)
/* The largest integer that every JSON reader holds exactly. */
#define MAX_EXACT (UINT64_C(1) << 53)
