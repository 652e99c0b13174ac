/* What layout detection asks about a grid. */
#include "api/cohort.h"
#include "read/reshape.h"
#include "read/rows.h"

bool rci_read_cells(rc_cohort *c, const rc_text *texts, uint32_t count) {
  if (!begin(c, has_vocabulary(c))) return false;
  CellParser *parser = &c->sheet.parser;
  Json json = json_output(c);
  json_open(&json, NULL, '[');
  for (uint32_t i = 0; i < count; i++) {
    Reading reading = read_text(parser, texts[i]);
    json_open(&json, NULL, '[');
    json_text(&json, NULL, tidy_cell(parser, texts[i]));
    json_number(&json, NULL, reading.kind);
    if (reading.mark != NO_MARK) json_mark(&json, NULL, reading.mark);
    json_close(&json, ']');
  }
  json_close(&json, ']');
  return end(c, !json.failed);
}

bool rci_show_rows(rc_cohort *c, uint32_t first, uint32_t last) {
  if (!begin(c, c->stage == STAGE_GRID)) return false;
  const Grid *grid = &c->sheet.grid;
  Json json = json_output(c);
  json_open(&json, NULL, '{');
  json_number(&json, "lastRow", grid->numbers.last);
  json_open(&json, "rows", '[');
  for (uint32_t row = row_position_of(&grid->numbers, first); row < grid->rows && grid_row_number(grid, row) <= last;
       row++) {
    json_open(&json, NULL, '{');
    json_number(&json, "row", grid_row_number(grid, row));
    report_cells(&json, "cells", grid, row);
    json_close(&json, '}');
  }
  json_close(&json, ']');
  json_close(&json, '}');
  return end(c, !json.failed);
}

bool rci_rejoin_names(rc_cohort *c, uint32_t first_row, uint32_t column, uint32_t width) {
  return begin(c, c->stage == STAGE_GRID) && end(c, rejoin_names(&c->sheet.grid, first_row, column, width));
}

bool rci_judge_rows(rc_cohort *c, const rci_layout *layout) {
  if (!begin(c, can_judge(c) && layout_fits(layout)) || !end(c, judge_rows(&c->sheet, layout))) return false;
  Json json = json_output(c);
  json_open(&json, NULL, '{');
  report_rows(&json, &c->sheet);
  json_close(&json, '}');
  return end(c, !json.failed);
}
