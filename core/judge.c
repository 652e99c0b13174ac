/* Reading judge input: `N M`, then N rows, then M queries. */
#include "line_breaks.h"
#include "load.h"
#include "put.h"

#include <stdlib.h>

enum {
  MAX_JUDGE_MARK = 100,
  MAX_QUERIES = 999999999,
  MAX_FIELDS = RC_FEEDBACK + 1,
  MAX_LINE_BYTES = 4 * RC_MAX_CELL_BYTES,
  SHORTEST_ROW = 8,
  UNHINTED_ROWS = 1 << 20,
};

struct JudgeReader {
  rc_judge layout;
  uint32_t line;        /* the one being read */
  uint32_t counts_line; /* the one with `N M`, once it has been read */
  uint32_t students, queries;
  uint32_t queries_read;
  Texts batch; /* queries not yet looked up */
  uint32_t surplus_line;
  Buffer surplus_text;
};

typedef struct {
  rc_text fields[MAX_FIELDS];
  uint32_t count; /* may be more than are kept */
  uint32_t number;
  rc_text text;
} Line;

bool rc_expect_judge(rc_cohort *c, const rc_judge *layout) {
  if ((layout->problem != RC_BEST_RANK && layout->problem != RC_FEEDBACK) || !layout->first_line) return misuse(c);
  if (!start_loading(c, layout->problem)) return false;
  c->problem = layout->problem;
  c->judge = calloc(1, sizeof *c->judge);
  if (!c->judge || !texts_reserve(&c->judge->batch, BATCH)) return out_of_memory(c);
  c->judge->layout = *layout;
  c->judge->line = layout->first_line;
  c->stage = STAGE_LOADING;
  return true;
}

void free_judge(JudgeReader *reader) {
  if (!reader) return;
  texts_free(&reader->batch);
  buffer_free(&reader->surplus_text);
  free(reader);
}

/* ---- Any line, as people type or paste it ---- */

/* Moves to the next field, over blank lines. A last CR waits, since an LF may follow. */
static void skip_blanks(JudgeReader *reader, Input *input) {
  for (;;) {
    input->at += skip_spaces(input->at, input->end) - input->at;
    if (input->at == input->end || !is_line_end(*input->at)) return;
    if (input->at + 1 == input->end && !input->final) return;
    input->at += skip_line_end(input->at, input->end) - input->at;
    reader->line++;
  }
}

/* Takes the next line's fields, or from collapsed input the next `wanted`. False if they are not all here yet. */
static bool take_fields(JudgeReader *reader, Input *input, uint32_t wanted, Line *line) {
  skip_blanks(reader, input);
  *line = (Line){.number = reader->line, .text = {input->at, 0}};
  const uint8_t *at = input->at;
  while (at < input->end && !is_line_end(*at) && !(reader->layout.one_line && line->count == wanted)) {
    const uint8_t *start = at;
    while (at < input->end && !is_line_end(*at) && !space_size(at, input->end)) at++;
    if (line->count < MAX_FIELDS) line->fields[line->count] = text_between(start, at);
    line->count++;
    line->text = text_between(input->at, at);
    at = skip_spaces(at, input->end);
  }
  if (!line->count || (at == input->end && !input->final)) return false;
  input->at += at - input->at;
  return true;
}

/* Stops at a billion, which is past every limit. */
static uint32_t read_whole_number(rc_text digits) {
  uint64_t number = 0;
  for (uint32_t i = 0; i < digits.size && number <= MAX_QUERIES; i++) number = number * 10 + (digits.at[i] - '0');
  return number > MAX_QUERIES ? MAX_QUERIES + 1 : (uint32_t)number;
}

static bool take_counts(rc_cohort *c, const Line *line) {
  JudgeReader *reader = c->judge;
  Place place = {.row = line->number};
  if (line->count != 2 || !is_all_digits(line->fields[0]) || !is_all_digits(line->fields[1])) {
    bool glued = line->count >= 2 && is_all_digits(line->fields[0]) && is_digit(line->fields[1].at[0]);
    return refuse(c, glued && reader->layout.one_line ? "run-together" : "bad-counts", place, line->text);
  }
  reader->counts_line = line->number;
  reader->students = read_whole_number(line->fields[0]);
  reader->queries = read_whole_number(line->fields[1]);
  if (is_over_limit(c, reader->students)) return refuse_over_limit(c, line->number, reader->students, line->text);
  if (reader->queries > MAX_QUERIES)
    return refuse(c, reader->layout.one_line ? "run-together" : "bad-counts", place, line->text);
  if (!reader->students) return refuse(c, "judge-no-students", place, line->text);
  /* The promise alone must not claim memory. */
  uint32_t plausible = reader->layout.size_hint ? reader->layout.size_hint / SHORTEST_ROW : UNHINTED_ROWS;
  return reserve_students(c, smaller(reader->students, plausible));
}

/* Whether a mark has the next line's ID stuck to it. */
static bool ran_together(const rc_cohort *c, const Line *line) {
  if (!c->judge->layout.one_line && line->count <= c->subjects + 1) return false;
  for (uint32_t i = 1; i <= c->subjects && i < line->count; i++) {
    rc_text field = line->fields[i];
    if (field.size > 4 && is_digit(field.at[0]) && !text_has(field, '.')) return true;
  }
  return false;
}

