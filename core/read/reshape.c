#include "read/reshape.h"

static bool is_word(rc_text text) { return !text.size || is_letter(text.at[0]) || text.at[0] >= 0x80; }

static bool rejoin_name(Grid *grid, uint32_t row, uint32_t column, uint32_t extra, Buffer *name) {
  Spelling spelling;
  name->size = 0;
  for (uint32_t i = 0; i <= extra; i++) {
    rc_text word = grid_text(grid, row, column + i, &spelling);
    if (i && !is_word(word)) return true;
    uint32_t spaces = !i ? 0 : grid->delimiter == RC_WIDE_SPACES ? 2 : 1;
    if (!buffer_append(name, "  ", spaces) || !buffer_append(name, word.at, word.size)) return false;
  }
  if (!grid_set(grid, row, column, text_start(buffer_text(name), RC_MAX_CELL_BYTES))) return false;
  for (uint32_t to = column + 1; to < grid->lengths[row]; to++)
    if (!grid_set(grid, row, to, grid_text(grid, row, to + extra, &spelling))) return false;
  grid->lengths[row] -= (uint16_t)extra;
  return true;
}

bool rejoin_names(Grid *grid, uint32_t first_row, uint32_t column, uint32_t width) {
  if (!splits_at_spaces(grid->delimiter) || column >= width) return true;
  Buffer name = {0};
  bool fits = true;
  for (uint32_t row = row_position_of(&grid->numbers, first_row); fits && row < grid->rows; row++)
    if (grid->lengths[row] > width) fits = rejoin_name(grid, row, column, grid->lengths[row] - width, &name);
  buffer_free(&name);
  return fits;
}
