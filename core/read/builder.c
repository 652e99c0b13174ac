#include "read/builder.h"

#include "base/put.h"
#include "read/pivot.h"
#include "read/rows.h"

#include <stdlib.h>

/* A spreadsheet shows a number of more digits as 1.23457E+11. */
enum { MOST_SHOWN_DIGITS = 11 };
/* A filter may hide most of a large sheet. Hidden rows past this many are counted and not listed. */
enum { MOST_LISTED_ROWS = 1000 };

/* How often something happened, and where first. */
typedef struct {
  uint32_t count;
  Address first;
} Occurrences;

typedef struct {
  Table *table;
  Sheet *sheet;
  Grid *grid;
  const rci_layout *layout;
  uint32_t students;
  uint32_t *uses; /* by column: how many roles and subjects have yet to read it */
  Buffer subject_columns, text_columns, hidden_columns, hidden_rows;
  Occurrences rounded, short_rows, multi_line;
  bool has_hashes;      /* before every ID */
  bool has_numeric_ids; /* some that a spreadsheet would change */
} Builder;

/* Records a fault in a row of the grid, unless one is known in an earlier row. Columns are read one at a time, so
 * building goes on, to look for that. */
static void record_fault(const Builder *builder, ErrorCode code, uint32_t row, Place place, rc_text text) {
  rc_error *error = builder->grid->error;
  place.row = grid_row_number(builder->grid, row);
  if (!has_error(error) || place.row < error->row) record_error(error, code, place, text);
}

/* A fault that was met on the way may not be the earliest, so it is forgotten. */
static bool out_of_memory(const Builder *builder) {
  clear_error(builder->grid->error);
  return false;
}

static void count_occurrence(Occurrences *occurrences, uint32_t row, uint32_t column) {
  if (!occurrences->count++ || row < occurrences->first.row) occurrences->first = (Address){row, column};
}

/* ---- Rows ---- */

/* A student's row that is not as long as the header may have its cells in the wrong columns. */
NEVER_INLINE static void check_length(Builder *builder, uint32_t row) {
  const Grid *grid = builder->grid;
  uint32_t named = builder->layout->named_width;
  uint32_t length = grid->lengths[row];
  Place place = {.expected = named, .found = length};
  NumberText spelling;
  if (length < named && splits_at_spaces(grid->delimiter))
    record_fault(builder, ERROR_SHORT_ROW, row, place, grid_text(grid, row, 0, &spelling));
  else if (length < named) count_occurrence(&builder->short_rows, row, length);
  for (uint32_t column = named; length > builder->layout->width && column < length; column++) {
    rc_text cell = grid_text(grid, row, column, &spelling);
    place.column = column + 1;
    if (trim(cell).size) record_fault(builder, ERROR_LONG_ROW, row, place, cell);
  }
}

/* The same for a sheet that was transposed, where a short line leaves its last students' cells empty. The refusal
 * counts in the lines as they were. */
NEVER_INLINE static void check_turned_lengths(const Builder *builder, uint32_t row) {
  const Grid *grid = builder->grid;
  for (uint32_t s = 0; s < builder->layout->subject_count && !has_error(grid->error); s++) {
    uint32_t column = builder->layout->subjects[s].column;
    if (column >= builder->layout->width || grid_cell(grid, row, column)) continue;
    NumberText spelling;
    Place place = {.row = column + 1, .expected = grid->rows, .found = row};
    record_error(grid->error, ERROR_SHORT_ROW, place, grid_text(grid, 0, column, &spelling));
  }
}

/* A cell that spans lines and holds a row's worth of delimiters has likely swallowed students. */
NEVER_INLINE static void check_line_breaks(Builder *builder, uint32_t row) {
  const Grid *grid = builder->grid;
  uint8_t delimiter[4];
  put_code_point(delimiter, grid->delimiter);
  NumberText spelling;
  for (uint32_t column = 0; column < grid->lengths[row]; column++) {
    rc_text cell = grid_text(grid, row, column, &spelling);
    uint32_t delimiters = 0;
    for (uint32_t i = 0; i < cell.size; i++) delimiters += cell.at[i] == delimiter[0];
    if (delimiters + 1 >= builder->layout->width && (text_has(cell, '\n') || text_has(cell, '\r')))
      count_occurrence(&builder->multi_line, row, column);
  }
}

