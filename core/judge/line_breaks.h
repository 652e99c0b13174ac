/* Parting the fields of judge input that ran together. */
#ifndef LINE_BREAKS_H
#define LINE_BREAKS_H

#include "rankcard.h"

/* Writes the line again with a space between all its fields, which at most doubles it. Returns the end, or NULL with
 * the field whose digits do not come out even. */
uint8_t *put_fields_apart(uint8_t *to, rc_text line, rc_text *fault);

#endif
