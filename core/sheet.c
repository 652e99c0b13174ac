/* Reading a score sheet: rows of cells to students, by the layout given. */
#include "sheet.h"

#include "put.h"

#include <stdlib.h>

enum { SPREADSHEET_DIGITS = 11 };

static bool layout_fits(const rc_sheet *layout) {
  uint32_t width = layout->width;
  bool fits = layout->subject_count && width <= RC_MAX_COLUMNS && (layout->group == RC_NONE || layout->group < width);
  for (uint32_t i = 0; i < layout->id_count; i++) fits &= layout->ids[i] < width;
  for (uint32_t i = 0; i < layout->name_count; i++) fits &= layout->names[i] < width;
  for (uint32_t i = 0; i < layout->subject_count; i++) fits &= layout->subjects[i].column < width;
  return fits;
}

static bool copy_layout(SheetReader *reader, const rc_sheet *layout, uint64_t seed) {
  if (!RESIZE(reader->identity, layout->id_count + layout->name_count) ||
      !RESIZE(reader->subjects, layout->subject_count))
    return false;
  reader->layout = *layout;
  reader->decimal = (Decimal){(uint8_t)layout->decimal, layout->decimal_stated};
  reader->layout.ids = reader->identity;
  reader->layout.names = reader->identity + layout->id_count;
  for (uint32_t i = 0; i < layout->id_count; i++) reader->identity[i] = layout->ids[i];
  for (uint32_t i = 0; i < layout->name_count; i++) reader->identity[layout->id_count + i] = layout->names[i];
  for (uint32_t s = 0; s < layout->subject_count; s++)
    reader->subjects[s] =
        (SubjectColumn){.column = layout->subjects[s].column, .tentative = layout->subjects[s].tentative};
  for (uint32_t i = 0; i < layout->word_count; i++) {
    int32_t mark;
    const rc_word *word = &layout->words[i];
    bool is_number = word->kind == RC_WORD_ABSENT && read_mark(trim(word->text), reader->decimal, &mark) == MARK_EXACT;
    if (is_number && !buffer_append(&reader->absent_marks, &mark, sizeof mark)) return false;
  }
  return words_start(&reader->words, seed, layout->words, layout->word_count);
}

bool rc_expect_sheet(rc_cohort *c, const rc_sheet *layout) {
  if (!layout_fits(layout)) return misuse(c);
  if (!start_loading(c, layout->subject_count)) return false;
  c->has_names = layout->name_count > 0;
  c->has_groups = layout->group != RC_NONE;
  c->sheet = calloc(1, sizeof *c->sheet);
  if (!c->sheet || !copy_layout(c->sheet, layout, c->seed)) return out_of_memory(c);
  if (!scanner_start(c, &c->sheet->scanner, layout->delimiter, layout->width)) return false;
  if (!reserve_students(c, layout->rows_hint)) return false;
  c->stage = STAGE_LOADING;
  return true;
}

void free_sheet(SheetReader *reader) {
  if (!reader) return;
  free(reader->identity);
  free(reader->subjects);
  words_free(&reader->words);
  buffer_free(&reader->absent_marks);
  scanner_free(&reader->scanner);
  buffer_free(&reader->joined);
  buffer_free(&reader->noted_rows);
  free(reader);
}

/* ---- Cells ---- */

/* Trims a cell, and unwraps the ="0031" that exports use to keep leading zeros. */
static rc_text clean_cell(rc_text cell) {
  cell = trim(cell);
  if (cell.size < 3 || cell.at[0] != '=' || cell.at[1] != '"' || text_end(cell)[-1] != '"') return cell;
  return trim((rc_text){cell.at + 2, cell.size - 3});
}

static bool is_absent_mark(const SheetReader *reader, int32_t mark) {
  for (uint32_t i = 0; i < row_count(&reader->absent_marks); i++)
    if ((int32_t)rows_in(&reader->absent_marks)[i] == mark) return true;
  return false;
}

