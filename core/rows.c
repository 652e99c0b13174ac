/* Telling students from the other rows of a sheet, wherever in the file they come. */
#include "sheet.h"

#include <stdlib.h>

enum { FEWEST_TO_SUM_UP = 3, LONGEST_NAME = 60 };

static const uint32_t ANY_SUMMARY = KIND(RC_WORD_SUMMARY) | KIND(RC_WORD_SUMMARY_OR_NAME);

/* Empty cells, or a line drawn with dashes as under the header of a text table. */
static bool is_blank(const Scanner *scanner) {
  for (uint32_t i = 0; i < scanner->count; i++) {
    rc_text cell = trim(scanner->cells[i]);
    for (uint32_t b = 0; b < cell.size; b++)
      if (!text_has(TEXT("-=+:`"), cell.at[b])) return false;
  }
  return true;
}

static bool repeats_header(SheetReader *reader) {
  for (uint32_t i = 0; i < reader->scanner.count; i++) {
    rc_text cell = trim(reader->scanner.cells[i]);
    if (cell.size && !is_header_of(&reader->words, i, cell)) return false;
  }
  return true;
}

static bool has_digit(rc_text text) {
  for (uint32_t i = 0; i < text.size; i++)
    if (is_digit(text.at[i])) return true;
  return false;
}

static bool has_colon(rc_text text) { return text_has(text, ':') || text_contains(text, TEXT("：")); }

/* Whether text in the ID column is out of keeping with the ID before it, as a title or footnote would be. */
static bool is_unlike_ids(const rc_cohort *c, rc_text id) {
  rc_text model = student_count(c) ? texts_at(&c->ids, student_count(c) - 1) : TEXT("0");
  bool is_ascii = rc_ascii_prefix(id) == id.size;
  if (has_colon(id) && !has_colon(model)) return true;
  if (!has_digit(model)) return id.size > LONGEST_NAME;
  return !has_digit(id) || (text_has(id, ' ') && !text_has(model, ' ')) ||
         (!is_ascii && rc_ascii_prefix(model) == model.size);
}

static void sum_up(SubjectColumn *subject, const uint32_t *cells, uint32_t from, uint32_t to) {
  for (uint32_t student = from; student < to; student++) {
    int32_t mark = (int32_t)cells[student];
    if (mark == NO_MARK) continue;
    if (!subject->marks || mark > subject->highest) subject->highest = mark;
    if (!subject->marks || mark < subject->lowest) subject->lowest = mark;
    subject->sum += mark;
    subject->marks++;
  }
}

/* Whether the row holds, for every subject so far, the highest mark, or the lowest, the sum or the mean. */
static bool sums_up_students(const rc_cohort *c) {
  SheetReader *reader = c->sheet;
  uint32_t count = student_count(c);
  bool highest = true;
  bool lowest = true;
  bool sum = true;
  bool mean = true;
  for (uint32_t s = 0; s < c->subjects; s++) {
    SubjectColumn *subject = &reader->subjects[s];
    sum_up(subject, c->columns[s].cells, reader->students_summed, count);
    int64_t mark = (int32_t)c->columns[s].cells[count];
    if (!subject->marks) continue;
    highest &= mark == subject->highest;
    lowest &= mark == subject->lowest;
    sum &= mark == subject->sum;
    mean &= llabs(mark - subject->sum / subject->marks) <= RC_MARK_UNIT / (mark % RC_MARK_UNIT ? 20 : 2);
  }
  reader->students_summed = count;
  return count >= FEWEST_TO_SUM_UP && (highest || lowest || sum || mean);
}

static RowKind kind_by_words(uint32_t kinds, uint32_t summary_kinds) {
  if (kinds & KIND(RC_WORD_TEST_STUDENT)) return ROW_TEST;
  return kinds & summary_kinds ? ROW_SUMMARY : ROW_STUDENT;
}

/* A row that lacks what identifies the others. With no name either, a label may stand in any cell before the marks. */
static RowKind kind_of_anonymous(const rc_cohort *c, const Row *row) {
  SheetReader *reader = c->sheet;
  const rc_sheet *layout = &reader->layout;
  uint32_t kinds = row->name.size ? kinds_in_cell(&reader->words, row->name) : 0;
  for (uint32_t i = 0; !row->name.size && i < smaller(reader->scanner.count, reader->subjects[0].column); i++)
    kinds |= kinds_in_cell(&reader->words, reader->scanner.cells[i]);
  RowKind kind = kind_by_words(kinds, row->name.size && row->group.size ? KIND(RC_WORD_SUMMARY) : ANY_SUMMARY);
  if (kind != ROW_STUDENT || (!layout->id_count && !layout->name_count)) return kind;
  if (!row->marks) return ROW_NOTE;
  bool nobody = layout->id_count && layout->name_count && !row->name.size;
  bool in_a_group = row->name.size && row->group.size;
  if (nobody || (reader->after_summary && !in_a_group) || (!row->name.size && sums_up_students(c))) return ROW_SUMMARY;
  return ROW_DOUBTFUL_STUDENT;
}

