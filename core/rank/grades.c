#include "rank/grades.h"

#include "base/wide.h"

uint8_t grade_of_share(const Results *results, int64_t marks, int64_t full_marks) {
  if (marks < 0) return NO_GRADE;
  int64_t share = marks < INT64_MAX / WHOLE_SHARE ? marks * WHOLE_SHARE / full_marks
                                                  : (int64_t)((Wide)marks * WHOLE_SHARE / full_marks);
  uint32_t missed = 0;
  for (uint32_t i = 0; i < results->grade_names.count; i++) missed += share < results->grade_bounds[i];
  return (uint8_t)(missed < results->grade_names.count ? missed : NO_GRADE);
}

rc_text grade_name(const Results *results, const Column *column, uint32_t row) {
  uint32_t grade = grade_of(results, column, row);
  return grade == NO_GRADE ? NO_TEXT : pool_at(&results->grade_names, grade);
}
