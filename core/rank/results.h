/* A Table under rules. Each subject and the overall is a ranked column of the one kind. */
#ifndef RESULTS_H
#define RESULTS_H

#include "table/table.h"

/* Worse than any rank. */
enum { NO_RANK = 0x7FFFFFFF };

typedef struct {
  uint32_t sat;  /* how many have a mark */
  int64_t twice; /* the median doubled, so that the mean of two marks is whole; 0 unless the values are marks */
} Median;

/* A column's ranks and medians within each of some groups. */
typedef struct {
  /* By row: twice the rank, plus 1 if it is shared. The high half exists only for very large groups. */
  uint16_t *standings[2];
  Median *medians; /* by group */
} Within;

typedef struct {
  Levels levels;    /* borrowed: from the table, or from the results if the rules made them */
  int64_t per_mark; /* so many of its values make one mark */
  bool truncated;   /* each value is up to 1 below the true one, though in its true order */
  uint32_t *ranks;  /* by level */
  Median median;
  Within in_groups;
  uint32_t weight, full_marks;
} Column;

typedef struct {
  const Table *table; /* which must outlive them */
  rc_rules rules;     /* less its list of subjects */
  uint32_t subjects;
  Pool subject_names;
  Column *columns; /* the subjects, then the overall */
  Levels overall_levels;
  uint32_t weight_sum;
  bool by_share;       /* margins are ordered as shares of unequal full marks */
  bool overall_is_sum; /* so students with one overall have one total */
  uint32_t unranked;   /* students who have marks but no overall */
} Results;

void results_free(Results *results);

ALWAYS_INLINE Column *overall_column(const Results *results) { return &results->columns[results->subjects]; }

ALWAYS_INLINE uint32_t level_of(const Column *column, uint32_t row) { return column->levels.of_row[row]; }
ALWAYS_INLINE bool has_mark(const Column *column, uint32_t row) {
  return level_of(column, row) != column->levels.count;
}
ALWAYS_INLINE int64_t value_of(const Column *column, uint32_t row) {
  return column->levels.values[level_of(column, row)];
}
ALWAYS_INLINE uint32_t cohort_rank(const Column *column, uint32_t row) { return column->ranks[level_of(column, row)]; }

/* The mark in ten-thousandths, rounded once, half away from zero, to at most four places. Ranks never use it. */
int64_t rounded_mark(const Column *column, uint32_t row, uint32_t places);

ALWAYS_INLINE int64_t mark_of(const Column *column, uint32_t row) {
  return column->per_mark == RC_MARK_UNIT ? value_of(column, row) : rounded_mark(column, row, 4);
}

ALWAYS_INLINE uint32_t standing_in(const Within *within, uint32_t row) {
  const uint16_t *high = within->standings[1];
  return within->standings[0][row] | (high ? (uint32_t)high[row] << 16 : 0);
}

ALWAYS_INLINE uint32_t group_rank(const Column *column, uint32_t row) {
  return has_mark(column, row) ? standing_in(&column->in_groups, row) / 2 : NO_RANK;
}

/* How many students have this one's mark, this one included. */
ALWAYS_INLINE uint32_t level_size(const Column *column, uint32_t row) {
  uint32_t level = level_of(column, row);
  return column->levels.above[level + 1] - column->levels.above[level];
}

ALWAYS_INLINE const Median *group_median(const Results *results, const Column *column, uint32_t row) {
  return &column->in_groups.medians[results->table->groups.of_row[row]];
}

ALWAYS_INLINE const Median *scoped_median(const Results *results, const Column *column, uint32_t row) {
  return results->rules.group_scope ? group_median(results, column, row) : &column->median;
}

ALWAYS_INLINE int64_t twice_margin(const Results *results, const Column *column, uint32_t row) {
  return 2 * value_of(column, row) - scoped_median(results, column, row)->twice;
}

#endif
