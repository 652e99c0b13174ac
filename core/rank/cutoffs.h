/* Cut-offs: lines on the overall's mark. */
#ifndef CUTOFFS_H
#define CUTOFFS_H

#include "rank/results.h"

/* The overall must have its levels, and the results their tracks. */
bool draw_cutoffs(Results *results, const rci_scoring *scoring);

/* The cut-off of that name which holds for a student with an overall: their track's before everyone's. Or NULL. */
const Cutoff *cutoff_for(const Results *results, uint32_t name, uint32_t row);

ALWAYS_INLINE bool reaches(const Results *results, const Cutoff *cutoff, uint32_t row) {
  return level_of(overall_column(results), row) < cutoff->levels;
}

/* How far a value of the overall lies above another, in ten-thousandths, rounded half away from zero. */
int64_t margin_between(const Results *results, int64_t value, int64_t line, uint32_t places);

#endif
