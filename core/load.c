/* Streaming input into columns, and sealing them. */
#include "load.h"

#include "groups.h"
#include "levels.h"
#include "put.h"

#include <stdlib.h>

/* An unfinished row longer than this is scanned again only once it has doubled, which keeps tiny chunks linear. */
enum { LONG_ROW = 1024 };

typedef struct {
  uint32_t student, source_row;
} RowGap;

bool start_loading(rc_cohort *c, uint32_t subjects) {
  if (c->stage != STAGE_OPEN) return misuse(c);
  c->stage = STAGE_FAILED; /* until the reader is ready */
  if (subjects > RC_MAX_SUBJECTS)
    return refuse(c, "too-many-subjects", (Place){.expected = RC_MAX_SUBJECTS, .found = subjects}, NO_TEXT);
  c->columns = calloc(subjects + 1, sizeof *c->columns);
  if (!c->columns) return out_of_memory(c);
  c->subjects = subjects;
  return true;
}

void free_loading_state(rc_cohort *c) {
  free_judge(c->judge);
  free_sheet(c->sheet);
  c->judge = NULL;
  c->sheet = NULL;
  buffer_free(&c->pending);
  buffer_free(&c->row_gaps);
}

bool reserve_students(rc_cohort *c, uint32_t count) {
  /* One past the limit, for the row that turns out to break it or to be no student. */
  count = smaller(count, smaller(RC_MAX_STUDENTS, RC_MAX_MARKS / c->subjects) + 1);
  if (count <= c->capacity) return true;
  bool fits = texts_reserve(&c->ids, count) && (!c->has_names || texts_reserve(&c->names, count)) &&
              (!c->has_groups || RESIZE(c->groups.of_row, count));
  for (uint32_t s = 0; fits && s < c->subjects; s++) fits = RESIZE(c->columns[s].cells, count);
  if (!fits) return out_of_memory(c);
  c->capacity = count;
  return true;
}

bool grow_students(rc_cohort *c) { return reserve_students(c, c->capacity + c->capacity / 2 + 16); }

bool refuse_over_limit(rc_cohort *c, uint32_t source_row, uint32_t students, rc_text text) {
  if (students > RC_MAX_STUDENTS)
    return refuse(c, "too-many-students", (Place){.row = source_row, .expected = RC_MAX_STUDENTS}, text);
  return refuse(c, "too-many-marks", (Place){.row = source_row, .expected = RC_MAX_MARKS}, text);
}

bool note_row_gap(rc_cohort *c, uint32_t source_row) {
  RowGap gap = {student_count(c), source_row};
  return buffer_append(&c->row_gaps, &gap, sizeof gap) || out_of_memory(c);
}

static uint32_t source_row_of(const rc_cohort *c, uint32_t student) {
  const RowGap *gaps = (const void *)c->row_gaps.bytes;
  RowGap last = {0, 1};
  for (uint32_t i = 0; i < c->row_gaps.size / sizeof *gaps && gaps[i].student <= student; i++) last = gaps[i];
  return last.source_row + (student - last.student);
}

bool index_students(rc_cohort *c) {
  Repeat repeat;
  if (!index_build(&c->index, &c->ids, &repeat)) return out_of_memory(c);
  if (repeat.later == RC_NONE) return true;
  Place place = {.row = source_row_of(c, repeat.later), .found = source_row_of(c, repeat.earlier)};
  return refuse(c, c->problem ? "judge-repeated-id" : "repeated-id", place, texts_at(&c->ids, repeat.later));
}

static bool take_chunk(rc_cohort *c, rc_text chunk, bool final) {
  Buffer *pending = &c->pending;
  if (!buffer_append(pending, chunk.at, chunk.size)) return out_of_memory(c);
  if (!final && pending->size < c->retry_size) return true;
  memset(pending->bytes + pending->size, 0, PADDING);
  Input input = {pending->bytes, pending->bytes + pending->size, final};
  if (!(c->judge ? read_judge(c, &input) : read_sheet(c, &input))) return false;
  pending->size = (uint32_t)(input.end - input.at);
  memmove(pending->bytes, input.at, pending->size);
  c->retry_size = pending->size > LONG_ROW ? pending->size * 2 : 0;
  return true;
}

bool rc_load(rc_cohort *c, rc_text chunk) {
  if (c->stage != STAGE_LOADING) return misuse(c);
  if (!take_chunk(c, chunk, false)) c->stage = STAGE_FAILED;
  return c->stage == STAGE_LOADING;
}

bool rc_seal(rc_cohort *c) {
  if (c->stage != STAGE_LOADING) return misuse(c);
  c->stage = STAGE_FAILED;
  if (!take_chunk(c, NO_TEXT, true)) return false;

  uint8_t *to = start_output(c, 128);
  if (!to) return false;
  to = put_field(to, "{\"students\":", student_count(c));
  end_output(c, put_field(to, ",\"groups\":", c->groups.names.count));
  if (!(c->judge ? finish_judge(c) : finish_sheet(c))) return false;
  if (!buffer_append(&c->output, "}", 1)) return out_of_memory(c);
  free_loading_state(c);

  for (uint32_t s = 0; s < c->subjects; s++)
    if (!level_marks(&c->columns[s], student_count(c))) return out_of_memory(c);
  if (c->has_groups && !list_members(&c->groups, student_count(c))) return out_of_memory(c);
  c->stage = STAGE_SEALED;
  return true;
}
