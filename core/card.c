/* Ordering margins where there are many, or where full marks differ. */
#include "card.h"

#include <stdlib.h>

/* Compares margin / full marks by cross-multiplying. The products need all 64 bits, so signs go apart. */
ALWAYS_INLINE bool comes_first(const rc_cohort *c, Margin a, Margin b) {
  if (!c->by_share || is_strength(a) != is_strength(b)) return a > b;
  uint64_t share_a = (uint64_t)llabs(margin_size(a)) * c->columns[margin_subject(b)].full_marks;
  uint64_t share_b = (uint64_t)llabs(margin_size(b)) * c->columns[margin_subject(a)].full_marks;
  if (share_a == share_b) return margin_subject(a) < margin_subject(b);
  return (share_a > share_b) == is_strength(a);
}

static void merge(const rc_cohort *c, const Margin *from, uint32_t middle, uint32_t count, Margin *to) {
  uint32_t left = 0;
  uint32_t right = middle;
  while (left < middle && right < count) {
    bool take_left = comes_first(c, from[left], from[right]);
    *to++ = from[take_left ? left : right];
    left += take_left;
    right += !take_left;
  }
  while (left < middle) *to++ = from[left++];
  while (right < count) *to++ = from[right++];
}

uint32_t order_any_margins(const rc_cohort *c, uint32_t row, Margin *ordered) {
  Margin spare[RC_MAX_SUBJECTS];
  Margin *from = spare;
  Margin *to = ordered;
  uint32_t count = 0;
  for (uint32_t s = 0; s < c->subjects; s++)
    if (has_mark(&c->columns[s], row)) from[count++] = pack_margin(twice_margin(c, &c->columns[s], row), s);
  for (uint32_t run = 1; run < count; run *= 2) {
    for (uint32_t start = 0; start < count; start += 2 * run)
      merge(c, from + start, smaller(run, count - start), smaller(2 * run, count - start), to + start);
    Margin *merged = to;
    to = from;
    from = merged;
  }
  for (uint32_t i = 0; from != ordered && i < count; i++) ordered[i] = from[i];
  return count;
}
