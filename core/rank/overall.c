/* Marks are whole ten-thousandths and weights are whole numbers, so the mean is ranked by its 64-bit sum S. Where
 * absences give students different sums of weights W, it is ranked by floor(S * 2^32 / W) instead. */
#include "rank/overall.h"

#include <stdlib.h>

enum { BLOCK = 1024 };
static const int64_t TWO_TO_32 = (int64_t)1 << 32;

static int64_t divide_down(int64_t dividend, int64_t divisor) { return dividend / divisor - (dividend % divisor < 0); }

static bool anyone_absent(const Results *results) {
  for (uint32_t s = 0; s < results->subjects; s++)
    if (marks_in(&results->columns[s].levels) < student_count(results->table)) return true;
  return false;
}

static uint32_t divisor_of(const Results *results, uint32_t weight_sat) {
  return results->rules.absent == RC_ABSENT_SKIP ? weight_sat : results->weight_sum;
}

/* A whole number that orders students exactly as their overall does. */
ALWAYS_INLINE int64_t overall_value(const Results *results, int64_t sum, uint32_t weight_sat, bool divisors_differ) {
  if (!weight_sat || (results->rules.absent == RC_ABSENT_UNRANKED && weight_sat < results->weight_sum)) return NO_VALUE;
  int64_t divisor = divisor_of(results, weight_sat);
  if (results->rules.average != RC_AVERAGE_EXACT) {
    divisor *= RC_MARK_UNIT;
    return divide_down(results->rules.average == RC_AVERAGE_ROUND ? sum + divisor / 2 : sum, divisor);
  }
  if (!divisors_differ) return sum;
  /* Unequal fractions with divisors below 2^16 are more than 2^-32 apart. The product sum * 2^32 would overflow. */
  int64_t whole = divide_down(sum, divisor);
  return whole * TWO_TO_32 + (sum - whole * divisor) * TWO_TO_32 / divisor;
}

static void add_weighted(const Column *column, uint32_t from, uint32_t count, int64_t *sums) {
  const uint32_t *cells = column->levels.of_row + from;
  const int64_t *values = column->levels.values;
  int64_t weight = column->weight;
  for (uint32_t i = 0; i < count; i++) sums[i] += weight * values[cells[i]];
}

static void add_weight_sat(const Column *column, uint32_t from, uint32_t count, uint32_t *weights) {
  const uint32_t *cells = column->levels.of_row + from;
  uint32_t absent = column->levels.count;
  uint32_t weight = column->weight;
  for (uint32_t i = 0; i < count; i++) weights[i] += cells[i] == absent ? 0 : weight;
}

bool level_overall(Results *results) {
  uint32_t rows = student_count(results->table);
  int64_t *values = NULL;
  if (!RESIZE(values, rows)) return false;
  bool absences = anyone_absent(results);
  bool divisors_differ = absences && results->rules.absent == RC_ABSENT_SKIP;
  bool sums_will_do = !absences && results->rules.average == RC_AVERAGE_EXACT;
  results->unranked = 0;
  for (uint32_t from = 0; from < rows; from += BLOCK) {
    uint32_t count = smaller(BLOCK, rows - from);
    int64_t *block = memset(values + from, 0, count * sizeof *values);
    for (uint32_t s = 0; s < results->subjects; s++) add_weighted(&results->columns[s], from, count, block);
    if (sums_will_do) continue;
    uint32_t weights[BLOCK] = {0};
    for (uint32_t s = 0; s < results->subjects; s++) add_weight_sat(&results->columns[s], from, count, weights);
    for (uint32_t i = 0; i < count; i++) {
      block[i] = overall_value(results, block[i], weights[i], divisors_differ);
      results->unranked += weights[i] && block[i] == NO_VALUE;
    }
  }
  bool levelled = level_values(&results->overall_levels, values, rows);
  free(values);
  bool exact = results->rules.average == RC_AVERAGE_EXACT;
  Column *overall = overall_column(results);
  overall->levels = results->overall_levels;
  overall->per_mark = exact ? (divisors_differ ? TWO_TO_32 : results->weight_sum) * RC_MARK_UNIT : 1;
  overall->truncated = exact && divisors_differ;
  results->overall_is_sum = exact && !divisors_differ;
  return levelled;
}

int64_t total_of(const Results *results, uint32_t row) {
  const rc_rules *rules = &results->rules;
  int64_t sum = results->overall_is_sum ? value_of(overall_column(results), row) : 0;
  for (uint32_t s = 0; !results->overall_is_sum && s < results->subjects; s++)
    sum += results->columns[s].weight * value_of(&results->columns[s], row);
  /* The sum was taken with whole weights; the total is in the weights as given. */
  if (rules->weight_unit == 1 && !rules->weight_places) return sum;
  __extension__ typedef unsigned __int128 Wide;
  Wide scale = 1;
  for (uint32_t i = 0; i < rules->weight_places; i++) scale *= 10;
  int64_t total = (int64_t)(((Wide)(uint64_t)llabs(sum) * rules->weight_unit + scale / 2) / scale);
  return sum < 0 ? -total : total;
}