/* Reads a subject's cell, whatever it holds. An absence is an exact NO_MARK. False when out of memory. */
NEVER_INLINE static bool read_cell(rc_cohort *c, uint32_t s, int32_t *mark, MarkKind *kind) {
  SheetReader *reader = c->sheet;
  rc_text cell = clean_cell(reader->scanner.cells[reader->subjects[s].column]);
  *mark = NO_MARK;
  *kind = MARK_EXACT;
  if (!cell.size) return true;
  if (!fold_to_scratch(c, cell, FOLD_WIDTH, &cell)) return false;
  *kind = read_mark(cell, reader->decimal, mark);
  if (*kind <= MARK_ROUNDED ? is_absent_mark(reader, *mark)
                            : kinds_of_cell(&reader->words, cell) & KIND(RC_WORD_ABSENT)) {
    *mark = NO_MARK;
    *kind = MARK_EXACT;
  }
  return true;
}

ALWAYS_INLINE bool read_marks(rc_cohort *c, Row *row) {
  const SheetReader *reader = c->sheet;
  const SubjectColumn *subjects = reader->subjects;
  const rc_text *cells = reader->scanner.cells;
  const Column *columns = c->columns;
  uint8_t sign = reader->decimal.sign;
  bool any_number_is_a_mark = !reader->absent_marks.size;
  uint32_t student = student_count(c);
  uint32_t marks = 0;
  row->faulty = RC_NONE;
  row->rounded = 0;
  for (uint32_t s = 0, count = c->subjects; s < count; s++) {
    int32_t mark;
    if (!any_number_is_a_mark || !read_plain_mark(cells[subjects[s].column], sign, &mark)) {
      int32_t other; /* apart from `mark`, which can then stay in a register */
      MarkKind kind;
      if (!read_cell(c, s, &other, &kind)) return false;
      if (kind == MARK_ROUNDED && !row->rounded++) row->first_rounded = s;
      if (kind > MARK_ROUNDED) row->faulty = smaller(row->faulty, s);
      mark = other;
    }
    columns[s].cells[student] = (uint32_t)mark;
    marks += mark != NO_MARK;
  }
  row->marks = marks;
  return true;
}

/* Whether a cell is short ASCII with nothing to trim or unwrap. */
ALWAYS_INLINE bool is_plain_text(rc_text cell) {
  if (cell.size - 1 > 15) return false;
  uint32_t unusual = lane_bits(load_lanes(cell.at) < ' ') & ((1U << cell.size) - 1);
  return !unusual && cell.at[0] != ' ' && cell.at[0] != '=' && cell.at[cell.size - 1] != ' ';
}

/* Joins the cells, folded, at the end of `joined`, which has room. If all are empty, so is the result. */
NEVER_INLINE static rc_text join_cells(SheetReader *reader, const uint32_t *columns, uint32_t count, Folding folding) {
  uint8_t *start = reader->joined.bytes + reader->joined.size;
  uint8_t *to = start;
  uint32_t content = 0;
  for (uint32_t i = 0; i < count; i++) {
    rc_text cell = clean_cell(reader->scanner.cells[columns[i]]);
    if (folding == FOLD_WIDTH ? i > 0 : content && cell.size) *to++ = folding == FOLD_WIDTH ? '-' : ' ';
    to = fold(to, cell, folding);
    content += cell.size;
  }
  buffer_commit(&reader->joined, to);
  return text_between(start, content ? to : start);
}

ALWAYS_INLINE rc_text read_text(SheetReader *reader, const uint32_t *columns, uint32_t count, Folding folding) {
  if (!count) return (rc_text){reader->joined.bytes, 0};
  rc_text first = reader->scanner.cells[columns[0]];
  return count == 1 && is_plain_text(first) ? first : join_cells(reader, columns, count, folding);
}

ALWAYS_INLINE bool read_identity(rc_cohort *c, Row *row, uint32_t row_bytes) {
  SheetReader *reader = c->sheet;
  const rc_sheet *layout = &reader->layout;
  reader->joined.size = 0;
  /* Room for every part to be as long as the row, and for a student's number. */
  uint64_t room = (uint64_t)(smaller(row_bytes, RC_MAX_CELL_BYTES) + 1) * (layout->id_count + layout->name_count + 1);
  if (!buffer_room(&reader->joined, room + NUMBER_BYTES)) return out_of_memory(c);
  row->id = read_text(reader, layout->ids, layout->id_count, FOLD_WIDTH);
  row->name = read_text(reader, layout->names, layout->name_count, FOLD_SPACES);
  row->group = read_text(reader, &layout->group, c->has_groups, FOLD_ALPHANUMERIC);
  return true;
}

