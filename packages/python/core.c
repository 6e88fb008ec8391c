/* Calls without the interpreter's lock, which still answer Ctrl-C and a timeout. */
#include "core.h"

#include <stdatomic.h>
#include <time.h>

#include "call.h"

/* Taking the lock back can mean waiting for another thread, so it is done seldom. */
#define SECONDS_BETWEEN_SIGNAL_CHECKS 0.05

typedef struct watch {
    PyThreadState *state;
    unsigned long caller; /* the only thread that may run signal handlers */
    double deadline;      /* 0 for none */
    double next_check;
    int threads;
    atomic_bool is_stopped;
} watch;

static double now(void)
{
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec * 1e-9;
}

static bool may_continue(void *context)
{
    watch *w = context;
    double time = now();
    if (w->deadline && time > w->deadline)
        w->is_stopped = true;
    if (PyThread_get_thread_ident() == w->caller && !w->is_stopped && time > w->next_check) {
        w->next_check = time + SECONDS_BETWEEN_SIGNAL_CHECKS;
        PyEval_RestoreThread(w->state);
        if (PyErr_CheckSignals())
            w->is_stopped = true;
        PyEval_SaveThread();
    }
    return !w->is_stopped;
}

typedef struct loan {
    nonet_task_fn *task;
    void *argument;
    atomic_int running;
} loan;

static void serve(void *argument)
{
    loan *l = argument;
    l->task(l->argument);
    l->running--;
}

/* The caller polls for the end, since it must go on watching for signals. */
static void lend_threads(nonet_task_fn *task, void *argument, void *context)
{
    watch *w = context;
    loan l = {task, argument, 0};
    PyEval_RestoreThread(w->state); /* a new thread's stack size is the interpreter's setting */
    for (int i = 1; i < w->threads; i++) {
        l.running++;
        if (PyThread_start_new_thread(serve, &l) == (unsigned long)-1)
            l.running--;
    }
    PyEval_SaveThread();
    task(argument);
    while (l.running) {
        may_continue(w);
        nanosleep(&(struct timespec){.tv_nsec = 50000}, NULL);
    }
}

static PyObject *value_of(const answer *a)
{
    if (PyErr_Occurred())
        return NULL;
    if (a->status == NONET_OUT_OF_MEMORY)
        return PyErr_NoMemory();
    if (a->status == NONET_CANCELLED)
        return PyErr_Format(PyExc_TimeoutError, "the time is up; a longer timeout may help");
    PyObject *text = PyUnicode_DecodeUTF8(a->text ? a->text : "", (Py_ssize_t)a->length, "replace");
    if (!text || a->status == NONET_OK)
        return text;
    PyErr_SetObject(PyExc_ValueError, text);
    Py_DECREF(text);
    return NULL;
}

/* The stable ABI of 3.9 has no buffers, so arrays come as their addresses. */
static int read_address(PyObject *number, void *address)
{
    void *value = PyLong_AsVoidPtr(number);
    memcpy(address, &value, sizeof value);
    return !PyErr_Occurred();
}

PyObject *core_call(PyObject *module, PyObject *arguments)
{
    (void)module;
    call c = {0};
    watch w = {.caller = PyThread_get_thread_ident(), .threads = 1};
    Py_ssize_t size, count = 1;
    long long first = -1;
    double timeout = 0;
    if (!PyArg_ParseTuple(arguments, "ss#s#|idnLO&O&O&", &c.operation, &c.texts, &size, &c.settings,
                          &size, &w.threads, &timeout, &count, &first, read_address, &c.grids,
                          read_address, &c.solutions, read_address, &c.counts))
        return NULL;
    nonet_options options = {sizeof options, .progress = may_continue, .context = &w,
                             .parallel = w.threads > 1 ? lend_threads : NULL, .threads = w.threads};
    c.options = &options;
    c.count = (size_t)count;
    c.first = first;
    c.texts = c.grids ? NULL : c.texts;
    w.deadline = timeout > 0 ? now() + timeout : 0;

    w.state = PyEval_SaveThread();
    answer a = call_run(&c);
    PyEval_RestoreThread(w.state);
    PyObject *value = value_of(&a);
    free(a.text);
    return value;
}

PyMODINIT_FUNC PyInit__core(void);
PyMODINIT_FUNC PyInit__core(void)
{
    static PyMethodDef functions[] = {
        {"call", core_call, METH_VARARGS, NULL},
        {"read", core_read, METH_VARARGS, NULL},
        {0},
    };
    static PyModuleDef definition = {PyModuleDef_HEAD_INIT, .m_name = "nonet._core",
                                     .m_methods = functions};
    PyObject *module = PyModule_Create(&definition);
    if (module && PyModule_AddStringConstant(module, "version", nonet_version()) < 0)
        Py_CLEAR(module);
    return module;
}
