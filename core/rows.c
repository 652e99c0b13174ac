/* Telling students from the other rows of a sheet, wherever in the file they come. */
#include "sheet.h"

/* Shorter words, such as Mean and Sum, are also parts of people's names. */
enum { SHORTEST_WORD_IN_NAME = 5, FEWEST_FOR_EXTREMES = 3, LONGEST_NAME = 60 };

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

static int32_t mark_at(const rc_cohort *c, uint32_t subject, uint32_t student) {
  return (int32_t)c->columns[subject].cells[student];
}

/* Whether the row holds every subject's highest mark so far, or every subject's lowest. */
static bool holds_extremes(const rc_cohort *c) {
  SheetReader *reader = c->sheet;
  uint32_t count = student_count(c);
  bool highest = true;
  bool lowest = true;
  for (uint32_t s = 0; s < c->subjects; s++) {
    SubjectColumn *subject = &reader->subjects[s];
    for (uint32_t student = reader->extremes_known; student < count; student++) {
      int32_t mark = mark_at(c, s, student);
      if (mark > subject->highest) subject->highest = mark;
      if (mark != NO_MARK && (mark < subject->lowest || subject->lowest == NO_MARK)) subject->lowest = mark;
    }
    highest &= mark_at(c, s, count) == subject->highest;
    lowest &= mark_at(c, s, count) == subject->lowest;
  }
  reader->extremes_known = count;
  return count >= FEWEST_FOR_EXTREMES && (highest || lowest);
}

static RowKind kind_by_words(uint32_t kinds, uint32_t summary_kinds) {
  if (kinds & KIND(RC_WORD_TEST_STUDENT)) return ROW_TEST;
  return kinds & summary_kinds ? ROW_SUMMARY : ROW_STUDENT;
}

/* With nothing to say who the row is, a label may stand in any cell before the marks. */
static RowKind kind_of_anonymous(const rc_cohort *c, const Row *row) {
  SheetReader *reader = c->sheet;
  uint32_t kinds = row->name.size ? kinds_in_cell(&reader->words, row->name, SHORTEST_WORD_IN_NAME) : 0;
  for (uint32_t i = 0; !row->name.size && i < smaller(reader->scanner.count, reader->subjects[0].column); i++)
    kinds |= kinds_in_cell(&reader->words, reader->scanner.cells[i], 1);
  RowKind kind = kind_by_words(kinds, row->name.size && row->group.size ? KIND(RC_WORD_SUMMARY) : ANY_SUMMARY);
  bool could_be_named = reader->layout.id_count || reader->layout.name_count;
  return kind == ROW_STUDENT && !row->marks && could_be_named ? ROW_NOTE : kind;
}

/* ASCII with no space, ending in a digit: no label looks like that. Only the first 16 bytes are tested. */
ALWAYS_INLINE bool is_ordinary_id(rc_text id) {
  return is_digit(text_end(id)[-1]) &&
         lowest_bit(lane_bits(load_lanes(id.at) <= ' ') | 1ULL << 63) >= smaller(id.size, 16);
}

static RowKind kind_by_id(const rc_cohort *c, const Row *row) {
  Words *words = &c->sheet->words;
  RowKind kind = row->name.size ? kind_by_words(kinds_of_cell(words, row->name), KIND(RC_WORD_SUMMARY)) : ROW_STUDENT;
  if (kind != ROW_STUDENT) return kind;
  if (row->marks && is_ordinary_id(row->id)) return ROW_STUDENT;
  if (repeats_header(c->sheet)) return ROW_HEADER; /* one whose subjects are numbered */
  bool unlike = is_unlike_ids(c, row->id);
  uint32_t kinds = kinds_in_cell(words, row->id, unlike ? 1 : SHORTEST_WORD_IN_NAME);
  kind = kind_by_words(kinds, unlike ? ANY_SUMMARY : KIND(RC_WORD_SUMMARY));
  return kind == ROW_STUDENT && unlike && !row->marks ? ROW_NOTE : kind;
}

static RowKind kind_by_name(const rc_cohort *c, const Row *row) {
  SheetReader *reader = c->sheet;
  if (repeats_header(reader)) return ROW_HEADER;
  uint32_t kinds = kinds_in_cell(&reader->words, row->name, SHORTEST_WORD_IN_NAME);
  RowKind kind = kind_by_words(kinds, KIND(RC_WORD_SUMMARY));
  if (kind != ROW_STUDENT) return kind;
  if (!row->marks && (has_colon(row->name) || row->name.size > LONGEST_NAME)) return ROW_NOTE;
  /* Max may be a boy or a maximum. */
  if (!(kinds & KIND(RC_WORD_SUMMARY_OR_NAME)) || row->group.size) return ROW_STUDENT;
  return reader->after_summary || holds_extremes(c) ? ROW_SUMMARY : ROW_NAMED_LIKE_SUMMARY;
}

RowKind classify_row(const rc_cohort *c, const Row *row) {
  SheetReader *reader = c->sheet;
  if (!row->marks && is_blank(&reader->scanner)) return ROW_BLANK;
  if (!row->marks && repeats_header(reader)) return ROW_HEADER;
  if (row->id.size) return kind_by_id(c, row);
  return row->name.size && !reader->layout.id_count ? kind_by_name(c, row) : kind_of_anonymous(c, row);
}
