/* Everything that goes to standard error: messages, and the progress line. Thread-safe. */
#ifndef NONET_CLI_REPORT_H
#define NONET_CLI_REPORT_H

#include <stddef.h>
#include <stdint.h>

#define PRINTF_LIKE(format_at, values_at) __attribute__((format(printf, format_at, values_at)))

/* Prints "nonet: ", the message and a newline. */
void report(const char *format, ...) PRINTF_LIKE(1, 2);

_Noreturn void exit_for_lack_of_memory(void);

/* Like realloc, but reports a failure and exits. */
void *resize_or_exit(void *block, size_t size);

/* Seconds on a clock that never steps. */
double seconds_now(void);

/* The progress line shows only on a terminal, and only from a second after the start. */
void progress_start(void);
void progress_update(uint64_t puzzles_done);
void progress_erase(void);

#endif
