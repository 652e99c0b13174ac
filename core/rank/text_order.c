#include "rank/text_order.h"

#include "base/natural.h"
#include "base/text.h"

/* Keys are read eight bytes at a time, so the longest has that much to spare. */
enum { KEY_BYTES = NATURAL_GROWTH * RC_MAX_ID_BYTES + 8 };

/* Writes what a row sorts by, into room for KEY_BYTES, and returns its size. */
static uint32_t write_key(const TextOrder *order, uint32_t row, uint8_t *key) {
  rc_text text = order->text_of(order->source, row);
  text.size = smaller(text.size, RC_MAX_ID_BYTES);
  return (uint32_t)((order->is_name ? fold(key, text, FOLD_LOOSE) : put_natural_key(key, text)) - key);
}

/* Sorts are stable, so it sorts by eight bytes of the keys at a time, from the last. */
void sort_by_text(const TextOrder *order, Sorter *sorter, uint32_t count) {
  uint8_t key[KEY_BYTES];
  uint32_t longest = 0;
  for (uint32_t i = 0; i < count; i++) longest = larger(longest, write_key(order, sorter->rows[i], key));
  for (uint32_t end = (longest + 7) / 8 * 8; end; end -= 8) {
    for (uint32_t i = 0; i < count; i++) {
      store64(key + end - 8, 0);
      write_key(order, sorter->rows[i], key);
      sorter->keys[i] = __builtin_bswap64(load64(key + end - 8)) ^ order->flip;
    }
    sort_ascending(sorter, count);
  }
}
