#include "base/feed.h"

/* An unfinished row longer than this is scanned again only once it has doubled, which keeps tiny chunks linear. */
enum { LONG_ROW = 1024 };

bool feed_chunk(Feed *feed, rc_text chunk, bool final, ReadInput *read, void *reader) {
  Buffer *pending = &feed->pending;
  if (!buffer_append(pending, chunk.at, chunk.size)) return false;
  if (!final && pending->size < feed->retry_size) return true;
  memset(pending->bytes + pending->size, 0, PADDING);
  Input input = {pending->bytes, pending->bytes + pending->size, final};
  if (!read(reader, &input)) return false;
  pending->size = (uint32_t)(input.end - input.at);
  memmove(pending->bytes, input.at, pending->size);
  feed->retry_size = pending->size > LONG_ROW ? pending->size * 2 : 0;
  return true;
}

void feed_free(Feed *feed) {
  buffer_free(&feed->pending);
  feed->retry_size = 0;
}
