#include "rank/card.h"

#include "base/sort.h"

#include <stdlib.h>

void choose_rows(Cards *cards, const uint32_t *list, uint32_t from, uint32_t count) {
  cards->count = count;
  cards->are_consecutive = !list;
  for (uint32_t i = 0; i < count; i++) cards->rows[i] = list ? list[from + i] : from + i;
}

/* Each student's level in a column. Consecutive rows have theirs side by side already, and others' are put in
 * `gathered`. */
ALWAYS_INLINE const uint32_t *levels_of_batch(const Column *column, const Cards *cards, uint32_t *gathered) {
  if (cards->are_consecutive) return column->levels.of_row + cards->rows[0];
  for (uint32_t i = 0; i < cards->count; i++) gathered[i] = level_of(column, cards->rows[i]);
  return gathered;
}

void find_best_ranks(const Results *results, Cards *cards) {
  uint32_t count = cards->count;
  for (uint32_t i = 0; i < count; i++) cards->best_ranks[i] = NO_RANK;
  for (uint32_t i = 0; i < count; i++) cards->best_choices[i] = 0;
  for (uint32_t choice = 0; choice <= results->subjects; choice++) {
    const Column *column = choice ? &results->columns[choice - 1] : overall_column(results);
    uint32_t ranks[BATCH];
    uint32_t gathered[BATCH];
    const uint32_t *levels = levels_of_batch(column, cards, gathered);
    if (results->rules.group_scope)
      for (uint32_t i = 0; i < count; i++) ranks[i] = group_rank(column, cards->rows[i]);
    else
      for (uint32_t i = 0; i < count; i++) ranks[i] = column->ranks[levels[i]];
    for (uint32_t i = 0; i < count; i++) {
      uint32_t better = 0 - (uint32_t)((int32_t)ranks[i] < (int32_t)cards->best_ranks[i]);
      cards->best_choices[i] = (choice & better) | (cards->best_choices[i] & ~better);
      cards->best_ranks[i] = smaller(ranks[i], cards->best_ranks[i]);
    }
  }
}

/* ---- The usual order: a few subjects, whose margins fit 32 bits ---- */

/* Counting compares every two subjects, so past this many, sorting is quicker. */
enum { FEW_SUBJECTS = 16 };
/* The margin of a subject with no mark, which puts it last. */
enum { ABSENT = INT32_MIN };

static uint64_t common_multiple(uint64_t a, uint64_t b) {
  uint64_t divisor = b;
  for (uint64_t rest = a % b; rest;) {
    uint64_t next = divisor % rest;
    divisor = rest;
    rest = next;
  }
  return a / divisor * b;
}

/* Finds what puts each subject's margins over one denominator, if they then fit. */
static bool find_narrow_factors(const Results *results, uint32_t *factors) {
  uint64_t common = 1;
  for (uint32_t s = 0; results->by_share && s < results->subjects; s++) {
    common = common_multiple(common, results->columns[s].full_marks);
    if (common > UINT32_MAX) return false;
  }
  for (uint32_t s = 0; s < results->subjects; s++) {
    const Levels *levels = &results->columns[s].levels;
    uint64_t factor = results->by_share ? common / results->columns[s].full_marks : 1;
    uint64_t range = levels->count ? (uint64_t)(levels->values[0] - levels->values[levels->count - 1]) : 0;
    /* A truncated median may lie up to a mark outside the range. */
    if ((range + RC_MARK_UNIT) * factor >= INT32_MAX / 2) return false;
    factors[s] = (uint32_t)factor;
  }
  return true;
}

static void gather_margins(const Results *results, const Column *column, uint32_t factor, Cards *cards,
                           int32_t *margins) {
  uint32_t count = cards->count;
  const Levels levels = column->levels; /* a copy that stores to the margins cannot alias */
  uint32_t gathered[BATCH];
  const uint32_t *own = levels_of_batch(column, cards, gathered);
  uint32_t marks[BATCH];
  uint32_t medians[BATCH];
  for (uint32_t i = 0; i < count; i++) marks[i] = (uint32_t)levels.values[own[i]];
  if (results->rules.group_scope)
    for (uint32_t i = 0; i < count; i++) medians[i] = (uint32_t)group_median(results, column, cards->rows[i])->twice;
  else
    for (uint32_t i = 0; i < count; i++) medians[i] = (uint32_t)column->median.twice;
  for (uint32_t i = 0; i < count; i++) {
    uint32_t lacks = 0 - (uint32_t)(own[i] == levels.count);
    margins[i] = (int32_t)(((2 * marks[i] - medians[i]) * factor & ~lacks) | ((uint32_t)ABSENT & lacks));
    cards->sat[i] += !lacks;
    cards->strengths[i] += margins[i] >= 0;
  }
}

