/* What all parts of the API share: the version, status codes, and the options of long work. */
#ifndef NONET_BASE_H
#define NONET_BASE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define NONET_VERSION "0.1.0"

#if defined(__GNUC__)
#define NONET_API __attribute__((visibility("default")))
#else
#define NONET_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* The version of the library in use, which may be later than NONET_VERSION. */
NONET_API const char *nonet_version(void);

typedef enum nonet_status {
    NONET_OK = 0,
    NONET_NO_SOLUTION = 1,   /* the puzzle has no solution */
    NONET_NOT_UNIQUE = 2,    /* the call needs one solution, and the puzzle has more */
    NONET_CANCELLED = 3,     /* the progress callback asked to stop */
    NONET_BAD_ARGUMENT = 4,  /* a NULL pointer, a cell above 9, a value out of range */
    NONET_BAD_TEXT = 5,      /* text that is not a puzzle */
    NONET_OUT_OF_MEMORY = 6, /* an allocation failed */
    NONET_UNSUPPORTED = 7,   /* a kernel that this CPU lacks, or an option of a later version */
    NONET_IMPOSSIBLE = 8,    /* a request that no puzzle can meet */
} nonet_status;

/* A short English phrase for a status. The string is static. */
NONET_API const char *nonet_status_message(nonet_status status);

/* The languages that the library has words in. All text is UTF-8. */
typedef enum nonet_language {
    NONET_ENGLISH = 0,
    NONET_CROATIAN = 1,
    NONET_CHINESE = 2, /* Simplified */
} nonet_language;

/* The instruction set that the solver runs on. Every kernel gives the same answers. */
typedef enum nonet_kernel {
    NONET_KERNEL_AUTO = 0, /* the fastest that this CPU has */
    NONET_KERNEL_PORTABLE = 1,
    NONET_KERNEL_AVX2 = 2,
    NONET_KERNEL_AVX512 = 3,
    NONET_KERNEL_NEON = 4,
} nonet_kernel;

/* The kernel that NONET_KERNEL_AUTO stands for on this CPU. */
NONET_API nonet_kernel nonet_kernel_best(void);

/* Whether this build has the kernel and this CPU can run it. */
NONET_API bool nonet_kernel_available(nonet_kernel kernel);

/* "auto", "portable", "avx2", "avx512" or "neon"; NULL past the last kernel. */
NONET_API const char *nonet_kernel_name(nonet_kernel kernel);

/* Called on the working thread every few milliseconds of long work, and perhaps never during short
 * work. Return true to go on, or false to make the call return NONET_CANCELLED. */
typedef bool nonet_progress_fn(void *context);

/* The library starts no threads; it borrows them through a function of this type. That runs
 * `task(argument)` on the calling thread and, at the same time, once on each other thread that the
 * caller can spare, and returns when all have. The runs share the work out among themselves, so any
 * number of them gives the same result. */
typedef void nonet_task_fn(void *argument);
typedef void nonet_parallel_fn(nonet_task_fn *task, void *argument, void *context);

/* How a call does its work, as opposed to what it computes. Every function that takes options
 * accepts NULL for the defaults, which are all zero. */
typedef struct nonet_options {
    size_t size; /* sizeof(nonet_options) */
    nonet_kernel kernel;
    nonet_progress_fn *progress; /* may be NULL */
    void *context;               /* passed to `progress` and `parallel` */

    /* Lets one long search or rating use up to `threads` threads, any of which may then call
     * `progress`. May be NULL. */
    nonet_parallel_fn *parallel;
    int threads;
} nonet_options;

/* clang-format off */
#define NONET_OPTIONS_INIT {sizeof(nonet_options), NONET_KERNEL_AUTO, NULL, NULL, NULL, 0}
/* clang-format on */

#ifdef __cplusplus
}
#endif

#endif
