#include "read/sheet.h"

#include <stdlib.h>

/* A sheet may have a note after every student. Past either limit, rows are counted and not listed. */
enum { MAX_NOTED_ROWS = 1000, MAX_NOTED_BYTES = 1 << 20 };

void sheet_free_by_student(Sheet *sheet) {
  if (!sheet->by_student) return;
  grid_free(&sheet->by_student->grid);
  free(sheet->by_student->kinds);
  free(sheet->by_student);
  sheet->by_student = NULL;
}

uint32_t width_with_pivot(const Sheet *sheet) {
  return larger(sheet->grid.width, sheet->by_student ? sheet->by_student->grid.width : 0);
}

void sheet_free(Sheet *sheet) {
  sheet_free_by_student(sheet);
  grid_free(&sheet->grid);
  parser_free(&sheet->parser);
  free(sheet->kinds);
  sheet->kinds = NULL;
  buffer_free(&sheet->sample);
  buffer_free(&sheet->moves);
  buffer_free(&sheet->unfiltered.jumps);
  sheet->unfiltered = (RowNumbers){0};
}

static bool all_below(const uint32_t *columns, uint32_t count, uint32_t width) {
  for (uint32_t i = 0; i < count; i++)
    if (columns[i] >= width) return false;
  return true;
}

bool is_valid_layout(const rci_layout *layout, uint32_t more_columns) {
  uint32_t width = layout->width;
  for (uint32_t s = 0; s < layout->subject_count; s++)
    if (layout->subjects[s].column >= larger(width, more_columns)) return false;
  if (layout->raw_column_count && layout->raw_column_count != layout->subject_count) return false;
  for (uint32_t s = 0; s < layout->raw_column_count; s++)
    if (layout->raw_columns[s] != RC_NONE && layout->raw_columns[s] >= width) return false;
  for (uint32_t i = 0; i < layout->addend_count; i++)
    if (layout->addends[i].subject >= layout->subject_count || layout->addends[i].column >= width) return false;
  return width <= RC_MAX_COLUMNS && all_below(layout->ids, layout->id_count, width) &&
         all_below(layout->names, layout->name_count, width) && all_below(layout->groups, layout->group_count, width) &&
         all_below(layout->tracks, layout->track_count, width) && layout->extra_count <= RCI_MOST_EXTRAS &&
         all_below(layout->extras, layout->extra_count, width);
}

bool is_kept(const Sheet *sheet, const rci_layout *layout, uint32_t row) {
  uint32_t number = grid_row_number(&sheet->grid, row);
  for (uint32_t i = 0; i < layout->kept_count; i++)
    if (number >= layout->kept[i].first && number <= layout->kept[i].last) return true;
  return false;
}

uint64_t hash_of_cell(const Grid *grid, uint32_t row, uint32_t column) {
  Cell cell = grid_cell(grid, row, column);
  if (cell & CELL_NUMBER) return scramble(cell & ~(Cell)CELL_MERGED);
  NumberText spelling;
  rc_text text = trim(text_of_cell(grid, column, cell, &spelling));
  uint64_t hash = text.size;
  for (uint32_t at = 0; at < text.size; at += 8)
    hash = scramble(hash + (load64(text.at + at) << 8 * (8 - smaller(text.size - at, 8))));
  return hash;
}

void report_cells(Json *json, const char *key, const Grid *grid, uint32_t row) {
  NumberText spelling;
  json_open(json, key, '[');
  for (uint32_t column = 0; column < grid_row_length(grid, row); column++)
    json_text(json, NULL, grid_text(grid, row, column, &spelling));
  json_close(json, ']');
}

void report_rows(Json *json, const Sheet *sheet) {
  static const char *const REASONS[] = {
      [ROW_STUDENT] = "kept", [ROW_HEADER] = "header",   [ROW_CHANGED_HEADER] = "header", [ROW_TEST] = "test",
      [ROW_NOTE] = "note",    [ROW_SUMMARY] = "summary", [ROW_FOOTER] = "summary",        [ROW_SKIPPED] = "unchosen"};
  uint32_t noted = 0;
  uint32_t doubts = 0;
  uint32_t unlisted = 0;
  json_open(json, "notedRows", '[');
  for (uint32_t row = 0; row < sheet->grid.rows; row++) {
    while (row + 8 < sheet->grid.rows && load64(sheet->kinds + row) == EACH_BYTE(ROW_STUDENT)) row += 8;
    if (sheet->kinds[row] <= ROW_BLANK) continue;
    bool doubted = sheet->kinds[row] & ROW_DOUBTED;
    bool is_first_doubt = doubted && !doubts++; /* which no number of notes may hide */
    if ((noted++ >= MAX_NOTED_ROWS || json->output->size > MAX_NOTED_BYTES) && !is_first_doubt) {
      unlisted += !is_student(sheet, row);
      continue;
    }
    json_open(json, NULL, '{');
    json_number(json, "row", grid_row_number(&sheet->grid, row));
    json_word(json, "reason", REASONS[kind_of_row(sheet, row)]);
    json_flag(json, "doubted", doubted);
    report_cells(json, "cells", &sheet->grid, row);
    json_close(json, '}');
  }
  json_close(json, ']');
  json_number(json, "unlistedRows", unlisted);
}

NEVER_INLINE bool are_all_students(const Sheet *sheet, uint32_t from, uint32_t to) {
  _Static_assert(ROW_STUDENT == 0, "any other kind leaves a bit set");
  uint8_t kinds = 0;
  for (uint32_t row = from; row < to; row++) kinds |= sheet->kinds[row];
  return !kinds;
}
