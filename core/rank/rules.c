#include "rank/rules.h"

#include "rank/overall.h"
#include "rank/ranks.h"

#include <stdlib.h>

enum { MAX_WEIGHT_PLACES = 30 };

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
    if (!rank_column(results, column) ||
        (table->has_groups && !rank_within(results, column, &table->groups, &column->in_groups)))
      return false;
  return true;
}
