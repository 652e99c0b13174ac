/* The overall: an exact weighted mean. */
#ifndef OVERALL_H
#define OVERALL_H

#include "rank/results.h"

/* Gives the overall's column its levels, under the rules in `results`. */
bool level_overall(Results *results);

/* The sum of weight × mark, in ten-thousandths, rounded half away from zero. */
int64_t total_of(const Results *results, uint32_t row);

#endif
