/* A student's card: ranks, best rank, strengths and weaknesses. */
#ifndef CARD_H
#define CARD_H

#include "rank/results.h"

/* Cards are worked out for a batch of students at once, a subject at a time. That makes tight loops, most of
 * which the compiler vectorises. */
enum { ORDER_SLOTS = 16 * BATCH };

typedef struct {
  uint32_t count;
  bool are_consecutive; /* the rows follow one another */
  uint32_t rows[BATCH];

  uint32_t best_ranks[BATCH];   /* NO_RANK for a student with no marks */
  uint32_t best_choices[BATCH]; /* 0 for the overall, else the subject's index + 1: the order that wins a tie */

  uint32_t sat[BATCH], strengths[BATCH]; /* how many subjects */
  uint16_t order[ORDER_SLOTS];           /* for each student, the subjects: strengths, weaknesses, absences */
} Cards;

ALWAYS_INLINE uint32_t cards_at_once(const Results *results) { return smaller(BATCH, ORDER_SLOTS / results->subjects); }

/* Takes `count` rows, at most cards_at_once: from `list` at `from`, or with no list, the rows from `from` on. */
void choose_rows(Cards *cards, const uint32_t *list, uint32_t from, uint32_t count);
void find_best_ranks(const Results *results, Cards *cards);
void order_subjects(const Results *results, Cards *cards);

#endif