static void refuse_changed_header(const Builder *builder, uint32_t row) {
  uint32_t column = changed_subject(builder->sheet, builder->layout, row);
  NumberText spelling;
  record_fault(builder, ERROR_CHANGED_HEADER, row, (Place){.column = column + 1},
               trim(grid_text(builder->grid, row, column, &spelling)));
}

static bool list_hidden_students(Builder *builder) {
  const Buffer *hidden = &builder->grid->hidden_rows;
  for (uint32_t i = 0; i < number_count(hidden); i += 2)
    for (uint32_t row = numbers_in(hidden)[i]; row < smaller(numbers_in(hidden)[i + 1], builder->grid->rows); row++)
      if (gives_marks(kind_of_row(builder->sheet, row)) && !is_kept(builder->sheet, builder->layout, row) &&
          !buffer_add_number(&builder->hidden_rows, grid_row_number(builder->grid, row)))
        return false;
  return true;
}

NEVER_INLINE static bool list_students_among(Builder *builder, uint32_t from, uint32_t to) {
  const Grid *grid = builder->grid;
  uint32_t most = most_students(builder->layout->subject_count);
  for (uint32_t row = from; row < to; row++) {
    RowKind kind = kind_of_row(builder->sheet, row);
    if (grid->has_line_breaks && kind != ROW_BLANK && kind != ROW_SKIPPED &&
        !is_kept(builder->sheet, builder->layout, row))
      check_line_breaks(builder, row);
    if (kind == ROW_CHANGED_HEADER) refuse_changed_header(builder, row);
    if (!gives_marks(kind)) continue;
    if (grid->delimiter && grid->lengths[row] != builder->layout->width) check_length(builder, row);
    if (grid->turned_from_spaces) check_turned_lengths(builder, row);
    if (kind == ROW_PIVOTED) continue;
    uint32_t number = grid_row_number(grid, row);
    if (++builder->students > most) return refuse_over_limit(grid->error, number, builder->students, NO_TEXT);
    if (!row_numbers_add(&builder->table->source_rows, number)) return out_of_memory(builder);
  }
  return true;
}

/* Whether these rows are all students, as long as the header and next to each other in the file, so that none needs a
 * look of its own. */
NEVER_INLINE static bool are_usual_students(const Builder *builder, uint32_t from, uint32_t to) {
  const Grid *grid = builder->grid;
  if (grid->has_line_breaks || grid->turned_from_spaces || !are_all_students(builder->sheet, from, to) ||
      grid_row_number(grid, to - 1) - grid_row_number(grid, from) != to - 1 - from)
    return false;
  uint16_t width = (uint16_t)builder->layout->width;
  uint16_t differences = 0;
  for (uint32_t row = from; row < to; row++) differences |= grid->lengths[row] ^ width;
  return !differences || !grid->delimiter;
}

static bool list_block_of_students(Builder *builder, uint32_t from, uint32_t to) {
  bool is_within_limit = builder->students + (to - from) <= most_students(builder->layout->subject_count);
  if (!is_within_limit || !are_usual_students(builder, from, to)) return list_students_among(builder, from, to);
  if (!row_numbers_add(&builder->table->source_rows, grid_row_number(builder->grid, from)))
    return out_of_memory(builder);
  row_numbers_extend(&builder->table->source_rows, to - from - 1);
  builder->students += to - from;
  return true;
}

static bool list_students(Builder *builder) {
  const Grid *grid = builder->grid;
  for (uint32_t from = 0; from < grid->rows; from += BLOCK_ROWS)
    if (!list_block_of_students(builder, from, block_end(from, grid->rows))) return false;
  return !grid->full || refuse(grid->error, ERROR_TOO_MANY_CELLS, (Place){.expected = GRID_MAX_CELLS}, NO_TEXT);
}

