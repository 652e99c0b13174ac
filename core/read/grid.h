/* Every cell of a sheet, by column. Each format's reader fills a grid, and everything else reads only that. So a
 * layout can be tried on all rows, though a stream can be read only once, and merged ranges can follow the rows.
 *
 * A cell is 32 bits, and loses nothing of its text. The usual number (up to 4 digits and 3 places) lies in the cell
 * itself, already parsed, with how it was written. Any other text is in its column's pool.
 *
 *   0                           empty
 *   1 c pp m 27 bits of mark    c: the decimal sign is a comma; pp: how many places are written
 *   0 u 00 m 27 bits of index   the text's position in the pool, plus 1; u: it is a formula with no stored value
 *
 * m is set in a cell that only shows what another holds, as part of a merged range. */
#ifndef GRID_H
#define GRID_H

#include "base/error.h"
#include "base/pool.h"
#include "base/text.h"
#include "table/row_numbers.h"

#include <stdlib.h>

typedef uint32_t Cell;

#define CELL_NUMBER 0x80000000U
enum {
  CELL_COMMA = 1 << 30,
  CELL_UNCALCULATED = CELL_COMMA,
  CELL_PLACES_SHIFT = 28,
  CELL_MERGED = 1 << 27,
  CELL_VALUE = CELL_MERGED - 1
};

enum {
  GRID_MAX_CELLS = 300000000,              /* 1.2 GB, which leaves room for the table within WASM's 4 */
  GRID_MAX_ROWS = RC_MAX_STUDENTS + 65536, /* with room for titles, headers and summaries */
  RECENT_TEXTS = 256,                      /* slots in a column's cache of texts: more than a school has classes */
  KNOWN_NUMBER_BITS = 13,                  /* the cache of numbers has 2^13 slots, several for each mark to one place */
};

typedef struct {
  Cell *cells; /* NULL while all are empty */
  Pool texts;
  Cell *recent; /* by hash: texts lately added, so that a column of classes holds each about once */

  /* What a workbook's reader saw in any of its rows. These do not outlast transposing. */
  bool has_zero_formula, has_other_formula; /* by their stored values */
  bool is_shown_rounded;                    /* some number has more places than its format shows */
} GridColumn;

typedef struct {
  uint64_t spelling; /* its bytes, and then a 1 */
  Cell cell;
} KnownNumber;

/* Rows and columns count from 0. Both ends are included. */
typedef struct {
  uint32_t top, left, bottom, right;
} CellRange;

typedef struct {
  GridColumn *columns;
  uint32_t width, filled_columns;
  uint32_t rows, capacity;    /* a reader need not add blank rows */
  uint32_t expected_rows;     /* a hint, or 0 */
  uint16_t *lengths;          /* by row: its number of cells; in a workbook, up to its last that is filled */
  KnownNumber *known_numbers; /* by hash: those lately packed */
  RowNumbers numbers;
  Buffer merges;
  Buffer hidden_rows;      /* pairs, in order: a hidden row, and the next that is not */
  uint8_t *hidden_columns; /* by column, or NULL */
  uint32_t delimiter;      /* of text, whose rows each have their own length; else 0 */
  bool has_line_breaks, has_uncalculated;
  bool turned_from_spaces; /* each column was a line of text with spaces between its cells */
  bool full;               /* it has reached a limit, and the reader must stop */
  rc_error *error;
} Grid;

void grid_free(Grid *grid);
void grid_free_column(Grid *grid, uint32_t column);

/* ---- Filling: open a row, put its cells, close it; after the last row, finish ---- */

bool grid_grow(Grid *grid);
ALWAYS_INLINE bool grid_open_row(Grid *grid) { return grid->rows < grid->capacity || grid_grow(grid); }

/* Gives any cell of an open or closed row a text, which must lie in a Buffer or a Key. */
bool grid_set(Grid *grid, uint32_t row, uint32_t column, rc_text text);
/* Makes a column ready for cells to be stored in it. */
bool grid_fill_column(Grid *grid, uint32_t column);
/* Returns the cell for a text that is no packed number, or 0 when out of memory. */
Cell grid_add_text(Grid *grid, GridColumn *column, rc_text text);

