/* Between load.c, which streams input into columns, and the readers of its two forms. */
#ifndef LOAD_H
#define LOAD_H

#include "cohort.h"

/* Input that a reader moves through. It may rewrite rows that it has finished. PADDING zeros follow `end`. */
typedef struct {
  uint8_t *at;
  const uint8_t *end;
  bool final; /* nothing follows */
} Input;

bool start_loading(rc_cohort *c, uint32_t subjects);
void free_loading_state(rc_cohort *c);

/* Makes room for about this many students, as far as the limits allow. */
bool reserve_students(rc_cohort *c, uint32_t count);
bool grow_students(rc_cohort *c);
bool note_row_gap(rc_cohort *c, uint32_t source_row);
bool refuse_over_limit(rc_cohort *c, uint32_t source_row, uint32_t students, rc_text text);

ALWAYS_INLINE bool is_over_limit(const rc_cohort *c, uint32_t students) {
  return students > RC_MAX_STUDENTS || (uint64_t)students * c->subjects > RC_MAX_MARKS;
}

/* Lets a reader fill in the next student's cells before it knows that the row is one. */
ALWAYS_INLINE bool room_for_student(rc_cohort *c) { return student_count(c) < c->capacity || grow_students(c); }

/* Completes the student whose cells were filled in. The ID must lie in a Buffer. */
ALWAYS_INLINE bool add_student(rc_cohort *c, rc_text id, uint32_t source_row) {
  if (source_row != c->last_source_row + 1 && !note_row_gap(c, source_row)) return false;
  c->last_source_row = source_row;
  return texts_add(&c->ids, id) || out_of_memory(c);
}

/* Indexes the IDs once all are in, and refuses a repeated one. */
bool index_students(rc_cohort *c);

/* Each reader takes the whole rows at the start of the input. At the end it adds its part of rc_seal's JSON. */
bool read_judge(rc_cohort *c, Input *input);
bool finish_judge(rc_cohort *c);
void free_judge(JudgeReader *reader);

bool read_sheet(rc_cohort *c, Input *input);
bool finish_sheet(rc_cohort *c);
void free_sheet(SheetReader *reader);

#endif
