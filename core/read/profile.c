#include "read/profile.h"

#include "base/sort.h"

#include <stdlib.h>

enum {
  LEADS_TRIED = 16,    /* a row's lead is its first filled column; tables are seldom indented further than this */
  EXAMPLES = 40,       /* enough for detection to tell names from classes or remarks */
  EXAMPLE_BYTES = 120, /* longer than any name, so cutting one short changes no guess */
};

ALWAYS_INLINE uint32_t first_filled(const Grid *grid, uint32_t row) {
  uint32_t column = 0;
  while (column < LEADS_TRIED - 1 && !grid_cell(grid, row, column)) column++;
  return column;
}

static bool is_number_at(Sheet *sheet, uint32_t row, uint32_t column) {
  Reading reading = read_cell_at(&sheet->parser, &sheet->grid, row, column);
  return reading.kind > RCI_CELL_ABSENT && reading.kind < RCI_CELL_TEXT;
}

ALWAYS_INLINE bool has_number(Sheet *sheet, uint32_t row) {
  uint32_t length = sheet->grid.lengths[row];
  for (uint32_t column = length; column--;)
    if (grid_cell(&sheet->grid, row, column) & CELL_NUMBER) return true;
  for (uint32_t column = 0; column < length; column++)
    if (is_number_at(sheet, row, column)) return true;
  return false;
}

/* Whether each of these rows has something in its first column, and a number in its last or the one before. */
NEVER_INLINE static bool are_led_by_first(const Grid *grid, uint32_t from, uint32_t to) {
  const Cell *first = grid->width > 2 ? grid->columns[0].cells : NULL;
  const Cell *last = first ? grid->columns[grid->width - 1].cells : NULL;
  const Cell *before_last = last ? grid->columns[grid->width - 2].cells : NULL;
  if (!before_last) return false;
  uint32_t others = 0;
  for (uint32_t row = from; row < to; row++) others += !first[row] | !((last[row] | before_last[row]) & CELL_NUMBER);
  return !others;
}

/* Counts the students by their lead, and returns how many have no number. */
NEVER_INLINE static uint32_t count_leads(Sheet *sheet, uint32_t from, uint32_t to, uint32_t *leads) {
  if (are_all_students(sheet, from, to) && are_led_by_first(&sheet->grid, from, to)) {
    leads[0] += to - from;
    return 0;
  }
  uint32_t numberless = 0;
  uint32_t led_by_first = 0;
  for (uint32_t row = from; row < to; row++) {
    if (!is_student(sheet, row)) continue;
    if (!has_number(sheet, row)) numberless++;
    else if (grid_cell(&sheet->grid, row, 0)) led_by_first++;
    else leads[first_filled(&sheet->grid, row)]++;
  }
  leads[0] += led_by_first;
  return numberless;
}

void narrow_to_sure_students(Sheet *sheet) {
  const Grid *grid = &sheet->grid;
  uint32_t leads[LEADS_TRIED] = {0};
  uint32_t lead = 0;
  uint32_t unsure = 0;
  for (uint32_t from = 0; from < grid->rows; from += BLOCK_ROWS)
    unsure += count_leads(sheet, from, block_end(from, grid->rows), leads);
  for (uint32_t column = 1; column < LEADS_TRIED; column++)
    if (leads[column] > leads[lead]) lead = column;
  for (uint32_t column = lead + 1; column < LEADS_TRIED; column++) unsure += leads[column];
  for (uint32_t row = 0; leads[lead] && unsure && row < grid->rows; row++) {
    if (!is_student(sheet, row)) continue;
    uint32_t first = first_filled(grid, row);
    bool is_led = first <= lead || (first == lead + 1 && !is_number_at(sheet, row, first));
    if (!is_led || !has_number(sheet, row)) sheet->kinds[row] = ROW_BLANK;
  }
}

uint32_t count_students(const Sheet *sheet) {
  uint32_t count = 0;
  for (uint32_t row = 0; row < sheet->grid.rows; row++) count += is_student(sheet, row);
  return count;
}

/* ---- Kinds of cell ---- */

typedef struct {
  uint32_t kinds[RCI_CELL_TEXT + 1];
  uint32_t uncalculated, fractions, points, commas;
  int32_t lowest, highest, out_of;
  bool has_decimals, fractions_differ;
} Profile;

