/* A list of texts, most of them short: IDs, names, groups. */
#ifndef POOL_H
#define POOL_H

#include "base/buffer.h"

enum { SHORT_TEXT = 15 };

/* A short text is held in place, padded with zeros, with its size in the last byte: comparing it takes two
 * words and one cache miss. For a long one, `low` holds its offset and size in the overflow. */
typedef struct {
  uint64_t low, high;
} Key;
#define LONG_KEY UINT64_MAX

typedef struct {
  Key *keys;
  uint32_t count, capacity;
  Buffer overflow;
} Pool;

bool pool_reserve(Pool *pool, uint32_t capacity);
/* Adds a text from anywhere. pool_add is faster. */
bool pool_add_any(Pool *pool, rc_text text);
void pool_free(Pool *pool);

/* Reads 16 bytes, so the text must lie in a Buffer or another Key. */
ALWAYS_INLINE Key short_key(rc_text text) {
  static const uint8_t KEEP[32] = {255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255};
  const uint8_t *keep = KEEP + 16 - text.size;
  return (Key){load64(text.at) & load64(keep), (load64(text.at + 8) & load64(keep + 8)) | text.size * (1ULL << 56)};
}

/* The text must lie in a Buffer or another Key. */
ALWAYS_INLINE bool pool_add(Pool *pool, rc_text text) {
  if (text.size > SHORT_TEXT || pool->count == pool->capacity) return pool_add_any(pool, text);
  pool->keys[pool->count++] = short_key(text);
  return true;
}

/* For a key that is not long. */
ALWAYS_INLINE rc_text short_text(const Key *key) {
  return (rc_text){(const uint8_t *)key, (uint32_t)(key->high >> 56)};
}

ALWAYS_INLINE rc_text pool_at(const Pool *pool, uint32_t position) {
  const Key *key = &pool->keys[position];
  if (key->high == LONG_KEY) return (rc_text){pool->overflow.bytes + (uint32_t)key->low, (uint32_t)(key->low >> 32)};
  return short_text(key);
}

ALWAYS_INLINE void pool_clear(Pool *pool) { pool->count = pool->overflow.size = 0; }

#endif
