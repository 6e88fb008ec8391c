#include "seed.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/random.h>
#include <unistd.h>

#include "report.h"

flag seed_flag(seed *s)
{
    return (flag){.name = "seed",
                  .value_name = "S",
                  .help = "the same seed gives the same output (default: random)",
                  .number = &s->value,
                  .given = &s->given};
}

void seed_settle(seed *s)
{
    if (!s->given && getentropy(&s->value, sizeof s->value) != 0) {
        report("cannot get a random seed (%s); give one with --seed", strerror(errno));
        exit(EXIT_TROUBLE);
    }
    snprintf(s->text, sizeof s->text, "%" PRIu64, s->value);
}
