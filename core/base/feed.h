/* Input that comes in chunks, cut anywhere. A reader takes what is whole, and the rest waits for the next chunk. */
#ifndef FEED_H
#define FEED_H

#include "base/buffer.h"

/* A reader moves `at` on, and may rewrite what it has passed. PADDING zeros follow `end`. */
typedef struct {
  uint8_t *at;
  const uint8_t *end;
  bool final; /* nothing follows */
} Input;

typedef struct {
  Buffer pending;
  uint32_t retry_size; /* how much must be pending before it is worth scanning again */
} Feed;

typedef bool ReadInput(void *reader, Input *input);

bool feed_chunk(Feed *feed, rc_text chunk, bool final, ReadInput *read, void *reader);
void feed_free(Feed *feed);

#endif
