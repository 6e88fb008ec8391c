/* Builds the JSON object with which an export answers. Inside an array, `key` is NULL. */
#ifndef NONET_WASM_REPLY_H
#define NONET_WASM_REPLY_H

#include <nonet/grid.h>

void reply_start(void);

/* The text lasts until the next reply_start. */
const char *reply_finish(void);

void reply_open_object(const char *key);
void reply_close_object(void);
void reply_open_array(const char *key);
void reply_close_array(void);

void reply_bool(const char *key, bool value);
void reply_number(const char *key, uint64_t value);
void reply_text(const char *key, const char *text); /* NULL gives null */
void reply_grid(const char *key, const nonet_grid *grid);
void reply_digits(const char *key, nonet_digits digits); /* as an array, in rising order */

#endif
