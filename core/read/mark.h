/* Reading exact decimals. A mark is a whole number of ten-thousandths. */
#ifndef MARK_H
#define MARK_H

#include "internal.h"

typedef struct {
  uint8_t sign;
  bool stated; /* so the other sign may be read as grouping thousands */
} Decimal;

/* Reads any form of mark from trimmed, width-folded text. *mark is set only if it is one. */
enum rci_cell read_mark(rc_text text, Decimal decimal, int32_t *mark);

#endif
