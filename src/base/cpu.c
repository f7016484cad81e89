#define _GNU_SOURCE /* sched_getaffinity */
#include "base/cpu.h"

#include <sched.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/macros.h"
#include "base/quota.h"

static CpuLevel best_level(void)
{
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2")) {
        if (__builtin_cpu_supports("avx512vbmi") && __builtin_cpu_supports("avx512vbmi2") &&
            __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512vl"))
            return CPU_AVX512;
        return CPU_AVX2;
    }
#endif
    return CPU_PORTABLE;
}

CpuLevel cpu_level(void)
{
    const char *wanted = getenv("SHUFFLELAB_KERNELS");
    CpuLevel best = best_level();
    for (CpuLevel level = CPU_PORTABLE; wanted && level < best; level++)
        if (strcmp(wanted, cpu_level_name(level)) == 0)
            return level;
    return best;
}

const char *cpu_level_name(CpuLevel level)
{
    static const char *const names[CPU_LEVELS] = {"portable", "avx2", "avx512"};
    return names[level];
}

int cpu_cores(void)
{
    long cores = sysconf(_SC_NPROCESSORS_ONLN);
#ifdef __linux__
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0)
        cores = CPU_COUNT(&allowed);
#endif
    const int quota = quota_cores("");
    return (int)CLAMP(cores, 1, quota);
}