/* Reads the usual number without a branch on its shape, or returns 0. Reads 8 bytes from the start of the text. */
ALWAYS_INLINE Cell pack_number(rc_text text) {
  if (text.size - 1 > 7) return 0;
  uint64_t inside = UINT64_MAX >> (64 - 8 * text.size);
  uint64_t bytes = load64(text.at) & inside;
  uint64_t digits = (bytes ^ EACH_BYTE('0')) & inside;
  uint64_t others = ((digits + EACH_BYTE(0x76)) | digits) & EACH_BYTE(0x80);
  uint32_t whole_bits = lowest_bit(others | ~inside | 1ULL << 63) & ~7U;
  uint32_t has_point = others != 0;
  uint32_t point = (uint8_t)(bytes >> whole_bits);
  uint32_t places = text.size - whole_bits / 8 - has_point;
  /* A comma and a full stop differ in one bit. */
  uint32_t bad_point = has_point & (((point | 2) != '.') | !places);
  uint32_t leading_zero = !(uint8_t)digits & (whole_bits > 8);
  if (((whole_bits - 8) & ~24U) | (places & ~3U) | bad_point | leading_zero | (others & (others - 1))) return 0;

  /* Line the digits up as WWWWFFFF, then combine them in pairs, fours and eights. */
  digits = (uint32_t)(digits << (32 - whole_bits)) | digits >> whole_bits >> 8 << 32;
  digits = (digits * 10 + (digits >> 8)) & 0x00FF00FF00FF00FFULL;
  digits = (digits * 100 + (digits >> 16)) & 0x0000FFFF0000FFFFULL;
  uint32_t mark = (uint32_t)digits * RC_MARK_UNIT + (uint32_t)(digits >> 32);
  return CELL_NUMBER | (uint32_t)(point == ',') * CELL_COMMA | places << CELL_PLACES_SHIFT | mark;
}

/* Gives the cell of a usual number or an empty text, or returns false. Marks repeat, and looking one up beats packing
 * it again. An empty text is looked up too, since a branch on who takes an elective cannot be predicted. */
ALWAYS_INLINE bool recall_number(KnownNumber *known, rc_text text, Cell *cell) {
  if (text.size > 7) return (*cell = pack_number(text));
  uint64_t end = 1ULL << 8 * text.size;
  uint64_t spelling = (load64(text.at) & (end - 1)) | end;
  known += spelling * 0x9E3779B97F4A7C15ULL >> (64 - KNOWN_NUMBER_BITS);
  if (known->spelling != spelling) {
    Cell packed = pack_number(text);
    if (!packed && text.size) return false;
    *known = (KnownNumber){spelling, packed};
  }
  *cell = known->cell;
  return true;
}

/* Like grid_add_text, but a column of IDs need not look for texts that it has already. */
ALWAYS_INLINE Cell grid_add_row_text(Grid *grid, GridColumn *column, rc_text text) {
  Pool *texts = &column->texts;
  bool all_differ = texts->count > RECENT_TEXTS && texts->count + RECENT_TEXTS > grid->rows;
  if (!all_differ || text.size > SHORT_TEXT || texts->count == texts->capacity)
    return grid_add_text(grid, column, text);
  texts->keys[texts->count] = short_key(text);
  return ++texts->count;
}

/* Puts a text, which must lie in a Buffer or a Key, in the open row. */
ALWAYS_INLINE bool grid_put(Grid *grid, uint32_t column, rc_text text) {
  if (!text.size) return true;
  if ((column >= grid->width || !grid->columns[column].cells) && !grid_fill_column(grid, column)) return false;
  Cell cell = pack_number(text);
  if (!cell) cell = grid_add_text(grid, &grid->columns[column], text);
  grid->columns[column].cells[grid->rows] = cell;
  return cell;
}

