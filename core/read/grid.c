#include "read/grid.h"

#include "base/put.h"

#include <stdlib.h>

enum {
  FIRST_ROWS = 128,  /* the hint of rows is heeded only once so many have shown how many columns there are */
  MANY_TEXTS = 1024, /* a column with so many different texts will likely go on gaining them at the same rate */
};

void grid_free_column(Grid *grid, uint32_t column) {
  if (column >= grid->width) return;
  free(grid->columns[column].cells);
  free(grid->columns[column].recent);
  pool_free(&grid->columns[column].texts);
  grid->columns[column] = (GridColumn){0};
}

void grid_free(Grid *grid) {
  for (uint32_t column = 0; column < grid->width; column++) grid_free_column(grid, column);
  free(grid->columns);
  free(grid->lengths);
  free(grid->known_numbers);
  buffer_free(&grid->numbers.jumps);
  buffer_free(&grid->merges);
  buffer_free(&grid->hidden_rows);
  free(grid->hidden_columns);
  *grid = (Grid){.error = grid->error};
}

bool grid_grow(Grid *grid) {
  uint32_t most = smaller(GRID_MAX_ROWS, GRID_MAX_CELLS / larger(grid->filled_columns, 1));
  uint32_t wanted = grid->capacity ? larger(grid->capacity + grid->capacity / 2, grid->expected_rows) : FIRST_ROWS;
  uint32_t capacity = larger(smaller(wanted, most), grid->capacity + 1);
  if (!RESIZE(grid->lengths, capacity)) return false;
  for (GridColumn *column = grid->columns; column && column < grid->columns + grid->width; column++) {
    if (!column->cells) continue;
    if (!RESIZE(column->cells, capacity)) return false;
    memset(column->cells + grid->capacity, 0, (capacity - grid->capacity) * sizeof(Cell));
  }
  grid->capacity = capacity;
  return true;
}

bool grid_fill_column(Grid *grid, uint32_t column) {
  if (column >= grid->width) {
    /* Room comes in powers of two, so that it need not be remembered. */
    uint32_t room = 8;
    while (room <= column) room *= 2;
    if ((!grid->columns || grid->width <= room / 2) && !RESIZE(grid->columns, room)) return false;
    memset(grid->columns + grid->width, 0, (column + 1 - grid->width) * sizeof *grid->columns);
    grid->width = column + 1;
  }
  if (grid->columns[column].cells) return true;
  if ((uint64_t)(grid->rows + 1) * (grid->filled_columns + 1) > GRID_MAX_CELLS)
    return refuse(grid->error, ERROR_TOO_MANY_CELLS, (Place){.expected = GRID_MAX_CELLS}, NO_TEXT);
  grid->columns[column].cells = calloc((size_t)grid->capacity + PADDING, sizeof(Cell));
  grid->filled_columns++;
  return grid->columns[column].cells;
}

/* A column of IDs needs a text for every row. Growing straight to that spares copying them again and again. */
NEVER_INLINE static bool make_room_for_texts(const Grid *grid, GridColumn *column) {
  uint32_t count = column->texts.count;
  uint64_t projected = count < MANY_TEXTS ? 0 : (uint64_t)count * grid->capacity / (grid->rows + 1);
  if (!column->recent) column->recent = calloc(RECENT_TEXTS, sizeof(Cell));
  return column->recent &&
         pool_reserve(&column->texts, larger(count + count / 4 + 8, smaller((uint32_t)projected, grid->capacity) + 8));
}

Cell grid_add_text(Grid *grid, GridColumn *column, rc_text text) {
  Pool *texts = &column->texts;
  if (texts->count == texts->capacity && !make_room_for_texts(grid, column)) return 0;
  bool is_short = text.size <= SHORT_TEXT;
  Key key = short_key(is_short ? text : (rc_text){text_end(text) - SHORT_TEXT, SHORT_TEXT});
  Cell *recent = &column->recent[(key.low ^ key.high * 31) * 0x9E3779B97F4A7C15ULL >> 56];
  if (*recent) {
    Key known = texts->keys[*recent - 1];
    if (is_short ? known.low == key.low && known.high == key.high : text_equals(pool_at(texts, *recent - 1), text))
      return *recent;
  }
  if (is_short) texts->keys[texts->count++] = key;
  else if (!pool_add_any(texts, text)) return 0;
  *recent = texts->count;
  return *recent;
}

bool grid_set(Grid *grid, uint32_t row, uint32_t column, rc_text text) {
  if (!text.size && !grid_cell(grid, row, column)) return true;
  if (!grid_fill_column(grid, column)) return false;
  Cell cell = text.size ? pack_number(text) : 0;
  if (text.size && !cell) cell = grid_add_text(grid, &grid->columns[column], text);
  if (text.size && !cell) return false;
  grid->columns[column].cells[row] = cell;
  return true;
}

bool grid_hide_rows(Grid *grid, uint32_t row, uint32_t count) {
  Buffer *hidden = &grid->hidden_rows;
  uint32_t *last_end = hidden->size ? numbers_in(hidden) + number_count(hidden) - 1 : NULL;
  if (row >= GRID_MAX_ROWS || (last_end && row < *last_end)) return true;
  uint32_t end = row + smaller(count, GRID_MAX_ROWS);
  if (!last_end || row > *last_end) return buffer_add_number(hidden, row) && buffer_add_number(hidden, end);
  *last_end = end;
  return true;
}

bool grid_hide_columns(Grid *grid, uint32_t column, uint32_t count) {
  if (!grid->hidden_columns) grid->hidden_columns = calloc(RC_MAX_COLUMNS, 1);
  if (!grid->hidden_columns) return false;
  if (column < RC_MAX_COLUMNS) memset(grid->hidden_columns + column, 1, smaller(count, RC_MAX_COLUMNS - column));
  return true;
}

rc_text spell_number(Cell cell, NumberText *spelling) {
  uint32_t mark = cell & CELL_VALUE;
  uint32_t places = cell >> CELL_PLACES_SHIFT & 3;
  uint8_t *point = put_count(spelling->bytes, mark / RC_MARK_UNIT);
  *point = cell & CELL_COMMA ? ',' : '.';
  store64(point + 1, (eight_digits(mark) | EACH_BYTE('0')) >> 32);
  return text_between(spelling->bytes, places ? point + 1 + places : point);
}

ALWAYS_INLINE Lanes with_digits_alike(const Key *key) {
  Lanes lanes = load_lanes((const uint8_t *)key);
  Lanes digits = (lanes >= '0') & (lanes <= '9');
  return (lanes & ~digits) | (digits & '9');
}

NEVER_INLINE uint32_t common_digit_count(const Grid *grid, uint32_t column, uint32_t from, uint32_t to) {
  Cell first = grid_cell(grid, from, column);
  if (!is_pooled_text(first)) return 0;
  const Cell *cells = grid->columns[column].cells + from;
  Cell out_of_turn = 0;
  for (uint32_t i = 0; i < to - from; i++) out_of_turn |= cells[i] ^ (first + i);
  const Key *keys = grid->columns[column].texts.keys + (first - 1);
  if (out_of_turn || keys->high == LONG_KEY || !is_short_number(short_text(keys))) return 0;

  /* With each digit made a 9, every key must equal the first. The byte that holds its size is no digit. */
  Lanes model = with_digits_alike(keys);
  Lanes differences = {0};
  for (uint32_t i = 1; i < to - from; i++) differences |= with_digits_alike(&keys[i]) != model;
  return lane_bits(differences) ? 0 : short_text(keys).size;
}
