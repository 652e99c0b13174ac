/* The overall: an exact weighted mean. */
#ifndef OVERALL_H
#define OVERALL_H

#include "cohort.h"

/* Levels the overall column under the cohort's rules, and counts the students who have marks but no overall.
 * False when out of memory. */
bool rank_overall(rc_cohort *c, uint32_t *unranked);

/* In ten-thousandths, rounded half away from zero. Ranks never use these. */
typedef struct {
  int64_t mark, total;
} Overall;

/* For a student who has an overall. */
Overall overall_of(const rc_cohort *c, uint32_t row);

#endif
