/* Splitting delimited text into rows of cells. */
#ifndef SCAN_H
#define SCAN_H

#include "load.h"

typedef struct {
  uint32_t delimiter;
  uint8_t delimiter_bytes[4];
  uint32_t delimiter_size;
  rc_text *cells; /* of the last row, without their quotes; they lie in the input */
  uint32_t count, capacity;
  uint32_t row;        /* its number: a line break inside quotes starts no new row */
  uint32_t multi_line; /* its last cell with such a line break, or RC_NONE */
} Scanner;

typedef enum { SCANNED_ROW, SCAN_NEEDS_MORE, SCAN_FAILED } Scanned;

/* The scanner must be freed even if this fails. */
bool scanner_start(rc_cohort *c, Scanner *scanner, uint32_t delimiter, uint32_t width);
void scanner_free(Scanner *scanner);

/* Takes one row off the input, or nothing if the row is not all there yet. */
Scanned scan_row(rc_cohort *c, Scanner *scanner, Input *input);

ALWAYS_INLINE bool splits_at_spaces(const Scanner *scanner) {
  return scanner->delimiter == RC_ANY_SPACES || scanner->delimiter == RC_WIDE_SPACES;
}

/* Appends the last row to `json`, as an array of strings. */
bool append_cells_json(Buffer *json, const Scanner *scanner);

#endif
