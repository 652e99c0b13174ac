/* Students by group. */
#ifndef GROUPS_H
#define GROUPS_H

#include "cohort.h"
#include "sort.h"

/* Fills in `members` and `starts`. False when out of memory. */
bool list_members(Groups *groups, uint32_t students);

ALWAYS_INLINE uint32_t group_size(const Groups *groups, uint32_t group) {
  return groups->starts[group + 1] - groups->starts[group];
}

/* Sorts the members who have a mark in the column by its level, and returns their number. */
uint32_t sort_members(const Groups *groups, uint32_t group, const Column *column, Sorter *sorter);

#endif
