/* A student's card: ranks, best rank, strengths and weaknesses. Inlined into the writers, so that the judge's
 * fixed number of subjects unrolls the loops. */
#ifndef CARD_H
#define CARD_H

#include "cohort.h"

/* Worse than any rank. */
enum { NO_RANK = 0x7FFFFFFF };

ALWAYS_INLINE bool has_mark(const Column *column, uint32_t row) { return column->cells[row] != column->levels; }
ALWAYS_INLINE int64_t mark_of(const Column *column, uint32_t row) { return column->values[column->cells[row]]; }

ALWAYS_INLINE uint32_t cohort_rank(const rc_cohort *c, const Column *column, uint32_t row) {
  uint32_t level = column->cells[row];
  if (level == column->levels) return NO_RANK;
  return (c->rules.dense_ties ? level : column->above[level]) + 1;
}

ALWAYS_INLINE uint32_t group_rank(const Column *column, uint32_t row) {
  return has_mark(column, row) ? column->group_ranks[row] & ~TIED : NO_RANK;
}

/* How many students have this one's mark, this one included. */
ALWAYS_INLINE uint32_t level_size(const Column *column, uint32_t row) {
  uint32_t level = column->cells[row];
  return column->above[level + 1] - column->above[level];
}

ALWAYS_INLINE uint32_t scoped_rank(const rc_cohort *c, const Column *column, uint32_t row) {
  return c->rules.group_scope ? group_rank(column, row) : cohort_rank(c, column, row);
}

ALWAYS_INLINE const Middle *group_middle(const rc_cohort *c, const Column *column, uint32_t row) {
  return &column->group_middles[c->groups.of_row[row]];
}

ALWAYS_INLINE const Middle *scoped_middle(const rc_cohort *c, const Column *column, uint32_t row) {
  return c->rules.group_scope ? group_middle(c, column, row) : &column->middle;
}

ALWAYS_INLINE int64_t twice_margin(const rc_cohort *c, const Column *column, uint32_t row) {
  return 2 * mark_of(column, row) - scoped_middle(c, column, row)->twice_median;
}

/* Starts the cache misses of rows that are about to be read in no order. */
ALWAYS_INLINE void touch_rows(const Column *columns, uint32_t column_count, const uint32_t *rows, uint32_t count) {
  for (uint32_t s = 0; s < column_count; s++) {
    const uint32_t *cells = columns[s].cells;
    for (uint32_t i = 0; i < count; i++) touch(&cells[rows[i] * (rows[i] < STRANGER)]);
  }
}

typedef struct {
  uint32_t rank;   /* NO_RANK for a student with no marks */
  uint32_t choice; /* 0 for the overall, else the subject's index + 1: the order that wins a tie */
} Best;

ALWAYS_INLINE Best best_rank(const rc_cohort *c, uint32_t row, uint32_t subjects) {
  uint64_t best = (uint64_t)scoped_rank(c, &c->columns[subjects], row) << 32;
#pragma GCC unroll 3
  for (uint32_t s = 0; s < subjects; s++) {
    uint64_t candidate = (uint64_t)scoped_rank(c, &c->columns[s], row) << 32 | (s + 1);
    best = candidate < best ? candidate : best;
  }
  return (Best){(uint32_t)(best >> 32), (uint32_t)best};
}

/* A margin and its subject in one number. Of two, the larger comes first on a card; zero or more is a strength. */
typedef int64_t Margin;
enum { SUBJECT_SPAN = 1024, FEW_SUBJECTS = 12 };

ALWAYS_INLINE Margin pack_margin(int64_t twice, uint32_t subject) {
  return twice * SUBJECT_SPAN + (SUBJECT_SPAN - 1 - subject);
}
ALWAYS_INLINE uint32_t margin_subject(Margin margin) { return ~(uint32_t)margin & (SUBJECT_SPAN - 1); }
ALWAYS_INLINE int64_t margin_size(Margin margin) { return margin >> 10; }
ALWAYS_INLINE bool is_strength(Margin margin) { return margin >= 0; }

/* Fills `ordered` with the margins of the subjects sat, and returns their number. */
uint32_t order_any_margins(const rc_cohort *c, uint32_t row, Margin *ordered);

ALWAYS_INLINE uint32_t order_margins(const rc_cohort *c, uint32_t row, uint32_t subjects, Margin *ordered) {
  if (subjects > FEW_SUBJECTS || c->by_share) return order_any_margins(c, row, ordered);
  /* A margin's place is the number of larger ones, which takes no unpredictable branch. Absences go last. */
  Margin margins[FEW_SUBJECTS];
  uint32_t sat = subjects;
#pragma GCC unroll 5
  for (uint32_t s = 0; s < subjects; s++) {
    if (has_mark(&c->columns[s], row)) margins[s] = pack_margin(twice_margin(c, &c->columns[s], row), s);
    else margins[s] = INT64_MIN + --sat;
  }
#pragma GCC unroll 5
  for (uint32_t s = 0; s < subjects; s++) {
    uint32_t place = 0;
#pragma GCC unroll 5
    for (uint32_t other = 0; other < subjects; other++) place += margins[other] > margins[s];
    ordered[place] = margins[s];
  }
  return sat;
}

#endif
