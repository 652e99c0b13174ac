/* A grid on its way to becoming a Table, with what each of its rows is. */
#ifndef SHEET_H
#define SHEET_H

#include "base/json.h"
#include "read/cells.h"
#include "read/role.h"

typedef enum {
  ROW_STUDENT,
  ROW_PIVOTED, /* its mark has moved to the student's first row */
  ROW_OUTDONE, /* it has lost to another attempt, in a trial */
  ROW_BLANK,   /* or it lies above the layout's first row */
  ROW_HEADER,
  ROW_CHANGED_HEADER,
  ROW_TEST,
  ROW_NOTE,
  ROW_SUMMARY, /* its label says so */
  ROW_FOOTER,  /* a summary by its place or its figures */
  ROW_SKIPPED, /* the layout says so */
  /* Only while rows are classified. Each is a student, unless its figures sum the others up. */
  ROW_SUSPECT,
  ROW_NAMELESS,
  ROW_WITHOUT_ID,
} RowKind;

/* Added to a kind that may be wrong. */
enum { ROW_DOUBTED = 0x80 };

typedef struct Sheet {
  Grid grid;
  CellParser parser;
  uint8_t *kinds;          /* by row of the grid, once they have been classified */
  RowNumbers unfiltered;   /* the grid's, as they were before any filter took rows out; or none */
  Buffer sample;           /* of the students' rows; see sample.h */
  Buffer moves;            /* after a pivot, by row: the Address that its mark went to; see pivot.h */
  uint32_t pivoted_column; /* that the marks came from */
  /* After a pivot: a row for each student, and only the new columns, which are numbered from `first_subject_column`.
   * It has no parser of its own. */
  struct Sheet *by_student;
  uint32_t first_subject_column;
} Sheet;

void sheet_free(Sheet *sheet);
/* Frees the columns that a pivot made. */
void sheet_free_by_student(Sheet *sheet);
/* The number of columns, with any that a pivot made. */
uint32_t width_with_pivot(const Sheet *sheet);

static inline bool is_made_by_pivot(const Sheet *sheet, uint32_t column) {
  return sheet->by_student && column >= sheet->first_subject_column;
}

/* The sheet whose grid has this column. */
static inline Sheet *holder_of_column(Sheet *sheet, uint32_t column) {
  return is_made_by_pivot(sheet, column) ? sheet->by_student : sheet;
}

/* Whether the layout's columns are all within its width. A pivot adds columns, so a subject's need only be below
 * `more_columns`. */
bool is_valid_layout(const rci_layout *layout, uint32_t more_columns);
/* Whether the layout states that the row is a student's. */
bool is_kept(const Sheet *sheet, const rci_layout *layout, uint32_t row);
/* A hash of what the cell shows, less any space around it. */
uint64_t hash_of_cell(const Grid *grid, uint32_t row, uint32_t column);

ALWAYS_INLINE RowKind kind_of_row(const Sheet *sheet, uint32_t row) { return sheet->kinds[row] & ~ROW_DOUBTED; }
ALWAYS_INLINE bool is_student(const Sheet *sheet, uint32_t row) { return kind_of_row(sheet, row) == ROW_STUDENT; }
/* Whether these rows are all students with no doubt, as nearly every block of a large sheet is. */
bool are_all_students(const Sheet *sheet, uint32_t from, uint32_t to);
ALWAYS_INLINE bool gives_marks(RowKind kind) { return kind == ROW_STUDENT || kind == ROW_PIVOTED; }

/* Writes a row's cells as an array of texts. */
void report_cells(Json *json, const char *key, const Grid *grid, uint32_t row);
/* Adds to an open JSON object the rows that hold something but are no students, and the doubted students. */
void report_rows(Json *json, const Sheet *sheet);

#endif
