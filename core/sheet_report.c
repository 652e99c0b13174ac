/* What rc_seal says of a sheet: the rows left out, the columns kept, and what else deserves a notice. */
#include "put.h"
#include "sheet.h"

enum { MAX_NOTED_ROWS = 1000, MAX_NOTED_BYTES = 1 << 20 };

NEVER_INLINE bool note_row(rc_cohort *c, RowKind kind) {
  static const char *const REASONS[] = {[ROW_DOUBTFUL_STUDENT] = "kept",
                                        [ROW_HEADER] = "header",
                                        [ROW_SUMMARY] = "summary",
                                        [ROW_TEST] = "test",
                                        [ROW_NOTE] = "note"};
  SheetReader *reader = c->sheet;
  Buffer *json = &reader->noted_rows;
  if (reader->noted == MAX_NOTED_ROWS || json->size > MAX_NOTED_BYTES) {
    reader->unlisted += kind != ROW_DOUBTFUL_STUDENT;
    return true;
  }
  uint8_t *to = buffer_room(json, 64);
  if (!to) return out_of_memory(c);
  to = put_field(to, reader->noted++ ? ",{\"row\":" : "{\"row\":", reader->scanner.row);
  to = put_json_string(PUT(to, ",\"reason\":"),
                       (rc_text){(const uint8_t *)REASONS[kind], (uint32_t)strlen(REASONS[kind])});
  buffer_commit(json, PUT(to, ",\"cells\":"));
  return (append_cells_json(json, &reader->scanner) && buffer_append(json, "}", 1)) || out_of_memory(c);
}

static uint32_t count_marks(const Column *column, uint32_t students) {
  uint32_t count = 0;
  for (uint32_t row = 0; row < students; row++) count += (int32_t)column->cells[row] != NO_MARK;
  return count;
}

/* Drops the tentative columns that are no subjects. Lists the columns that remain, and those dropped despite
 * some numbers. Returns NULL for a refusal. */
static uint8_t *settle_subjects(rc_cohort *c, uint8_t *to) {
  SubjectColumn *subjects = c->sheet->subjects;
  to = PUT(to, ",\"textColumns\":[");
  for (uint32_t s = 0, listed = 0; s < c->subjects; s++) {
    if (!subjects[s].tentative) continue;
    uint32_t marks = count_marks(&c->columns[s], student_count(c));
    subjects[s].tentative = !marks || marks < subjects[s].texts;
    if (marks && subjects[s].tentative) to = put_field(to, listed++ ? "," : "", subjects[s].column);
    if (subjects[s].tentative || !subjects[s].texts) continue;
    c->error = subjects[s].first_text;
    return NULL;
  }
  to = PUT(to, "],\"subjectColumns\":[");
  uint32_t kept = 0;
  for (uint32_t s = 0; s < c->subjects; s++) {
    Column column = c->columns[s];
    c->columns[s] = (Column){0};
    if (subjects[s].tentative) {
      column_free(&column);
      continue;
    }
    to = put_field(to, kept ? "," : "", subjects[s].column);
    c->columns[kept++] = column;
  }
  c->subjects = kept;
  return to;
}

static uint8_t *put_tally(uint8_t *to, const char *opening, Tally tally) {
  to = put_field(put_field(to, opening, tally.count), ",\"row\":", tally.row);
  return put_byte(put_field(to, ",\"column\":", tally.column), '}');
}

bool finish_sheet(rc_cohort *c) {
  const SheetReader *reader = c->sheet;
  if (!student_count(c)) return refuse(c, "no-students", (Place){0}, NO_TEXT);
  if (!index_students(c)) return false;
  uint8_t *to = more_output(c, 512 + c->subjects * 8 + reader->noted_rows.size);
  if (!to) return false;
  to = settle_subjects(c, to);
  if (!to) return false;
  if (!c->subjects) return refuse(c, "no-subjects", (Place){0}, NO_TEXT);
  to = put_text(PUT(to, "],\"notedRows\":["), buffer_text(&reader->noted_rows));
  to = put_field(to, "],\"unlistedRows\":", reader->unlisted);
  to = put_field(to, ",\"numericIds\":", reader->has_numeric_ids);
  to = put_tally(to, ",\"rounded\":{\"count\":", reader->rounded);
  to = put_tally(to, ",\"shortRows\":{\"count\":", reader->short_rows);
  return end_output(c, put_tally(to, ",\"multiLine\":{\"count\":", reader->multi_line));
}
