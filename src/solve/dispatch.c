/* Chooses a kernel at run time. This file is compiled for the baseline CPU. */
#include "solve/kernel.h"

#if defined(__x86_64__)

#include <cpuid.h>
#include <stdatomic.h>

/* A CPU that has one level has all those before it. */
typedef enum cpu_level { UNKNOWN, BASELINE, AVX2, AVX512, AVX512_VBMI } cpu_level;

/* Bits of XCR0, which says whose registers the operating system saves. */
enum { SAVES_YMM = 0x06, SAVES_ZMM = 0xe6 };

/* Compilers may use all these in a file that is built for AVX, and a virtual machine may hide any.
 * For AVX-512, clang adds two more. */
enum {
    IMPLIED_BY_AVX = bit_SSE3 | bit_SSSE3 | bit_SSE4_1 | bit_SSE4_2 | bit_POPCNT | bit_XSAVE,
    IMPLIED_BY_AVX512 = bit_FMA | bit_F16C,
};

static bool has_all(unsigned bits, unsigned wanted)
{
    return (bits & wanted) == wanted;
}

static cpu_level probe_cpu(void)
{
    unsigned eax, ebx, ecx, edx;
    if (__get_cpuid_max(0, NULL) < 7)
        return BASELINE;
    __cpuid(1, eax, ebx, ecx, edx);
    if (!has_all(ecx, bit_OSXSAVE | bit_AVX | IMPLIED_BY_AVX))
        return BASELINE;
    const unsigned basic = ecx;

    unsigned saved;
    __asm__("xgetbv" : "=a"(saved), "=d"(edx) : "c"(0));
    __cpuid_count(7, 0, eax, ebx, ecx, edx);
    if (!has_all(saved, SAVES_YMM) || !has_all(ebx, bit_AVX2 | bit_BMI | bit_BMI2))
        return BASELINE;
    if (!has_all(saved, SAVES_ZMM) || !has_all(basic, IMPLIED_BY_AVX512) ||
        !has_all(ebx, bit_AVX512F | bit_AVX512BW | bit_AVX512VL))
        return AVX2;
    return has_all(ecx, bit_AVX512VBMI) ? AVX512_VBMI : AVX512;
}

/* CPUID traps in a virtual machine and then outlasts a puzzle, so the answer is kept. Threads that
 * race here store the same value. */
static cpu_level this_cpu(void)
{
    static _Atomic cpu_level known;
    cpu_level level = atomic_load_explicit(&known, memory_order_relaxed);
    if (level == UNKNOWN) {
        level = probe_cpu();
        atomic_store_explicit(&known, level, memory_order_relaxed);
    }
    return level;
}

nonet_kernel nonet_kernel_best(void)
{
    if (this_cpu() >= AVX512)
        return NONET_KERNEL_AVX512;
    return this_cpu() == AVX2 ? NONET_KERNEL_AVX2 : NONET_KERNEL_PORTABLE;
}

static const solve_kernel *find_native(nonet_kernel kernel)
{
    if (kernel == NONET_KERNEL_AVX512 && this_cpu() >= AVX512)
        return this_cpu() == AVX512_VBMI ? &nonet_avx512_vbmi_kernel : &nonet_avx512_kernel;
    return kernel == NONET_KERNEL_AVX2 && this_cpu() >= AVX2 ? &nonet_avx2_kernel : NULL;
}

#elif defined(__aarch64__)

nonet_kernel nonet_kernel_best(void)
{
    return NONET_KERNEL_NEON;
}

static const solve_kernel *find_native(nonet_kernel kernel)
{
    return kernel == NONET_KERNEL_NEON ? &nonet_neon_kernel : NULL;
}

#else

nonet_kernel nonet_kernel_best(void)
{
    return NONET_KERNEL_PORTABLE;
}

static const solve_kernel *find_native(nonet_kernel kernel)
{
    (void)kernel;
    return NULL;
}

#endif

const solve_kernel *nonet_kernel_find(nonet_kernel kernel)
{
    if (kernel == NONET_KERNEL_AUTO)
        kernel = nonet_kernel_best();
    return kernel == NONET_KERNEL_PORTABLE ? &nonet_portable_kernel : find_native(kernel);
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
