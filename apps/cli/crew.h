/* Threads that the library may borrow for one long search or rating. They join in whenever fewer
 * threads are at work than -j allows, so the last hard puzzle of a run gets every core. */
#ifndef NONET_CLI_CREW_H
#define NONET_CLI_CREW_H

#include <pthread.h>

#include <nonet/base.h>

/* Starts a thread with as much stack as the main one, where musl and macOS would give far less. */
bool thread_start(pthread_t *thread, void *(*run)(void *), void *argument);

/* No thread starts until the library asks for one. */
void crew_start(int threads);
void crew_stop(void);

/* The caller's own threads say when they are at work. */
void crew_begin_work(void);
void crew_end_work(void);

/* A nonet_parallel_fn, which ignores its context. */
void crew_run(nonet_task_fn *task, void *argument, void *context);

#endif
