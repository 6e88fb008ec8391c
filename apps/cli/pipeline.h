/* Runs a command's work on several threads, and writes the results in input order. A fixed ring of
 * chunks bounds the memory, however long the input is. */
#ifndef NONET_CLI_PIPELINE_H
#define NONET_CLI_PIPELINE_H

#include "arguments.h"
#include "chunk.h"

typedef struct job {
    /* Turns the chunk's records into text and notes. Runs on several threads at once. */
    void (*process)(chunk *c, void *context);

    /* Replaces reading the INPUT arguments, with the contract of input_read, or is NULL. Runs on
     * one thread at a time. */
    bool (*fill)(chunk *c, void *context);

    void *context;
    size_t chunk_size;          /* records that are enough to make a turn at the locks cheap */
    bool may_be_slow;           /* a classic puzzle can take long, as any variant can */
    const char *classic_only;   /* why variants are refused; NULL if they are welcome */
    const char *const *columns; /* the keys of JSON and CSV rows, ending with NULL */
    const char *header;         /* text before the first result and after the last, or NULL */
    const char *footer;
} job;

exit_status pipeline_run(const arguments *args, const job *work);

/* For output that has no bound: once the chunk holds a lot of text, waits for its turn and writes
 * that out. Returns false if the run has ended, and the caller should give up. */
bool pipeline_spill(chunk *c);

#endif
