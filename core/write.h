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

ALWAYS_INLINE uint64_t identity_bytes(const rc_cohort *c, uint32_t row) {
  return (uint64_t)(texts_at(&c->ids, row).size + name_of(c, row).size + group_of(c, row).size) * ESCAPE_GROWTH;
}

/* The subjects' names and then the overall's, escaped once for a format so that rows only copy them. */
typedef struct {
  Texts escaped;
  bool need_quotes;
} Labels;

uint8_t *put_card(const rc_cohort *c, uint8_t *to, uint32_t row, const rc_range *range, const Labels *labels);
uint8_t *put_csv_row(const rc_cohort *c, uint8_t *to, uint32_t row, const rc_range *range, const Labels *labels);
uint8_t *put_xml_row(const rc_cohort *c, uint8_t *to, uint32_t row, const rc_range *range, const Labels *labels);

#endif
