/* Growable memory. */
#ifndef BUFFER_H
#define BUFFER_H

#include "base/bytes.h"
#include "rankcard.h"

#include <stddef.h>

/* Every buffer has this much room past its capacity, so wide loads and stores need no bounds check. */
enum { PADDING = 64 };

typedef struct {
  uint8_t *bytes;
  uint32_t size, capacity;
} Buffer;

/* Like realloc for an array, but takes the address of the pointer, which is left alone on failure. */
bool resize_array(void *pointer_address, size_t count, size_t item_size);
#define RESIZE(pointer, count) resize_array(&(pointer), (count), sizeof *(pointer))

bool buffer_grow(Buffer *buffer, uint64_t more);
bool buffer_append(Buffer *buffer, const void *bytes, uint32_t size);
void buffer_free(Buffer *buffer);

/* Makes room for `more` bytes and returns where they go, or NULL. buffer_commit then keeps what was written. */
ALWAYS_INLINE uint8_t *buffer_room(Buffer *buffer, uint64_t more) {
  if (more >= buffer->capacity - buffer->size && !buffer_grow(buffer, more)) return NULL;
  return buffer->bytes + buffer->size;
}

ALWAYS_INLINE void buffer_commit(Buffer *buffer, const uint8_t *end) { buffer->size = (uint32_t)(end - buffer->bytes); }
ALWAYS_INLINE rc_text buffer_text(const Buffer *buffer) { return (rc_text){buffer->bytes, buffer->size}; }

/* A buffer may hold a list of 32-bit numbers, such as rows. */
ALWAYS_INLINE uint32_t *numbers_in(const Buffer *buffer) { return (uint32_t *)(void *)buffer->bytes; }
ALWAYS_INLINE uint32_t number_count(const Buffer *buffer) { return buffer->size / sizeof(uint32_t); }

ALWAYS_INLINE bool buffer_add_number(Buffer *buffer, uint32_t number) {
  uint8_t *to = buffer_room(buffer, sizeof number);
  if (to) buffer_commit(buffer, (uint8_t *)memcpy(to, &number, sizeof number) + sizeof number);
  return to;
}

#endif
