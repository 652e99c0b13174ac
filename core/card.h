/* A student's card: ranks, best rank, strengths and weaknesses. */
#ifndef CARD_H
#define CARD_H

#include "cohort.h"

ALWAYS_INLINE bool has_mark(const Column *column, uint32_t row) { return column->cells[row] != column->levels; }
ALWAYS_INLINE int64_t mark_of(const Column *column, uint32_t row) { return column->values[column->cells[row]]; }
ALWAYS_INLINE uint32_t cohort_rank(const Column *column, uint32_t row) { return column->ranks[column->cells[row]]; }

ALWAYS_INLINE uint32_t group_standing(const Column *column, uint32_t row) {
  const uint16_t *high = column->group_standings[1];
  return column->group_standings[0][row] | (high ? (uint32_t)high[row] << 16 : 0);
}

ALWAYS_INLINE uint32_t group_rank(const Column *column, uint32_t row) {
  return has_mark(column, row) ? group_standing(column, row) / 2 : NO_RANK;
}

/* How many students have this one's mark, this one included. */
ALWAYS_INLINE uint32_t level_size(const Column *column, uint32_t row) {
  uint32_t level = column->cells[row];
  return column->above[level + 1] - column->above[level];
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

/* Cards are worked out for a batch of students at once, a subject at a time. That makes tight loops, most of
 * which the compiler vectorises. */
enum { ORDER_SLOTS = 16 * BATCH };

typedef struct {
  uint32_t count;
  uint32_t rows[BATCH];

  uint32_t best_ranks[BATCH];   /* NO_RANK for a student with no marks */
  uint32_t best_choices[BATCH]; /* 0 for the overall, else the subject's index + 1: the order that wins a tie */

  uint32_t sat[BATCH], strengths[BATCH]; /* how many subjects */
  uint16_t order[ORDER_SLOTS];           /* for each student, the subjects: strengths, weaknesses, absences */
} Cards;

ALWAYS_INLINE uint32_t cards_at_once(const rc_cohort *c) { return smaller(BATCH, ORDER_SLOTS / c->subjects); }

/* Takes `count` rows, at most cards_at_once: from `list` at `from`, or with no list, the rows from `from` on. */
void choose_rows(Cards *cards, const uint32_t *list, uint32_t from, uint32_t count);
void find_best_ranks(const rc_cohort *c, Cards *cards);
void order_subjects(const rc_cohort *c, Cards *cards);

#endif