/* The decimal sign that a number shows, or 0. 1,234 shows none. */
static uint8_t telling_sign(rc_text number) {
  for (uint32_t after = 0; after < smaller(number.size, 32); after++) {
    uint8_t byte = text_end(number)[-1 - (int32_t)after];
    if (byte == '.' || byte == ',') return after == 3 && number.size <= 7 && number.at[0] != '0' ? 0 : byte;
  }
  return 0;
}

ALWAYS_INLINE void count_mark(Profile *profile, int32_t mark) {
  if (mark < profile->lowest) profile->lowest = mark;
  if (mark > profile->highest) profile->highest = mark;
  profile->has_decimals = profile->has_decimals || mark % RC_MARK_UNIT;
}

/* Counts cells four at a time from `row`, while they are students' and are empty, or numbers with a point and at most
 * two places, within the range so far. Returns the row where it stops. */
static uint32_t count_usual_cells(Profile *profile, const Sheet *sheet, const Cell *cells, uint32_t row) {
  if (sheet->parser.absent_marks.size || profile->lowest < 0 || profile->highest < profile->lowest ||
      profile->highest > CELL_VALUE)
    return row;
  uint32_t marks = 0;
  uint32_t lowest = (uint32_t)profile->lowest;
  uint32_t range = (uint32_t)profile->highest - lowest;
  /* A number with places is usual only once one has shown that the column has decimals and a point. */
  uint32_t most_places = profile->has_decimals && profile->points ? 2 : 0;
  for (; row + 4 < sheet->grid.rows && load32(sheet->kinds + row) == ROW_STUDENT; row += 4) {
    Words32 four = (Words32)load_lanes((const uint8_t *)(cells + row));
    Words32 places = (four ^ CELL_NUMBER) >> CELL_PLACES_SHIFT;
    uint32_t filled = word_bits((Lanes)(four != 0));
    if (filled & word_bits((Lanes)((places > most_places) | ((four & (CELL_VALUE | CELL_MERGED)) - lowest > range))))
      break;
    marks += (uint32_t)__builtin_popcount(filled);
  }
  profile->kinds[RCI_CELL_MARK] += marks;
  return row;
}

/* Seven digits, besides any leading zeros, are past the limit for marks. */
ALWAYS_INLINE bool is_long_number(rc_text text) {
  return is_short_number(text) && text.size >= 7 + lowest_bit(~lane_bits(load_lanes(text.at) == '0'));
}

NEVER_INLINE static void count_cell(Profile *profile, ColumnReader *reader, Cell cell) {
  Reading reading = read_in_column(reader, cell);
  profile->kinds[reading.kind]++;
  profile->uncalculated += is_uncalculated(cell);
  if (reading.mark == NO_MARK) return;
  count_mark(profile, reading.mark);
  NumberText spelling;
  uint8_t sign = telling_sign(text_of_cell(reader->grid, reader->column, cell, &spelling));
  profile->points |= sign == '.';
  profile->commas |= sign == ',';
  if (!reading.out_of) return;
  profile->fractions_differ |= profile->fractions++ && reading.out_of != profile->out_of;
  profile->out_of = reading.out_of;
}

/* A program that writes formulas and cannot calculate them stores 0 for each. */
static void report_storage(Json *json, const Grid *grid, uint32_t column) {
  GridColumn facts = column < grid->width ? grid->columns[column] : (GridColumn){0};
  json_flag(json, "placeholders", facts.has_zero_formula && !facts.has_other_formula);
  json_flag(json, "shownRounded", facts.is_shown_rounded);
}

/* Returns the row where it stops, which is `to` or further. */
NEVER_INLINE static uint32_t count_cells(Profile *profile, const Sheet *sheet, ColumnReader *reader, uint32_t row,
                                         uint32_t to) {
  const GridColumn *column = &sheet->grid.columns[reader->column];
  const Cell *cells = column->cells;
  uint32_t long_numbers = 0;
  uint32_t plain_texts = 0;
  for (; row < to; row++) {
    if (!cells[row] || cells[row] & CELL_NUMBER) row = count_usual_cells(profile, sheet, cells, row);
    if (!is_student(sheet, row)) continue;
    Cell cell = cells[row];
    /* IDs and names never repeat, so the reader's memory is no help with them. Most can be told at a glance. */
    rc_text text = is_pooled_text(cell) ? pool_at(&column->texts, cell - 1) : NO_TEXT;
    if (text.size && is_long_number(text)) long_numbers++;
    else if (text.size && starts_no_word(&sheet->parser.words, text)) plain_texts++;
    else count_cell(profile, reader, cell);
  }
  profile->kinds[RCI_CELL_TOO_LARGE] += long_numbers;
  profile->kinds[RCI_CELL_TEXT] += plain_texts;
  return row;
}

