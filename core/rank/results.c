#include "rank/results.h"

#include <stdlib.h>

static void within_free(Within *within) {
  free(within->standings[0]);
  free(within->standings[1]);
  free(within->medians);
}

void results_free(Results *results) {
  for (uint32_t i = 0; results->columns && i <= results->subjects; i++) {
    Column *column = &results->columns[i];
    free(column->ranks);
    within_free(&column->in_groups);
  }
  free(results->columns);
  levels_free(&results->overall_levels);
  pool_free(&results->subject_names);
  *results = (Results){0};
}

int64_t rounded_mark(const Column *column, uint32_t row, uint32_t places) {
  static const uint64_t STEPS[] = {10000, 1000, 100, 10, 1};
  int64_t value = value_of(column, row);
  if (column->per_mark == 1) return value * RC_MARK_UNIT;
  uint64_t divisor = (uint64_t)column->per_mark / RC_MARK_UNIT * STEPS[places];
  int64_t size = (int64_t)(((uint64_t)llabs(value) + divisor / 2) / divisor * STEPS[places]);
  return value < 0 ? -size : size;
}
