/* A grid on its way to becoming a Table, and the texts that tell its students apart. */
#ifndef SHEET_H
#define SHEET_H

#include "base/json.h"
#include "read/cells.h"

typedef enum {
  ROW_STUDENT,
  ROW_PIVOTED, /* its mark has moved to the student's first row */
  ROW_BLANK,   /* or above the first */
  ROW_HEADER,
  ROW_CHANGED_HEADER,
  ROW_TEST,
  ROW_NOTE,
  ROW_SUMMARY, /* its label says so */
  ROW_FOOTER,  /* a summary by its place or its figures */
  ROW_SKIPPED, /* the layout says so */
  /* Only while rows are judged. Each is a student, unless its figures sum the others up. */
  ROW_SUSPECT,
  ROW_NAMELESS,
  ROW_WITHOUT_ID,
} RowKind;

/* Added to a kind that may be wrong. */
enum { ROW_DOUBTED = 0x80 };

typedef struct {
  Grid grid;
  CellParser parser;
  uint8_t *kinds;          /* by row of the grid, once they have been judged */
  Buffer sample;           /* of the students' rows; see sample.h */
  Buffer moves;            /* after a pivot, by row: the Address that its mark went to; see pivot.h */
  uint32_t pivoted_column; /* that the marks came from */
} Sheet;

void sheet_free(Sheet *sheet);
/* Subjects may also lie in the first `more_columns`. */
bool layout_fits(const rci_layout *layout, uint32_t more_columns);
/* Whether the layout states that the row is a student's. */
bool is_kept(const Sheet *sheet, const rci_layout *layout, uint32_t row);
/* Of what the cell shows, less any space around it. */
uint64_t hash_of_cell(const Grid *grid, uint32_t row, uint32_t column);

ALWAYS_INLINE RowKind kind_of_row(const Sheet *sheet, uint32_t row) { return sheet->kinds[row] & ~ROW_DOUBTED; }
ALWAYS_INLINE bool is_student(const Sheet *sheet, uint32_t row) { return kind_of_row(sheet, row) == ROW_STUDENT; }

/* The columns that make an ID, a name or a group, and how they are joined. */
typedef struct {
  const uint32_t *columns;
  uint32_t count;
  Folding folding;
  Spelling spelling;
  Buffer joined;
  bool failed; /* to allocate, at any time so far */
} Role;

ALWAYS_INLINE Role id_role(const rci_layout *layout) {
  return (Role){.columns = layout->ids, .count = layout->id_count, .folding = FOLD_WIDTH};
}
ALWAYS_INLINE Role name_role(const rci_layout *layout) {
  return (Role){.columns = layout->names, .count = layout->name_count, .folding = FOLD_SPACES};
}
ALWAYS_INLINE Role group_role(const rci_layout *layout) {
  return (Role){.columns = layout->groups, .count = layout->group_count, .folding = FOLD_ALPHANUMERIC};
}

/* Frees the role, and says whether all its texts were whole. */
bool role_finish(Role *role);

rc_text join_cells(Role *role, const Grid *grid, uint32_t row);

/* The row's text in that role, good until the next. It is sound UTF-8 unless it lies in `joined`. */
ALWAYS_INLINE rc_text role_text(Role *role, const Grid *grid, uint32_t row) {
  if (!role->count) return (rc_text){role->spelling.bytes, 0};
  rc_text cell = grid_text(grid, row, role->columns[0], &role->spelling);
  if (role->count > 1 || cell.size - 1 > 15) return join_cells(role, grid, row);
  Lanes lanes = load_lanes(cell.at);
  uint32_t inside = (1U << cell.size) - 1;
  uint32_t unusual = lane_bits(lanes < ' ') & inside;
  if (unusual) { /* but no folding changes a Han character */
    uint32_t leads = lane_bits((lanes >= (int8_t)FIRST_HAN_LEAD) & (lanes <= (int8_t)LAST_HAN_LEAD)) & inside;
    uint32_t trails = lane_bits(lanes < (int8_t)0xC0) & inside;
    unusual = (unusual ^ (leads | trails)) | (trails ^ leads * 6) | (lane_bits(lanes == ' ') & inside);
  }
  bool plain = !unusual && cell.at[0] != ' ' && cell.at[0] != '=' && cell.at[cell.size - 1] != ' ';
  return plain ? cell : join_cells(role, grid, row);
}

/* Writes a row's cells as an array of texts. */
void report_cells(Json *json, const char *key, const Grid *grid, uint32_t row);
/* Adds to an open JSON object the rows that hold something but are no students, and the doubted students. */
void report_rows(Json *json, const Sheet *sheet);

#endif