/* ---- Columns ---- */

static void free_column(Builder *builder, uint32_t column) {
  grid_free_column(&holder_of_column(builder->sheet, column)->grid, column);
}

static void count_uses(Builder *builder) {
  const rci_layout *layout = builder->layout;
  for (uint32_t i = 0; i < layout->name_count; i++) builder->uses[layout->names[i]]++;
  for (uint32_t i = 0; i < layout->group_count; i++) builder->uses[layout->groups[i]]++;
  for (uint32_t i = 0; i < layout->track_count; i++) builder->uses[layout->tracks[i]]++;
  for (uint32_t i = 0; i < layout->extra_count; i++) builder->uses[layout->extras[i]]++;
  for (uint32_t s = 0; s < layout->subject_count; s++) builder->uses[layout->subjects[s].column]++;
  for (uint32_t s = 0; s < layout->raw_column_count; s++)
    if (layout->raw_columns[s] != RC_NONE) builder->uses[layout->raw_columns[s]]++;
  for (uint32_t i = 0; i < layout->addend_count; i++) builder->uses[layout->addends[i].column]++;
  for (uint32_t column = 0; column < width_with_pivot(builder->sheet); column++)
    if (!builder->uses[column]) free_column(builder, column);
}

/* Frees each column of the grid as soon as nothing more will read it, which keeps the peak of memory low. */
static void release_columns(Builder *builder, const uint32_t *columns, uint32_t count) {
  for (uint32_t i = 0; i < count; i++)
    if (!--builder->uses[columns[i]]) free_column(builder, columns[i]);
}

/* What reading a subject's column has found. */
typedef struct {
  uint32_t marks, faults;
  uint32_t first_faulty_row;
  Cell first_fault;
  uint32_t fractions; /* marks such as 45/50, out of the same as the first */
  int32_t out_of;
  uint32_t first_fraction_row;
  Cell first_fraction;
  bool out_of_memory;
} Contents;

static void count_unusual(Contents *contents, Reading reading, uint32_t row, Cell cell) {
  if (reading.out_of && !contents->out_of) {
    contents->out_of = reading.out_of;
    contents->first_fraction_row = row;
    contents->first_fraction = cell;
  }
  contents->fractions += reading.out_of != 0;
  if ((!is_fault(reading) && reading.out_of == contents->out_of) || contents->faults++) return;
  contents->first_faulty_row = row;
  contents->first_fault = cell;
}

/* The marks may be the column's own cells, since a student's place is never after their row. */
NEVER_INLINE static Contents read_marks(Builder *builder, uint32_t column, const Cell *cells, uint32_t subject) {
  uint32_t *marks = builder->table->marks[subject].of_row;
  const Sheet *holder = holder_of_column(builder->sheet, column);
  ColumnReader reader = {&builder->sheet->parser, &holder->grid, column, {0}, {{0}}};
  Contents contents = {0};
  const CellParser parser = builder->sheet->parser; /* a copy that stores to the marks cannot alias */
  const uint8_t *kinds = holder->kinds;
  for (uint32_t row = 0, student = 0, rows = holder->grid.rows; row < rows; row++) {
    while (row + 4 < rows && load32(kinds + row) == ROW_STUDENT &&
           read_four_marks(&parser, cells + row, marks + student, &contents.marks)) {
      row += 4;
      student += 4;
    }
    if (!is_student(holder, row)) continue;
    Cell cell = cells[row];
    Reading reading = read_in_column(&reader, cell);
    if (reading.kind == RCI_CELL_ABSENT)
      contents.out_of_memory |= !set_gap(builder->table, subject, student, GAP_ABSENT);
    marks[student++] = (uint32_t)reading.mark;
    contents.marks += reading.mark != NO_MARK;
    if (reading.kind == RCI_CELL_ROUNDED) count_occurrence(&builder->rounded, row, column);
    if (is_fault(reading) || reading.out_of) count_unusual(&contents, reading, row, cell);
  }
  /* Among plain marks, 9/10 could be 9 or 90. */
  if (contents.fractions && contents.fractions < contents.marks && !contents.faults)
    count_unusual(&contents, (Reading){RCI_CELL_TEXT, NO_MARK, 0}, contents.first_fraction_row,
                  contents.first_fraction);
  return contents;
}

