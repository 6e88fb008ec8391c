/* The functions that the page calls, typed on its side in web/src/engine/. They take numbers and
 * NUL-terminated UTF-8, and answer with a number or a JSON object (see reply.h). The page and each
 * worker have a module of their own, so the state in these files is never shared. */
#ifndef NONET_WASM_EXPORT_H
#define NONET_WASM_EXPORT_H

#include <string.h>

#include <nonet/grid.h>

#include "game/game.h"

#ifdef __wasm__
#define EXPORT_AS(name) __attribute__((export_name(#name)))
#else
#define EXPORT_AS(name)
#endif

/* Starts the definition of an exported function. */
#define EXPORT(type, name, ...)             \
    EXPORT_AS(name) type name(__VA_ARGS__); \
    type name(__VA_ARGS__)

extern game_history the_game;

/* For a bug in the page, or memory that ran out: the page gets an exception. */
static inline void require(bool condition)
{
    if (!condition)
        __builtin_trap();
}

static inline nonet_grid grid_argument(const char *cells)
{
    nonet_grid grid;
    require(nonet_grid_parse(cells, strlen(cells), &grid, NULL) == NONET_OK);
    return grid;
}

#endif
