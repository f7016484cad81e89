/* The kernels for any processor. */
#include "stats/kernels/average.h"
#include "stats/kernels/columns.h"
#include "stats/kernels/measure.h"
#include "stats/kernels/probes.h"

const StatsKernels *stats_kernels(CpuLevel level)
{
    static const StatsKernels portable = STATS_KERNELS;
    static const StatsKernels *const builds[CPU_LEVELS] = {
        [CPU_PORTABLE] = &portable,
#ifdef __x86_64__
        [CPU_AVX2] = &stats_kernels_avx2,
        [CPU_AVX512] = &stats_kernels_avx512,
#endif
    };
    return builds[level];
}
