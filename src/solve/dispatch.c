/* Chooses a kernel at run time. This file is compiled for the baseline CPU. */
#include "solve/kernel.h"

#if defined(__x86_64__)

#include <cpuid.h>
#include <stdatomic.h>

/* Bits of XCR0, which says whose registers the operating system saves. */
enum { SAVES_YMM = 0x06, SAVES_ZMM = 0xe6 };

static bool has_all(unsigned bits, unsigned wanted)
{
    return (bits & wanted) == wanted;
}

static nonet_kernel probe_cpu(void)
{
    unsigned eax, ebx, ecx, edx;
    if (__get_cpuid_max(0, NULL) < 7)
        return NONET_KERNEL_PORTABLE;
    __cpuid(1, eax, ebx, ecx, edx);
    if (!has_all(ecx, bit_OSXSAVE | bit_AVX))
        return NONET_KERNEL_PORTABLE;

    unsigned saved;
    __asm__("xgetbv" : "=a"(saved), "=d"(edx) : "c"(0));
    __cpuid_count(7, 0, eax, ebx, ecx, edx);
    if (!has_all(saved, SAVES_YMM) || !has_all(ebx, bit_AVX2 | bit_BMI | bit_BMI2))
        return NONET_KERNEL_PORTABLE;
    if (!has_all(saved, SAVES_ZMM) || !has_all(ebx, bit_AVX512F | bit_AVX512BW | bit_AVX512VL))
        return NONET_KERNEL_AVX2;
    return NONET_KERNEL_AVX512;
}

/* CPUID traps in a virtual machine and then outlasts a puzzle, so the answer is kept. Threads that
 * race here store the same value. */
nonet_kernel nonet_kernel_best(void)
{
    static _Atomic nonet_kernel known;
    nonet_kernel best = atomic_load_explicit(&known, memory_order_relaxed);
    if (best == NONET_KERNEL_AUTO) {
        best = probe_cpu();
        atomic_store_explicit(&known, best, memory_order_relaxed);
    }
    return best;
}

#elif defined(__aarch64__)

nonet_kernel nonet_kernel_best(void)
{
    return NONET_KERNEL_NEON;
}

#else

nonet_kernel nonet_kernel_best(void)
{
    return NONET_KERNEL_PORTABLE;
}

#endif

const solve_kernel *nonet_kernel_find(nonet_kernel kernel)
{
    nonet_kernel best = nonet_kernel_best();
    switch (kernel == NONET_KERNEL_AUTO ? best : kernel) {
    case NONET_KERNEL_PORTABLE:
        return &nonet_portable_kernel;
#if defined(__x86_64__)
    case NONET_KERNEL_AVX2:
        return best != NONET_KERNEL_PORTABLE ? &nonet_avx2_kernel : NULL;
    case NONET_KERNEL_AVX512:
        return best == NONET_KERNEL_AVX512 ? &nonet_avx512_kernel : NULL;
#elif defined(__aarch64__)
    case NONET_KERNEL_NEON:
        return &nonet_neon_kernel;
#endif
    default:
        return NULL;
    }
}

bool nonet_kernel_available(nonet_kernel kernel)
{
    return nonet_kernel_find(kernel) != NULL;
}

const char *nonet_kernel_name(nonet_kernel kernel)
{
    static const char *const names[] = {"auto", "portable", "avx2", "avx512", "neon"};
    return (size_t)kernel < sizeof names / sizeof *names ? names[kernel] : NULL;
}
