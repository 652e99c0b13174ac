/* Between write.c, which walks a range, and the formats. */
#ifndef WRITE_H
#define WRITE_H

#include "card.h"
#include "put.h"

ALWAYS_INLINE rc_text name_of(const rc_cohort *c, uint32_t row) {
  return c->has_names ? texts_at(&c->names, row) : NO_TEXT;
}

ALWAYS_INLINE rc_text group_of(const rc_cohort *c, uint32_t row) {
  return c->has_groups ? texts_at(&c->groups.names, c->groups.of_row[row]) : NO_TEXT;
}

typedef struct {
  rc_cohort *cohort;
  const rc_range *range;
  Texts labels; /* the subjects' names and then the overall's, escaped once so that rows only copy them */
  bool labels_need_quotes;
  uint64_t card_bytes; /* the most that a student takes, not counting ID, name and group */
  Cards cards;
} Writer;

/* Each writes the batch of students in `cards`. */
uint8_t *put_cards(const Writer *writer, uint8_t *to);
uint8_t *put_table_rows(const Writer *writer, uint8_t *to);

/* Readies the columns to remember their cells as CSV. False when out of memory. */
bool prepare_memos(rc_cohort *c);

#endif
