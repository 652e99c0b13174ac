#include "lines.h"

static void pack_best_ranks(const rc_cohort *c, Cards *cards, uint32_t *lines) {
  find_best_ranks(c, cards);
  for (uint32_t i = 0; i < cards->count; i++) lines[i] = cards->best_ranks[i] << CHOICE_BITS | cards->best_choices[i];
}

static void pack_feedback(const rc_cohort *c, Cards *cards, uint32_t *lines) {
  order_subjects(c, cards);
  for (uint32_t i = 0; i < cards->count; i++) {
    uint32_t line = cards->strengths[i] << ITEM_BITS * RC_FEEDBACK;
    for (uint32_t place = 0; place < RC_FEEDBACK; place++)
      line |= (uint32_t)cards->order[i * RC_FEEDBACK + place] << ITEM_BITS * place;
    lines[i] = line;
  }
}

bool pack_lines(rc_cohort *c) {
  uint32_t students = student_count(c);
  if (!RESIZE(c->lines, students + 1)) return false;
  c->lines[students] = 0;
  Cards cards;
  for (uint32_t from = 0; from < students; from += BATCH) {
    choose_rows(&cards, NULL, from, smaller(BATCH, students - from));
    (c->problem == RC_BEST_RANK ? pack_best_ranks : pack_feedback)(c, &cards, c->lines + from);
  }
  return true;
}

uint8_t *put_lines(const rc_cohort *c, uint8_t *to, const uint32_t *answers, uint32_t count) {
  uint32_t lines[BATCH];
  for (uint32_t i = 0; i < count; i++) lines[i] = packed_line(c, answers[i]);
  uint32_t problem = c->problem;
  for (uint32_t i = 0; i < count; i++) to = put_byte(put_line(to, lines[i], problem), '\n');
  return to;
}
