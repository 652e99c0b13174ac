/* Reading exact decimals. A mark is a whole number of ten-thousandths. */
#ifndef MARK_H
#define MARK_H

#include "bytes.h"
#include "rankcard.h"

#define NO_MARK INT32_MIN

typedef enum {
  MARK_EXACT,
  MARK_ROUNDED,      /* it had more than four places */
  MARK_TOO_LARGE,    /* beyond RC_MAX_MARK */
  MARK_AMBIGUOUS,    /* such as 1,234 where the decimal sign is only a guess */
  MARK_NOT_A_NUMBER, /* anything else */
} MarkKind;

typedef struct {
  uint8_t sign;
  bool stated;
} Decimal;

/* Reads any form of mark from trimmed, width-folded text. */
MarkKind read_mark(rc_text text, Decimal decimal, int32_t *mark);

/* Reads the usual form without a branch on its shape: up to four digits, then perhaps the decimal sign and up
 * to three more. Returns false for any other. Reads 8 bytes from the start of the cell. */
ALWAYS_INLINE bool read_plain_mark(rc_text cell, uint8_t sign, int32_t *mark) {
  if (cell.size - 1 > 7) return false;
  uint64_t inside = UINT64_MAX >> (64 - 8 * cell.size);
  uint64_t bytes = load64(cell.at);
  uint64_t digits = (bytes ^ EACH_BYTE('0')) & inside;
  uint64_t others = ((digits + EACH_BYTE(0x76)) | digits) & EACH_BYTE(0x80);
  uint32_t whole_bits = lowest_bit(others | ~inside | 1ULL << 63) & ~7U;
  uint64_t after_whole = digits >> whole_bits;
  uint64_t wrong_sign = (uint8_t)(((bytes ^ EACH_BYTE(sign)) & inside) >> whole_bits);
  if (((whole_bits - 8) & ~24U) | wrong_sign | (others & (others - 1)) | after_whole >> 32) return false;

  /* Line the digits up as WWWWFFFF, then combine them in pairs, fours and eights. */
  digits = (uint32_t)(digits << (32 - whole_bits)) | after_whole >> 8 << 32;
  digits = (digits * 10 + (digits >> 8)) & 0x00FF00FF00FF00FFULL;
  digits = (digits * 100 + (digits >> 16)) & 0x0000FFFF0000FFFFULL;
  *mark = (int32_t)((uint32_t)digits * RC_MARK_UNIT + (uint32_t)(digits >> 32));
  return true;
}

#endif
