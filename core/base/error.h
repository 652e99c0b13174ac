/* Errors are values. A function that fails returns false, after it has recorded why with `refuse`. One that fails
 * without recording anything has run out of memory, so allocations need only be checked and passed up. */
#ifndef ERROR_H
#define ERROR_H

#include "rankcard.h"

typedef struct {
  uint32_t row, column, expected, found;
} Place;

void record_error(rc_error *error, const char *code, Place place, rc_text text);

static inline bool refuse(rc_error *error, const char *code, Place place, rc_text text) {
  record_error(error, code, place, text);
  return false;
}

static inline bool misuse(rc_error *error) { return refuse(error, "misuse", (Place){0}, (rc_text){0}); }
static inline bool has_error(const rc_error *error) { return *error->code; }
static inline void clear_error(rc_error *error) { error->code = ""; }

#endif
