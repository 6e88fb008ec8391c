/* Running requests, and judging the results by the reference solver. */
#ifndef NONET_TESTS_REQUESTS_H
#define NONET_TESTS_REQUESTS_H

#include <nonet/nonet.h>

#define REQUEST(...) ((nonet_request){.size = sizeof(nonet_request), __VA_ARGS__})

enum { MOST_PUZZLES = 64 };

nonet_request at_level(nonet_level level, nonet_request request);

nonet_generator *generator_for(nonet_request request);

/* Makes the first `count` puzzles, asserts that each meets the request, and returns the method.
 * `puzzles` may be NULL. */
nonet_method assert_generates(nonet_request request, size_t count, nonet_grid *puzzles);

void assert_refused(nonet_request request, nonet_obstacle obstacle, int fewer_givens,
                    int more_givens);

#endif
