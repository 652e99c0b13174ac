/* A cohort's lifetime, errors and output buffer. */
#include "cohort.h"

#include "load.h"

#include <stdlib.h>

rc_cohort *rc_open(uint64_t seed) {
  rc_cohort *c = calloc(1, sizeof *c);
  if (!c) return NULL;
  c->error.code = "";
  c->seed = seed;
  index_seed(&c->index, seed);
  index_seed(&c->groups.index, seed);
  return c;
}

void column_free(Column *column) {
  free(column->cells);
  free(column->values);
  free(column->above);
  free(column->ranks);
  free(column->memos);
  free(column->group_standings[0]);
  free(column->group_standings[1]);
  free(column->group_middles);
}

void rc_close(rc_cohort *c) {
  if (!c) return;
  free_loading_state(c);
  for (uint32_t i = 0; c->columns && i <= c->subjects; i++) column_free(&c->columns[i]);
  free(c->columns);
  texts_free(&c->ids);
  index_free(&c->index);
  texts_free(&c->names);
  texts_free(&c->groups.names);
  index_free(&c->groups.index);
  free(c->groups.of_row);
  free(c->groups.members);
  free(c->groups.starts);
  buffer_free(&c->answers);
  texts_free(&c->strangers);
  free(c->lines);
  texts_free(&c->subject_names);
  buffer_free(&c->selection);
  buffer_free(&c->scratch);
  buffer_free(&c->output);
  free(c);
}

const rc_error *rc_last_error(const rc_cohort *c) { return &c->error; }
rc_text rc_output(const rc_cohort *c) { return buffer_text(&c->output); }

bool refuse(rc_cohort *c, const char *code, Place place, rc_text text) {
  uint32_t size = smaller(text.size, sizeof c->error.text);
  while (size && size < text.size && (text.at[size] & 0xC0) == 0x80) size--; /* cut between characters */
  c->error = (rc_error){code, place.row, place.column, place.expected, place.found, size, {0}};
  memcpy(c->error.text, text.at, size);
  return false;
}

bool misuse(rc_cohort *c) { return refuse(c, "misuse", (Place){0}, NO_TEXT); }

uint8_t *more_output(rc_cohort *c, uint64_t size) {
  uint8_t *to = buffer_room(&c->output, size);
  if (!to) out_of_memory(c);
  return to;
}

uint8_t *start_output(rc_cohort *c, uint64_t size) {
  c->output.size = 0;
  return more_output(c, size);
}

bool end_output(rc_cohort *c, const uint8_t *end) {
  buffer_commit(&c->output, end);
  return true;
}

bool fold_to_scratch(rc_cohort *c, rc_text text, Folding folding, rc_text *folded) {
  c->scratch.size = 0;
  uint8_t *to = buffer_room(&c->scratch, text.size);
  *folded = to ? text_between(to, fold(to, text, folding)) : NO_TEXT;
  return to || out_of_memory(c);
}

bool copy_to_scratch(rc_cohort *c, rc_text text, rc_text *copy) {
  c->scratch.size = 0;
  bool copied = buffer_append(&c->scratch, text.at, text.size);
  *copy = buffer_text(&c->scratch);
  return copied || out_of_memory(c);
}

bool find_student(rc_cohort *c, rc_text id, uint32_t *row) {
  /* The judge's IDs are compared byte for byte; a sheet's were trimmed and folded. */
  if (!(c->problem ? copy_to_scratch(c, id, &id) : fold_to_scratch(c, trim(id), FOLD_WIDTH, &id))) return false;
  *row = index_find(&c->index, &c->ids, id);
  return true;
}
