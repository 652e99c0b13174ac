/* A run of digits becomes a '0', which keeps its place among other characters; then its length less leading zeros, so
 * that a longer number is a larger one; then its digits. So "7b" is '0' 1 "7b", and "010a" is '0' 2 "10a". */
#include "base/natural.h"

#include "base/put.h"
#include "base/text.h"

uint8_t *put_natural_key(uint8_t *to, rc_text text) {
  uint8_t folded[RC_MAX_ID_BYTES];
  const uint8_t *end = fold(folded, text, FOLD_LOOSE);
  for (const uint8_t *at = folded; at < end;) {
    if (!is_digit(*at)) {
      *to++ = *at++;
      continue;
    }
    while (at + 1 < end && at[0] == '0' && is_digit(at[1])) at++;
    const uint8_t *start = at;
    while (at < end && is_digit(*at)) at++;
    to = put_text(put_byte(put_byte(to, '0'), (uint32_t)(at - start)), text_between(start, at));
  }
  return to;
}
