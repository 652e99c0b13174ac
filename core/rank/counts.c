#include "rank/counts.h"

#include "rank/cutoffs.h"
#include "rank/history.h"

#include <stdlib.h>

static void count_change(Counts *counts, int32_t change) {
  if (change == NO_CHANGE) return;
  counts->changes++;
  counts->rose += change > 0;
  counts->fell += change < 0;
  counts->change_sum += change;
}

Counts count_column(const Results *results, const Column *column, uint32_t group) {
  const Groups *groups = &results->table->groups;
  uint32_t students = group == RC_NONE ? student_count(results->table) : group_size(groups, group);
  uint32_t cutoffs = column == overall_column(results) ? results->cutoff_names.count : 0;
  if (!column->elective && !results->grade_names.count && !cutoffs && !results->history)
    return (Counts){.absent = students - (group == RC_NONE ? column->median : column->in_groups.medians[group]).sat};
  Counts counts = {0};
  for (uint32_t i = 0; i < students; i++) {
    uint32_t row = group == RC_NONE ? i : groups->members[groups->starts[group] + i];
    counts.absent += takes(column, row) != has_mark(column, row);
    if (results->grade_names.count) counts.grades[grade_of(results, column, row)]++;
    if (results->history) count_change(&counts, change_of(results, column, row, false));
    for (uint32_t name = 0; name < cutoffs; name++) {
      const Cutoff *cutoff = cutoff_for(results, name, row);
      counts.cutoffs[name] += cutoff && reaches(results, cutoff, row);
    }
  }
  return counts;
}

uint32_t *count_levels(const Results *results, const Column *column, uint32_t group, uint32_t track) {
  uint32_t *counts = calloc(column->levels.count + 1, sizeof *counts);
  for (uint32_t row = 0; counts && row < student_count(results->table); row++)
    counts[level_of(column, row)] += (group == RC_NONE || results->table->groups.of_row[row] == group) &&
                                     (track == RC_NONE || results->tracks->of_row[row] == track);
  return counts;
}

uint32_t subjects_taken(const Results *results, uint32_t row) {
  uint32_t taken = 0;
  for (const Column *column = results->columns; column < overall_column(results); column++) taken += takes(column, row);
  return taken;
}

uint32_t usual_subjects_taken(const Results *results) {
  uint32_t students[RC_MAX_SUBJECTS + 1] = {0};
  for (uint32_t row = 0; row < student_count(results->table); row++) students[subjects_taken(results, row)]++;
  uint32_t usual = 0;
  for (uint32_t taken = 1; taken <= results->subjects; taken++)
    if (students[taken] >= students[usual]) usual = taken;
  return usual;
}