static bool take_row(rc_cohort *c, const Line *line) {
  Place place = {.row = line->number, .expected = c->subjects, .found = line->count - 1};
  if (ran_together(c, line)) return refuse(c, "run-together", place, line->text);
  if (line->count == 1) {
    Place promise = {.row = line->number, .expected = c->judge->students, .found = student_count(c)};
    return refuse(c, "row-without-marks", promise, line->text);
  }
  if (line->count != c->subjects + 1) return refuse(c, "judge-row-length", place, line->text);
  if (!room_for_student(c)) return false;
  for (uint32_t s = 0; s < c->subjects; s++) {
    rc_text field = line->fields[s + 1];
    uint32_t mark = is_all_digits(field) ? read_whole_number(field) : RC_NONE;
    if (mark > MAX_JUDGE_MARK) return refuse(c, "judge-bad-mark", (Place){line->number, s + 2, 0, 0}, field);
    c->columns[s].cells[student_count(c)] = mark * RC_MARK_UNIT;
  }
  rc_text id = line->fields[0];
  if (id.size > RC_MAX_ID_BYTES) return refuse(c, "long-id", (Place){line->number, 1, RC_MAX_ID_BYTES, 0}, id);
  return add_student(c, id, line->number);
}

static bool answer_batch(rc_cohort *c) {
  Texts *batch = &c->judge->batch;
  uint32_t size = batch->count * sizeof(uint32_t);
  uint32_t *rows = (uint32_t *)(void *)buffer_room(&c->answers, size);
  if (!rows) return out_of_memory(c);
  index_find_batch(&c->index, &c->ids, batch, rows);
  for (uint32_t i = 0; i < batch->count; i++) {
    if (rows[i] != RC_NONE) continue;
    rows[i] = STRANGER | c->strangers.count;
    if (!texts_add(&c->strangers, texts_at(batch, i))) return out_of_memory(c);
  }
  c->answers.size += size;
  texts_clear(batch);
  return true;
}

static bool take_query(rc_cohort *c, const Line *line) {
  JudgeReader *reader = c->judge;
  if (line->count > 1) {
    bool one_row_more = !reader->queries_read && line->count == c->subjects + 1;
    Place place = {.row = line->number, .expected = reader->students};
    return refuse(c, one_row_more ? "too-many-rows" : "bad-query", place, line->text);
  }
  if (!texts_add(&reader->batch, line->fields[0])) return out_of_memory(c);
  reader->queries_read++;
  return true;
}

static bool take_line_of_kind(rc_cohort *c, const Line *line) {
  JudgeReader *reader = c->judge;
  if (!is_utf8(line->text)) return refuse(c, "bad-encoding", (Place){.row = line->number}, line->text);
  if (!reader->counts_line) return take_counts(c, line);
  if (student_count(c) < reader->students) return take_row(c, line);
  if (reader->queries_read < reader->queries) return take_query(c, line);
  reader->surplus_line = line->number;
  return buffer_append(&reader->surplus_text, line->text.at, line->text.size) || out_of_memory(c);
}

/* ---- Clean lines: ASCII, a short ID, single spaces. Any other line is left for the code above. ---- */

ALWAYS_INLINE uint64_t separator_bits(const uint8_t *at) { return lane_bits(load_lanes(at) <= ' '); }

/* The size of the LF or CRLF at `at`, or 0. */
ALWAYS_INLINE uint32_t clean_line_end(const uint8_t *at) {
  return *at == '\n' ? 1 : *at == '\r' && at[1] == '\n' ? 2 : 0;
}

/* Returns a mark of one to three digits, or more than MAX_JUDGE_MARK for any other field. */
ALWAYS_INLINE uint32_t clean_mark(const uint8_t *field, uint32_t size) {
  uint32_t digits = (load32(field) ^ 0x30303030U) << ((32 - 8 * size) & 31);
  uint32_t faults = ((digits + 0x76767676U) | digits) & 0x80808080U;
  digits = (digits * 10 + (digits >> 8)) & 0x00FF00FFU;
  return (digits * (100 << 16 | 1)) >> 16 | faults | (uint32_t)(size - 1 > 2) << 8;
}

