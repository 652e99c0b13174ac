#include "rank/rules.h"

#include "rank/overall.h"

#include <stdlib.h>

enum { MAX_WEIGHT_PLACES = 30 };

/* Where the one or two middle marks stand among `count`, from the top. */
typedef struct {
  uint32_t upper, lower;
} MiddlePlaces;

static MiddlePlaces middle_places(uint32_t count, uint32_t median) {
  uint32_t upper = (count - 1) / 2;
  uint32_t lower = count / 2;
  return (MiddlePlaces){median == RC_MEDIAN_LOWER ? lower : upper, median == RC_MEDIAN_UPPER ? upper : lower};
}

static Median median_of(const Results *results, const Column *column, uint32_t sat, uint64_t upper, uint64_t lower) {
  int64_t twice = column->per_mark != RC_MARK_UNIT ? 0 : column->levels.values[upper] + column->levels.values[lower];
  return (Median){sat,
                  results->rules.median == RC_MEDIAN_TRUNCATED_MEAN ? twice - twice % (2LL * RC_MARK_UNIT) : twice};
}

static bool rank_column(const Results *results, Column *column) {
  if (!RESIZE(column->ranks, column->levels.count + 1)) return false;
  for (uint32_t level = 0; level < column->levels.count; level++)
    column->ranks[level] = (results->rules.dense_ties ? level : column->levels.above[level]) + 1;
  column->ranks[column->levels.count] = NO_RANK;
  uint32_t sat = marks_in(&column->levels);
  MiddlePlaces places = middle_places(larger(sat, 1), results->rules.median);
  column->median = median_of(results, column, sat, level_at_place(&column->levels, places.upper),
                             level_at_place(&column->levels, places.lower));
  return true;
}

static void rank_group(const Results *results, Column *column, uint32_t group, Sorter *sorter) {
  uint32_t count = sort_members(&results->table->groups, group, &column->levels, sorter);
  const uint64_t *levels = sorter->keys;
  uint32_t dense = results->rules.dense_ties;
  for (uint32_t i = 0, rank = 0; i < count; i++) {
    bool same_as_previous = i && levels[i] == levels[i - 1];
    bool same_as_next = i + 1 < count && levels[i] == levels[i + 1];
    uint32_t next_rank = (dense ? rank : i) + 1;
    rank += (next_rank - rank) * !same_as_previous;
    uint32_t standing = 2 * rank + (same_as_previous | same_as_next);
    column->group_standings[0][sorter->rows[i]] = (uint16_t)standing;
    if (column->group_standings[1]) column->group_standings[1][sorter->rows[i]] = (uint16_t)(standing >> 16);
  }
  MiddlePlaces places = middle_places(count, results->rules.median);
  column->group_medians[group] =
      count ? median_of(results, column, count, levels[places.upper], levels[places.lower]) : (Median){0};
}

static bool rank_groups(Results *results) {
  uint32_t groups = results->table->groups.names.count;
  uint32_t largest = 0;
  for (uint32_t group = 0; group < groups; group++)
    largest = larger(largest, group_size(&results->table->groups, group));
  Sorter sorter = {0};
  bool fits = sorter_reserve(&sorter, largest);
  for (Column *column = results->columns; fits && column <= overall_column(results); column++) {
    fits = RESIZE(column->group_standings[0], student_count(results->table)) && RESIZE(column->group_medians, groups) &&
           (largest <= INT16_MAX || RESIZE(column->group_standings[1], student_count(results->table)));
    for (uint32_t group = 0; fits && group < groups; group++) rank_group(results, column, group, &sorter);
  }
  sorter_free(&sorter);
  return fits;
}

bool rules_fit(const Table *table, const rc_rules *rules) {
  uint64_t sum = 0;
  for (uint32_t s = 0; s < table->subjects; s++) {
    if (!rules->subjects[s].weight || rules->subjects[s].full_marks > (uint32_t)RC_MAX_MARK * RC_MARK_UNIT)
      return false;
    sum += rules->subjects[s].weight;
  }
  return sum <= RC_MAX_WEIGHT_SUM && rules->weight_places <= MAX_WEIGHT_PLACES &&
         (table->has_groups || !rules->group_scope);
}

static bool take_subjects(Results *results, const rc_subject_rules *subjects) {
  results->weight_sum = 0;
  pool_clear(&results->subject_names);
  bool all_known = true;
  bool all_equal = true;
  for (uint32_t s = 0; s < results->subjects; s++) {
    Column *column = &results->columns[s];
    column->levels = results->table->marks[s];
    column->per_mark = RC_MARK_UNIT;
    results->weight_sum += column->weight = subjects[s].weight;
    column->full_marks = subjects[s].full_marks;
    all_known &= column->full_marks > 0;
    all_equal &= column->full_marks == subjects[0].full_marks;
    if (!pool_add_any(&results->subject_names, subjects[s].name)) return false;
  }
  results->by_share = all_known && !all_equal;
  return true;
}

bool apply_rules(Results *results, const Table *table, const rc_rules *rules) {
  results->table = table;
  results->subjects = table->subjects;
  results->rules = *rules;
  results->rules.subjects = NULL;
  if (!results->columns) results->columns = calloc(table->subjects + 1, sizeof *results->columns);
  if (!results->columns || !take_subjects(results, rules->subjects) || !level_overall(results)) return false;
  for (Column *column = results->columns; column <= overall_column(results); column++)
    if (!rank_column(results, column)) return false;
  return !table->has_groups || rank_groups(results);
}
