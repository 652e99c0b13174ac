/* A list of texts, most of them short: IDs, names, groups. */
#ifndef TEXTS_H
#define TEXTS_H

#include "buffer.h"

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
} Texts;

bool texts_reserve(Texts *texts, uint32_t capacity);
bool texts_add_any(Texts *texts, rc_text text);
void texts_free(Texts *texts);

/* Reads 16 bytes, so the text must lie in a Buffer or another Key. */
ALWAYS_INLINE Key short_key(rc_text text) {
  static const uint8_t KEEP[32] = {255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255};
  const uint8_t *keep = KEEP + 16 - text.size;
  return (Key){load64(text.at) & load64(keep), (load64(text.at + 8) & load64(keep + 8)) | text.size * (1ULL << 56)};
}

/* The text must lie in a Buffer or another Key. */
ALWAYS_INLINE bool texts_add(Texts *texts, rc_text text) {
  if (text.size > SHORT_TEXT || texts->count == texts->capacity) return texts_add_any(texts, text);
  texts->keys[texts->count++] = short_key(text);
  return true;
}

ALWAYS_INLINE rc_text texts_at(const Texts *texts, uint32_t position) {
  const Key *key = &texts->keys[position];
  if (key->high == LONG_KEY) return (rc_text){texts->overflow.bytes + (uint32_t)key->low, (uint32_t)(key->low >> 32)};
  return (rc_text){(const uint8_t *)key, (uint32_t)(key->high >> 56)};
}

ALWAYS_INLINE void texts_clear(Texts *texts) { texts->count = texts->overflow.size = 0; }

#endif