static void refuse_cell(const Builder *builder, uint32_t row, uint32_t column, Cell cell) {
  NumberText spelling;
  rc_text text = trim(text_of_cell(&holder_of_column(builder->sheet, column)->grid, column, cell, &spelling));
  ErrorCode code = is_utf8(text) ? code_of_fault(read_text(&builder->sheet->parser, text)) : ERROR_BAD_ENCODING;
  Address origin = origin_of_mark(builder->sheet, (Address){row, column});
  record_fault(builder, code, origin.row, (Place){.column = origin.column + 1, .expected = RC_MAX_MARK}, text);
}

/* After a pivot, every subject comes from the one column. */
static bool list_if_hidden(Builder *builder, uint32_t column) {
  const Sheet *sheet = builder->sheet;
  if (sheet->moves.size && builder->hidden_columns.size) return true;
  if (sheet->moves.size) column = sheet->pivoted_column;
  return !is_column_hidden(&sheet->grid, column) || buffer_add_number(&builder->hidden_columns, column);
}

/* Raw marks and addends are only shown, so a cell that is no mark is left blank and refuses nothing. */
static void read_shown_marks(Builder *builder, uint32_t column, int32_t *marks) {
  ColumnReader reader = {&builder->sheet->parser, builder->grid, column, {0}, {{0}}};
  for (uint32_t row = 0; row < builder->grid->rows; row++) {
    if (!is_student(builder->sheet, row)) continue;
    Reading reading = read_in_column(&reader, grid_cell(builder->grid, row, column));
    *marks++ = is_fault(reading) ? NO_MARK : reading.mark;
  }
  release_columns(builder, &column, 1);
}

/* `listed` is the subject's index in the layout, and `index` in the table. */
static bool take_shown_marks(Builder *builder, uint32_t listed, uint32_t index) {
  const rci_layout *layout = builder->layout;
  Table *table = builder->table;
  if (layout->raw_column_count && layout->raw_columns[listed] != RC_NONE) {
    if (!RESIZE(table->raw_marks[index], builder->students)) return false;
    read_shown_marks(builder, layout->raw_columns[listed], table->raw_marks[index]);
  }
  for (uint32_t i = 0; i < layout->addend_count; i++) {
    const rci_addend *addend = &layout->addends[i];
    if (addend->subject != listed) continue;
    int32_t *marks = add_addend(&table->addends[index], addend->name, builder->students);
    if (!marks) return false;
    read_shown_marks(builder, addend->column, marks);
  }
  return true;
}

static bool take_subject(Builder *builder, uint32_t listed) {
  rc_subject subject = builder->layout->subjects[listed];
  Grid *grid = &holder_of_column(builder->sheet, subject.column)->grid;
  if (!grid_fill_column(grid, subject.column)) return false;
  Cell **cells = &grid->columns[subject.column].cells;
  uint32_t index = number_count(&builder->subject_columns);
  Levels *levels = &builder->table->marks[index];
  const Cell *source = *cells;
  if (builder->uses[subject.column] == 1) {
    levels->of_row = *cells;
    *cells = NULL;
  } else if (!RESIZE(levels->of_row, builder->students)) return false;

  Contents contents = read_marks(builder, subject.column, source, index);
  if (contents.out_of_memory) return false;
  if (!take_shown_marks(builder, listed, index)) return false;
  bool dropped = subject.tentative && (!contents.marks || contents.marks < contents.faults);
  if (dropped) drop_subject(builder->table, index);
  else if (contents.faults) refuse_cell(builder, contents.first_faulty_row, subject.column, contents.first_fault);
  release_columns(builder, &subject.column, 1);
  if (dropped && !contents.marks) return true;
  if (contents.marks && !dropped && !list_if_hidden(builder, subject.column)) return false;
  return buffer_add_number(dropped ? &builder->text_columns : &builder->subject_columns, subject.column);
}

