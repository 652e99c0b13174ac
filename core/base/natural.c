/* A number becomes a '0', which keeps its place among other characters; then its length less leading zeros, so that a
 * longer number is a larger one; then its digits. So "7b" is '0' 1 "7b", and "010a" is '0' 2 "10a", as is "十a". */
#include "base/natural.h"

#include "base/put.h"
#include "base/text.h"

enum { HAN_BYTES = 3, TEN = 10 };

/* Where the character at `at` comes among these Chinese ones, from 1; or 0. */
static uint32_t place_among(rc_text characters, const uint8_t *at, const uint8_t *end) {
  for (uint32_t i = 0; end - at >= HAN_BYTES && i < characters.size; i += HAN_BYTES)
    if (!memcmp(at, characters.at + i, HAN_BYTES)) return i / HAN_BYTES + 1;
  return 0;
}

/* Moves past a numeral whose value is in this range and returns it, or else 0. */
static uint32_t take_numeral(const uint8_t **at, const uint8_t *end, uint32_t least, uint32_t most) {
  uint32_t value = **at < 0x80 ? 0 : place_among(TEXT("一二三四五六七八九十"), *at, end);
  if (value < least || value > most) return 0;
  *at += HAN_BYTES;
  return value;
}

/* From 一 to 九十九, or 0. The year is one numeral, so 高二十班 is the tenth class of the second year. */
static uint32_t take_chinese_number(const uint8_t *start, const uint8_t **at, const uint8_t *end) {
  const uint8_t *from = *at;
  uint32_t first = take_numeral(at, end, 1, TEN - 1);
  if (first && from - start >= HAN_BYTES && place_among(TEXT("初高"), from - HAN_BYTES, end)) return first;
  if (!take_numeral(at, end, TEN, TEN)) return first;
  return larger(first, 1) * TEN + take_numeral(at, end, 1, TEN - 1);
}

static uint8_t *put_number_key(uint8_t *to, rc_text digits) {
  return put_text(put_byte(put_byte(to, '0'), digits.size), digits);
}

uint8_t *put_natural_key(uint8_t *to, rc_text text) {
  uint8_t folded[RC_MAX_ID_BYTES + 1];
  uint8_t *end = fold(folded, text, FOLD_LOOSE);
  *end = 0;
  for (const uint8_t *at = folded; at < end;) {
    if (is_digit(*at)) {
      while (at[0] == '0' && is_digit(at[1])) at++;
      const uint8_t *start = at;
      while (is_digit(*at)) at++;
      to = put_number_key(to, text_between(start, at));
      continue;
    }
    uint32_t number = take_chinese_number(folded, &at, end);
    uint8_t digits[] = {(uint8_t)('0' + number / TEN), (uint8_t)('0' + number % TEN)};
    if (number) to = put_number_key(to, text_between(digits + (number < TEN), digits + 2));
    else *to++ = *at++;
  }
  return to;
}