/* ---- Rows ---- */

static void tally(Tally *tally, uint32_t count, uint32_t row, uint32_t column) {
  if (!tally->count) *tally = (Tally){0, row, column + 1};
  tally->count += count;
}

/* Where spaces part the columns, the words of a name look like columns too. */
static void rejoin_name(SheetReader *reader) {
  Scanner *scanner = &reader->scanner;
  if (!splits_at_spaces(scanner) || reader->layout.name_count != 1) return;
  uint32_t extra = scanner->count - reader->layout.width;
  uint32_t column = reader->layout.names[0];
  rc_text *name = &scanner->cells[column];
  for (uint32_t i = 1; i <= extra; i++)
    if (name[i].size && !is_letter(name[i].at[0]) && name[i].at[0] < 0x80) return;
  *name = text_between(name->at, text_end(name[extra]));
  memmove(name + 1, name + 1 + extra, (scanner->count - column - 1 - extra) * sizeof *name);
  scanner->count -= extra;
}

/* Lets the layout's columns be read from a row of any length. */
NEVER_INLINE static void fit_row(SheetReader *reader) {
  Scanner *scanner = &reader->scanner;
  if (scanner->count > reader->layout.width) rejoin_name(reader);
  for (uint32_t i = scanner->count; i < reader->layout.width; i++)
    scanner->cells[i] = (rc_text){scanner->cells[0].at, 0};
}

/* A student's row that is not as long as the header may have its cells in the wrong columns. */
NEVER_INLINE static bool check_length(rc_cohort *c) {
  SheetReader *reader = c->sheet;
  const Scanner *scanner = &reader->scanner;
  uint32_t named = reader->layout.named_width;
  Place place = {scanner->row, 0, named, scanner->count};
  if (scanner->count < named) {
    if (splits_at_spaces(scanner)) return refuse(c, "short-row", place, scanner->cells[0]);
    tally(&reader->short_rows, 1, scanner->row, scanner->count);
  }
  for (uint32_t i = named; scanner->count > reader->layout.width && i < scanner->count; i++) {
    place.column = i + 1;
    if (trim(scanner->cells[i]).size) return refuse(c, "long-row", place, scanner->cells[i]);
  }
  return true;
}

/* Refuses a student's cell that is no mark. In a tentative column, that waits until the column is known. */
NEVER_INLINE static bool settle_faults(rc_cohort *c, const Row *row) {
  static const char *const CODES[] = {
      [MARK_TOO_LARGE] = "large-mark", [MARK_AMBIGUOUS] = "ambiguous-mark", [MARK_NOT_A_NUMBER] = "bad-mark"};
  SheetReader *reader = c->sheet;
  for (uint32_t s = row->faulty; s < c->subjects; s++) {
    SubjectColumn *subject = &reader->subjects[s];
    int32_t mark;
    MarkKind kind;
    if (!read_cell(c, s, &mark, &kind)) return false;
    if (kind <= MARK_ROUNDED || subject->texts++) continue;
    rc_text cell = trim(reader->scanner.cells[subject->column]);
    refuse(c, is_utf8(cell) ? CODES[kind] : "bad-encoding",
           (Place){reader->scanner.row, subject->column + 1, RC_MAX_MARK, 0}, cell);
    if (!subject->tentative) return false;
    subject->first_text = c->error;
  }
  return true;
}

/* Whether the text is like 4.40981E+17, as a spreadsheet saves a long number. */
static bool is_scientific(rc_text text) {
  uint32_t plus = 2;
  while (plus < text.size && text.at[plus] != '+') plus++;
  if (plus >= text.size || !is_digit(text.at[0]) || (text.at[plus - 1] | 0x20) != 'e') return false;
  bool fraction_fits = plus == 2 || (plus > 3 && is_all_digits((rc_text){text.at + 2, plus - 3}));
  return fraction_fits && is_all_digits(text_between(text.at + plus + 1, text_end(text)));
}

