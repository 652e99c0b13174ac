/* Applying the rules: the overall, medians, and ranks within groups. */
#include "groups.h"
#include "levels.h"
#include "lines.h"
#include "overall.h"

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

/* The overall has no median on a card, and twice its value may not fit. */
static Middle middle_of(const rc_cohort *c, const Column *column, uint32_t sat, uint64_t upper, uint64_t lower) {
  int64_t twice = column == overall_column(c) ? 0 : column->values[upper] + column->values[lower];
  return (Middle){sat, c->rules.median == RC_MEDIAN_TRUNCATED_MEAN ? twice - twice % (2LL * RC_MARK_UNIT) : twice};
}

static bool rank_column(const rc_cohort *c, Column *column) {
  free(column->memos);
  column->memos = NULL;
  if (!RESIZE(column->ranks, column->levels + 1)) return false;
  for (uint32_t level = 0; level < column->levels; level++)
    column->ranks[level] = (c->rules.dense_ties ? level : column->above[level]) + 1;
  column->ranks[column->levels] = NO_RANK;
  uint32_t sat = column->above[column->levels];
  MiddlePlaces places = middle_places(larger(sat, 1), c->rules.median);
  column->middle =
      middle_of(c, column, sat, level_at_place(column, places.upper), level_at_place(column, places.lower));
  return true;
}

static void rank_group(const rc_cohort *c, Column *column, uint32_t group, Sorter *sorter) {
  uint32_t count = sort_members(&c->groups, group, column, sorter);
  const uint64_t *levels = sorter->keys;
  uint32_t dense = c->rules.dense_ties;
  for (uint32_t i = 0, rank = 0; i < count; i++) {
    bool same_as_previous = i && levels[i] == levels[i - 1];
    bool same_as_next = i + 1 < count && levels[i] == levels[i + 1];
    uint32_t next_rank = (dense ? rank : i) + 1;
    rank += (next_rank - rank) * !same_as_previous;
    uint32_t standing = 2 * rank + (same_as_previous | same_as_next);
    column->group_standings[0][sorter->rows[i]] = (uint16_t)standing;
    if (column->group_standings[1]) column->group_standings[1][sorter->rows[i]] = (uint16_t)(standing >> 16);
  }
  MiddlePlaces places = middle_places(count, c->rules.median);
  column->group_middles[group] =
      count ? middle_of(c, column, count, levels[places.upper], levels[places.lower]) : (Middle){0};
}

static bool rank_groups(rc_cohort *c) {
  uint32_t groups = c->groups.names.count;
  uint32_t largest = 0;
  for (uint32_t group = 0; group < groups; group++) largest = larger(largest, group_size(&c->groups, group));
  Sorter sorter = {0};
  bool fits = sorter_reserve(&sorter, largest);
  for (Column *column = c->columns; fits && column <= overall_column(c); column++) {
    fits = RESIZE(column->group_standings[0], student_count(c)) && RESIZE(column->group_middles, groups) &&
           (largest <= INT16_MAX || RESIZE(column->group_standings[1], student_count(c)));
    for (uint32_t group = 0; fits && group < groups; group++) rank_group(c, column, group, &sorter);
  }
  sorter_free(&sorter);
  return fits;
}

static bool rules_fit(const rc_cohort *c, const rc_rules *rules) {
  uint64_t sum = 0;
  for (uint32_t s = 0; s < c->subjects; s++) {
    if (!rules->subjects[s].weight || rules->subjects[s].full_marks > (uint32_t)RC_MAX_MARK * RC_MARK_UNIT)
      return false;
    sum += rules->subjects[s].weight;
  }
  return sum <= RC_MAX_WEIGHT_SUM && rules->weight_places <= MAX_WEIGHT_PLACES &&
         (c->has_groups || !rules->group_scope);
}

static bool take_rules(rc_cohort *c, const rc_rules *rules) {
  c->rules = *rules;
  c->rules.subjects = NULL;
  c->weight_sum = 0;
  texts_clear(&c->subject_names);
  bool all_known = true;
  bool all_equal = true;
  for (uint32_t s = 0; s < c->subjects; s++) {
    const rc_subject_rules *subject = &rules->subjects[s];
    c->weight_sum += c->columns[s].weight = subject->weight;
    c->columns[s].full_marks = subject->full_marks;
    all_known &= subject->full_marks > 0;
    all_equal &= subject->full_marks == rules->subjects[0].full_marks;
    rc_text name;
    if (!copy_to_scratch(c, subject->name, &name) || !texts_add(&c->subject_names, name)) return false;
  }
  c->by_share = all_known && !all_equal;
  return true;
}

bool rc_rank(rc_cohort *c, const rc_rules *rules) {
  if (c->stage < STAGE_SEALED || !rules_fit(c, rules)) return misuse(c);
  c->stage = STAGE_SEALED;
  uint32_t unranked;
  if (!take_rules(c, rules) || !rank_overall(c, &unranked) || (c->has_groups && !rank_groups(c)))
    return out_of_memory(c);
  for (Column *column = c->columns; column <= overall_column(c); column++)
    if (!rank_column(c, column)) return out_of_memory(c);
  if (c->problem && !pack_lines(c)) return out_of_memory(c);

  uint8_t *to = start_output(c, 64 + c->subjects * NUMBER_BYTES);
  if (!to) return false;
  to = PUT(put_field(to, "{\"unranked\":", unranked), ",\"highest\":");
  for (uint32_t s = 0; s < c->subjects; s++) {
    to = put_byte(to, s ? ',' : '[');
    to = c->columns[s].levels ? put_mark(to, c->columns[s].values[0]) : PUT(to, "null");
  }
  c->stage = STAGE_RANKED;
  return end_output(c, PUT(to, "]}"));
}
