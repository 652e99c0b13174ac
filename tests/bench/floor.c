/* The benchmark's floor. See peers/floor.js. */
#include "base/bytes.h"

static uint8_t bytes[128 * 1024 + 16];

__attribute__((export_name("window"))) uint8_t *window(void) { return bytes; }

__attribute__((export_name("count"))) uint32_t count(uint32_t size) {
  uint32_t separators = 0;
  store64(bytes + size, EACH_BYTE('x'));
  store64(bytes + size + 8, EACH_BYTE('x'));
  for (uint32_t at = 0; at < size; at += 16)
    separators += (uint32_t)__builtin_popcount(lane_bits(load_lanes(bytes + at) <= ','));
  return separators;
}