ALWAYS_INLINE bool check_id(rc_cohort *c, rc_text id) {
  SheetReader *reader = c->sheet;
  Place place = {reader->scanner.row, reader->layout.ids[0] + 1, RC_MAX_ID_BYTES, 0};
  if (!id.size) return refuse(c, "missing-id", place, id);
  if (id.size > RC_MAX_ID_BYTES) return refuse(c, "long-id", place, id);
  if (id.size > 2 && !is_digit(id.at[1]) && is_scientific(id)) return refuse(c, "ruined-id", place, id);
  if (!reader->has_numeric_ids && (id.at[0] == '0' ? id.size > 1 : id.size > SPREADSHEET_DIGITS))
    reader->has_numeric_ids = is_all_digits(id);
  return true;
}

static bool add_group(rc_cohort *c, rc_text group) {
  Groups *groups = &c->groups;
  uint32_t index = index_intern(&groups->index, &groups->names, group);
  groups->of_row[student_count(c)] = index;
  return index != RC_NONE || out_of_memory(c);
}

ALWAYS_INLINE bool take_student(rc_cohort *c, Row *row) {
  SheetReader *reader = c->sheet;
  const Scanner *scanner = &reader->scanner;
  if (scanner->count != reader->layout.width && !check_length(c)) return false;
  if (row->faulty != RC_NONE && !settle_faults(c, row)) return false;
  /* Only text that was joined can hold anything but ASCII. */
  if (reader->joined.size && !is_utf8(buffer_text(&reader->joined)))
    return refuse(c, "bad-encoding", (Place){.row = scanner->row}, buffer_text(&reader->joined));
  if (is_over_limit(c, student_count(c) + 1)) return refuse_over_limit(c, scanner->row, student_count(c) + 1, NO_TEXT);
  if (!reader->layout.id_count) {
    uint8_t *to = reader->joined.bytes + reader->joined.size;
    row->id = text_between(to, put_count(to, student_count(c) + 1));
  } else if (!check_id(c, row->id)) return false;

  if (row->rounded) tally(&reader->rounded, row->rounded, scanner->row, reader->subjects[row->first_rounded].column);
  if (c->has_groups && !add_group(c, row->group)) return false;
  if (c->has_names && !texts_add(&c->names, row->name)) return out_of_memory(c);
  return add_student(c, row->id, scanner->row);
}

/* A cell that spans lines and holds a row's worth of delimiters has likely swallowed students. */
NEVER_INLINE static void check_multi_line(SheetReader *reader) {
  const Scanner *scanner = &reader->scanner;
  rc_text cell = scanner->cells[scanner->multi_line];
  uint32_t delimiters = 0;
  for (uint32_t i = 0; i < cell.size; i++) delimiters += cell.at[i] == scanner->delimiter_bytes[0];
  if (delimiters + 1 >= reader->layout.width) tally(&reader->multi_line, 1, scanner->row, scanner->multi_line);
}

ALWAYS_INLINE bool take_row(rc_cohort *c, uint32_t row_bytes) {
  SheetReader *reader = c->sheet;
  if (reader->scanner.multi_line != RC_NONE) check_multi_line(reader);
  if (reader->scanner.count != reader->layout.width) fit_row(reader);
  Row row;
  if (!room_for_student(c) || !read_marks(c, &row) || !read_identity(c, &row, row_bytes)) return false;
  RowKind kind = classify_row(c, &row);
  if (kind == ROW_BLANK) return true;
  if (kind == ROW_CHANGED_HEADER) return refuse(c, "changed-header", (Place){.row = reader->scanner.row}, NO_TEXT);
  reader->after_summary = kind == ROW_SUMMARY;
  if (kind != ROW_STUDENT && !note_row(c, kind)) return false;
  return kind > ROW_DOUBTFUL_STUDENT || take_student(c, &row);
}

bool read_sheet(rc_cohort *c, Input *input) {
  Scanner *scanner = &c->sheet->scanner;
  for (;;) {
    const uint8_t *start = input->at;
    Scanned scanned = scan_row(c, scanner, input);
    if (scanned != SCANNED_ROW) return scanned == SCAN_NEEDS_MORE;
    if (scanner->row >= c->sheet->layout.first_row && !take_row(c, (uint32_t)(input->at - start))) return false;
  }
}
