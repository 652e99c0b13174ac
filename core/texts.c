#include "texts.h"

#include <stdlib.h>

bool texts_reserve(Texts *texts, uint32_t capacity) {
  if (capacity <= texts->capacity) return true;
  if (!RESIZE(texts->keys, capacity)) return false;
  texts->capacity = capacity;
  return true;
}

bool texts_add_any(Texts *texts, rc_text text) {
  if (texts->count == texts->capacity && !texts_reserve(texts, texts->count + texts->count / 2 + 8)) return false;
  Key key = {texts->overflow.size | (uint64_t)text.size << 32, LONG_KEY};
  if (text.size <= SHORT_TEXT) key = short_key(text);
  else if (!buffer_append(&texts->overflow, text.at, text.size)) return false;
  texts->keys[texts->count++] = key;
  return true;
}

void texts_free(Texts *texts) {
  free(texts->keys);
  buffer_free(&texts->overflow);
  *texts = (Texts){0};
}
