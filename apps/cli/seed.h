/* The --seed flag of the commands that draw random numbers. */
#ifndef NONET_CLI_SEED_H
#define NONET_CLI_SEED_H

#include "arguments.h"

typedef struct seed {
    uint64_t value;
    bool given;
    char text[21]; /* JSON carries it as a string, since a double cannot hold 64 bits */
} seed;

flag seed_flag(seed *s);

/* After parsing: takes a seed from the operating system if none was given, and fills in `text`. */
void seed_settle(seed *s);

#endif