ALWAYS_INLINE void take_clean_rows(rc_cohort *c, Input *input, const uint32_t marks) {
  uint32_t *cells[RC_FEEDBACK];
  for (uint32_t s = 0; s < marks; s++) cells[s] = c->columns[s].cells;
  Key *ids = c->ids.keys;
  uint8_t *at = input->at;
  uint32_t first = student_count(c);
  uint32_t last = smaller(c->capacity, c->judge->students);
  uint32_t row = first;
  for (; row < last; row++) {
    /* Knowing every separator at once lets the marks be parsed side by side. The top bits end a long row. */
    uint64_t separators = separator_bits(at) | separator_bits(at + 16) << 16 | ~0ULL << 48;
    if (marks > RC_BEST_RANK) separators |= separator_bits(at + 32) << 32;
    uint32_t id_size = lowest_bit(separators);
    uint32_t end = id_size;
    bool clean = id_size - 1 < SHORT_TEXT;
#pragma GCC unroll 5
    for (uint32_t s = 0; s < marks; s++) {
      uint32_t start = end + 1;
      separators &= separators - 1;
      end = lowest_bit(separators);
      uint32_t mark = clean_mark(at + start, end - start);
      clean &= (at[start - 1] == ' ') & (mark <= MAX_JUDGE_MARK);
      cells[s][row] = mark * RC_MARK_UNIT;
    }
    uint32_t line_end = clean_line_end(at + end);
    if (!clean || !line_end) break;
    ids[row] = short_key((rc_text){at, id_size});
    at += end + line_end;
  }
  input->at = at;
  c->ids.count = row;
  c->judge->line += row - first;
  c->last_source_row += row - first;
}

static void take_clean_queries(JudgeReader *reader, Input *input) {
  Key *keys = reader->batch.keys + reader->batch.count;
  uint32_t room = smaller(BATCH - reader->batch.count, reader->queries - reader->queries_read);
  uint8_t *at = input->at;
  uint32_t taken = 0;
  for (; taken < room; taken++) {
    uint32_t size = lowest_bit(separator_bits(at) | 1U << SHORT_TEXT);
    uint32_t line_end = clean_line_end(at + size);
    if (!size || !line_end) break;
    keys[taken] = short_key((rc_text){at, size});
    at += size + line_end;
  }
  input->at = at;
  reader->batch.count += taken;
  reader->queries_read += taken;
  reader->line += taken;
}

static bool take_clean_lines(rc_cohort *c, Input *input) {
  JudgeReader *reader = c->judge;
  skip_blanks(reader, input);
  if (student_count(c) < reader->students && reader->line == c->last_source_row + 1) {
    if (c->problem == RC_BEST_RANK) take_clean_rows(c, input, RC_BEST_RANK);
    else take_clean_rows(c, input, RC_FEEDBACK);
  }
  if (student_count(c) < reader->students) return true;
  if (!c->index.slots && !index_students(c)) return false;
  for (;;) {
    take_clean_queries(reader, input);
    if (reader->batch.count < BATCH) return true;
    if (!answer_batch(c)) return false;
  }
}

static bool read_lines(rc_cohort *c, Input *input) {
  JudgeReader *reader = c->judge;
  while (!reader->surplus_line) {
    if (reader->counts_line && !take_clean_lines(c, input)) return false;
    uint32_t wanted = !reader->counts_line ? 2 : student_count(c) < reader->students ? c->subjects + 1 : 1;
    Line line;
    bool complete = take_fields(reader, input, wanted, &line);
    if (complete ? line.text.size > MAX_LINE_BYTES : input->end - input->at > MAX_LINE_BYTES)
      return refuse(c, "long-line", (Place){.row = line.number, .expected = MAX_LINE_BYTES}, line.text);
    if (!complete) return true;
    if (!take_line_of_kind(c, &line)) return false;
  }
  input->at += input->end - input->at;
  return true;
}

/* Where the last mark ends is known only at the end of the line, so all of it must be here. */
static bool read_run_together(rc_cohort *c, Input *input) {
  if (!input->final) return true;
  rc_text rest = text_between(input->at, input->end);
  rc_text line = take_line(&rest);
  Buffer apart = {0};
  uint8_t *to = buffer_room(&apart, 2 * (uint64_t)(input->end - input->at) + 1);
  if (!to) return out_of_memory(c);
  rc_text fault;
  to = put_fields_apart(to, line, &fault);
  if (to) to = memset(put_text(put_byte(to, '\n'), rest), 0, PADDING);
  bool read = to ? read_lines(c, &(Input){apart.bytes, to, true})
                 : refuse(c, "run-together", (Place){.row = c->judge->line}, fault);
  buffer_free(&apart);
  return read;
}

bool read_judge(rc_cohort *c, Input *input) {
  return (c->judge->layout.one_line == RC_RUN_TOGETHER ? read_run_together : read_lines)(c, input);
}

bool finish_judge(rc_cohort *c) {
  JudgeReader *reader = c->judge;
  uint32_t line = reader->counts_line;
  if (!line) return refuse(c, "empty", (Place){0}, NO_TEXT);
  if (student_count(c) < reader->students)
    return refuse(c, "too-few-rows", (Place){line, 0, reader->students, student_count(c)}, NO_TEXT);
  if (reader->queries_read < reader->queries)
    return refuse(c, "too-few-queries", (Place){line, 0, reader->queries, reader->queries_read}, NO_TEXT);
  if (!answer_batch(c)) return false;

  uint8_t *to = more_output(c, 128 + (uint64_t)reader->surplus_text.size * ESCAPE_GROWTH);
  if (!to) return false;
  to = put_field(to, ",\"queries\":", reader->queries);
  if (reader->surplus_line) {
    to = put_field(to, ",\"surplus\":{\"row\":", reader->surplus_line);
    to = put_byte(put_json_string(PUT(to, ",\"text\":"), buffer_text(&reader->surplus_text)), '}');
  }
  return end_output(c, to);
}