/* The row's text in a role, with any fault in it recorded. Only text that was joined can be malformed UTF-8. */
ALWAYS_INLINE rc_text checked_text(const Builder *builder, Role *role, uint32_t row) {
  rc_text text = role_text(role, builder->grid, row);
  for (uint32_t i = 0; builder->grid->has_uncalculated && i < role->count; i++)
    if (is_uncalculated(grid_cell(builder->grid, row, role->columns[i])))
      record_fault(builder, ERROR_FORMULA_CELL, row, (Place){.column = role->columns[i] + 1}, text);
  if (text.at == role->joined.bytes && !is_utf8(text)) record_fault(builder, ERROR_BAD_ENCODING, row, (Place){0}, text);
  return text;
}

/* `taken` counts the students who have been given their groups. */
NEVER_INLINE static bool take_groups_among(Builder *builder, Role *role, Groups *groups, uint32_t from,
                                           uint32_t *taken) {
  uint32_t group = RC_NONE;
  Cell last = 0;
  for (uint32_t row = from, to = block_end(from, builder->grid->rows); row < to; row++) {
    if (!is_student(builder->sheet, row)) continue;
    Cell cell = grid_cell(builder->grid, row, role->columns[0]);
    if (group == RC_NONE || cell != last || role->count > 1)
      group = index_intern(&groups->index, &groups->names, checked_text(builder, role, row));
    if (group == RC_NONE) return false;
    groups->of_row[(*taken)++] = group;
    last = cell;
  }
  return true;
}

static bool take_groups(Builder *builder, Role *role, Groups *groups) {
  bool ok = RESIZE(groups->of_row, builder->students);
  for (uint32_t from = 0, taken = 0; ok && from < builder->grid->rows; from += BLOCK_ROWS)
    ok = take_groups_among(builder, role, groups, from, &taken);
  return ok;
}

NEVER_INLINE static bool take_texts_among(Builder *builder, Role *role, Pool *texts, uint32_t from, uint32_t to) {
  for (uint32_t row = from; row < to; row++)
    if (is_student(builder->sheet, row) && !pool_add(texts, checked_text(builder, role, row))) return false;
  return true;
}

static bool take_texts(Builder *builder, Role *role, Pool *texts) {
  bool ok = pool_reserve(texts, builder->students);
  for (uint32_t from = 0, rows = builder->grid->rows; ok && from < rows; from += BLOCK_ROWS)
    ok = take_texts_among(builder, role, texts, from, block_end(from, rows));
  return ok;
}

/* Whether the text is like 4.40981E+17, as a spreadsheet saves a long number. */
static bool is_scientific(rc_text text) {
  uint32_t plus = 2;
  while (plus < text.size && text.at[plus] != '+') plus++;
  if (plus >= text.size || !is_digit(text.at[0]) || (text.at[plus - 1] | 0x20) != 'e') return false;
  bool fraction_fits = plus == 2 || (plus > 3 && is_all_digits((rc_text){text.at + 2, plus - 3}));
  return fraction_fits && is_all_digits(text_between(text.at + plus + 1, text_end(text)));
}

/* Whether a spreadsheet would show this ID otherwise, if it is all digits. */
ALWAYS_INLINE bool would_change_as_number(rc_text id) {
  return id.at[0] == '0' ? id.size > 1 : id.size > MOST_SHOWN_DIGITS;
}

