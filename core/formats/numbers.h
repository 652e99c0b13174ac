/* A workbook's numbers, as the text that its user sees in them. They go from their digits, or from a double's first 15,
 * straight to text, and so never pass through binary arithmetic on the way to a mark. */
#ifndef NUMBERS_H
#define NUMBERS_H

#include "base/pool.h"

/* digits × 10^exponent */
typedef struct {
  uint64_t digits;
  int32_t exponent;
  bool negative;
} Number;

/* False if the text is no number as XML writes one. */
bool parse_number(rc_text text, Number *number);
/* False for an infinity or NaN. */
bool number_of_double(double value, Number *number);

/* Only these change what a number means. Any other format only rounds or decorates it. */
typedef enum { FORMAT_PLAIN, FORMAT_PERCENT, FORMAT_DATE, FORMAT_ELAPSED, FORMAT_PADDED } FormatKind;

typedef struct {
  FormatKind kind;
  rc_text code; /* of a padded one, such as "S"0000 */
} NumberFormat;

enum { MAX_FORMAT_BYTES = 255, NUMBER_TEXT_BYTES = MAX_FORMAT_BYTES + 64 };

FormatKind kind_of_format(rc_text code);
FormatKind kind_of_built_in_format(uint32_t id);

typedef struct {
  uint8_t decimal; /* the sign to write */
  bool from_1904;  /* where dates count from */
} NumberStyle;

/* Writes at most NUMBER_TEXT_BYTES. */
uint8_t *put_number(uint8_t *to, Number number, NumberFormat format, NumberStyle style);

#endif
