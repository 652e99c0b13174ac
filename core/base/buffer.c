#include "base/buffer.h"

#include <stdlib.h>

/* A 32-bit allocator cannot give 2 GB in one piece. */
static const uint64_t MAX_ALLOCATION = 0x7FF00000;

bool resize_array(void *pointer_address, size_t count, size_t item_size) {
  uint64_t size = (uint64_t)count * item_size + PADDING;
  if (size > MAX_ALLOCATION) return false;
  void *pointer;
  memcpy(&pointer, pointer_address, sizeof pointer);
  pointer = realloc(pointer, (size_t)size);
  if (!pointer) return false;
  memcpy(pointer_address, &pointer, sizeof pointer);
  return true;
}

bool buffer_grow(Buffer *buffer, uint64_t more) {
  uint64_t needed = buffer->size + more + 1;
  if (needed > MAX_ALLOCATION) return false;
  uint32_t roomy = smaller(buffer->capacity + buffer->capacity / 2, (uint32_t)MAX_ALLOCATION - PADDING);
  uint32_t capacity = larger((uint32_t)needed, larger(roomy, PADDING));
  if (!RESIZE(buffer->bytes, capacity)) return false;
  buffer->capacity = capacity;
  return true;
}

bool buffer_append(Buffer *buffer, const void *bytes, uint32_t size) {
  uint8_t *to = buffer_room(buffer, size);
  if (!to) return false;
  if (size) memcpy(to, bytes, size);
  buffer->size += size;
  return true;
}

void buffer_free(Buffer *buffer) {
  free(buffer->bytes);
  *buffer = (Buffer){0};
}