ALWAYS_INLINE void check_id(Builder *builder, uint32_t row, rc_text id) {
  Place place = {.column = builder->layout->ids[0] + 1, .expected = RC_MAX_ID_BYTES};
  if (!id.size) record_fault(builder, ERROR_MISSING_ID, row, place, id);
  else if (id.size > RC_MAX_ID_BYTES) record_fault(builder, ERROR_LONG_ID, row, place, id);
  else if (id.size > 2 && !is_digit(id.at[1]) && is_scientific(id))
    record_fault(builder, ERROR_RUINED_ID, row, place, id);
  else if (!builder->has_numeric_ids && would_change_as_number(id)) builder->has_numeric_ids = is_all_digits(id);
}

static bool all_have_hashes(const Builder *builder, Role *role) {
  for (uint32_t row = 0; row < builder->grid->rows; row++) {
    rc_text id = is_student(builder->sheet, row) ? role_text(role, builder->grid, row) : TEXT("#1");
    if (id.size < 2 || id.at[0] != '#') return false;
  }
  return true;
}

/* With no column for them, students are numbered. */
NEVER_INLINE static bool take_ids_among(Builder *builder, Role *role, uint32_t from, uint32_t to) {
  Pool *ids = &builder->table->ids;
  for (uint32_t row = from; row < to; row++) {
    if (!is_student(builder->sheet, row)) continue;
    rc_text id = role->count == 1 ? grid_text(builder->grid, row, role->columns[0], &role->spelling) : NO_TEXT;
    if (!id.size || !is_short_number(id)) id = checked_text(builder, role, row);
    if (builder->has_hashes && id.size) id = text_between(id.at + 1, text_end(id));
    if (role->count) check_id(builder, row, id);
    else id = text_between(role->spelling.bytes, put_count(role->spelling.bytes, ids->count + 1));
    if (!pool_add(ids, id)) return false;
  }
  return true;
}

/* IDs that are all digits need no folding and have no fault, so a block of them is copied whole. */
NEVER_INLINE static bool take_block_of_ids(Builder *builder, Role *role, uint32_t from, uint32_t to) {
  bool are_digits = role->count == 1 && are_all_students(builder->sheet, from, to) &&
                    common_digit_count(builder->grid, role->columns[0], from, to);
  if (!are_digits) return take_ids_among(builder, role, from, to);
  const GridColumn *column = &builder->grid->columns[role->columns[0]];
  const Key *keys = column->texts.keys + (column->cells[from] - 1);
  Pool *ids = &builder->table->ids;
  memcpy(ids->keys + ids->count, keys, (to - from) * sizeof *keys);
  ids->count += to - from;
  bool would_change = false;
  for (uint32_t i = 0; i < to - from; i++) would_change |= would_change_as_number(short_text(&keys[i]));
  builder->has_numeric_ids |= would_change;
  return true;
}

static bool take_ids(Builder *builder, Role *role) {
  builder->has_hashes = builder->layout->drops_hash && all_have_hashes(builder, role);
  bool ok = pool_reserve(&builder->table->ids, builder->students);
  for (uint32_t from = 0, rows = builder->grid->rows; ok && from < rows; from += BLOCK_ROWS)
    ok = take_block_of_ids(builder, role, from, block_end(from, rows));
  return ok;
}

/* Reads the role into `groups`, or if that is NULL, into `texts`. */
static bool take_role(Builder *builder, Role role, Groups *groups, Pool *texts) {
  if (!role.count) return true;
  bool taken = groups ? take_groups(builder, &role, groups) : take_texts(builder, &role, texts);
  release_columns(builder, role.columns, role.count);
  return role_finish(&role) && taken;
}

static bool take_columns(Builder *builder) {
  const rci_layout *layout = builder->layout;
  Table *table = builder->table;
  count_uses(builder);
  for (uint32_t s = 0; s < layout->subject_count; s++)
    if (!take_subject(builder, s)) return false;
  table->subjects = number_count(&builder->subject_columns);
  table->has_groups = layout->group_count > 0;
  table->has_names = layout->name_count > 0;
  table->has_tracks = layout->track_count > 0;
  table->extra_count = layout->extra_count;
  for (uint32_t i = 0; i < layout->extra_count; i++) {
    Role extra = {.columns = &layout->extras[i], .count = 1, .folding = FOLD_SPACES};
    if (!take_role(builder, extra, NULL, &table->extras[i])) return false;
  }
  return take_role(builder, name_role(layout), NULL, &table->names) &&
         take_role(builder, group_role(layout), &table->groups, NULL) &&
         take_role(builder, track_role(layout), &table->tracks, NULL);
}

