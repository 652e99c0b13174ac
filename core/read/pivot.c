#include "read/pivot.h"

#include "table/table.h"

typedef struct {
  Pool texts;
  Index index;
} Known;

typedef struct {
  Sheet *sheet;
  const rci_layout *layout;
  uint32_t first_column; /* of the new ones */
  Role ids, names, groups, subjects;
  Known students, papers;
  Buffer first_rows; /* by student */
  Buffer places;     /* by row of the grid: its student and its paper */
  Buffer text;
} Pivot;

static bool start(Known *known, uint64_t seed) {
  Repeat repeat;
  index_seed(&known->index, seed);
  return index_build(&known->index, &known->texts, &repeat);
}

static void finish(Known *known) {
  pool_free(&known->texts);
  index_free(&known->index);
}

/* Adds a text, which need not last, to the pivot's own. */
static bool gather(Pivot *pivot, rc_text text) { return buffer_append(&pivot->text, text.at, text.size); }

static bool refuse_at(const Pivot *pivot, const char *code, uint32_t row, uint32_t column, uint32_t earlier,
                      rc_text text) {
  const Grid *grid = &pivot->sheet->grid;
  Place place = {grid_row_number(grid, row), column + 1, 0, grid_row_number(grid, earlier)};
  return refuse(grid->error, code, place, text);
}

/* A student is their ID, or else their name and group. */
static bool find_student_of(Pivot *pivot, uint32_t row, uint32_t *student) {
  const Grid *grid = &pivot->sheet->grid;
  pivot->text.size = 0;
  if (!gather(pivot, role_text(pivot->ids.count ? &pivot->ids : &pivot->names, grid, row))) return false;
  if (!pivot->text.size) return refuse_at(pivot, "missing-id", row, RC_NONE, row, NO_TEXT);
  if (!pivot->ids.count && (!gather(pivot, TEXT("\n")) || !gather(pivot, role_text(&pivot->groups, grid, row))))
    return false;
  *student = index_intern(&pivot->students.index, &pivot->students.texts, buffer_text(&pivot->text));
  if (*student == RC_NONE) return false;
  if (*student == number_count(&pivot->first_rows)) return buffer_add_number(&pivot->first_rows, row);

  uint32_t first = numbers_in(&pivot->first_rows)[*student];
  pivot->text.size = 0;
  if (!gather(pivot, role_text(&pivot->names, grid, row))) return false;
  return !pivot->text.size || text_equals(buffer_text(&pivot->text), role_text(&pivot->names, grid, first)) ||
         refuse_at(pivot, "repeated-id", row, RC_NONE, first, pool_at(&pivot->students.texts, *student));
}

static bool move_mark(Pivot *pivot, uint32_t row) {
  Sheet *sheet = pivot->sheet;
  Grid *grid = &sheet->grid;
  uint32_t from = pivot->layout->subjects[0].column;
  uint32_t student = 0;
  if (!find_student_of(pivot, row, &student)) return false;
  rc_text subject = role_text(&pivot->subjects, grid, row);
  if (!subject.size) return refuse_at(pivot, "missing-subject", row, pivot->subjects.columns[0], row, NO_TEXT);
  uint32_t paper = index_intern(&pivot->papers.index, &pivot->papers.texts, subject);
  if (paper == RC_NONE || !within_subject_limit(paper + 1, grid->error)) return false;
  if (pivot->first_column + paper >= RC_MAX_COLUMNS)
    return refuse(grid->error, "too-many-columns", (Place){.row = 1, .expected = RC_MAX_COLUMNS}, NO_TEXT);

  uint32_t *places = (uint32_t *)(void *)pivot->places.bytes;
  places[2 * (size_t)row] = student;
  places[2 * (size_t)row + 1] = paper;
  uint32_t first = numbers_in(&pivot->first_rows)[student];
  if (grid_cell(grid, first, pivot->first_column + paper)) {
    while (places[2 * (size_t)first] != student || places[2 * (size_t)first + 1] != paper) first++;
    return refuse_at(pivot, "repeated-mark", row, RC_NONE, first, subject);
  }
  Spelling spelling;
  rc_text mark = grid_text(grid, row, from, &spelling);
  Reading reading = read_cell_at(&sheet->parser, grid, row, from);
  if (is_fault(reading))
    return refuse(grid->error, code_of_fault(reading), (Place){grid_row_number(grid, row), from + 1, RC_MAX_MARK, 0},
                  trim(mark));
  if (row != first) sheet->kinds[row] = ROW_BLANK;
  /* A space reads as blank, but shows that the place is taken. */
  pivot->text.size = 0;
  return gather(pivot, mark.size ? mark : TEXT(" ")) &&
         grid_set(grid, first, pivot->first_column + paper, buffer_text(&pivot->text));
}

bool pivot_rows(Sheet *sheet, const rci_layout *layout, uint32_t subject_column, uint64_t seed, Json *json) {
  Pivot pivot = {sheet,
                 layout,
                 larger(sheet->grid.width, layout->width),
                 id_role(layout),
                 name_role(layout),
                 group_role(layout),
                 .subjects = {.columns = &subject_column, .count = 1, .folding = FOLD_SPACES}};
  size_t places_size = (size_t)sheet->grid.rows * 2 * sizeof(uint32_t);
  bool moved = start(&pivot.students, seed) && start(&pivot.papers, seed) && buffer_room(&pivot.places, places_size);
  if (moved) memset(pivot.places.bytes, 0xFF, places_size);
  for (uint32_t row = 0; moved && row < sheet->grid.rows; row++)
    moved = !is_student(sheet, row) || move_mark(&pivot, row);

  json_number(json, "firstColumn", pivot.first_column);
  json_open(json, "subjects", '[');
  for (uint32_t paper = 0; paper < pivot.papers.texts.count; paper++)
    json_text(json, NULL, pool_at(&pivot.papers.texts, paper));
  json_close(json, ']');
  Role *roles[] = {&pivot.ids, &pivot.names, &pivot.groups, &pivot.subjects};
  for (uint32_t i = 0; i < sizeof roles / sizeof(Role *); i++) moved &= role_finish(roles[i]);
  finish(&pivot.students);
  finish(&pivot.papers);
  buffer_free(&pivot.first_rows);
  buffer_free(&pivot.places);
  buffer_free(&pivot.text);
  return moved;
}
