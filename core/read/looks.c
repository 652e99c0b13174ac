#include "read/looks.h"

bool is_bound_or_rate(rc_text label) {
  if (!has_digit(label)) return text_has(label, '%');
  if (text_has(label, '@')) return false; /* an address, which may be in angle brackets */
  return text_has(label, '<') || text_has(label, '>') || text_contains(label, TEXT("≤")) ||
         text_contains(label, TEXT("≥"));
}

bool is_range(rc_text label) {
  if (!label.size || !is_digit(label.at[0])) return false;
  /* Bytes are compared one by one, which is close enough for the few signs that have several. */
  for (uint32_t i = 0; i < label.size; i++)
    if (!is_digit(label.at[i]) && !text_has(TEXT("-~+.% –—～分"), label.at[i])) return false;
  return text_has(label, '-') || text_has(label, '~') || text_has(label, '+') || text_contains(label, TEXT("–")) ||
         text_contains(label, TEXT("—")) || text_contains(label, TEXT("～"));
}

/* Returns how many of these rows have their first mark in the reader's column. */
NEVER_INLINE static uint32_t find_marks_in(ColumnReader *reader, uint32_t from, uint32_t to, Look *looks) {
  const Cell *cells = reader->grid->columns[reader->column].cells;
  uint32_t found = 0;
  for (uint32_t row = from; row < to; row++) {
    if (looks[row].has_marks) continue;
    looks[row].has_marks = read_in_column(reader, cells[row]).mark != NO_MARK;
    found += looks[row].has_marks;
  }
  return found;
}

void find_marks(Sheet *sheet, const rci_layout *layout, uint32_t first, Look *looks) {
  uint32_t rows = sheet->grid.rows;
  uint32_t lacking = rows - first;
  for (uint32_t s = 0; lacking && s < layout->subject_count; s++) {
    ColumnReader reader = {&sheet->parser, &sheet->grid, layout->subjects[s].column, {0}, {{0}}};
    if (reader.column >= sheet->grid.width || !sheet->grid.columns[reader.column].cells) continue;
    for (uint32_t from = first; from < rows; from += BLOCK_ROWS)
      lacking -= find_marks_in(&reader, from, block_end(from, rows), looks);
  }
}

/* The texts of one role, in the rows that have marks. */
typedef struct {
  const Grid *grid;
  Role *role;
  Look *looks;
  bool is_id;
  uint32_t shapes[1 << SHAPE_BITS];
  uint32_t rows, filled;
  uint64_t size;
} Census;

NEVER_INLINE static void count_looks(Census *census, uint32_t from, uint32_t to) {
  Role *role = census->role;
  Look *looks = census->looks;
  /* The counts are kept here meanwhile, since a store to the looks might alias them. */
  uint32_t rows = 0;
  uint32_t filled = 0;
  uint32_t numbers = 0;
  uint64_t size = 0;
  for (uint32_t row = from; row < to; row++) {
    if (!looks[row].has_marks) continue;
    NumberText spelling;
    rc_text text = grid_text(census->grid, row, role->columns[0], &spelling);
    bool is_number = role->count == 1 && is_short_number(text);
    if (!is_number) text = role_text(role, census->grid, row);
    uint32_t shape = is_number ? DIGIT : shape_of(text);
    if (census->is_id) looks[row] = (Look){(uint8_t)smaller(text.size, UINT8_MAX), (uint8_t)shape, true};
    if (is_number) numbers++;
    else census->shapes[shape]++;
    rows++;
    filled += text.size > 0;
    size += text.size;
  }
  census->shapes[DIGIT] += numbers;
  census->rows += rows;
  census->filled += filled;
  census->size += size;
}

/* The same for rows whose IDs all have this many digits. */
NEVER_INLINE static void count_digit_ids(Census *census, uint32_t digits, uint32_t from, uint32_t to) {
  Look *looks = census->looks;
  uint32_t rows = 0;
  for (uint32_t row = from; row < to; row++) {
    if (!looks[row].has_marks) continue;
    looks[row] = (Look){(uint8_t)digits, DIGIT, true};
    rows++;
  }
  census->shapes[DIGIT] += rows;
  census->rows += rows;
  census->filled += rows;
  census->size += (uint64_t)rows * digits;
}

static void count_block(Census *census, uint32_t from, uint32_t to) {
  const Role *role = census->role;
  uint32_t digits =
      census->is_id && role->count == 1 ? common_digit_count(census->grid, role->columns[0], from, to) : 0;
  if (digits) count_digit_ids(census, digits, from, to);
  else count_looks(census, from, to);
}

UsualLook usual_in(const Grid *grid, Role *role, uint32_t first, Look *looks, bool is_id) {
  Census census = {.grid = grid, .role = role, .looks = looks, .is_id = is_id};
  for (uint32_t from = first; role->count && from < grid->rows; from += BLOCK_ROWS)
    count_block(&census, from, block_end(from, grid->rows));
  uint32_t filled = census.filled;
  /* With no marks anywhere, IDs are still taken to have digits. */
  UsualLook usual = {!filled && is_id ? DIGIT : 0, (uint32_t)(census.size / larger(filled, 1)),
                     filled * 2 > census.rows};
  for (uint32_t bit = 1; filled && bit < 1 << SHAPE_BITS; bit *= 2) {
    uint32_t count = 0;
    for (uint32_t shape = 0; shape < 1 << SHAPE_BITS; shape++) count += shape & bit ? census.shapes[shape] : 0;
    if (count * 2 + (bit == DIGIT) > filled) usual.shape |= bit;
  }
  return usual;
}
