/* Writing a report as JSON. Commas come by themselves, and a failure to allocate is remembered, so only the end needs a
 * check. A key is NULL inside an array. What is written once for each student uses put.h instead, which is faster. */
#ifndef JSON_H
#define JSON_H

#include "base/buffer.h"

typedef struct {
  Buffer *output;
  bool failed;
} Json;

/* `bracket` is one of { [ and } ]. */
void json_open(Json *json, const char *key, char bracket);
void json_close(Json *json, char bracket);

/* Writes value / 10^places. */
void json_decimal(Json *json, const char *key, int64_t value, uint32_t places);
void json_text(Json *json, const char *key, rc_text text);
void json_word(Json *json, const char *key, const char *word);
void json_flag(Json *json, const char *key, bool flag);
void json_numbers(Json *json, const char *key, const Buffer *numbers);
void json_null(Json *json, const char *key);

static inline void json_number(Json *json, const char *key, int64_t value) { json_decimal(json, key, value, 0); }
static inline void json_mark(Json *json, const char *key, int64_t mark) { json_decimal(json, key, mark, 4); }

#endif
