/* Writing numbers and escaped text. Each function writes at `to` and returns the new end. It may scribble on a
 * few bytes past that end, so `to` must lie in a Buffer with room reserved. */
#ifndef PUT_H
#define PUT_H

#include "base/bytes.h"
#include "rankcard.h"

enum {
  NUMBER_BYTES = 24, /* the longest number */
  ESCAPE_GROWTH = 7, /* the most that escaping makes of one byte */
};

#define PUT(to, literal) ((uint8_t *)memcpy((to), (literal), sizeof(literal) - 1) + sizeof(literal) - 1)

ALWAYS_INLINE uint8_t *put_byte(uint8_t *to, uint32_t byte) {
  *to = (uint8_t)byte;
  return to + 1;
}

/* Copies 16 bytes at a time, so the text must lie in a Buffer or a Key. */
ALWAYS_INLINE uint8_t *put_padded(uint8_t *to, rc_text text) {
  memcpy(to, text.at, 16);
  for (uint32_t i = 16; i < text.size; i += 16) memcpy(to + i, text.at + i, 16);
  return to + text.size;
}

/* The digits of a number below 10^4, one to a byte, the first in the lowest. */
ALWAYS_INLINE uint32_t four_digits(uint32_t number) {
  uint32_t hundreds = number * 10486 >> 20;
  uint32_t pairs = hundreds | (number - hundreds * 100) << 16;
  uint32_t tens = (pairs * 103 >> 10) & 0x000F000F;
  return tens | (pairs - tens * 10) << 8;
}

/* The same for a number below 10^8, with both halves done at once. */
ALWAYS_INLINE uint64_t eight_digits(uint32_t number) {
  uint64_t fours = number / 10000 | (uint64_t)(number % 10000) << 32;
  uint64_t hundreds = (fours * 10486 >> 20) & 0x0000007F0000007FULL;
  uint64_t pairs = hundreds | (fours - hundreds * 100) << 16;
  uint64_t tens = (pairs * 103 >> 10) & 0x000F000F000F000FULL;
  return tens | (pairs - tens * 10) << 8;
}

/* Writes what eight_digits gave, with no leading zeros. */
ALWAYS_INLINE uint8_t *put_digits(uint8_t *to, uint64_t digits) {
  uint32_t zeros = lowest_bit(digits | 1ULL << 56) / 8;
  store64(to, (digits | EACH_BYTE('0')) >> 8 * zeros);
  return to + 8 - zeros;
}

/* For a number below 10^8, as every rank and count of students is. */
ALWAYS_INLINE uint8_t *put_count(uint8_t *to, uint32_t number) { return put_digits(to, eight_digits(number)); }

/* Writes value / 10^places, with no trailing zeros. `places` is at most 8. */
uint8_t *put_decimal(uint8_t *to, int64_t value, uint32_t places);

ALWAYS_INLINE uint8_t *put_mark(uint8_t *to, int64_t mark) {
  uint64_t size = mark < 0 ? 0 - (uint64_t)mark : (uint64_t)mark;
  if (size >= 100000000) return put_decimal(to, mark, 4);
  *to = '-';
  to += mark < 0;
  uint64_t digits = eight_digits((uint32_t)size);
  uint32_t zeros = lowest_bit(digits | 1U << 24) / 8;
  store64(to, (digits | EACH_BYTE('0')) >> 8 * zeros);
  to += 4 - zeros;
  uint64_t fraction = digits >> 32;
  store64(to, (fraction | EACH_BYTE('0')) << 8 | '.');
  /* Keeps the point and the digits up to the last that is not zero, or nothing if all are. */
  return to + (size_t)(70 - __builtin_clzll(fraction << 9 | 1)) / 8;
}

uint8_t *put_text(uint8_t *to, rc_text text);
uint8_t *put_json_string(uint8_t *to, rc_text text);
/* The same, but `null` for an empty text. */
uint8_t *put_json_name(uint8_t *to, rc_text text);

uint8_t *put_xml_text(uint8_t *to, rc_text text);

/* Writes the inside of a CSV cell, so that a spreadsheet takes it for text and a terminal obeys none of it. */
uint8_t *put_csv_text(uint8_t *to, rc_text text);
bool needs_csv_quotes(rc_text text);

#endif