/* ASCII with no space, ending in a digit: no label looks like that. Only the first 16 bytes are tested. */
ALWAYS_INLINE bool is_ordinary_id(rc_text id) {
  return is_digit(text_end(id)[-1]) &&
         lowest_bit(lane_bits(load_lanes(id.at) <= ' ') | 1ULL << 63) >= smaller(id.size, 16);
}

static RowKind kind_by_id(const rc_cohort *c, const Row *row) {
  SheetReader *reader = c->sheet;
  uint32_t name_kinds = row->name.size ? kinds_of_cell(&reader->words, row->name) : 0;
  RowKind kind = kind_by_words(name_kinds, name_kinds & KIND(RC_WORD_SUMMARY_OR_NAME) ? 0 : KIND(RC_WORD_SUMMARY));
  if (kind != ROW_STUDENT) return kind;
  bool lacks_name = !row->name.size && c->names.count && texts_at(&c->names, c->names.count - 1).size;
  if (lacks_name && reader->after_summary) return ROW_SUMMARY;
  if (row->marks && is_ordinary_id(row->id)) return ROW_STUDENT;

  if (repeats_header(reader)) return ROW_HEADER; /* one whose subjects are numbered */
  bool unlike = is_unlike_ids(c, row->id);
  kind = kind_by_words(kinds_in_cell(&reader->words, row->id), unlike ? ANY_SUMMARY : KIND(RC_WORD_SUMMARY));
  if (kind != ROW_STUDENT) return kind;
  if (!row->marks) return unlike || (lacks_name && row->faulty == RC_NONE) ? ROW_NOTE : ROW_STUDENT;
  if (!unlike || row->name.size || !student_count(c)) return ROW_STUDENT;
  return lacks_name || reader->after_summary ? ROW_SUMMARY : ROW_DOUBTFUL_STUDENT;
}

static RowKind kind_by_name(const rc_cohort *c, const Row *row) {
  SheetReader *reader = c->sheet;
  if (repeats_header(reader)) return ROW_HEADER;
  uint32_t kinds = kinds_in_cell(&reader->words, row->name);
  RowKind kind = kind_by_words(kinds, KIND(RC_WORD_SUMMARY));
  if (kind != ROW_STUDENT || row->group.size) return kind;
  rc_text model = c->names.count ? texts_at(&c->names, c->names.count - 1) : NO_TEXT;
  bool unlike = has_colon(row->name) || row->name.size > LONGEST_NAME || (has_digit(row->name) && !has_digit(model));
  if (unlike && !row->marks) return ROW_NOTE;
  if (unlike && reader->after_summary) return ROW_SUMMARY;
  /* Max may be a boy or a maximum. */
  if (!(kinds & KIND(RC_WORD_SUMMARY_OR_NAME))) return ROW_STUDENT;
  return reader->after_summary || sums_up_students(c) ? ROW_SUMMARY : ROW_DOUBTFUL_STUDENT;
}

/* Whether a row that is not the header has a subject's header in another subject's column. */
static bool moves_a_subject(const rc_cohort *c, const Row *row) {
  SheetReader *reader = c->sheet;
  for (uint32_t s = row->faulty; s < c->subjects; s++) {
    rc_text cell = reader->scanner.cells[reader->subjects[s].column];
    if (!trim(cell).size || is_header_of(&reader->words, reader->subjects[s].column, cell)) continue;
    for (uint32_t other = 0; other < c->subjects; other++)
      if (is_header_of(&reader->words, reader->subjects[other].column, cell)) return true;
  }
  return false;
}

RowKind classify_row(const rc_cohort *c, const Row *row) {
  SheetReader *reader = c->sheet;
  if (!row->marks && is_blank(&reader->scanner)) return ROW_BLANK;
  if (!row->marks && repeats_header(reader)) return ROW_HEADER;
  if (!row->marks && moves_a_subject(c, row)) return ROW_CHANGED_HEADER;
  if (row->id.size) return kind_by_id(c, row);
  return row->name.size && !reader->layout.id_count ? kind_by_name(c, row) : kind_of_anonymous(c, row);
}
