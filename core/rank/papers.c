#include "rank/papers.h"

#include "base/wide.h"

#include <stdlib.h>

ALWAYS_INLINE bool may_count(const Results *results, const Column *column, uint32_t row) {
  return results->rules.absent == RC_ABSENT_ZERO ? takes(column, row) : has_mark(column, row);
}

ALWAYS_INLINE void add_paper(Papers *papers, const Column *column, uint32_t row, bool counts) {
  uint32_t weight = column->weight * counts;
  papers->marks += weight * value_of(column, row);
  papers->full_marks += (int64_t)weight * column->full_marks;
  papers->weights += weight;
}

static bool comes_before(const Results *results, const Column *column, const Column *other, uint32_t row) {
  if (column->always_counts != other->always_counts) return column->always_counts;
  if (!results->by_share) return value_of(column, row) > value_of(other, row);
  return value_of(column, row) * other->full_marks > value_of(other, row) * column->full_marks;
}

/* Lists the subjects that count under `count_best`, and returns their number. */
static uint32_t choose_best(const Results *results, uint32_t row, uint16_t *best) {
  uint32_t count = 0;
  for (uint32_t s = 0; s < results->subjects; s++) {
    if (!may_count(results, &results->columns[s], row)) continue;
    uint32_t low = 0;
    for (uint32_t high = count; low < high;) {
      uint32_t middle = (low + high) / 2;
      if (comes_before(results, &results->columns[s], &results->columns[best[middle]], row)) high = middle;
      else low = middle + 1;
    }
    memmove(best + low + 1, best + low, (count - low) * sizeof *best);
    best[low] = (uint16_t)s;
    count = smaller(count + 1, results->count_best);
  }
  return count;
}

static Papers best_papers(const Results *results, uint32_t row) {
  uint16_t best[RC_MAX_SUBJECTS + 1];
  uint32_t count = choose_best(results, row, best);
  Papers papers = {0};
  for (uint32_t i = 0; i < count; i++) add_paper(&papers, &results->columns[best[i]], row, true);
  bool missed = count < results->count_best;
  for (const Column *column = results->columns; column < overall_column(results); column++) {
    papers.sat_any |= has_mark(column, row);
    missed |= column->always_counts && takes(column, row) && !has_mark(column, row);
  }
  if (!papers.sat_any || (missed && results->rules.absent == RC_ABSENT_UNRANKED)) papers.weights = 0;
  return papers;
}

Papers papers_of(const Results *results, uint32_t row) {
  if (results->count_best) return best_papers(results, row);
  Papers papers = {0};
  bool missed = false;
  for (const Column *column = results->columns; column < overall_column(results); column++) {
    add_paper(&papers, column, row, may_count(results, column, row));
    papers.sat_any |= has_mark(column, row);
    missed |= takes(column, row) != has_mark(column, row);
  }
  if (!papers.sat_any || (missed && results->rules.absent == RC_ABSENT_UNRANKED)) papers.weights = 0;
  return papers;
}

void find_counted(const Results *results, uint32_t row, bool *counted) {
  bool has_overall = has_mark(overall_column(results), row);
  for (uint32_t s = 0; s < results->subjects; s++)
    counted[s] = has_overall && !results->count_best && may_count(results, &results->columns[s], row);
  if (!has_overall || !results->count_best) return;
  uint16_t best[RC_MAX_SUBJECTS + 1];
  for (uint32_t count = choose_best(results, row, best); count;) counted[best[--count]] = true;
}

int64_t total_of(const Results *results, uint32_t row) {
  const rc_rules *rules = &results->rules;
  int64_t sum = results->overall_is_sum ? value_of(overall_column(results), row) : papers_of(results, row).marks;
  if (rules->weight_unit == 1 && !rules->weight_places) return sum;
  Wide scale = power_of_ten(rules->weight_places);
  int64_t total = (int64_t)(((Wide)llabs(sum) * rules->weight_unit + scale / 2) / scale);
  return sum < 0 ? -total : total;
}
