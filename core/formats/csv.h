/* Delimited text. */
#ifndef CSV_H
#define CSV_H

#include "base/feed.h"
#include "base/json.h"
#include "read/grid.h"

typedef struct {
  uint32_t delimiter;
  uint8_t delimiter_bytes[4];
  uint32_t delimiter_size;
  rc_text *cells; /* of the last row, without their quotes; they lie in the input */
  uint32_t count, capacity;
  uint32_t row;         /* its number: a line break inside quotes starts no new row */
  bool has_line_breaks; /* some cell so far had such a line break */
  Grid *grid;
  rc_error *error;
} CsvScanner;

bool is_delimiter(uint32_t delimiter);

/* The scanner must be freed even if this fails. */
bool csv_start(CsvScanner *scanner, uint32_t delimiter, Grid *grid, rc_error *error);
void csv_free(CsvScanner *scanner);

/* Adds each whole row to the scanner's grid. */
ReadInput read_csv;

/* Reports as rc_split says. */
bool split_csv(Json *json, rc_text sample, uint32_t delimiter, bool whole, uint32_t max_rows, rc_error *error);

#endif