/* A subject's place is the number that come before it, which takes no unpredictable branch. */
static void order_by_counting(const Results *results, const uint32_t *factors, Cards *cards) {
  uint32_t count = cards->count;
  uint32_t subjects = results->subjects;
  int32_t margins[FEW_SUBJECTS][BATCH];
  uint32_t places[FEW_SUBJECTS][BATCH];
  for (uint32_t s = 0; s < subjects; s++) {
    gather_margins(results, &results->columns[s], factors[s], cards, margins[s]);
    for (uint32_t i = 0; i < count; i++) places[s][i] = i * subjects + s;
    for (uint32_t earlier = 0; earlier < s; earlier++) {
      for (uint32_t i = 0; i < count; i++) {
        uint32_t overtakes = margins[s][i] > margins[earlier][i];
        places[s][i] -= overtakes;
        places[earlier][i] += overtakes;
      }
    }
  }
  for (uint32_t s = 0; s < subjects; s++)
    for (uint32_t i = 0; i < count; i++) cards->order[places[s][i]] = (uint16_t)s;
}

/* ---- Any order ---- */

/* The largest scale at which a doubled margin still fits 64 bits. */
enum { SHARE_SCALE = 1 << 29 };

/* Compares margin / full marks by cross-multiplying. The products need all 64 bits, so signs go apart. */
ALWAYS_INLINE bool has_larger_share(const Results *results, const int64_t *margins, uint32_t later, uint32_t earlier) {
  int64_t a = margins[later];
  int64_t b = margins[earlier];
  if ((a < 0) != (b < 0)) return a > b;
  uint64_t share_a = (uint64_t)llabs(a) * results->columns[earlier].full_marks;
  uint64_t share_b = (uint64_t)llabs(b) * results->columns[later].full_marks;
  return a < 0 ? share_a < share_b : share_a > share_b;
}

/* Sorts by a key that is exact for margins. For shares it is rounded, so a last pass settles any that it confuses. */
static void order_by_sorting(const Results *results, Cards *cards, uint32_t student) {
  int64_t margins[RC_MAX_SUBJECTS];
  uint64_t keys[2][RC_MAX_SUBJECTS];
  uint32_t subjects[2][RC_MAX_SUBJECTS];
  uint32_t count = 0;
  for (uint32_t s = 0; s < results->subjects; s++) {
    const Column *column = &results->columns[s];
    if (!has_mark(column, cards->rows[student])) continue;
    margins[s] = twice_margin(results, column, cards->rows[student]);
    cards->strengths[student] += margins[s] >= 0;
    keys[0][count] = (uint64_t)INT64_MAX -
                     (uint64_t)(results->by_share ? margins[s] * SHARE_SCALE / column->full_marks : margins[s]);
    subjects[0][count++] = s;
  }
  cards->sat[student] = count;
  /* Counted from the smallest, keys differ in few bits, and the sort takes few passes. */
  uint64_t smallest = UINT64_MAX;
  for (uint32_t i = 0; i < count; i++) smallest = keys[0][i] < smallest ? keys[0][i] : smallest;
  for (uint32_t i = 0; i < count; i++) keys[0][i] -= smallest;
  Sorter sorter = {keys[0], keys[1], subjects[0], subjects[1]};
  sort_ascending(&sorter, count);

  uint16_t *order = cards->order + (size_t)student * results->subjects;
  for (uint32_t i = 0; i < count; i++) {
    uint32_t to = i;
    for (; results->by_share && to && has_larger_share(results, margins, sorter.rows[i], order[to - 1]); to--)
      order[to] = order[to - 1];
    order[to] = (uint16_t)sorter.rows[i];
  }
}

void order_subjects(const Results *results, Cards *cards) {
  memset(cards->sat, 0, sizeof cards->sat);
  memset(cards->strengths, 0, sizeof cards->strengths);
  uint32_t factors[FEW_SUBJECTS];
  if (results->subjects <= FEW_SUBJECTS && find_narrow_factors(results, factors))
    order_by_counting(results, factors, cards);
  else
    for (uint32_t student = 0; student < cards->count; student++) order_by_sorting(results, cards, student);
}
