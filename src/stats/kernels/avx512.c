/* The kernels for x86-64 processors with AVX-512. */
#include "stats/kernels/kernels.h"

#ifdef __x86_64__
#define SIMD_BYTES 64
#include "stats/kernels/average.h"
#include "stats/kernels/columns.h"
#include "stats/kernels/measure.h"
#include "stats/kernels/probes.h"

const StatsKernels stats_kernels_avx512 = STATS_KERNELS;
#endif
