#include "base/pool.h"

#include <stdlib.h>

bool pool_reserve(Pool *pool, uint32_t capacity) {
  if (capacity <= pool->capacity) return true;
  if (!RESIZE(pool->keys, capacity)) return false;
  pool->capacity = capacity;
  return true;
}

bool pool_add_any(Pool *pool, rc_text text) {
  if (pool->count == pool->capacity && !pool_reserve(pool, pool->count + pool->count / 2 + 8)) return false;
  Key key = {pool->overflow.size | (uint64_t)text.size << 32, LONG_KEY};
  if (text.size <= SHORT_TEXT) {
    key = (Key){0, text.size * (1ULL << 56)};
    if (text.size) memcpy(&key, text.at, text.size);
  } else if (!buffer_append(&pool->overflow, text.at, text.size)) return false;
  pool->keys[pool->count++] = key;
  return true;
}

void pool_free(Pool *pool) {
  free(pool->keys);
  buffer_free(&pool->overflow);
  *pool = (Pool){0};
}