/* The same for the first `count` cells of the row. */
ALWAYS_INLINE bool grid_put_row(Grid *grid, const rc_text *texts, uint32_t count) {
  uint32_t row = grid->rows;
  GridColumn *columns = grid->columns;
  KnownNumber *known = grid->known_numbers;
  if (!known && !(known = grid->known_numbers = calloc(1 << KNOWN_NUMBER_BITS, sizeof *known))) return false;
  uint32_t column = 0;
  for (uint32_t ready = smaller(count, grid->width); column < ready && columns[column].cells; column++) {
    Cell *cell = &columns[column].cells[row];
    if (!recall_number(known, texts[column], cell) &&
        !(*cell = grid_add_row_text(grid, &columns[column], texts[column])))
      return false;
  }
  for (; column < count; column++)
    if (!grid_put(grid, column, texts[column])) return false;
  return true;
}

/* `number` must be larger than the last row's. */
ALWAYS_INLINE bool grid_close_row(Grid *grid, uint32_t number, uint32_t length) {
  grid->lengths[grid->rows++] = (uint16_t)length;
  grid->full = grid->rows >= GRID_MAX_ROWS || (uint64_t)(grid->rows + 1) * grid->filled_columns > GRID_MAX_CELLS;
  return row_numbers_add(&grid->numbers, number);
}

/* Rows must be hidden from the top down. Neither they nor the columns need exist yet. */
bool grid_hide_rows(Grid *grid, uint32_t row, uint32_t count);
bool grid_hide_columns(Grid *grid, uint32_t column, uint32_t count);

/* ---- Reading ---- */

ALWAYS_INLINE Cell grid_cell(const Grid *grid, uint32_t row, uint32_t column) {
  return column < grid->width && grid->columns[column].cells ? grid->columns[column].cells[row] : 0;
}

/* Whether the cell is a text of its own, with no flag. Its position in its column's pool is then the cell less 1. */
ALWAYS_INLINE bool is_pooled_text(Cell cell) { return cell && cell < CELL_MERGED; }

ALWAYS_INLINE bool is_uncalculated(Cell cell) {
  return (cell & (CELL_NUMBER | CELL_UNCALCULATED)) == CELL_UNCALCULATED;
}

ALWAYS_INLINE bool is_column_hidden(const Grid *grid, uint32_t column) {
  return grid->hidden_columns && grid->hidden_columns[column];
}

/* What a cell holds besides its text, to be added to a copy of it. */
ALWAYS_INLINE Cell flags_of_cell(Cell cell) {
  return (cell & CELL_MERGED) | (is_uncalculated(cell) ? CELL_UNCALCULATED : 0);
}

/* Scratch space in which a packed number is written out as text again. */
typedef struct {
  uint8_t bytes[32];
} NumberText;

rc_text spell_number(Cell cell, NumberText *spelling);

/* The text may be read 16 bytes at a time. */
ALWAYS_INLINE rc_text text_of_cell(const Grid *grid, uint32_t column, Cell cell, NumberText *spelling) {
  if (cell & CELL_NUMBER) return spell_number(cell, spelling);
  return cell ? pool_at(&grid->columns[column].texts, (cell & CELL_VALUE) - 1) : (rc_text){spelling->bytes, 0};
}

ALWAYS_INLINE rc_text grid_text(const Grid *grid, uint32_t row, uint32_t column, NumberText *spelling) {
  return text_of_cell(grid, column, grid_cell(grid, row, column), spelling);
}

/* If each of these rows has a text of so many digits in the column, as a block of IDs often does, that number; else 0.
 * The texts are then short, and follow one another in the column's pool. */
uint32_t common_digit_count(const Grid *grid, uint32_t column, uint32_t from, uint32_t to);

ALWAYS_INLINE uint32_t grid_row_length(const Grid *grid, uint32_t row) {
  return grid->delimiter ? grid->lengths[row] : grid->width;
}

ALWAYS_INLINE uint32_t grid_row_number(const Grid *grid, uint32_t row) { return row_number_at(&grid->numbers, row); }

ALWAYS_INLINE bool splits_at_spaces(uint32_t delimiter) {
  return delimiter == RC_ANY_SPACES || delimiter == RC_WIDE_SPACES;
}

#endif
