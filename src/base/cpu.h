/* The processor's vector instructions and cores. They change the speed, and never a result. */
#pragma once

typedef enum { CPU_PORTABLE, CPU_AVX2, CPU_AVX512, CPU_LEVELS } CpuLevel;

/* The best kernels that this processor runs. SHUFFLELAB_KERNELS may name a lower level. */
CpuLevel cpu_level(void);

const char *cpu_level_name(CpuLevel level);

/* The cores that this process may use, and that its container gives it time for. */
int cpu_cores(void);
