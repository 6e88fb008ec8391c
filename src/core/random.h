/* Seeded random numbers that are the same on every CPU: SplitMix64, by Steele, Lea and Flood. */
#ifndef NONET_CORE_RANDOM_H
#define NONET_CORE_RANDOM_H

#include <stdint.h>

typedef struct random_stream {
    uint64_t state;
} random_stream;

/* A bijection in which every input bit affects every output bit. */
static inline uint64_t random_mix(uint64_t x)
{
    x = (x ^ x >> 30) * 0xbf58476d1ce4e5b9U;
    x = (x ^ x >> 27) * 0x94d049bb133111ebU;
    return x ^ x >> 31;
}

static inline uint64_t random_next(random_stream *stream)
{
    return random_mix(stream->state += 0x9e3779b97f4a7c15U);
}

/* Stream `index` of a seed. Streams need no history, so they can be drawn in any order. */
static inline random_stream random_start(uint64_t seed, uint64_t index)
{
    random_stream first = {seed};
    return (random_stream){random_mix(random_next(&first) + index)};
}

/* Exactly uniform from 0 to bound - 1, by Lemire's multiply-and-reject method. */
static inline uint32_t random_below(random_stream *stream, uint32_t bound)
{
    for (;;) {
        uint64_t product = (random_next(stream) >> 32) * bound;
        uint32_t low = (uint32_t)product;
        if (low >= bound || low >= (0U - bound) % bound)
            return (uint32_t)(product >> 32);
    }
}

static inline void random_shuffle(random_stream *stream, uint8_t *items, uint32_t count)
{
    for (; count > 1; count--) {
        uint32_t chosen = random_below(stream, count);
        uint8_t last = items[count - 1];
        items[count - 1] = items[chosen];
        items[chosen] = last;
    }
}

#endif
