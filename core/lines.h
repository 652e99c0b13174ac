/* The judge's output lines, without their line ends. */
#ifndef LINES_H
#define LINES_H

#include "card.h"
#include "put.h"

enum { LINE_BYTES = 16 };

#define BEST_RANK_LETTERS "ACME"

ALWAYS_INLINE uint8_t *put_best_line(uint8_t *to, Best best) {
  to = put_count(to, best.rank);
  return put_byte(put_byte(to, ' '), (uint8_t)BEST_RANK_LETTERS[best.choice]);
}

/* Writes a subject's number and a space. The minus sign is always written, and kept for a weakness. */
ALWAYS_INLINE uint8_t *put_feedback_item(uint8_t *to, Margin margin) {
  *to = '-';
  to += !is_strength(margin);
  return put_byte(put_byte(to, '1' + margin_subject(margin)), ' ');
}

ALWAYS_INLINE uint8_t *put_line(const rc_cohort *c, uint8_t *to, uint32_t answer, uint32_t problem) {
  if (problem == RC_BEST_RANK)
    return answer & STRANGER ? PUT(to, "N/A") : put_best_line(to, best_rank(c, answer, RC_BEST_RANK));
  if (answer & STRANGER) return PUT(to, "Not Found");
  Margin ordered[RC_FEEDBACK];
  order_margins(c, answer, RC_FEEDBACK, ordered);
#pragma GCC unroll 5
  for (uint32_t i = 0; i < RC_FEEDBACK; i++) to = put_feedback_item(to, ordered[i]);
  return to - 1;
}

ALWAYS_INLINE rc_text query_text(const rc_cohort *c, uint32_t answer) {
  return answer & STRANGER ? texts_at(&c->strangers, answer & ~STRANGER) : texts_at(&c->ids, answer);
}

#endif