/* ---- The whole ---- */

static void report_occurrences(Json *json, const char *key, const Sheet *sheet, Occurrences occurrences) {
  Address first = origin_of_mark(sheet, occurrences.first);
  json_open(json, key, '{');
  json_number(json, "count", occurrences.count);
  json_number(json, "row", occurrences.count ? grid_row_number(&sheet->grid, first.row) : 0);
  json_number(json, "column", occurrences.count ? first.column + 1 : 0);
  json_close(json, '}');
}

static void report_building(Json *json, const Builder *builder) {
  json_number(json, "students", builder->students);
  json_number(json, "groups", builder->table->groups.names.count);
  report_tracks(json, builder->table);
  json_numbers(json, "textColumns", &builder->text_columns);
  json_numbers(json, "subjectColumns", &builder->subject_columns);
  json_number(json, "numericIds", builder->has_numeric_ids);
  json_numbers(json, "hiddenColumns", &builder->hidden_columns);
  json_number(json, "hiddenCount", number_count(&builder->hidden_rows));
  json_numbers(json, "hiddenRows",
               &(Buffer){.bytes = builder->hidden_rows.bytes,
                         .size = smaller(builder->hidden_rows.size, MOST_LISTED_ROWS * sizeof(uint32_t))});
  json_flag(json, "hashedIds", builder->has_hashes);
  report_occurrences(json, "rounded", builder->sheet, builder->rounded);
  report_occurrences(json, "shortRows", builder->sheet, builder->short_rows);
  report_occurrences(json, "multiLine", builder->sheet, builder->multi_line);
}

NEVER_INLINE static bool build(Builder *builder, Json *json) {
  rc_error *error = builder->grid->error;
  if (!list_students(builder)) return false;
  if (!builder->students) return !has_error(error) && refuse(error, ERROR_NO_STUDENTS, (Place){0}, NO_TEXT);
  const Sheet *by_student = builder->sheet->by_student;
  /* They differ only if the rows were classified again after the pivot. */
  if (by_student && by_student->grid.rows != builder->students) return misuse(error);
  report_rows(json, builder->sheet);
  /* The IDs come first, while the grid is whole, so that the rows of a repeat can be shown. */
  Role ids = id_role(builder->layout);
  bool has_ids = list_hidden_students(builder) && take_ids(builder, &ids);
  if (!role_finish(&ids) || !has_ids) return out_of_memory(builder);
  if (!has_error(error) && !table_index(builder->table, ERROR_REPEATED_ID, error)) return false;
  if (!take_columns(builder)) return out_of_memory(builder);
  if (has_error(error)) return false;
  if (!within_track_limit(builder->table, error)) return false;
  report_building(json, builder);
  return builder->table->subjects || refuse(error, ERROR_NO_SUBJECTS, (Place){0}, NO_TEXT);
}

bool build_table(Table *table, Sheet *sheet, const rci_layout *layout, uint64_t seed, Json *json) {
  if (!table_start(table, layout->subject_count, seed, sheet->grid.error)) return false;
  Builder builder = {table, sheet, &sheet->grid, layout,
                     .uses = calloc(larger(layout->width, width_with_pivot(sheet)) + 1, sizeof(uint32_t))};
  bool built = builder.uses && build(&builder, json);
  free(builder.uses);
  buffer_free(&builder.subject_columns);
  buffer_free(&builder.text_columns);
  buffer_free(&builder.hidden_columns);
  buffer_free(&builder.hidden_rows);
  return built;
}
