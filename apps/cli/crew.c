#include "crew.h"

#include <pthread.h>
#include <stdlib.h>

#include "report.h"

/* A task that others may join until any run of it returns, for then no work is left to begin. */
typedef struct offer {
    nonet_task_fn *task;
    void *argument;
    int joined;
    struct offer *next;
} offer;

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static pthread_cond_t can_join = PTHREAD_COND_INITIALIZER;
static pthread_cond_t run_ended = PTHREAD_COND_INITIALIZER;
static struct {
    int most_at_work, at_work;
    offer *offers; /* the oldest first */
    pthread_t *threads;
    int thread_count;
    bool stopping;
} crew;

static offer **link_to(const offer *wanted)
{
    offer **link = &crew.offers;
    while (*link && *link != wanted)
        link = &(*link)->next;
    return link;
}

/* The lock is held, except while the task runs. */
static void run_offer(offer *o)
{
    pthread_mutex_unlock(&lock);
    o->task(o->argument);
    pthread_mutex_lock(&lock);
    offer **link = link_to(o);
    if (*link)
        *link = o->next;
}

static void *serve(void *unused)
{
    pthread_mutex_lock(&lock);
    while (!crew.stopping) {
        offer *o = crew.offers;
        if (!o || crew.at_work >= crew.most_at_work) {
            pthread_cond_wait(&can_join, &lock);
            continue;
        }
        crew.at_work++, o->joined++;
        run_offer(o);
        crew.at_work--, o->joined--;
        pthread_cond_broadcast(&run_ended);
    }
    pthread_mutex_unlock(&lock);
    return unused;
}

bool thread_start(pthread_t *thread, void *(*run)(void *), void *argument)
{
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, 8 << 20);
    bool started = pthread_create(thread, &attributes, run, argument) == 0;
    pthread_attr_destroy(&attributes);
    return started;
}

/* If the system refuses a thread, the others do its share. */
static void hire(void)
{
    crew.threads = resize_or_exit(NULL, (size_t)crew.most_at_work * sizeof *crew.threads);
    while (crew.thread_count < crew.most_at_work - 1 &&
           thread_start(&crew.threads[crew.thread_count], serve, NULL))
        crew.thread_count++;
}

void crew_run(nonet_task_fn *task, void *argument, void *context)
{
    (void)context;
    offer o = {task, argument, 0, NULL};
    pthread_mutex_lock(&lock);
    if (!crew.threads)
        hire();
    *link_to(NULL) = &o;
    if (crew.at_work < crew.most_at_work)
        pthread_cond_broadcast(&can_join);
    run_offer(&o);
    while (o.joined)
        pthread_cond_wait(&run_ended, &lock);
    pthread_mutex_unlock(&lock);
}

void crew_begin_work(void)
{
    pthread_mutex_lock(&lock);
    crew.at_work++;
    pthread_mutex_unlock(&lock);
}

void crew_end_work(void)
{
    pthread_mutex_lock(&lock);
    crew.at_work--;
    if (crew.offers)
        pthread_cond_signal(&can_join);
    pthread_mutex_unlock(&lock);
}

void crew_start(int threads)
{
    crew.most_at_work = threads;
    crew.stopping = false;
}

void crew_stop(void)
{
    pthread_mutex_lock(&lock);
    crew.stopping = true;
    pthread_cond_broadcast(&can_join);
    pthread_mutex_unlock(&lock);
    while (crew.thread_count > 0)
        pthread_join(crew.threads[--crew.thread_count], NULL);
    free(crew.threads);
    crew.threads = NULL;
}
