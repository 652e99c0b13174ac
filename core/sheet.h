/* Between sheet.c, which turns rows into students; rows.c, which tells those that are none; and sheet_report.c. */
#ifndef SHEET_H
#define SHEET_H

#include "mark.h"
#include "scan.h"
#include "words.h"

typedef struct {
  uint32_t column;
  bool tentative;
  uint32_t texts; /* cells of a tentative column that are no marks */
  rc_error first_text;
  /* Of the first `students_summed` students: */
  int32_t lowest, highest;
  int64_t sum;
  uint32_t marks;
} SubjectColumn;

/* How often something happened, and where first. */
typedef struct {
  uint32_t count, row, column;
} Tally;

struct SheetReader {
  rc_sheet layout; /* its lists point into `identity`, or are not kept */
  uint32_t *identity;
  SubjectColumn *subjects;
  Decimal decimal;
  Words words;
  Buffer absent_marks; /* numbers that mean absent, such as -1 */
  Scanner scanner;
  Buffer joined; /* the row's ID and name, where they are not one plain cell */

  uint32_t students_summed;
  bool after_summary;

  Buffer noted_rows; /* JSON */
  uint32_t noted, unlisted;
  Tally rounded, short_rows, multi_line;
  bool has_numeric_ids; /* some that a spreadsheet would change */
};

/* What was read from the scanner's row. Its marks are in the columns, where the next student's go. */
typedef struct {
  rc_text id, name, group;
  uint32_t marks;
  uint32_t faulty; /* the first subject whose cell is neither mark nor absence, or RC_NONE */
  uint32_t rounded, first_rounded;
} Row;

typedef enum {
  ROW_STUDENT,
  ROW_DOUBTFUL_STUDENT,
  ROW_BLANK,
  ROW_HEADER,
  ROW_CHANGED_HEADER,
  ROW_SUMMARY,
  ROW_TEST,
  ROW_NOTE
} RowKind;

RowKind classify_row(const rc_cohort *c, const Row *row);

/* Records the scanner's row for a notice. */
bool note_row(rc_cohort *c, RowKind kind);

#endif
