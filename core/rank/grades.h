/* Grades: lower bounds in percent of full marks. */
#ifndef GRADES_H
#define GRADES_H

#include "rank/results.h"

enum { NO_GRADE = RCI_MOST_GRADES, WHOLE_SHARE = 100 * RC_MARK_UNIT };

uint8_t grade_of_share(const Results *results, int64_t marks, int64_t full_marks);

ALWAYS_INLINE uint32_t grade_of(const Results *results, const Column *column, uint32_t row) {
  if (column == overall_column(results)) return results->overall_grades[row];
  return has_mark(column, row) ? grade_of_share(results, value_of(column, row), column->full_marks) : NO_GRADE;
}

/* Empty for no grade. */
rc_text grade_name(const Results *results, const Column *column, uint32_t row);

#endif
