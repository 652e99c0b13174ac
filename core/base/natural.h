/* Natural order: letters alphabetically whatever their case or accents, and numbers by value, in digits or in Chinese.
 */
#ifndef NATURAL_H
#define NATURAL_H

#include "rankcard.h"

/* A key is at most this many times as long as its text. */
enum { NATURAL_GROWTH = 3 };

/* Writes bytes that sort as the text should, and returns their end. The text is at most RC_MAX_ID_BYTES long. */
uint8_t *put_natural_key(uint8_t *to, rc_text text);

#endif