bool report_profile(Json *json, Sheet *sheet, uint32_t column) {
  const Grid *grid = &sheet->grid;
  uint32_t rows = column < grid->width && grid->columns[column].cells ? grid->rows : 0;
  ColumnReader reader = {&sheet->parser, grid, column, {0}, {{0}}};
  Profile profile = {.lowest = INT32_MAX, .highest = NO_MARK};
  for (uint32_t row = 0; row < rows;) row = count_cells(&profile, sheet, &reader, row, block_end(row, rows));
  const uint32_t *kinds = profile.kinds;
  uint32_t marks = kinds[RCI_CELL_MARK] + kinds[RCI_CELL_ROUNDED];
  uint32_t numbers = marks + kinds[RCI_CELL_TOO_LARGE] + kinds[RCI_CELL_AMBIGUOUS];
  bool fractions_agree = profile.fractions && profile.fractions == marks && !profile.fractions_differ;
  json_number(json, "filled", numbers + kinds[RCI_CELL_TEXT]);
  json_number(json, "numbers", numbers - (fractions_agree ? 0 : profile.fractions));
  json_number(json, "tooLarge", kinds[RCI_CELL_TOO_LARGE]);
  json_number(json, "uncalculated", profile.uncalculated);
  json_mark(json, "lowest", marks ? profile.lowest : 0);
  json_mark(json, "highest", marks ? profile.highest : 0);
  json_mark(json, "outOf", fractions_agree ? profile.out_of : 0);
  json_flag(json, "whole", !profile.has_decimals);
  json_flag(json, "points", profile.points);
  json_flag(json, "commas", profile.commas);
  report_storage(json, grid, column);
  return !json->failed;
}

/* ---- Variety ---- */

/* Sorts the students' filled cells: marks by value, and then the rest by hash. Returns how many there are. */
static uint32_t sort_cells(Sorter *sorter, Sheet *sheet, uint32_t column) {
  ColumnReader reader = {&sheet->parser, &sheet->grid, column, {0}, {{0}}};
  uint32_t count = 0;
  for (uint32_t row = 0; row < sheet->grid.rows; row++) {
    Cell cell = is_student(sheet, row) ? grid_cell(&sheet->grid, row, column) : 0;
    Reading reading = read_in_column(&reader, cell);
    if (reading.kind <= RCI_CELL_ABSENT) continue;
    sorter->rows[count] = row;
    sorter->keys[count++] =
        cell & CELL_NUMBER ? cell & CELL_VALUE : hash_of_cell(&sheet->grid, row, column) | 1ULL << 63;
  }
  sort_ascending(sorter, count);
  return count;
}

/* Serial numbers run from 0 or 1 with no gap, perhaps once for each class, so none is commoner than the one before. */
static bool counts_up(const uint64_t *keys, uint32_t count) {
  uint32_t before = count;
  for (uint32_t at = 0, end = 0; at < count; before = end - at, at = end) {
    while (end < count && keys[end] == keys[at]) end++;
    bool follows = at ? keys[at] == keys[at - 1] + RC_MARK_UNIT : !keys[0] || keys[0] == RC_MARK_UNIT;
    if (!follows || end - at > before) return false;
  }
  return count;
}

bool report_variety(Json *json, Sheet *sheet, uint32_t column) {
  Sorter sorter = {0};
  bool ok = sorter_reserve(&sorter, sheet->grid.rows + 1);
  uint32_t count = ok ? sort_cells(&sorter, sheet, column) : 0;
  uint32_t distinct = 0;
  for (uint32_t at = 0; at < count; at++) distinct += !at || sorter.keys[at] != sorter.keys[at - 1];
  json_number(json, "distinct", distinct);
  json_flag(json, "countsUp", counts_up(sorter.keys, count));
  json_open(json, "examples", '[');
  for (uint32_t i = 0, shown = smaller(count, EXAMPLES); i < shown; i++) {
    NumberText spelling;
    rc_text cell = grid_text(&sheet->grid, sorter.rows[(uint64_t)i * count / shown], column, &spelling);
    json_text(json, NULL, text_start(tidy_cell(&sheet->parser, cell), EXAMPLE_BYTES));
  }
  json_close(json, ']');
  sorter_free(&sorter);
  return ok;
}
