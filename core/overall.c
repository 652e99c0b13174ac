#include "overall.h"

#include "levels.h"

#include <stdlib.h>

enum { BLOCK = 1024 };
static const int64_t TWO_TO_32 = (int64_t)1 << 32;

static int64_t divide_down(int64_t dividend, int64_t divisor) { return dividend / divisor - (dividend % divisor < 0); }

static bool anyone_absent(const rc_cohort *c) {
  for (uint32_t s = 0; s < c->subjects; s++)
    if (c->columns[s].above[c->columns[s].levels] < student_count(c)) return true;
  return false;
}

static uint32_t divisor_of(const rc_cohort *c, uint32_t weight_sat) {
  return c->rules.absent == RC_ABSENT_SKIP ? weight_sat : c->weight_sum;
}

/* A whole number that orders students exactly as their overall does. */
ALWAYS_INLINE int64_t overall_value(const rc_cohort *c, int64_t sum, uint32_t weight_sat, bool divisors_differ) {
  if (!weight_sat || (c->rules.absent == RC_ABSENT_UNRANKED && weight_sat < c->weight_sum)) return NO_VALUE;
  int64_t divisor = divisor_of(c, weight_sat);
  if (c->rules.average != RC_AVERAGE_EXACT) {
    divisor *= RC_MARK_UNIT;
    return divide_down(c->rules.average == RC_AVERAGE_ROUND ? sum + divisor / 2 : sum, divisor);
  }
  if (!divisors_differ) return sum;
  /* Unequal fractions with divisors below 2^16 are more than 2^-32 apart. The product sum * 2^32 would overflow. */
  int64_t whole = divide_down(sum, divisor);
  return whole * TWO_TO_32 + (sum - whole * divisor) * TWO_TO_32 / divisor;
}

static void add_weighted(const Column *column, uint32_t from, uint32_t count, int64_t *sums) {
  const uint32_t *cells = column->cells + from;
  const int64_t *values = column->values;
  int64_t weight = column->weight;
  for (uint32_t i = 0; i < count; i++) sums[i] += weight * values[cells[i]];
}

static void add_weight_sat(const Column *column, uint32_t from, uint32_t count, uint32_t *weights) {
  const uint32_t *cells = column->cells + from;
  uint32_t absent = column->levels;
  uint32_t weight = column->weight;
  for (uint32_t i = 0; i < count; i++) weights[i] += cells[i] == absent ? 0 : weight;
}

bool rank_overall(rc_cohort *c, uint32_t *unranked) {
  uint32_t rows = student_count(c);
  int64_t *values = NULL;
  if (!RESIZE(values, rows)) return false;
  bool absences = anyone_absent(c);
  bool divisors_differ = absences && c->rules.absent == RC_ABSENT_SKIP;
  bool sums_will_do = !absences && c->rules.average == RC_AVERAGE_EXACT;
  *unranked = 0;
  for (uint32_t from = 0; from < rows; from += BLOCK) {
    uint32_t count = smaller(BLOCK, rows - from);
    int64_t *block = memset(values + from, 0, count * sizeof *values);
    for (uint32_t s = 0; s < c->subjects; s++) add_weighted(&c->columns[s], from, count, block);
    if (sums_will_do) continue;
    uint32_t weights[BLOCK] = {0};
    for (uint32_t s = 0; s < c->subjects; s++) add_weight_sat(&c->columns[s], from, count, weights);
    for (uint32_t i = 0; i < count; i++) {
      block[i] = overall_value(c, block[i], weights[i], divisors_differ);
      *unranked += weights[i] && block[i] == NO_VALUE;
    }
  }
  double divisor = divisors_differ ? (double)TWO_TO_32 : c->weight_sum;
  c->overall_unit = c->rules.average == RC_AVERAGE_EXACT ? 1 / (divisor * RC_MARK_UNIT) : 1;
  c->overall_is_sum = c->rules.average == RC_AVERAGE_EXACT && !divisors_differ;
  bool levelled = level_values(overall_column(c), values, rows);
  free(values);
  return levelled;
}

/* The sum was taken with whole weights; the total is in the weights as given. */
static int64_t total_of(const rc_rules *rules, int64_t sum) {
  if (rules->weight_unit == 1 && !rules->weight_places) return sum;
  __extension__ typedef unsigned __int128 Wide;
  Wide scale = 1;
  for (uint32_t i = 0; i < rules->weight_places; i++) scale *= 10;
  int64_t total = (int64_t)(((Wide)(uint64_t)llabs(sum) * rules->weight_unit + scale / 2) / scale);
  return sum < 0 ? -total : total;
}

Overall overall_of(const rc_cohort *c, uint32_t row) {
  int64_t sum = 0;
  uint32_t weight_sat = 0;
  for (const Column *column = c->columns; column < overall_column(c); column++) {
    uint32_t level = column->cells[row];
    sum += column->weight * column->values[level];
    weight_sat += level == column->levels ? 0 : column->weight;
  }
  const Column *overall = overall_column(c);
  int64_t divisor = larger(divisor_of(c, weight_sat), 1);
  int64_t mark = c->rules.average == RC_AVERAGE_EXACT ? (2 * sum + (sum < 0 ? -divisor : divisor)) / (2 * divisor)
                                                      : overall->values[overall->cells[row]] * RC_MARK_UNIT;
  return (Overall){mark, total_of(&c->rules, sum)};
}
